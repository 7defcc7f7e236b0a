//! The part of a migration that only the club can do.

use serde::Deserialize;

use super::context::Context;
use super::people::members;
use crate::archive::rating;
use crate::command::{
    Choice, Claim, Command, Desk, Doubt, GameCommand, Line, Order, Speech, Topic,
};
use crate::model::GameId;
use crate::notice::Effect;
use crate::store::Result;
use crate::store::club::questions::{self, AsText};

#[derive(Deserialize)]
struct OldQuestion {
    game: Option<GameId>,
    choices: Vec<OldChoice>,
}

#[derive(Deserialize)]
struct OldChoice {
    effect: Effect,
    turn: Option<String>,
    lines: Vec<String>,
}

/// With nothing to do, it does not wait for the database's lock.
pub fn finish_upgrade(cx: Context) -> Result<()> {
    rating::refresh_stale(cx.db)?;
    if questions::any_as_text(cx.db)? {
        let transaction = cx.db.unchecked_transaction()?;
        while let Some(old) = questions::take_as_text(cx.db)? {
            let speech = cx.settings.speech(&members::recipient(cx, &old.owner)?.preferences);
            questions::set_topic(cx.db, old.id, &topic(old, speech))?;
        }
        transaction.commit()?;
    }
    Ok(())
}

fn topic(old: AsText, speech: Speech) -> Topic {
    let choice = |OldChoice { effect, turn, lines }| {
        let text = if let Effect::Play { turn, .. } = &effect { turn.as_str() } else { "" };
        let turn = turn.map(|turn| Order::new(Command::Game(GameCommand::StoredTurn(turn)), text));
        let mut all = turn.into_iter().chain(orders(&lines, speech));
        let mut choice = Choice::new(effect, all.next()?);
        all.for_each(|order| choice.add(order));
        Some(choice)
    };
    if let Some(Ok(OldQuestion { game, choices })) = old.question.map(serde_json::from_value) {
        return Topic::Meaning { game, choices: choices.into_iter().filter_map(choice).collect() };
    }
    let lines: Vec<String> = old.lines.lines().map(str::to_owned).collect();
    let mut orders = orders(&lines, speech);
    // Whatever may have been in doubt is asked about.
    for order in &mut orders {
        if old.had_remarks && order.is_turn() {
            order.doubts.add(Doubt::TakenBack);
        } else if old.had_remarks || !order.text.ends_with(char::is_alphanumeric) {
            order.doubts.add(Doubt::Contradicted);
        }
    }
    match (old.which_game, old.claim) {
        (Some(games), _) => Topic::WhichGame { games, orders },
        (None, Claim::Secretary(_)) => {
            let claim = Claim::Secretary(Desk::new(speech, Vec::new()).split(&lines).0);
            Topic::Identity { claim, orders: Vec::new() }
        }
        (None, claim) => Topic::Identity { claim, orders },
    }
}

/// Each line was a command when it was written, in whichever language.
fn orders(lines: &[String], mut speech: Speech) -> Vec<Order> {
    let read = |line: &String| {
        let others = speech.languages.iter().map(|other| Speech { words: &other.words, ..speech });
        let order =
            [speech].into_iter().chain(others).find_map(|speech| match speech.line(line) {
                Line::Order(order) if !matches!(order.command, Command::Faulty(_)) => Some(order),
                _ => None,
            })?;
        speech.follow(&order.command);
        Some(order)
    };
    lines.iter().filter_map(read).collect()
}
