//! A letter with turns in many games and one line that we do not understand gets one question, not one for each game.

use super::drafts::{Asks, Draft};
use crate::club::context::Context;
use crate::club::letter::questions;
use crate::command::{Choice, Command, GameCommand, Order, Question, Topic};
use crate::model::{GameId, ReplyContext};
use crate::notice::{Alternative, Answer, Body, Effect, WhyAsked};
use crate::store::Result;
use crate::store::club::questions as stored;

/// Each game keeps its own question too, which reminders repeat and which saves its flag.
pub fn gather(cx: Context, reply: &ReplyContext, mut drafts: Vec<Draft>) -> Result<Vec<Draft>> {
    if drafts.iter().filter_map(asked_for_other_words).count() < 2 {
        return Ok(drafts);
    }
    let single =
        Vec::from_iter(drafts.extract_if(.., |draft| asked_for_other_words(draft).is_some()));
    let (mut turns, mut plain, mut chatty) = (Vec::new(), Vec::<Order>::new(), Vec::<Order>::new());
    let starts_chat = |order: &Order| order.command == Command::Game(GameCommand::StartChat);
    for (game, choices) in single.iter().filter_map(asked_for_other_words) {
        let in_game = |choice: &Choice| {
            Vec::from_iter(choice.orders.iter().map(|it| Order { game: Some(game), ..it.clone() }))
        };
        turns.extend(in_game(&choices[0]).iter().map(Order::line));
        plain.extend(in_game(&choices[0]));
        let has_started = chatty.iter().any(starts_chat);
        chatty.extend(
            in_game(&choices[choices.len() - 1])
                .into_iter()
                .filter(|it| !(has_started && starts_chat(it))),
        );
    }
    let turn = turns.join(", ");
    let mut choices =
        vec![Choice { effect: Effect::Play { turn: turn.clone(), piece: None }, orders: plain }];
    if chatty.iter().any(starts_chat) {
        choices.push(Choice { effect: Effect::PlayAndChat { turn: turn.clone() }, orders: chatty });
    }
    let own = || single.iter().filter_map(|draft| draft.asks.as_ref());
    own().try_for_each(|asks| stored::add(cx.db, &asks.question).map(drop))?;
    let shown =
        choices.iter().map(|choice| Alternative::new(choice.effect.clone(), Vec::new())).collect();
    let (doubts, stands) =
        (vec![WhyAsked::OtherWords { sent: turn }], own().any(|it| it.question.stands));
    let mut answers = vec![Answer::Question { doubts, choices: shown, stands, board: None }];
    answers.extend(
        single.iter().flat_map(|it| it.body.answers()).filter(|it| it.choices().is_none()).cloned(),
    );
    let first = &single[0];
    let question =
        Question::new(&first.to.address, Topic::Meaning { game: None, choices }, reply, cx.now);
    drafts.push(Draft {
        in_reply_to: first.in_reply_to.clone(),
        answers_letter: true,
        holds_clocks: single.iter().flat_map(|it| it.holds_clocks.clone()).collect(),
        also_shown: single
            .iter()
            .flat_map(|it| it.body.games())
            .map(|it| it.game.shown())
            .collect(),
        asks: Some(Asks::new(question)),
        ..Draft::new(first.to.clone(), Body::Answers(answers))
    });
    Ok(drafts)
}

/// The game and the choices of a mail that says nothing but "shall we play this turn?".
fn asked_for_other_words(draft: &Draft) -> Option<(GameId, &[Choice])> {
    let (Body::Game(report), Topic::Meaning { choices, .. }) =
        (&draft.body, &draft.asks.as_ref()?.question.topic)
    else {
        return None;
    };
    let is_only_that = |answer: &Answer| {
        answer.is_footnote()
            || matches!(answer, Answer::Question { doubts, .. } if matches!(doubts[..], [WhyAsked::OtherWords { .. }]))
    };
    let is_a_turn = questions::default_of(choices).is_some_and(|choice| choice.effect.is_turn());
    (draft.answers_letter
        && is_a_turn
        && report.news.is_empty()
        && report.answers.iter().all(is_only_that))
    .then_some((report.game.id, &choices[..]))
}
