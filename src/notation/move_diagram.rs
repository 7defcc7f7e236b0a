//! How a piece moves, shown from one square of a board that is nearly empty.

use crate::rules::{BitBoard, Color, File, Kind, Piece, Pieces, Rank, Square, movement};

/// Where a White piece on [`MoveDiagram::HOME`] can go.
pub struct MoveDiagram {
    /// Other pieces, for it to jump.
    pub screens: BitBoard,
    pub moves: BitBoard,
    pub captures: BitBoard,
}

impl MoveDiagram {
    pub const HOME: Square = Square::D4;

    pub fn of(pieces: &Pieces, kind: Kind) -> MoveDiagram {
        let (color, from, screens) = (Color::White, Self::HOME, screens(pieces, kind));
        let [moves, captures] = match kind {
            Kind::Pawn => [
                movement::pawn_steps(color, from, screens)
                    | movement::scorpion_jumps(color, from, screens),
                movement::pawn_attacks(color, from),
            ],
            _ => pieces.moves_and_captures(Piece { color, kind }, from, screens),
        };
        MoveDiagram { screens, moves: moves - screens, captures: captures - screens }
    }

    /// In ASCII, from the eighth rank down. `inventing/legend` explains the signs.
    pub fn rows(&self, letter: char) -> Vec<String> {
        let sign = |square| match (self.moves.has(square), self.captures.has(square)) {
            _ if square == Self::HOME => letter,
            _ if self.screens.has(square) => '#',
            (true, true) => '*',
            (true, false) => 'o',
            (false, true) => 'x',
            (false, false) => '.',
        };
        let row = |rank| File::ALL.map(|file| sign(Square::new(file, rank)).to_string()).join(" ");
        Rank::ALL.into_iter().rev().map(row).collect()
    }
}

/// One on a straight line and one on a diagonal, if the piece hops there.
fn screens(pieces: &Pieces, kind: Kind) -> BitBoard {
    if kind == Kind::Doublebarrel {
        return Square::F7.bitboard();
    }
    let terms = pieces.movement(kind).into_iter().flat_map(|movement| movement.betza.terms());
    let hops: Vec<_> = terms.filter(|term| term.hops()).flat_map(|term| term.vectors()).collect();
    let screen = |is_straight: bool| {
        let alike = hops.iter().filter(|(right, forward)| (right * forward == 0) == is_straight);
        let (right, forward) = alike.max_by_key(|&&(right, forward)| (forward, right))?;
        MoveDiagram::HOME.try_offset(2 * right, 2 * forward)
    };
    [true, false].into_iter().filter_map(screen).collect()
}
