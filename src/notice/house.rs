//! What the house answers.

use serde::Serialize;

use super::Attachment;
use crate::engine::Balance;
use crate::model::{GameId, GameNumber, Level, Side};
use crate::notation::TurnArrow;
use crate::rules::{Game, Kind, RuleSet};

#[derive(Clone, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/house", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HouseAnswer {
    /// A later mail has the answer. This is said only beside something else.
    Thinking,
    Suggestion {
        turn: String,
        why: HintReason,
        /// For the mail's own board.
        #[serde(skip)]
        arrows: Vec<TurnArrow>,
    },
    ThreatensMate,
    ThreatensToWin {
        prize: PrizeInWords,
    },
    Review {
        game: GameNumber,
        /// Only the reader's turns were looked at.
        is_own: bool,
        mistakes: Vec<ReviewedTurn>,
        /// One for each mistake. The phrase has them as `boards`.
        #[serde(skip)]
        diagrams: Vec<TurnDiagram>,
        file: Attachment,
    },
    Balance {
        rules: RuleSet,
        report: Balance,
    },
    CouldNotBalance {
        rules: RuleSet,
    },
    /// A turn in a puzzle was wrong, and has been taken back.
    Refuted {
        turn: String,
        answer: String,
    },
    NoPuzzle,
    CouldNotPlay {
        game: GameNumber,
    },
    /// No hint, or no review.
    CouldNotAdvise {
        game: GameNumber,
    },
}

/// Each case is the whole sentence, with the hint's `turn` in it.
#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/advice", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum HintReason {
    WinsAtOnce,
    WinsByForce { turns: u16 },
    LosesAnyway,
    Gains { prize: PrizeInWords },
    GainsLater { prize: PrizeInWords, line: String },
    LeavesCheck,
    Parries { threat: String, prize: PrizeInWords },
    Threatens { threat: String, prize: PrizeInWords },
    Trades,
    Castles,
    Develops,
    Improves,
}

/// What can be won.
#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/advice", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PrizeInWords {
    TheGame,
    Man { piece: Kind },
    Promotion,
    Material,
}

/// A position, seen from the side that is to play, with some turns that could follow.
#[derive(Clone)]
pub struct TurnDiagram {
    pub game: Game,
    pub arrows: Vec<TurnArrow>,
}

impl HouseAnswer {
    pub fn arrows(&self) -> &[TurnArrow] {
        if let HouseAnswer::Suggestion { arrows, .. } = self { arrows } else { &[] }
    }

    pub fn diagrams(&self) -> &[TurnDiagram] {
        if let HouseAnswer::Review { diagrams, .. } = self { diagrams } else { &[] }
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "phrases/house", rename = "mistake")]
pub struct ReviewedTurn {
    pub number: u16,
    pub side: Side,
    pub played: String,
    pub better: String,
    /// Each of the two, with how the game would best go on.
    pub punishment: String,
    pub better_line: String,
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
