//! The one way in which a player changes a game.

use super::update::{GameUpdate, Seat};
use super::{offers, plans, talk, turn};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::fairness::mishaps;
use crate::club::letter::questions;
use crate::model::{Days, EndReason, Offer, Planned, Plans, Side, Verdict};
use crate::notice::{ClubFault, Rejection};
use crate::rules::Turn;

#[derive(Clone, Debug)]
pub enum Action {
    /// A turn that is legal on the board that the player saw.
    Play(Turn),
    /// With no offer named, the one that the player saw.
    Accept(Option<Offer>),
    Decline(Option<Offer>),
    /// Claims, accepts or offers a draw.
    Draw,
    AskTakeback,
    Resign,
    Abort,
    ClaimWin,
    Plan(Vec<Planned>),
    ClearPlans,
    Say(String),
    Nudge,
    Give(Days),
}

/// A rejected action changes nothing. Prepared answers to it are played when the update is committed.
pub fn act(cx: Context, update: &mut GameUpdate, seat: &Seat, action: Action) -> CommandResult<()> {
    let side = seat.side;
    reject_if(
        update.game.ending.is_some() && !matches!(action, Action::Say(_)),
        Rejection::GameIsOver,
    )?;
    let is_friendly_only = matches!(action, Action::Abort | Action::AskTakeback);
    reject_if(is_friendly_only && update.game.event.is_some(), ClubFault::NotInAnEvent)?;
    match action {
        Action::Play(played) => turn::play(cx, update, seat, &played)?,
        Action::Accept(offer) => offers::accept(cx, update, seat, offer)?,
        Action::Decline(offer) => offers::decline(update, seat, offer)?,
        Action::Draw => offers::draw(cx, update, seat)?,
        Action::AskTakeback => offers::ask_takeback(cx, update, side)?,
        Action::Resign => update.game.end(Verdict::Win(!side), EndReason::Resignation, cx.now),
        Action::Abort => {
            let both_played = Side::BOTH.into_iter().all(|side| update.game.has_played(side));
            reject_if(both_played, Rejection::TooLateToAbort)?;
            update.game.end(Verdict::NoResult, EndReason::Abort, cx.now);
        }
        Action::ClaimWin => claim_win(cx, update, seat)?,
        Action::Plan(line) => plans::add(cx, update, seat, line)?,
        Action::ClearPlans => update.game.pending[side].plans = Plans::default(),
        Action::Say(text) => talk::say(cx, update, side, text)?,
        Action::Nudge => talk::nudge(cx, update, side)?,
        Action::Give(days) => talk::give(cx, update, side, days)?,
    }
    Ok(())
}

fn claim_win(cx: Context, update: &mut GameUpdate, seat: &Seat) -> CommandResult<()> {
    let clock = &update.game.clock;
    reject_if(!clock.is_timed(), Rejection::NoClock)?;
    reject_if(clock.waits_for() == seat.side, Rejection::TimeIsNotUp { deadline: None })?;
    // Mail is handled as it arrived, so a turn that came before this claim has been played.
    let fallen = clock.flag().filter(|&flag| flag <= seat.arrived);
    let flag = fallen.ok_or(Rejection::TimeIsNotUp { deadline: clock.deadline(cx.now) })?;
    // What the opponent asked for in time is about to be done.
    let asked = questions::standing(cx, &update.game)?.map(|_| cx.now);
    let held = mishaps::end_held_until(cx, &update.game, flag)?.or(asked);
    reject_if(held.is_some(), Rejection::TimeIsNotUp { deadline: held })?;
    update.game.end_on_time(cx.now);
    Ok(())
}
