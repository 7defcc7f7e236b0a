//! What the house answers.

use serde::Serialize;

use crate::engine::Balance;
use crate::model::{GameId, GameNumber, Level, Side};
use crate::rules::RuleSet;

#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/house", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HouseAnswer {
    /// A later mail has the answer. This is said only beside something else.
    Thinking,
    Suggestion {
        turn: String,
    },
    Review {
        game: GameNumber,
        mistakes: Vec<ReviewedTurn>,
    },
    Balance {
        rules: RuleSet,
        report: Balance,
    },
    CouldNotBalance {
        rules: RuleSet,
    },
    CouldNotPlay {
        game: GameNumber,
    },
    /// No hint, or no review.
    CouldNotAdvise {
        game: GameNumber,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedTurn {
    pub number: u16,
    pub side: Side,
    pub played: String,
    pub better: String,
    /// How much it lost, to a tenth of a pawn.
    pub pawns: f64,
    pub was_winning: bool,
    pub is_lost: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/house", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HouseFault {
    TurnedOff,
    NoSuchLevel,
    LevelTooHigh { highest: Level },
    LevelForPerson,
    TooManyGames { games: Vec<GameId> },
    EnoughToday { most: u32 },
    MailUsedUp,
    NoHintAgainstPerson,
    NoHintNow,
    NothingToReview { game: GameNumber },
    NameAGameToReview,
}
