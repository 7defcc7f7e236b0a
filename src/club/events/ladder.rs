//! Challenges on a ladder, and telling those whom its results put off it or back on.

use super::{entries, games};
use crate::archive::standings::rungs;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::events::ladder::{MOST_GAMES, PAUSE, REACH};
use crate::model::{
    BySide, ClubEvent, Handle, Pairing, PairingState, Player, PlayerId, Section, Side,
};
use crate::notice::{Bulletin, ClubFault, Happening, Rejection};
use crate::store::Result;
use crate::store::club::{events, leaves, pairings, players};

pub fn challenge(
    cx: Context,
    event: &ClubEvent,
    challenger: &Player,
    handle: Handle,
) -> CommandResult<Vec<Draft>> {
    reject_if(!event.is_ladder(), ClubFault::NotALadder { event: event.name.clone() })?;
    entries::check_open(event)?;
    let defender = within_reach(cx, event, challenger, handle)?;
    let handle = defender.handle.clone();
    if let Some(leave) = leaves::at(cx.db, defender.id, cx.now)? {
        return Err(ClubFault::IsOnLeave { handle, until: leave.until }.into());
    }
    reject_if(!members::may_play(cx, &defender)?, Rejection::NotTakingChallenges { handle })?;
    let pair = BySide { white: challenger.id, black: defender.id };
    check_games(cx, &pairings::of(cx.db, event.id, Section::NONE)?, pair, defender.handle)?;

    let pairing = pairings::add(cx.db, event.id, Section::NONE, 0, pair)?;
    let mut update = games::begin(cx, event, pairing, pair, event.terms.clone())?;
    update.news.clear();
    update.tell(Side::White, Happening::ChallengedOnLadder);
    Ok(update.commit(cx)?)
}

fn within_reach(
    cx: Context,
    event: &ClubEvent,
    challenger: &Player,
    handle: Handle,
) -> CommandResult<Player> {
    let rungs = rungs(cx.db, event)?;
    let own = rungs.iter().position(|&player| player == challenger.id);
    let own = own.ok_or(ClubFault::NotEntered { event: event.name.clone() })?;
    reject_if(handle == challenger.handle, Rejection::NotYourself)?;
    let Some(defender) = players::by_handle(cx.db, &handle)?.filter(|it| rungs.contains(&it.id))
    else {
        return Err(ClubFault::NotOnLadder { event: event.name.clone(), handle }.into());
    };
    let above = &rungs[own.saturating_sub(REACH)..own];
    let within = above.iter().map(|&id| Ok(players::get(cx.db, id)?.handle));
    let fault =
        ClubFault::OutOfReach { handle, reach: REACH, within: within.collect::<Result<_>>()? };
    reject_if(!above.contains(&defender.id), fault)?;
    Ok(defender)
}

fn check_games(
    cx: Context,
    games: &[Pairing],
    pair: BySide<PlayerId>,
    handle: Handle,
) -> std::result::Result<(), ClubFault> {
    let has_both =
        |game: &&Pairing| game.side_of(pair.white).and(game.side_of(pair.black)).is_some();
    for game in games.iter().filter(has_both) {
        match game.progress {
            PairingState::Running(game) => return Err(ClubFault::PairIsPlaying { handle, game }),
            PairingState::Ended(_, ending) if ending.at + PAUSE.duration() > cx.now => {
                let until = ending.at + PAUSE.duration();
                return Err(ClubFault::PairMustWait { handle, pause: PAUSE, until });
            }
            _ => {}
        }
    }
    let running = games.iter().filter(|game| matches!(game.progress, PairingState::Running(_)));
    let is_full =
        |side| running.clone().filter(|it| it.players[side] == pair[side]).count() >= MOST_GAMES;
    match Side::BOTH.into_iter().find(|&side| is_full(side)) {
        Some(Side::White) => Err(ClubFault::TooManyAsChallenger { most: MOST_GAMES }),
        Some(Side::Black) => Err(ClubFault::TooManyAsDefender { handle, most: MOST_GAMES }),
        None => Ok(()),
    }
}

/// A time-out can take a player off, and its correction puts them back.
pub fn advance(cx: Context, event: &ClubEvent) -> Result<Vec<Draft>> {
    let (rungs, told) = (rungs(cx.db, event)?, events::players(cx.db, event.id)?);
    let mut drafts = Vec::new();
    for &gone in told.iter().filter(|player| !rungs.contains(player)) {
        events::strike(cx.db, event.id, gone)?;
        let bulletin = Bulletin::OffLadder { event: event.name.clone() };
        drafts.push(bulletins::to(&players::get(cx.db, gone)?, bulletin));
    }
    for (rung, &back) in (1..).zip(&rungs).filter(|(_, player)| !told.contains(player)) {
        let player = players::get(cx.db, back)?;
        // They may have stopped our mail or left the club while they were off it.
        if player.stopped || !members::may_play(cx, &player)? {
            pairings::leave_ladder(cx.db, event.id, back)?;
            continue;
        }
        events::enter(cx.db, event.id, Section::NONE, back)?;
        drafts.push(bulletins::to(
            &player,
            Bulletin::BackOnLadder { event: event.name.clone(), rung },
        ));
    }
    Ok(drafts)
}
