//! `help`, `variants` and `rules`.

use super::context::Context;
use crate::command::Learn;
use crate::notation;
use crate::notice::{Answer, teaching};
use crate::rules::RuleSet;
use crate::store::Result;
use crate::store::club::variants;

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
    Ok(Answer::Rules {
        title: notation::title(rules),
        lesson: teaching::in_club(teaching::lesson(rules), variants::of(cx.db, rules)?.as_ref()),
        example: notation::example_game(rules).into(),
    })
}
