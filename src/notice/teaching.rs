//! The rules as a player is taught them, with the house's estimate of each new piece.

use crate::engine::Worth;
use crate::notation::{self, RuleText};
use crate::rules::RuleSet;

pub fn summary(rules: &RuleSet) -> RuleText {
    let worth = Worth::in_game(rules.pieces());
    notation::summary(rules, |kind| worth.of(kind))
}

pub fn lesson(rules: &RuleSet) -> RuleText {
    let worth = Worth::in_game(rules.pieces());
    notation::lesson(rules, |kind| worth.of(kind))
}
