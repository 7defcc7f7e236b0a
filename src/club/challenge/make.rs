//! Making a challenge.

use super::reports;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::game::start::{winning_line, with_position};
use crate::club::house;
use crate::club::letter::work;
use crate::club::people::members;
use crate::club::post::drafts::Draft;
use crate::command::{Opponent, Proposal};
use crate::model::{Address, Challenge, Handle, Invitee, Player, Side};
use crate::notice::{ChallengeStatus, HouseFault, Rejection};
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{challenges, numbers, players};
use crate::store::{Error, Result};

pub fn make(cx: Context, challenger: &Player, proposal: Proposal) -> CommandResult<Vec<Draft>> {
    let side = proposal.side.map_or_else(toss, Ok)?;
    if let Opponent::Handle(handle) = &proposal.opponent
        && handle.names_the_house()
        && players::by_handle(cx.db, handle)?.is_none()
    {
        return house::start::start(cx, challenger, side, proposal.level, proposal.terms);
    }
    reject_if(proposal.level.is_some(), HouseFault::LevelForPerson)?;
    // Each challenge mails somebody else, so it is not made where its own answer would be dropped.
    // Answers are counted only after the letter, which may hold many challenges.
    let (most, made) = (cx.settings.limits.answers, DailyCount::Challenges(challenger.id));
    for tally in [DailyCount::ProvenAnswers(&challenger.address), made] {
        reject_if(
            tallies::count(cx.db, tally, cx.arrived)? >= most,
            Rejection::TooManyInvitations { most },
        )?;
    }
    work::begin(cx, 2 * work::OF_A_BOARD)?;
    let terms = with_position(cx, proposal.terms)?;
    if terms.rated
        && let Ok(board) = terms.opening()
        && let Some(line) = winning_line(cx, board, challenger.preferences.letters)
    {
        return Err(Rejection::WinsAtOnce { line, is_event: false }.into());
    }
    let (invitee, status) = match proposal.opponent {
        Opponent::Anyone => (Invitee::Anyone, ChallengeStatus::Made),
        Opponent::Handle(handle) => (by_handle(cx, challenger, handle)?, ChallengeStatus::Made),
        Opponent::Address(address) => by_address(cx, challenger, address)?,
    };
    tallies::add(cx.db, made, cx.arrived)?;
    let challenge = Challenge {
        id: numbers::next(cx.db)?,
        challenger: challenger.id,
        challenger_side: side,
        invitee,
        terms,
        lapses: cx.now + Challenge::LIFE.duration(),
    };
    challenges::add(cx.db, &challenge)?;
    let mut drafts = vec![reports::to_challenger(cx, &challenge, status)?];
    if let Some(invitee) = reports::invitee(cx, &challenge)? {
        drafts.push(reports::to_party(cx, &challenge, &invitee, ChallengeStatus::Invited)?);
    }
    Ok(drafts)
}

fn toss() -> Result<Side> {
    Ok(if getrandom::u32().map_err(Error::Random)? % 2 == 0 { Side::White } else { Side::Black })
}

fn takes_challenges(cx: Context, invitee: &Player, challenger: &Player) -> Result<bool> {
    Ok(!invitee.stopped
        && members::may_play(cx, invitee)?
        && !players::blocks(cx.db, invitee.id, challenger.id)?)
}

fn by_handle(cx: Context, challenger: &Player, handle: Handle) -> CommandResult<Invitee> {
    let Some(invitee) = players::by_handle(cx.db, &handle)?.filter(|player| !player.stranger)
    else {
        return Err(Rejection::UnknownHandle { handle }.into());
    };
    reject_if(invitee.id == challenger.id, Rejection::NotYourself)?;
    reject_if(
        !takes_challenges(cx, &invitee, challenger)?,
        Rejection::NotTakingChallenges { handle },
    )?;
    Ok(Invitee::ByHandle(invitee.id))
}

/// The limits on invitations are counted for every address, so that the answer tells nobody who plays here.
fn by_address(
    cx: Context,
    challenger: &Player,
    address: Address,
) -> CommandResult<(Invitee, ChallengeStatus)> {
    reject_if(cx.settings.is_own(&address), Rejection::OwnAddress { address: address.clone() })?;
    let known = players::by_address(cx.db, &address)?;
    reject_if(
        known.as_ref().is_some_and(|player| player.id == challenger.id),
        Rejection::NotYourself,
    )?;
    let admitted = members::admits(cx, known.as_ref().map_or(&address, |player| &player.address))?;
    reject_if(!admitted, Rejection::NotAMember { address: address.clone() })?;
    let mut invitee = members::find_or_add(cx, &address)?;
    let is_within_limits = !challenges::has_invited(cx.db, challenger.id, invitee.id)?
        && unless_rejected(members::count_invitation(cx, challenger, &address))?.is_some();
    if is_within_limits {
        challenges::add_invitation(cx.db, challenger.id, invitee.id)?;
    }
    if is_within_limits && invitee.stranger {
        invitee.preferences.language = challenger.preferences.language.clone();
        players::save(cx.db, &invitee)?;
    }
    let is_told =
        (is_within_limits || !invitee.stranger) && takes_challenges(cx, &invitee, challenger)?;
    Ok((
        if is_told { Invitee::ByAddress(invitee.id, address) } else { Invitee::Unheard(address) },
        if is_within_limits { ChallengeStatus::Made } else { ChallengeStatus::MadeIfKnown },
    ))
}
