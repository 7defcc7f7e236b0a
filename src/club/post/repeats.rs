//! Ends a loop with a responder that no header gives away, by the chain of our own answers.
//!
//! Its address may change with every mail, and its footer may hold a command such as `Help`.
//! But it asks the same of each answer, and that changes nothing.

use sha2::{Digest, Sha256};

use super::drafts::Draft;
use crate::club::context::Context;
use crate::command::Script;
use crate::model::Letter;
use crate::notice::{Answer, MailKind, Notice};
use crate::store::Result;
use crate::store::club::keys::{self, Request};

const MOST_IN_A_ROW: u32 = 8;

/// What the letter asks, and how often in a row that has been asked.
pub fn request(cx: Context, letter: &Letter, script: &Script) -> Result<Request> {
    let mut hash = Sha256::new_with_prefix([u8::from(script.hints.is_empty())]);
    script
        .orders
        .iter()
        .filter(|order| !order.text.is_empty())
        .for_each(|order| hash.update(order.line() + "\n"));
    // Each try at a move is a new request.
    let tries = script.remarks.iter().filter(|it| it.is_near_miss && script.speaks_of_a_move);
    tries.for_each(|remark| hash.update(&remark.text));
    script.secretary.iter().for_each(|order| hash.update(order.lines.join("\n") + "\n"));
    let hash = hash.finalize()[..8].to_vec();
    let answered = letter.keys.first().map_or(Ok(None), |key| keys::request(cx.db, key))?;
    let earlier = answered.filter(|earlier| earlier.hash == hash);
    Ok(Request { hash, repeats: earlier.map_or(0, |earlier| earlier.repeats) + 1 })
}

/// Drops the answers to a request that has come too often. The last answer says that it is the last.
pub fn limit(request: &Request, mut drafts: Vec<Draft>) -> Vec<Draft> {
    let is_limited = |draft: &Draft| draft.answers_letter && !draft.is_exempt;
    drafts.retain(|draft| request.repeats <= MOST_IN_A_ROW || !is_limited(draft));
    if request.repeats == MOST_IN_A_ROW {
        drafts
            .iter_mut()
            .filter(|draft| is_limited(draft))
            .for_each(|draft| draft.answer(Answer::LastRepeat));
    }
    drafts
}

/// A letter that moves a game on ends the chain.
pub fn remember(cx: Context, request: &Request, notices: &[Notice]) -> Result<()> {
    if notices.iter().any(|notice| notice.body.kind() == MailKind::YourTurn) {
        return Ok(());
    }
    notices.iter().try_for_each(|notice| keys::set_request(cx.db, &notice.key, request))
}
