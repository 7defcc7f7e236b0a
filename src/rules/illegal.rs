//! Why a step may not be taken.

use serde::Serialize;

use super::{Move, Square, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/causes", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Illegal {
    // Any move.
    StaysInCheck,
    ExposesKing,
    CapturesKing,

    // Castling.
    NoCastlingRight,
    CastlingBlocked {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    CastlingOutOfCheck,
    CastlingThroughCheck {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },

    // A second move, with the first.
    NotSamePiece {
        first: Move,
    },
    SamePiece {
        first: Move,
    },
    NotSameKind {
        first: Move,
        is_royal: bool,
    },
    SameKind {
        first: Move,
    },
    NoEcho {
        first: Move,
    },
    NoMirroredEcho {
        first: Move,
    },
    CaptureNotEchoed,
    BothCapture,
    BothAdvance,
    BothPawns,
    NeitherPawn,
    SecondCaptures,
    SameWing {
        is_east: bool,
    },

    // A move of a series.
    NoEnPassant {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    ChecksTooEarly {
        moves: u16,
    },

    // An undo, or what is done to a pawn.
    PieceWasCaptured,
    Occupied {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    PawnOnEdgeRank,

    // A naming or a change.
    LeavesNoMove,
    Unchanged,
    /// The later move that would be illegal, by its index in the past.
    BreaksLaterMove {
        index: usize,
    },

    // Refusal and Compromise.
    WasRefused,
    AcceptByMoving,
    OfferedTwice,
}

/// `Ok` if the condition holds.
pub fn require(condition: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
