//! A secretary's corrections. The archive, the ratings and the event follow as if it had always been so.

use super::update::GameUpdate;
use crate::archive;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{EndReason, Ending, Match, Side, Verdict};
use crate::notice::{ClubFault, Happening, Ruling};
use crate::store::Result;
use crate::store::club::{games, leaves, pairings};

/// Gives a finished game another result. It keeps the time at which it ended.
pub fn change_result(
    cx: Context,
    update: &mut GameUpdate,
    ending: Ending,
    verdict: Verdict,
) -> CommandResult<()> {
    let game = &mut update.game;
    reject_if(ending.verdict == verdict, ClubFault::HasThatResult { game: game.id })?;
    game.end(verdict, EndReason::Decision, ending.at);
    games::save(cx.db, game)?;
    archive::change_result(cx.db, game)?;
    pairings::note_result(cx.db, game.id, true)?;
    update.tell(Side::White, Happening::Ruled { ruling: Ruling::ResultChanged });
    Ok(())
}

pub fn reopen(cx: Context, update: &mut GameUpdate) -> CommandResult<()> {
    let game = &mut update.game;
    reject_if(game.ending.is_none(), ClubFault::GameIsRunning { game: game.id })?;
    reject_if(game.board.outcome().is_some(), ClubFault::BoardEndedIt { game: game.id })?;
    archive::take_out(cx.db, game)?;
    resume(cx, game)?;
    update.tell(Side::White, Happening::Ruled { ruling: Ruling::Reopened });
    Ok(())
}

/// Takes back the last turn that a player chose, and what followed it by itself. Returns how many turns that is.
pub fn undo(cx: Context, update: &mut GameUpdate) -> CommandResult<usize> {
    let (before, game) = (update.game.clone(), &mut update.game);
    // As of the game's start, so that the wait for the next turn is charged to nobody.
    let undone = before.turns.last().and_then(|last| game.take_back(last.by, game.started, cx.now));
    let turns = undone.filter(|_| game.turns.len() >= game.opening_turns());
    let turns = turns.ok_or(ClubFault::NothingToUndo { game: game.id })?;
    if before.ending.is_some() {
        archive::take_out(cx.db, &before)?;
        resume(cx, game)?;
    }
    update.tell(Side::White, Happening::Ruled { ruling: Ruling::Undone { turns } });
    Ok(turns)
}

fn resume(cx: Context, game: &mut Match) -> Result<()> {
    game.reopen(cx.now);
    // A finished game hears nothing of leave that begins or ends.
    for side in Side::BOTH {
        game.clock.end_leave(side, cx.now);
        if let Some(leave) = leaves::at(cx.db, game.players[side].id, cx.now)? {
            game.clock.set_leave(side, leave);
        }
    }
    Ok(())
}
