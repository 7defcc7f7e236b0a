//! The moves that Betza's notation cannot describe: a pawn's, and a Doublebarrel's capture.

use cozy_chess::{get_pawn_attacks, get_pawn_quiets};
use serde::Serialize;

use super::reach::line;
use super::{BitBoard, Color, Square, as_text};

pub(super) fn doublebarrel_attacks(from: Square, occupied: BitBoard) -> BitBoard {
    let mut attacked = BitBoard::EMPTY;
    for_each_hop(from, occupied, |_, behind| attacked |= behind.bitboard());
    attacked
}

/// The way of a Doublebarrel to a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Hop {
    /// Where its diagonal slide ends, and it turns into either half of that diagonal.
    #[serde(serialize_with = "as_text")]
    pub bend: Square,
    /// The first piece that it then meets.
    #[serde(serialize_with = "as_text")]
    pub screen: Square,
}

/// Visits each hop of a Doublebarrel, with the square behind the screen.
#[inline]
pub fn for_each_hop(from: Square, occupied: BitBoard, mut visit: impl FnMut(Hop, Square)) {
    for (files, ranks) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        for bend in line(from, files, ranks).take_while(|&square| !occupied.has(square)) {
            for (files, ranks) in [(files, 0), (0, ranks)] {
                if let Some(screen) = line(bend, files, ranks).find(|&square| occupied.has(square))
                    && let Some(behind) = screen.try_offset(files, ranks)
                {
                    visit(Hop { bend, screen }, behind);
                }
            }
        }
    }
}

fn cozy(color: Color) -> cozy_chess::Color {
    match color {
        Color::White => cozy_chess::Color::White,
        Color::Black => cozy_chess::Color::Black,
    }
}

pub fn pawn_attacks(color: Color, from: Square) -> BitBoard {
    get_pawn_attacks(from, cozy(color))
}

pub fn pawn_steps(color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    get_pawn_quiets(from, cozy(color), occupied)
}

pub fn scorpion_jumps(color: Color, from: Square, occupied: BitBoard) -> BitBoard {
    let jumps = [-2, 2].into_iter().filter_map(|files| from.try_offset(files, color.forward()));
    jumps.collect::<BitBoard>() - occupied
}
