//! What the house is asked to do.

use std::fmt;

use crate::model::{GameNumber, PlayerId};
use crate::rules::RuleSet;

/// What waits in the house's queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HouseErrand {
    InGame(HouseJob),
    Balance { rules: RuleSet, player: PlayerId },
    Puzzle { rules: RuleSet, player: PlayerId },
}

impl HouseErrand {
    /// Who waits for the answer.
    pub fn player(&self) -> PlayerId {
        let (Self::InGame(HouseJob { player, .. })
        | Self::Balance { player, .. }
        | Self::Puzzle { player, .. }) = self;
        *player
    }
}

/// For the operator.
impl fmt::Display for HouseErrand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            HouseErrand::InGame(job) => write!(f, "game {}", job.game),
            HouseErrand::Balance { rules, .. } => write!(f, "the balance of {rules}"),
            HouseErrand::Puzzle { rules, .. } => write!(f, "a puzzle of {rules}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseJob {
    pub kind: HouseJobKind,
    pub game: GameNumber,
    /// Who waits for the answer.
    pub player: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseJobKind {
    /// To answer an offer of a draw, to play, or both.
    Play,
    Hint,
    Review,
}
