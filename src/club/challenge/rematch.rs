//! The same terms again, with the colours changed.

use super::{answer, make, reports};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::house;
use crate::club::post::drafts::Draft;
use crate::command::{Opponent, Proposal};
use crate::model::{Challenge, Level, Match, Side};
use crate::notice::{ChallengeStatus, HouseFault, Rejection};
use crate::store::Result;
use crate::store::club::challenges;

/// Where both players ask, the second accepts the first one's challenge.
pub fn rematch(
    cx: Context,
    game: &Match,
    side: Side,
    level: Option<Level>,
) -> CommandResult<Vec<Draft>> {
    reject_if(game.ending.is_none(), Rejection::StillRunning)?;
    let player = &game.players[side];
    if let Some((_, before)) = game.house() {
        let level = level.unwrap_or(before.min(cx.settings.house.highest_level));
        return house::start::start(cx, player, !side, Some(level), game.terms.clone());
    }
    reject_if(level.is_some(), HouseFault::LevelForPerson)?;
    if let Some(theirs) = asked_by(cx, game, !side)? {
        return Ok(answer::accept(cx, player, &theirs)?.commit(cx)?);
    }
    if let Some(own) = asked_by(cx, game, side)? {
        return Ok(vec![reports::to_challenger(cx, &own, ChallengeStatus::Made)?]);
    }
    let opponent = Opponent::Handle(game.players[!side].handle.clone());
    make::make(
        cx,
        player,
        Proposal { opponent, side: Some(!side), level: None, terms: game.terms.clone() },
    )
}

fn asked_by(cx: Context, game: &Match, side: Side) -> Result<Option<Challenge>> {
    Ok(challenges::made_by(cx.db, game.players[side].id)?.into_iter().find(|challenge| {
        challenge.invitee.player() == Some(game.players[!side].id)
            && challenge.invitee.address().is_none()
            && challenge.challenger_side == !side
            && challenge.terms == game.terms
    }))
}
