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
/// Room for any number of files, and of ranks up or down.
pub const OFFSETS: usize = 8 * 16;

/// Where a square lies from a king, to a side that sees the board so. It is less than [`OFFSETS`].
#[inline(always)]
pub fn offset(color: Color, king: Square, square: Square) -> usize {
    let ranks = color.rank(square.rank()) as usize + 7 - color.rank(king.rank()) as usize;
    8 * ranks + (king.file() as usize).abs_diff(square.file() as usize)
}

/// The distance that an [`offset`] spans, and its place among [`AROUND`].
#[inline(always)]
pub fn distance_and_place(offset: usize) -> (usize, usize) {
    let (files, ranks) = (offset % 8, offset / 8);
    (files.max(ranks.abs_diff(7)).min(7), 5 * (ranks.clamp(3, 11) - 3) + files.min(4))
}
