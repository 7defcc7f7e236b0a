//! What `confirm` releases.

use super::dispatch;
use super::request::Requester;
use super::trust::Sender;
use crate::club::context::Context;
use crate::club::people::{account, aliases, members};
use crate::club::post::replies::Replies;
use crate::club::secretary;
use crate::command::{Claim, Question, Topic};
use crate::model::{QuestionId, ReplyContext};
use crate::notice::Answer;
use crate::store::Result;
use crate::store::club::questions;

/// Does what waited for the `confirm` in this letter.
pub fn release(
    cx: Context,
    sender: &Sender,
    (id, question): (QuestionId, Question),
    replies: &mut Replies,
) -> Result<()> {
    let Question { owner, display_name, topic, reply, .. } = question;
    let Topic::Identity { claim, orders } = topic else { return Ok(()) };
    questions::remove(cx.db, id)?;
    let answer: Answer = match claim {
        Claim::Secretary(orders) => {
            return secretary::release(cx, sender.letter, &owner, &orders, replies);
        }
        Claim::OrderedMove(player) => {
            return secretary::new_address::confirm(cx, player, &owner, replies);
        }
        Claim::AliasOf(player) => aliases::confirm(cx, player, &owner)?,
        Claim::Moving(player) => {
            let answer = account::finish_move(cx, player, &owner)?;
            replies.recipient = Some(members::recipient(cx, &owner)?);
            answer
        }
        Claim::Wrote | Claim::WroteFrom(_) => {
            if let Claim::WroteFrom(alias) = &claim {
                aliases::claim(cx, &members::find_or_add(cx, &owner)?, alias, &reply, replies)?;
            }
            let lines = [&reply.lines[..], &sender.reply.lines].concat();
            let requester = Requester {
                address: &owner,
                display_name: display_name.as_deref(),
                reply: &ReplyContext { confirmed: Some(sender.reply.arrived), lines, ..reply },
                proven: true,
            };
            return dispatch::obey(cx, &requester, orders, replies);
        }
    };
    replies.answers.push(answer);
    Ok(())
}
