//! Ending a game from outside it.

use super::update::GameUpdate;
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::post::drafts::Draft;
use crate::model::{EndReason, Ending, GameId, Verdict};
use crate::notice::{Answer, Body};
use crate::store::Result;
use crate::store::club::{damage, pairings, players};

/// Returns the players' mails, or nothing if no such game is running.
pub fn end(
    cx: Context,
    id: GameId,
    verdict: Verdict,
    cause: EndReason,
) -> Result<Option<Vec<Draft>>> {
    match unless_rejected(GameUpdate::open(cx, id))? {
        Some(Some(mut update)) if update.game.ending.is_none() => {
            update.game.end(verdict, cause, cx.now);
            update.commit(cx).map(Some)
        }
        Some(_) => Ok(None),
        None => end_damaged(cx, id, Ending { verdict, cause, at: cx.now, is_forfeit: false }),
    }
}

/// There is no board to show, archive or rate.
fn end_damaged(cx: Context, game: GameId, ending: Ending) -> Result<Option<Vec<Draft>>> {
    let tell = |player| {
        let answer = Answer::DamagedGameEnded { game, result: ending.verdict.score() };
        Ok(Draft::new((&players::get(cx.db, player)?).into(), Body::Answers(vec![answer])))
    };
    pairings::note_result(cx.db, game, true)?;
    damage::end(cx.db, game, ending)?
        .map(|players| players.into_iter().map(tell).collect())
        .transpose()
}
