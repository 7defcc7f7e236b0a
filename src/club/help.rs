//! `help`, `variants` and `rules`.

use super::context::Context;
use crate::command::Learn;
use crate::notation;
use crate::notice::{Answer, teaching};
use crate::rules::RuleSet;
use crate::store::Result;
use crate::store::club::variants;

/// What writing a lesson takes of a letter's budget, and each piece of the game's own in it.
const WORK_OF_A_LESSON: u64 = 10_000;
const WORK_OF_A_PIECE: u64 = 4_000;

pub fn teach(cx: Context, topic: Learn) -> Result<Answer> {
    Ok(match topic {
        Learn::Help => Answer::Help,
        Learn::HelpOn(verb) => Answer::HelpOn { verb },
        Learn::Variants => {
            let notation::Catalogue { games, options } = notation::catalogue();
            Answer::Variants { games, options, own: variants::all(cx.db)? }
        }
        Learn::Rules(rules) => lesson(cx, &rules)?,
    })
}

pub fn lesson(cx: Context, rules: &RuleSet) -> Result<Answer> {
    cx.budget.spend(WORK_OF_A_LESSON + WORK_OF_A_PIECE * rules.pieces().own().count() as u64);
    Ok(Answer::Rules {
        title: notation::title(rules),
        lesson: teaching::in_club(teaching::lesson(rules), variants::of(cx.db, rules)?.as_ref()),
        example: notation::example_game(rules).into(),
    })
}
