//! An open question never costs a game: reminders repeat it, and before a flag falls we do what was asked.

use super::context::Context;
use super::drafts::{Asks, Draft, Replies};
use super::request::Requester;
use super::{dispatch, members, questions};
use crate::command::{Order, Topic};
use crate::model::{Answer, Body, Match, ReplyContext, Shown, WhyAsked};
use crate::store::Result;
use crate::store::club::questions as stored;

/// The question of the player whom the game waits for, about a turn in it or about leave.
pub fn standing(cx: Context, game: &Match) -> Result<Option<Asks>> {
    let player = &game.players[game.clock.waits_for()];
    let Some((id, question)) = stored::standing(cx.db, &player.address, game.id)? else {
        return Ok(None);
    };
    Ok(members::may_play(cx, player)?.then(|| Asks { id: Some(id), question: Box::new(question) }))
}

pub fn repeated(asks: &Asks, game: &Match) -> Option<Answer> {
    let answer = questions::shown(&asks.question, vec![WhyAsked::StillOpen])?;
    Some(questions::with_board(answer, &asks.question, game))
}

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
