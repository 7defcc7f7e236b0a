//! What many orthodox pieces of one kind attack, all at once.

use crate::rules::{BitBoard, Color, Kind, Position};

pub const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

#[inline(always)]
pub fn beside(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1 | (squares << 1) & !FILE_A
}

/// Where sliders on `from` reach in one direction and its opposite, all at once (Kogge and Stone).
/// A step of `SHIFT` squares up cannot land on `wraps[0]`, and one down not on `wraps[1]`.
#[inline(always)]
fn slide<const SHIFT: u32>(from: u64, empty: u64, wraps: [u64; 2]) -> u64 {
    let (mut up, mut down) = (from, from);
    let (mut open_up, mut open_down) = (empty & !wraps[0], empty & !wraps[1]);
    for shift in [SHIFT, 2 * SHIFT, 4 * SHIFT] {
        up |= open_up & up << shift;
        down |= open_down & down >> shift;
        open_up &= open_up << shift;
        open_down &= open_down >> shift;
    }
    up << SHIFT & !wraps[0] | down >> SHIFT & !wraps[1]
}

#[inline(always)]
pub fn diagonals(from: u64, empty: u64) -> u64 {
    slide::<9>(from, empty, [FILE_A, FILE_H]) | slide::<7>(from, empty, [FILE_H, FILE_A])
}

#[inline(always)]
pub fn straights(from: u64, empty: u64) -> u64 {
    slide::<1>(from, empty, [FILE_A, FILE_H]) | slide::<8>(from, empty, [0, 0])
}

#[inline(always)]
pub fn jumps(from: u64) -> u64 {
    const WEST: u64 = FILE_A | FILE_A << 1;
    let (one, two) = (beside(from), (from & !WEST) >> 2 | from << 2 & !WEST);
    one << 16 | one >> 16 | two << 8 | two >> 8
}

/// For each orthodox kind of the side to move: the squares from which it would attack some target.
pub struct Posts([BitBoard; 6]);

impl Posts {
    /// `None` if the side has other kinds too.
    #[inline]
    pub fn against(targets: BitBoard, position: &Position) -> Option<Posts> {
        let (board, BitBoard(targets)) = (&position.board, targets);
        board.fairies().is_disjoint(board.side(position.side)).then(|| {
            let (empty, row) = (!board.occupied().0, beside(targets));
            let (diagonal, straight) = (diagonals(targets, empty), straights(targets, empty));
            let pawn = if position.side == Color::White { row >> 8 } else { row << 8 };
            let king = row | (row | targets) << 8 | (row | targets) >> 8;
            Posts(
                [pawn, jumps(targets), diagonal, straight, diagonal | straight, king].map(BitBoard),
            )
        })
    }

    #[inline(always)]
    pub fn of(&self, kind: Kind) -> BitBoard {
        self.0[kind as usize]
    }

    pub fn all(&self) -> BitBoard {
        self.of(Kind::Knight) | self.of(Kind::Queen)
    }
}

#[cfg(test)]
mod tests {
    use cozy_chess::{Square, get_bishop_moves, get_knight_moves, get_rook_moves};

    use super::*;

    #[test]
    fn many_pieces_at_once_reach_what_each_does() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let [from, occupied] =
                [0; 2].map(|_| BitBoard(rng.u64(..) & rng.u64(..) & rng.u64(..)));
            let each = |reach: &dyn Fn(Square) -> BitBoard| {
                from.iter().fold(0, |all, at| all | reach(at).0)
            };
            assert_eq!(diagonals(from.0, !occupied.0), each(&|at| get_bishop_moves(at, occupied)));
            assert_eq!(straights(from.0, !occupied.0), each(&|at| get_rook_moves(at, occupied)));
            assert_eq!(jumps(from.0), each(&get_knight_moves));
        }
    }
}
