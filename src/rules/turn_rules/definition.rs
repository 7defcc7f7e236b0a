//! What a turn rule says.

use crate::rules::position::Laws;
use crate::rules::{Conditions, Illegal, Memory, Move, Part, Position, Situation, Tweak};

pub struct TurnRule {
    pub name: &'static str,
    /// The options that make sense with it.
    pub tweaks: &'static [Tweak],
    /// Every part that its agendas mention.
    pub parts: &'static [Part],
    /// The most moves that a turn can have.
    pub most_moves: u16,
    /// The length of the turn in hand, if each turn is longer than the last.
    pub series: Option<fn(&Situation) -> u16>,
    pub laws: Laws,
    pub agenda: fn(&Situation) -> Agenda,
    /// What must hold between a turn's two moves.
    pub second: Conditions,
    pub restriction: Option<Restriction>,
    pub first_memory: fn(&Position) -> Memory,
    /// Updates the memory as a turn ends, before the move passes.
    pub remember: fn(&mut Situation),
}

/// Forbids some of the moves that are legal taken alone.
pub type Restriction = fn(&Situation, Move) -> Result<(), Illegal>;

/// All that may still come in the turn, in order. Later steps may shorten it, never lengthen it.
pub type Agenda = &'static [(Part, Duty)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Without it there is no turn.
    Must,
    /// Compulsory if it has a legal step, else skipped.
    IfPossible,
    May,
    /// Optional, and possibly more than once.
    MayRepeat,
}
