//! What only the operator can do.

use std::str::FromStr;

use super::context::Context;
use super::post::outgoing;
use super::{events, game};
use crate::model::{EndReason, GameId, Verdict, verdict};
use crate::notice::Notice;
use crate::store::Result;
use crate::store::club::changes::{self, Change};

/// The result that the operator gives a game: `1-0`, `0-1`, `1/2-1/2`, or `void` for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GivenResult(Verdict);

#[derive(Debug, thiserror::Error)]
#[error("a decision is 1-0, 0-1, 1/2-1/2 or void")]
pub struct BadDecision;

impl FromStr for GivenResult {
    type Err = BadDecision;

    fn from_str(text: &str) -> std::result::Result<Self, BadDecision> {
        verdict(text).map(GivenResult).ok_or(BadDecision)
    }
}

/// Ends a game and tells its players. Returns nothing if no such game is running.
pub fn decide(cx: Context, id: GameId, decision: GivenResult) -> Result<Option<Vec<Notice>>> {
    let drafts = game::end(cx, id, decision.0, EndReason::Decision)?;
    let Some(drafts) = drafts else { return Ok(None) };
    let detail = Some(decision.0.word().to_owned());
    changes::add(
        cx.db,
        None,
        Change { verb: "decide", game: Some(id), detail, ..Change::default() },
        cx.now,
    )?;
    outgoing::send(cx, drafts).map(Some)
}

/// Does at once what the next tick would do for events, as no daemon may be running.
pub fn advance_events(cx: Context) -> Result<Vec<Notice>> {
    outgoing::send(cx, events::advance(cx)?)
}
