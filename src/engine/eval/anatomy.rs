//! What a kind of piece is like, measured by putting it on every square of some random boards.

use std::sync::LazyLock;

use super::terms::TRAITS;
use crate::rules::{BitBoard, Color, Kind, Piece, Pieces, Square, stir};

const BOARDS: u64 = 16;

/// Pieces of one role like the same squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceClass {
    Leaper,
    Diagonal,
    Straight,
    Heavy,
}

#[derive(Clone, Copy, Debug)]
pub struct Anatomy {
    /// In hundredths. How many squares it attacks on average: next to it; further off, straight,
    /// diagonally and otherwise; that others could block; that it cannot move to; forward less
    /// backward. Then a tenth of the square of all, since powers help each other, and whether it
    /// keeps to one colour.
    pub traits: [i32; TRAITS],
    pub role: PieceClass,
    /// How many squares it usually has to go to.
    pub mobility: i32,
    pub is_colourbound: bool,
}

pub type Anatomies = [Anatomy; Kind::ALL.len()];

/// Those of the built-in kinds, and of a game's own. Nothing is kept of the latter.
pub fn anatomies(pieces: &Pieces) -> Anatomies {
    static BUILT_IN: LazyLock<Anatomies> = LazyLock::new(|| {
        std::array::from_fn(|index| measure(&Pieces::default(), Kind::ALL[index]))
    });
    let mut all = *BUILT_IN;
    pieces.own().for_each(|(kind, _)| all[kind as usize] = measure(pieces, kind));
    all
}

fn measure(pieces: &Pieces, kind: Kind) -> Anatomy {
    let piece = Piece { color: Color::White, kind };
    let (mut sums, mut is_colourbound) = ([0; 7], true);
    for (from, board) in
        Square::ALL.into_iter().flat_map(|from| (0..BOARDS).map(move |it| (from, it)))
    {
        // Five squares in sixteen are taken, as in a middle game.
        let [a, b, c, d] = [1, 2, 3, 4].map(|word| stir(stir(board, word), from as u64));
        let occupied = BitBoard(a & (b | c & d));
        let [moves, attacks] = pieces.moves_and_captures(piece, from, occupied);
        let unblockable = pieces.attacks(piece, from, BitBoard::FULL);
        // The weights were fitted without such squares. Each is worth what a square loses if the piece cannot go there.
        for to in (moves - attacks).iter().filter(|_| kind.is_own()) {
            sums[5] -= 1;
            is_colourbound &= BitBoard::DARK_SQUARES.has(to) == BitBoard::DARK_SQUARES.has(from);
        }
        for to in attacks {
            let files = (to.file() as i32 - from.file() as i32).abs();
            let ranks = to.rank() as i32 - from.rank() as i32;
            let direction = match (files, ranks.abs()) {
                (0 | 1, 0 | 1) => 0,
                (0, _) | (_, 0) => 1,
                (files, ranks) if files == ranks => 2,
                _ => 3,
            };
            sums[direction] += 1;
            sums[4] += i32::from(!unblockable.has(to));
            sums[5] += i32::from(!moves.has(to));
            sums[6] += ranks.signum();
            is_colourbound &= (files + ranks) % 2 == 0;
        }
    }
    let [near, straight, diagonal, oblique, blockable, divergent, forward] =
        sums.map(|sum| sum * 100 / (64 * BOARDS as i32));
    let all = near + straight + diagonal + oblique;
    let role = match () {
        () if all > 950 => PieceClass::Heavy,
        () if blockable == 0 => PieceClass::Leaper,
        () if straight > diagonal + oblique && !is_colourbound => PieceClass::Straight,
        () => PieceClass::Diagonal,
    };
    let (synergy, bound) = (all * all / 1_000, 100 * i32::from(is_colourbound));
    let traits = [near, straight, diagonal, oblique, blockable, divergent, forward, synergy, bound];
    Anatomy { traits, role, mobility: all * 3 / 400, is_colourbound }
}
