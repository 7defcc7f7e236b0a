//! `help`, `variants` and `rules`.

use crate::command::Learn;
use crate::notation;
use crate::notice::{Answer, teaching};
use crate::rules::RuleSet;

pub fn teach(topic: Learn) -> Answer {
    match topic {
        Learn::Help => Answer::Help,
        Learn::HelpOn(verb) => Answer::HelpOn { verb },
        Learn::Variants => {
            let notation::Catalogue { games, options } = notation::catalogue();
            Answer::Variants { games, options }
        }
        Learn::Rules(rules) => lesson(&rules),
    }
}

pub fn lesson(rules: &RuleSet) -> Answer {
    Answer::Rules {
        title: notation::title(rules),
        lesson: teaching::lesson(rules),
        example: notation::example_game(rules).into(),
    }
}
