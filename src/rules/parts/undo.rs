//! Undoing one move of the opponent's last turn.

use crate::rules::illegal::require;
use crate::rules::{BitBoard, Illegal, Move, Position, Situation, Square, Trace};

pub fn check(now: &Situation, mv: Move) -> Result<(), Illegal> {
    let made = now.progress.first_two.iter().flatten();
    let taken: BitBoard = made.filter_map(|trace| trace.mv.victim_square()).collect();
    require(taken.is_disjoint(mv.arrivals()), Illegal::PieceWasCaptured)?;

    let refilled = mv.departures() | mv.victim_square().map_or(BitBoard::EMPTY, Square::bitboard);
    let others = now.position.board.occupied() - mv.arrivals();
    if let Some(square) = (refilled & others).next_square() {
        return Err(Illegal::Occupied { square });
    }
    let position = undone(now, mv);
    require(!position.in_check(position.side), Illegal::ExposesKing)
}

pub fn take(now: &mut Situation, mv: Move) {
    now.position = undone(now, mv);
}

fn undone(now: &Situation, mv: Move) -> Position {
    let mut position = now.position.clone();
    if let Some(trace) = now.memory.traces().find(|trace| trace.mv == mv) {
        position.retract(trace);
    }
    position
}

pub fn brought_doublebarrel(position: &Position, trace: Trace) -> bool {
    let corners_left = trace.rights & trace.mv.departures() & BitBoard::CORNERS;
    position.pieces.doublebarrel && !corners_left.is_empty()
}
