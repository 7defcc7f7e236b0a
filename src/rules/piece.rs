//! Colours, kinds of piece, and the armies that they form.

use std::fmt;
use std::ops::Not;

use serde::{Serialize, Serializer};
use strum::VariantArray;

use super::{Rank, Square};

/// Serializes a square, file or rank as it is written.
pub fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// The side that starts on the first two ranks.
    White,
    /// The side that starts on the last two ranks.
    Black,
}

impl Color {
    pub(crate) const BOTH: [Color; 2] = [Color::White, Color::Black];

    /// The rank that this side would call `rank` if it were White.
    pub(crate) fn rank(self, rank: Rank) -> Rank {
        match self {
            Color::White => rank,
            Color::Black => rank.flip(),
        }
    }

    /// The sign of a step toward the enemy.
    pub(crate) fn forward(self) -> i8 {
        match self {
            Color::White => 1,
            Color::Black => -1,
        }
    }

    pub(crate) fn ahead_of(self, square: Square) -> Option<Square> {
        square.try_offset(0, self.forward())
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Color::White => "White",
            Color::Black => "Black",
        })
    }
}

/// A kind of piece. The order is part of [`Board::hash`](super::Board::hash): add at the end.
///
/// A game's own kinds are named by their letters, and move as its [`Pieces`](super::Pieces) say.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    ShortRook,
    WoodyRook,
    HalfDuck,
    Chancellor,
    Bede,
    Waffle,
    Fad,
    Cardinal,
    ChargingRook,
    Fibnif,
    ChargingKnight,
    Colonel,
    Doublebarrel,
    OwnA,
    OwnC,
    OwnD,
    OwnE,
    OwnF,
    OwnG,
    OwnH,
    OwnI,
    OwnJ,
    OwnL,
    OwnM,
    OwnO,
    OwnS,
    OwnT,
    OwnU,
    OwnV,
    OwnW,
    OwnX,
    OwnY,
    OwnZ,
}

impl Kind {
    pub const ALL: &[Kind] = Kind::VARIANTS;
    pub const BUILT_IN: &[Kind] = Kind::ALL.split_at(Kind::OwnA as usize).0;
    pub const OWN: &[Kind] = Kind::ALL.split_at(Kind::OwnA as usize).1;

    /// Its capital in English and in FEN.
    pub fn letter(self) -> char {
        const LETTERS: &[u8; Kind::ALL.len()] = b"PNBRQKSWHCELFAGIUODACDEFGHIJLMOSTUVWXYZ";
        LETTERS[self as usize].into()
    }

    /// The built-in kind with this letter in either case, or else the one that a game may define.
    pub fn lettered(letter: char) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// The kind that a game defines with this letter, in either case.
    pub fn own(letter: char) -> Option<Kind> {
        Kind::OWN.iter().copied().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// How a built-in kind moves. The notation cannot say it of a pawn or a Doublebarrel.
    pub(super) fn betza(self) -> Option<&'static str> {
        Some(match self {
            Kind::Knight => "N",
            Kind::Bishop => "B",
            Kind::Rook => "R",
            Kind::Queen => "Q",
            Kind::King => "K",
            Kind::ShortRook => "R4",
            Kind::WoodyRook => "WD",
            Kind::HalfDuck => "HFD",
            Kind::Chancellor => "RN",
            Kind::Bede => "BD",
            Kind::Waffle => "WA",
            Kind::Fad => "FAD",
            Kind::Cardinal => "BN",
            Kind::ChargingRook => "fsRbK",
            Kind::Fibnif => "FvN",
            Kind::ChargingKnight => "fhNsWbK",
            Kind::Colonel => "fsRfhNK",
            _ => return None,
        })
    }

    /// The king, or an army's piece for the queen.
    pub fn is_royal(self) -> bool {
        self == Kind::King || Army::ALL.iter().any(|army| army.officers()[3] == self)
    }

    pub fn is_fairy(self) -> bool {
        self as u8 > Kind::King as u8
    }

    pub fn is_own(self) -> bool {
        self as u8 >= Kind::OwnA as u8
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub color: Color,
    pub kind: Kind,
}

/// The orthodox army, or one of Ralph Betza's three of the same strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Army {
    #[default]
    Fide,
    Rookies,
    Clobberers,
    Knights,
}

impl Army {
    pub const ALL: [Army; 4] = [Army::Fide, Army::Rookies, Army::Clobberers, Army::Knights];

    pub fn name(self) -> &'static str {
        match self {
            Army::Fide => "fide",
            Army::Rookies => "rookies",
            Army::Clobberers => "clobberers",
            Army::Knights => "knights",
        }
    }

    /// What stands on files a to d. Files f to h mirror the first three.
    pub fn officers(self) -> [Kind; 4] {
        match self {
            Army::Fide => [Kind::Rook, Kind::Knight, Kind::Bishop, Kind::Queen],
            Army::Rookies => [Kind::ShortRook, Kind::WoodyRook, Kind::HalfDuck, Kind::Chancellor],
            Army::Clobberers => [Kind::Bede, Kind::Waffle, Kind::Fad, Kind::Cardinal],
            Army::Knights => {
                [Kind::ChargingRook, Kind::Fibnif, Kind::ChargingKnight, Kind::Colonel]
            }
        }
    }

    pub(super) fn first_rank(self) -> [Kind; 8] {
        let [a, b, c, d] = self.officers();
        [a, b, c, d, Kind::King, c, b, a]
    }
}
