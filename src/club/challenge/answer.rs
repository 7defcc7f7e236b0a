//! Answering an open challenge.

use super::reports;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::fairness::mishaps;
use crate::club::game::start::{StartReason, start};
use crate::club::game::update::GameUpdate;
use crate::club::help;
use crate::club::letter::questions::Asking;
use crate::club::people::members;
use crate::club::post::drafts::Draft;
use crate::command::{Doubt, GameCommand, GameOrder};
use crate::model::{BySide, Challenge, GameId, Invitee, Player, ReplyContext};
use crate::notice::{Answer, ChallengeStatus, Rejection};
use crate::store::Result;
use crate::store::club::{challenges, players};

pub enum Answered {
    /// The orders that are left are for the new game.
    Started(Box<GameUpdate>),
    Otherwise(Vec<Draft>),
}

pub fn answer(
    cx: Context,
    player: &Player,
    id: GameId,
    reply: &ReplyContext,
    orders: &mut Vec<GameOrder>,
) -> CommandResult<Answered> {
    let challenge = &open(cx, player, id, reply)?;
    let has = |command: GameCommand| {
        orders.iter().any(|order| order.command == command && !order.is_guess())
    };
    let is_challenger = player.id == challenge.challenger;
    let is_invitee = challenge.invitee.player() == Some(player.id);
    let drafts = if is_challenger && has(GameCommand::Cancel) {
        reports::close(cx, challenge, ChallengeStatus::YouCancelled)?
    } else if is_invitee && has(GameCommand::Decline(None)) {
        let mut drafts = reports::close(cx, challenge, ChallengeStatus::TheyDeclined)?;
        let has_words = orders.iter().any(|order| matches!(order.command, GameCommand::Say(_)));
        if let Some(own) = drafts.last_mut().filter(|_| has_words) {
            own.answer(Rejection::SayBeforeGame);
        }
        drafts
    } else if !is_challenger && orders.iter().any(accepts) && reply.has_seen(challenge) {
        orders.retain(|order| !accepts(order));
        return Ok(Answered::Started(Box::new(accept(cx, player, challenge)?)));
    } else {
        let status =
            if is_challenger { ChallengeStatus::Made } else { ChallengeStatus::StillInvited };
        let mut draft = reports::to_party(cx, challenge, player, status)?;
        if let Some(answers) = draft.body.answers_mut() {
            let answer = |order| out_of_place(cx, challenge, player, order).transpose();
            answers.extend(orders.iter().find_map(answer).transpose()?);
            let mut asking = Asking::default();
            answers.extend(orders.iter().filter_map(|order| ask(&mut asking, order)));
            if let Some((answer, asks)) =
                asking.finish(cx, (&player.address, reply), Some(id), false)
            {
                answers.push(answer);
                draft.asks = Some(asks);
            }
        }
        vec![draft]
    };
    Ok(Answered::Otherwise(drafts))
}

/// Loads a challenge that the player has a part in.
fn open(
    cx: Context,
    player: &Player,
    id: GameId,
    reply: &ReplyContext,
) -> CommandResult<Challenge> {
    reject_if(challenges::is_closed(cx.db, id)?, Rejection::ChallengeIsClosed { game: id })?;
    let has_a_part = |challenge: &Challenge| {
        matches!(challenge.invitee, Invitee::Anyone)
            || [Some(challenge.challenger), challenge.invitee.player()].contains(&Some(player.id))
    };
    let challenge = challenges::open(cx.db, id)?
        .filter(has_a_part)
        .ok_or(Rejection::NotYourGame { game: id })?;
    let has_lapsed = challenge.lapses < reply.arrived && !mishaps::is_in_grace(cx)?;
    reject_if(has_lapsed, Rejection::ChallengeIsClosed { game: id })?;
    Ok(challenge)
}

fn accepts(order: &GameOrder) -> bool {
    matches!(order.command, GameCommand::Accept(None) | GameCommand::Agree) && !order.is_guess()
}

/// Returns the answer to a guess that is not worth a question.
fn ask(asking: &mut Asking, order: &GameOrder) -> Option<Answer> {
    match (order.doubts.guess(), &order.command) {
        (Some(guess), command) if command.properties().fits_a_challenge => {
            asking.add_order(order.into(), &Doubt::NearMiss(guess.clone()))
        }
        (Some(_), GameCommand::Turn(..)) => return Some(Rejection::NotStarted.into()),
        (Some(guess), _) => return Some(guess.hint().into()),
        (None, GameCommand::Ask) => asking.add_choices(&order.choices),
        _ => {}
    }
    None
}

/// The answer to an order that leaves the challenge open.
fn out_of_place(
    cx: Context,
    challenge: &Challenge,
    player: &Player,
    order: &GameOrder,
) -> Result<Option<Answer>> {
    Ok(Some(match order.command {
        _ if order.is_guess() => return Ok(None),
        GameCommand::Board | GameCommand::Ask | GameCommand::Chat(_) => return Ok(None),
        GameCommand::Drop => Answer::Dropped,
        GameCommand::Rules => help::lesson(cx, &challenge.terms.rules)?,
        _ if accepts(order) && player.id == challenge.challenger => Rejection::OwnChallenge.into(),
        _ if accepts(order) => Rejection::ChallengeNotSeen.into(),
        GameCommand::Cancel | GameCommand::Decline(None) => Rejection::NotYourChallenge.into(),
        _ => Rejection::NotStarted.into(),
    }))
}

pub fn accept(cx: Context, acceptor: &Player, challenge: &Challenge) -> CommandResult<GameUpdate> {
    let (game, by) = (challenge.id, !challenge.challenger_side);
    let challenger = players::get(cx.db, challenge.challenger)?;
    reject_if(
        players::blocks(cx.db, challenger.id, acceptor.id)?,
        Rejection::NotYourGame { game },
    )?;
    reject_if(!members::may_play(cx, &challenger)?, Rejection::ChallengeIsClosed { game })?;
    challenges::close(cx.db, game)?;
    if let Invitee::ByAddress(invitee, _) = challenge.invitee {
        challenges::remove_invitation(cx.db, challenger.id, invitee)?;
    }
    let players =
        BySide::from_fn(|side| if side == by { acceptor.clone() } else { challenger.clone() });
    Ok(start(cx, players, challenge.terms.clone(), StartReason::Accepted { challenge: game, by })?)
}
