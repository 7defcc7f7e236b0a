//! An edge of the search tree, and the short numbers by which tables know it.

use crate::rules::{Color, Kind, Move, Square, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Step(Step),
    EndTurn,
}

/// Two squares and four more bits. Two choices seldom share one, and then only the order suffers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code(u16);

impl Code {
    pub const NONE: Code = Code(0);

    fn new(from: Square, to: Square, sort: u16) -> Code {
        Code(sort << 12 | (from as u16) << 6 | to as u16)
    }

    #[inline]
    pub fn of(mv: Move) -> Code {
        Code::new(mv.from, mv.target(), mv.promotion.map_or(0, |kind| 1 + kind as u16 % 14))
    }

    pub fn from(self) -> Square {
        Square::index(usize::from(self.0 >> 6 & 63))
    }

    pub fn to(self) -> Square {
        Square::index(usize::from(self.0 & 63))
    }

    /// Both squares, as a number below 4096.
    pub fn squares(self) -> usize {
        usize::from(self.0 & 4095)
    }
}

/// Who put what where.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrival(pub u16);

impl Edge {
    pub fn of(mv: Move) -> Edge {
        Edge::Step(Step::Move(mv))
    }

    pub fn as_move(self) -> Option<Move> {
        match self {
            Edge::Step(Step::Move(mv)) => Some(mv),
            _ => None,
        }
    }

    /// Whether it leaves the material as it is, or nearly.
    #[inline]
    pub fn is_quiet(self) -> bool {
        match self {
            Edge::Step(Step::Move(mv)) => mv.captured.is_none() && mv.promotion.is_none(),
            Edge::Step(Step::Push { .. } | Step::Retreat { .. }) => true,
            Edge::Step(Step::Place(_) | Step::Remove(_) | Step::Name(..)) => true,
            _ => false,
        }
    }

    #[inline(always)]
    pub fn code(self) -> Code {
        const OTHER: u16 = 15;
        match self {
            Edge::Step(Step::Move(mv)) => Code::of(mv),
            Edge::Step(Step::Undo(mv) | Step::Pick(mv) | Step::Change(_, mv)) => {
                Code::new(mv.from, mv.to, OTHER)
            }
            Edge::Step(Step::Push { from, to } | Step::Retreat { from, to }) => {
                Code::new(from, to, OTHER)
            }
            Edge::Step(Step::Place(at) | Step::Remove(at)) => Code::new(at, at, OTHER),
            Edge::Step(Step::Name(at, kind)) => Code::new(Square::index(kind as usize), at, OTHER),
            _ => Code::new(Square::A1, Square::A1, OTHER),
        }
    }

    #[inline(always)]
    pub fn arrival(self, actor: Color) -> Arrival {
        let (what, to) = match self {
            Edge::Step(Step::Move(mv)) => (mv.kind as u16, mv.to),
            Edge::Step(step) => {
                (Kind::BUILT_IN.len() as u16 + step.part() as u16, self.code().to())
            }
            Edge::EndTurn => (Kind::BUILT_IN.len() as u16, Square::A1),
        };
        Arrival(what << 7 | (actor as u16) << 6 | to as u16)
    }
}
