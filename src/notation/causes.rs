//! Why one written step cannot be taken.

use serde::Serialize;

use crate::rules::{BitBoard, Illegal, Kind, Part, Square, State, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/causes", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    /// The move is legal, but the piece that it makes is missing.
    Unpromoted,
    /// It is legal, but with another promotion.
    WrongPromotion,
    /// It is legal, but is no promotion.
    NotLastRank,
    NothingToCapture {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    NoEnPassant {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    NoEnPassantRule,
    CannotReach {
        piece: Kind,
        from: Place,
        to: Place,
        captures: bool,
    },
    NoSuchPiece {
        piece: Option<Kind>,
        from: Place,
    },
    NoSuchEarlierMove {
        number: u16,
    },
    NothingUndone,
    /// The step exists, and a rule forbids it.
    #[serde(untagged)]
    Illegal(Illegal),
    /// The text is no step of the part that is due.
    #[serde(untagged)]
    NotOfPart(Owed),
    #[serde(untagged)]
    Misplaced(Misplaced),
}

/// Why no step of its sort can come where a word stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/causes", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Misplaced {
    NothingToRefuse,
    NothingToReplace,
    NothingToAccept,
    NothingToUndoOrPush,
    GameHasNoRefusals,
    GameHasNoChanges,
    GameHasNoOffers,
    ChangeComesFirst,
    TurnHasEnded,
    KingWasTaken,
    OneMoveOnly,
    TwoMovesOnly,
    BankIsSpent {
        halves: u16,
    },
    SeriesIsFull {
        moves: u16,
    },
    CheckEndsTurn,
    FirstTurnIsSingle,
    #[serde(untagged)]
    Owed(Owed),
}

/// The part that must come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "phrases/causes", rename = "owed")]
pub struct Owed {
    part: Part,
    is_second: bool,
    /// How many moves the turn has, where that grows from turn to turn.
    series: Option<u16>,
}

impl Owed {
    pub fn new(state: &State, part: Part) -> Owed {
        Owed { part, is_second: state.last_part() == Some(part), series: state.series() }
    }
}

/// What was written of a square: both its file and its rank, one of them, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    file: Option<char>,
    rank: Option<char>,
}

impl From<BitBoard> for Place {
    fn from(squares: BitBoard) -> Place {
        let any = squares.next_square();
        Place {
            file: any
                .map(Square::file)
                .filter(|file| squares.is_subset(file.bitboard()))
                .map(char::from),
            rank: any
                .map(Square::rank)
                .filter(|rank| squares.is_subset(rank.bitboard()))
                .map(char::from),
        }
    }
}

impl Cause {
    /// Of two readings that fail at one word, the closer one is explained.
    pub fn closeness(self) -> u8 {
        use Cause::*;
        match self {
            Misplaced(_) | NoSuchPiece { .. } => 0,
            NotOfPart(_) | NothingUndone | CannotReach { .. } | NoSuchEarlierMove { .. } => 1,
            NothingToCapture { .. } | NoEnPassant { .. } | NoEnPassantRule => 2,
            Illegal(_) | Unpromoted | WrongPromotion | NotLastRank => 3,
        }
    }
}
