//! Where the pieces stand.

use super::{BitBoard, Color, File, Kind, Piece, Rank, Square};

/// The orthodox kinds have a bitboard each, and all fairy kinds share this one.
const FAIRIES: usize = Kind::King as usize + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    colors: [BitBoard; 2],
    kinds: [BitBoard; FAIRIES + 1],
    squares: [Option<Kind>; 64],
}

impl Board {
    pub const EMPTY: Board = Board {
        colors: [BitBoard::EMPTY; 2],
        kinds: [BitBoard::EMPTY; FAIRIES + 1],
        squares: [None; 64],
    };

    /// Each side's first rank from file a to file h, behind its pawns.
    pub(super) fn array(first_rank: impl Fn(Color) -> [Kind; 8]) -> Board {
        let mut board = Board::EMPTY;
        for color in Color::BOTH {
            for (file, kind) in File::ALL.into_iter().zip(first_rank(color)) {
                let square = |rank| Square::new(file, color.rank(rank));
                board.put(square(Rank::First), Piece { color, kind });
                board.put(square(Rank::Second), Piece { color, kind: Kind::Pawn });
            }
        }
        board
    }

    pub fn occupied(&self) -> BitBoard {
        self.colors[0] | self.colors[1]
    }

    pub fn side(&self, color: Color) -> BitBoard {
        self.colors[color as usize]
    }

    pub fn fairies(&self) -> BitBoard {
        self.kinds[FAIRIES]
    }

    /// The pieces of one kind, of both colours.
    #[inline]
    pub fn all(&self, kind: Kind) -> BitBoard {
        if kind.is_fairy() {
            self.fairies().iter().filter(|&square| self.kind_on(square) == Some(kind)).collect()
        } else {
            self.kinds[kind as usize]
        }
    }

    #[inline]
    pub fn pieces(&self, color: Color, kind: Kind) -> BitBoard {
        self.side(color) & self.all(kind)
    }

    /// `None` only after a king was captured in a game without check.
    pub fn king(&self, color: Color) -> Option<Square> {
        self.pieces(color, Kind::King).next_square()
    }

    pub fn kind_on(&self, square: Square) -> Option<Kind> {
        self.squares[square as usize]
    }

    pub fn piece_on(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).has(square) { Color::White } else { Color::Black };
        self.kind_on(square).map(|kind| Piece { color, kind })
    }

    /// Puts a piece on an empty square.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.colors[piece.color as usize] |= square.bitboard();
        self.kinds[FAIRIES.min(piece.kind as usize)] |= square.bitboard();
        self.squares[square as usize] = Some(piece.kind);
    }

    pub fn clear(&mut self, square: Square) {
        if let Some(kind) = self.squares[square as usize].take() {
            self.kinds[FAIRIES.min(kind as usize)] -= square.bitboard();
            self.colors = self.colors.map(|side| side - square.bitboard());
        }
    }

    /// The squares on which two boards differ.
    pub fn difference(&self, other: &Board) -> BitBoard {
        Square::ALL.into_iter().filter(|&at| self.piece_on(at) != other.piece_on(at)).collect()
    }

    /// A hash of the placement and the side to move. The archive stores it, so it is a file format.
    pub fn hash(&self, side: Color) -> u64 {
        // It goes by the letter, so that a FEN has a hash without its rules.
        let lettered = |at: Square| Kind::lettered(self.kind_on(at)?.letter());
        let fairy = |at: Square| lettered(at).map(|kind| (kind as u64) << 8 | at as u64);
        let boards = self.kinds.iter().chain(&self.colors[..1]).map(|squares| squares.0);
        boards.chain(self.fairies().iter().filter_map(fairy)).fold(side as u64 + 1, absorb)
    }
}

/// One round of the SplitMix64 finaliser over the hash so far and the next word.
fn absorb(hash: u64, word: u64) -> u64 {
    let mixed = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ word;
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
