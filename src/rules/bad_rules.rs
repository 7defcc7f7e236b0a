//! What can be wrong with the text of a rule set.

use serde::Serialize;

use super::betza::BetzaError;
use crate::phrases::english;

/// A text that names no rule set. It displays the cause and the choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", english(self))]
pub struct RuleSetError(Box<BadRules>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/games", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BadRules {
    UnknownGame {
        word: String,
        choices: Vec<&'static str>,
    },
    UnknownOption {
        word: String,
        game: &'static str,
        choices: Vec<&'static str>,
    },
    UnknownArmy {
        word: String,
        choices: Vec<&'static str>,
    },
    /// The option goes only with other games.
    Misfit {
        option: &'static str,
        game: &'static str,
        games: Vec<&'static str>,
    },
    ArmyGivenTwice {
        key: String,
    },
    #[serde(rename = "not_with_960")]
    #[strum(serialize = "not_with_960")]
    NotWith960 {
        option: String,
    },
    #[serde(untagged)]
    Invention(BadInvention),
}

/// `option` is the word that is wrong, as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/inventing", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BadInvention {
    UnknownCondition {
        word: String,
        choices: Vec<&'static str>,
    },
    Contradiction {
        one: &'static str,
        other: &'static str,
    },
    /// It is not `piece=LETTER:BETZA`, with a letter that is free.
    BadPiece {
        option: String,
    },
    BadMoves {
        option: String,
        #[serde(flatten)]
        error: BetzaError,
    },
    TooManyPieces {
        option: String,
        most: usize,
    },
    /// Another piece of the game has the letter.
    LetterTaken {
        letter: char,
        by: String,
    },
    UnknownPiece {
        option: String,
        letter: String,
        file: char,
    },
    NotOneKing {
        option: String,
        count: usize,
    },
}

impl From<BadRules> for RuleSetError {
    fn from(cause: BadRules) -> RuleSetError {
        RuleSetError(cause.into())
    }
}

impl From<BadInvention> for RuleSetError {
    fn from(cause: BadInvention) -> RuleSetError {
        BadRules::Invention(cause).into()
    }
}
