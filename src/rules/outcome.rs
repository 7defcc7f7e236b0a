//! How a game ends.

use serde::Serialize;

use super::Color;

/// How a game ended by its own rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// What ended it.
    pub reason: Reason,
}

/// Why a game ended, or may be claimed as drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// A player in check has no legal turn.
    Checkmate,
    /// A player not in check has no legal turn.
    Stalemate,
    /// A king was taken, in a game without check.
    KingCaptured,
    /// A player pushed an enemy pawn and so came into check.
    PushedIntoCheck,
    /// Neither side has enough left to mate.
    InsufficientMaterial,
    /// The position has stood three times: a draw may be claimed.
    ThreefoldRepetition,
    /// The position has stood five times.
    FivefoldRepetition,
    /// Fifty turns each without a capture or pawn move: a draw may be claimed.
    FiftyTurns,
    /// Seventy-five turns each without a capture or pawn move.
    SeventyFiveTurns,
    /// Ten turns of Progressive Chess without a capture or pawn move: a draw may be claimed.
    TenTurns,
}
