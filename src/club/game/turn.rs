//! Playing a turn.

use super::update::{GameUpdate, Played, Seat};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::house::requests;
use crate::model::Offer;
use crate::notice::{Answer, Rejection};
use crate::rules::Turn;
use crate::store::club::questions;

pub fn play(cx: Context, update: &mut GameUpdate, seat: &Seat, turn: &Turn) -> CommandResult<()> {
    check_due(update, seat)?;
    check_length(cx, turn)?;
    if update.game.players[!seat.side].house.is_some() {
        requests::check(cx, update.game.players[seat.side].id)?;
    }
    // A turn that we asked about was written before any leave that began meanwhile.
    let was_on_leave = (update.game.clock.leave(seat.side, seat.arrived))
        .is_some_and(|leave| seat.asked.is_none_or(|asked| leave.from < asked));
    if was_on_leave {
        update.game.clock.end_leave(seat.side, seat.arrived);
    }
    questions::settle_leave(cx.db, &update.game.players[seat.side].address, cx.now)?;
    update.game.pending[!seat.side].drop_offer(Offer::Draw);
    update.play(turn, Played::SentAt(seat.arrived), cx.now);
    if was_on_leave && update.game.clock.is_timed() && update.game.ending.is_none() {
        update.answers[seat.side].push(Answer::ClockRunsAgain);
    }
    Ok(())
}

/// Whether the player is to play, on the board that they saw.
pub fn check_due(update: &GameUpdate, seat: &Seat) -> CommandResult<()> {
    reject_if(update.game.actor() != Some(seat.side), Rejection::NotYourTurn)?;
    // After a turn of their own, they can be due again only on a board that they have not seen.
    reject_if(!update.is_current(seat) || update.has_played(seat.side), Rejection::Late)
}

pub fn check_length(cx: Context, turn: &Turn) -> CommandResult<()> {
    let most = cx.settings.limits.turn_steps;
    reject_if(turn.steps().len() > most, Rejection::TooManySteps { most })
}
