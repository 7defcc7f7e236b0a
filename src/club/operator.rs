//! What only the operator can do.

use super::context::Context;
use super::post::outgoing;
use super::{events, game};
use crate::model::{EndReason, GameId, Verdict};
use crate::notice::Notice;
use crate::store::Result;
use crate::store::club::changes::{self, Change};

/// Ends a game and tells its players. Returns nothing if no such game is running.
pub fn decide(cx: Context, id: GameId, decision: Verdict) -> Result<Option<Vec<Notice>>> {
    let drafts = game::end(cx, id, decision, EndReason::Decision)?;
    let Some(drafts) = drafts else { return Ok(None) };
    let detail = Some(decision.word().to_owned());
    let change = Change { verb: "decide", game: Some(id), detail, ..Change::default() };
    changes::add(cx.db, None, change, cx.now)?;
    outgoing::send(cx, drafts).map(Some)
}

/// Does at once what the next tick would do for events, as no daemon may be running.
pub fn advance_events(cx: Context) -> Result<Vec<Notice>> {
    outgoing::send(cx, events::advance(cx)?)
}
