//! An open question never costs a game: reminders repeat it, and before a flag falls we do what was asked.

use crate::club::context::Context;
use crate::club::letter::dispatch;
use crate::club::letter::request::Requester;
use crate::club::people::members;
use crate::club::post::drafts::{Asks, Draft};
use crate::club::post::replies::Replies;
use crate::command::{Order, Topic};
use crate::model::{Match, ReplyContext, Shown};
use crate::notice::{Answer, Body};
use crate::store::Result;
use crate::store::club::questions as stored;

/// A turn counts from now, so that a question is no way to think for free. Leave counts from when it was asked for.
pub fn obey(cx: Context, Asks { id, question }: Asks, game: &Match) -> Result<Vec<Draft>> {
    id.map_or(Ok(()), |id| stored::remove(cx.db, id))?;
    let (Topic::Meaning { game: about, .. }, Some(choice)) =
        (&question.topic, question.topic.saving_choice())
    else {
        return Ok(Vec::new());
    };
    let asked = question.reply.asked.unwrap_or(question.reply.obeyable());
    let reply = &ReplyContext {
        shown: vec![Shown { game: game.id, revision: game.revision, offers: Vec::new() }],
        asked: Some(asked),
        ..ReplyContext::of_no_mail(if about.is_some() { cx.now } else { asked })
    };
    let requester = Requester { address: &question.owner, display_name: None, reply, proven: true };
    let orders = choice.orders.iter().map(|it| Order { game: it.game.or(*about), ..it.clone() });
    let mut replies = Replies::default();
    dispatch::obey(cx, &requester, orders.collect(), &mut replies)?;
    let Replies { answers, mut drafts, .. } = replies;
    if !answers.is_empty() {
        drafts.insert(
            0,
            Draft::new(members::recipient(cx, &question.owner)?, Body::Answers(answers)),
        );
    }
    let own = drafts.iter_mut().filter(|draft| draft.to.address == question.owner);
    if let Some(answers) = own.filter_map(|draft| draft.body.answers_mut()).next() {
        answers.insert(0, Answer::DoneUnanswered);
    }
    Ok(drafts)
}
