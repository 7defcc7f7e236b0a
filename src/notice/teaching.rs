//! The rules as a player is taught them, with the house's estimate of each new piece.

use crate::engine::Worth;
use crate::model::ClubVariant;
use crate::notation::{self, RuleText};
use crate::rules::{Kind, RuleSet};

/// In centipawns, on the scale that players know: 3, 3, 5 and 9. The house's own pawn is a smaller unit.
fn worth(rules: &RuleSet) -> impl Fn(Kind) -> i32 {
    let worth = Worth::in_game(rules.pieces());
    let usual = [Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen].map(|kind| worth.of(kind));
    move |kind| worth.of(kind) * (300 + 300 + 500 + 900) / usual.iter().sum::<i32>()
}

pub fn summary(rules: &RuleSet) -> RuleText {
    notation::summary(rules, worth(rules))
}

pub fn new_pieces(rules: &RuleSet) -> RuleText {
    notation::new_pieces(rules, worth(rules))
}

pub fn lesson(rules: &RuleSet) -> RuleText {
    notation::lesson(rules, worth(rules))
}

/// A summary or a lesson, with the club's words for the game if it has any.
pub fn in_club(text: RuleText, variant: Option<&ClubVariant>) -> RuleText {
    match variant {
        Some(it) => text.called(&it.name, &it.description, &it.piece_names),
        None => text,
    }
}
