//! What a turn rule remembers between turns, beyond the position.

use std::sync::Arc;

use super::{Color, Move, Past, Position, Trace};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Memory {
    #[default]
    Nothing,
    Banks(Banks),
    /// The moves of the last turn that the actor may have to undo.
    Undoable([Option<Trace>; 2]),
    /// The last move, which is on the board but does not stand yet.
    Refusable(Trace),
    /// The move that the actor must replace.
    Refused(Move),
    /// The moves that the actor must pick from.
    Offered(Move, Option<Move>),
    Past(Arc<Past>),
    /// The last turn ran out of moves before its end, which draws the game.
    Stalemated,
}

impl Memory {
    /// The moves on the board that can still be taken back.
    pub fn traces(&self) -> impl Iterator<Item = Trace> {
        let traces = match *self {
            Memory::Undoable(traces) => traces,
            Memory::Refusable(trace) => [Some(trace), None],
            _ => [None, None],
        };
        traces.into_iter().flatten()
    }

    /// Whether a capture or a promotion may yet be taken back.
    pub(super) fn can_return_material(&self) -> bool {
        let changes_material = |mv: &Move| mv.captured.is_some() || mv.promotion.is_some();
        match self {
            Memory::Past(past) => past.moves().any(|mv| changes_material(&mv)),
            _ => self.traces().any(|trace| changes_material(&trace.mv)),
        }
    }
}

/// An amount of moves, counted in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HalfMoves(pub u16);

impl HalfMoves {
    pub fn whole(self) -> u16 {
        self.0 / 2
    }
}

/// What each side kept at the end of its last turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Banks(pub [HalfMoves; 2]);

impl Banks {
    pub fn kept(self, color: Color) -> HalfMoves {
        self.0[color as usize]
    }

    /// The bank of the side to move, with this turn's gain.
    pub fn available(self, position: &Position) -> HalfMoves {
        let gain = if position.is_whites_first_turn() { 2 } else { 3 };
        HalfMoves(self.kept(position.side).0.saturating_add(gain))
    }
}
