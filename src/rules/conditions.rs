//! What the second move of a turn must have to do with the first.

use strum::VariantArray;

use super::illegal::require;
use super::{BitBoard, Board, Color, File, Illegal, Kind, Move};

/// In the order in which they are written and checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    SamePiece,
    OtherPiece,
    SameKind,
    OtherKind,
    SameWay,
    MirroredWay,
    CapturesAlike,
    OneCapture,
    NoCapture,
    OneAdvance,
    OnePawn,
    OtherWing,
}

impl Condition {
    pub const ALL: &[Condition] = Condition::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Condition> {
        Condition::ALL.iter().copied().find(|condition| condition.name() == name)
    }

    #[inline]
    fn check(self, first: Move, second: Move, side: Color) -> Result<(), Illegal> {
        let captures = |mv: Move| mv.captured.is_some();
        let advances = |mv: Move| mv.displacement().1.signum() == side.forward();
        match self {
            Condition::SamePiece => {
                require(second.from == first.to, Illegal::NotSamePiece { first })
            }
            Condition::OtherPiece => require(second.from != first.to, Illegal::SamePiece { first }),
            Condition::SameKind => {
                let is_royal = first.kind.is_royal();
                let alike = first.kind == second.kind || is_royal && second.kind.is_royal();
                require(alike, Illegal::NotSameKind { first, is_royal })
            }
            Condition::OtherKind => require(second.kind != first.kind, Illegal::SameKind { first }),
            Condition::SameWay => {
                require(first.displacement() == second.displacement(), Illegal::NoEcho { first })
            }
            Condition::MirroredWay => {
                require(inward(first) == inward(second), Illegal::NoMirroredEcho { first })
            }
            Condition::CapturesAlike => {
                require(captures(first) == captures(second), Illegal::CaptureNotEchoed)
            }
            Condition::OneCapture => {
                require(!(captures(first) && captures(second)), Illegal::BothCapture)
            }
            Condition::NoCapture => require(!captures(second), Illegal::SecondCaptures),
            Condition::OneAdvance => {
                require(!(advances(first) && advances(second)), Illegal::BothAdvance)
            }
            Condition::OnePawn => match (first.kind, second.kind) {
                (Kind::Pawn, Kind::Pawn) => Err(Illegal::BothPawns),
                (Kind::Pawn, _) | (_, Kind::Pawn) => Ok(()),
                _ => Err(Illegal::NeitherPawn),
            },
            Condition::OtherWing => {
                let is_east = starts_east(first);
                require(is_east != starts_east(second), Illegal::SameWing { is_east })
            }
        }
    }
}

fn starts_east(mv: Move) -> bool {
    mv.from.file() >= File::E
}

fn inward(mv: Move) -> (i8, i8) {
    let (files, ranks) = mv.displacement();
    (if starts_east(mv) { -files } else { files }, ranks)
}

/// A set of conditions, all of which must hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Conditions(u16);

impl Conditions {
    pub const NONE: Conditions = Conditions(0);

    pub const fn and(self, condition: Condition) -> Conditions {
        Conditions(self.0 | 1 << condition as u16)
    }

    pub fn is_empty(self) -> bool {
        self == Conditions::NONE
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Condition> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = *Condition::ALL.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(next)
        })
    }

    /// Two of them that say opposite things.
    pub fn contradiction(self) -> Option<[Condition; 2]> {
        use Condition::{OnePawn, OtherKind, OtherPiece, SameKind, SamePiece};
        let opposites = [[SamePiece, OtherPiece], [SameKind, OtherKind], [SameKind, OnePawn]];
        opposites.into_iter().find(|&[one, other]| self.and(one).and(other) == self)
    }

    /// The squares from which a second move may start, and perhaps some more.
    #[inline]
    pub(super) fn movers(self, first: Move, board: &Board) -> BitBoard {
        let has = |condition| self.and(condition) == self;
        if has(Condition::SamePiece) {
            first.to.bitboard()
        } else if !has(Condition::SameKind) || first.kind.is_fairy() {
            BitBoard::FULL
        } else if matches!(first.kind, Kind::King | Kind::Queen) {
            board.all(Kind::King) | board.all(Kind::Queen) | board.fairies()
        } else {
            board.all(first.kind)
        }
    }

    #[inline]
    pub(super) fn check(self, first: Move, second: Move, side: Color) -> Result<(), Illegal> {
        self.iter().try_for_each(|condition| condition.check(first, second, side))
    }
}
