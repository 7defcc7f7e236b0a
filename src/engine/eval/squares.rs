//! Sets of squares as plain numbers, on a board that is turned so that the own pawns move north.

pub use crate::engine::fills::{FILE_A, beside};
use crate::rules::{BitBoard, Color, Square};

/// The squares as a side sees them, from its own first rank.
#[inline(always)]
pub fn seen_by(color: Color, squares: BitBoard) -> u64 {
    if color == Color::White { squares.0 } else { squares.0.swap_bytes() }
}

/// The squares, and all south of them.
#[inline(always)]
pub fn southward(squares: u64) -> u64 {
    [8, 16, 32].iter().fold(squares, |all, shift| all | all >> shift)
}

#[inline(always)]
pub fn northward(squares: u64) -> u64 {
    [8, 16, 32].iter().fold(squares, |all, shift| all | all << shift)
}

#[inline(always)]
pub fn files_of(squares: u64) -> u64 {
    (southward(squares) & 0xff) * FILE_A
}

#[inline(always)]
pub fn size(squares: u64) -> i32 {
    squares.count_ones() as i32
}

#[inline(always)]
pub fn from_edge(square: Square) -> usize {
    (square.file() as usize).min(7 - square.file() as usize)
}

/// In steps of a king.
#[inline(always)]
pub fn distance(a: Square, b: Square) -> usize {
    static DISTANCES: [[u8; 64]; 64] = {
        let (mut all, mut pair) = ([[0; 64]; 64], 0);
        while pair < 64 * 64 {
            let (a, b): (usize, usize) = (pair / 64, pair % 64);
            let (files, ranks) = ((a % 8).abs_diff(b % 8), (a / 8).abs_diff(b / 8));
            all[a][b] = if files > ranks { files } else { ranks } as u8;
            pair += 1;
        }
        all
    };
    usize::from(DISTANCES[a as usize][b as usize] & 7)
}

/// Up to four files to either side, and four ranks up or down.
pub const AROUND: usize = 5 * 9;

/// Where a square lies from a king, to a side that sees the board so. It is less than [`AROUND`].
#[inline(always)]
pub fn around(color: Color, king: Square, square: Square) -> usize {
    static PLACES: [[u8; 64]; 64] = {
        let (mut all, mut pair) = ([[0; 64]; 64], 0);
        while pair < 64 * 64 {
            let (king, at): (usize, usize) = (pair / 64, pair % 64);
            let (files, ranks) =
                ((king % 8).abs_diff(at % 8), (at / 8 + 4).saturating_sub(king / 8));
            all[king][at] =
                (5 * if ranks > 8 { 8 } else { ranks } + if files > 4 { 4 } else { files }) as u8;
            pair += 1;
        }
        all
    };
    let turn = if color == Color::White { 0 } else { 56 };
    usize::from(PLACES[king as usize ^ turn][square as usize ^ turn]).min(AROUND - 1)
}
