//! The rules as a player is taught them, with the house's estimate of each new piece.

use crate::engine::Worth;
use crate::model::ClubVariant;
use crate::notation::{self, RuleText};
use crate::rules::RuleSet;

pub fn summary(rules: &RuleSet) -> RuleText {
    let worth = Worth::in_game(rules.pieces());
    notation::summary(rules, |kind| worth.of(kind))
}

pub fn new_pieces(rules: &RuleSet) -> RuleText {
    let worth = Worth::in_game(rules.pieces());
    notation::new_pieces(rules, |kind| worth.of(kind))
}

pub fn lesson(rules: &RuleSet) -> RuleText {
    let worth = Worth::in_game(rules.pieces());
    notation::lesson(rules, |kind| worth.of(kind))
}

/// A summary or a lesson, with the club's words for the game if it has any.
pub fn in_club(text: RuleText, variant: Option<&ClubVariant>) -> RuleText {
    match variant {
        Some(it) => text.called(&it.name, &it.description, &it.piece_names),
        None => text,
    }
}
