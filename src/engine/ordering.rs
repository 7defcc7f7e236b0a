//! Guesses at how good a choice is, before it is searched.

use std::hint::select_unpredictable;

use super::edge::Edge;
use super::eval::Worth;
use super::exchange::attacked_by;
use super::fills::Posts;
use super::history::History;
use super::node::Node;
use super::style::Style;
use crate::rules::{BitBoard, Color, Kind, Move, Piece, Pieces, Square, Step};

/// The most valuable victim first, by a cheap piece or one that has done well.
#[inline]
pub fn rank_capture(node: &Node, mv: Move, history: &History, Style { worth, .. }: &Style) -> i32 {
    16 * worth.gain(mv) - worth.of(mv.kind).min(1_000) + history.merit_of_capture(node, mv) / 4
}

#[inline(always)]
fn centrality(square: Square) -> i32 {
    const INWARD: [i32; 8] = [0, 1, 2, 3, 3, 2, 1, 0];
    INWARD[square.file() as usize] + INWARD[square.rank() as usize]
}

/// What the quiet moves of one node are judged by.
pub struct QuietOrder<'a> {
    pieces: &'a Pieces,
    worth: &'a Worth,
    side: Color,
    occupied: BitBoard,
    /// The enemy king, and what the turn's next move might take if the same piece can make it.
    prey: BitBoard,
    posts: Option<Posts>,
    pub attacked: BitBoard,
    /// The same, unless the piece can move on.
    unsafe_squares: BitBoard,
    attacked_by_pawns: BitBoard,
    /// How much an attack by a piece counts: a guard is no help if the attacker gets away.
    danger: i32,
}

impl<'a> QuietOrder<'a> {
    pub fn of(node: &'a Node, style: &'a Style) -> Self {
        let position = node.state.position();
        let (board, pieces, side) = (&position.board, &position.pieces, position.side);
        let moves_on = style.piece_moves_twice && node.has_two_moves();
        let unless_moving_on = |squares| if moves_on { BitBoard::EMPTY } else { squares };
        let attacked = attacked_by(position, !side);
        let officers = board.side(!side) - board.all(Kind::Pawn);
        let prey = if moves_on { officers } else { board.pieces(!side, Kind::King) };
        QuietOrder {
            pieces,
            worth: &style.worth,
            side,
            occupied: board.occupied(),
            prey,
            posts: Posts::against(prey, position),
            attacked,
            unsafe_squares: unless_moving_on(attacked),
            attacked_by_pawns: unless_moving_on(board.pawn_attacks(!side)),
            danger: if style.piece_moves_twice { 12 } else { 3 },
        }
    }

    /// All squares to which a sharp move may lead.
    pub fn sharp_targets(&self) -> BitBoard {
        self.posts.as_ref().map_or(BitBoard::FULL, Posts::all)
    }

    /// Whether a quiet move checks, or prepares a capture.
    #[inline(always)]
    pub fn is_sharp(&self, mv: Move) -> bool {
        if let Some(posts) = &self.posts {
            return posts.of(mv.kind).has(mv.to);
        }
        let piece = Piece { color: self.side, kind: mv.kind };
        let attacks = self.pieces.attacks(piece, mv.to, self.occupied - mv.from.bitboard());
        !attacks.is_disjoint(self.prey)
    }

    /// A quiet move should lead out of danger, and toward the centre.
    #[inline(always)]
    pub fn rank(&self, mv: Move) -> i32 {
        let by_lesser =
            if mv.kind == Kind::Pawn { BitBoard::EMPTY } else { self.attacked_by_pawns };
        let danger = |square| {
            let by_any = select_unpredictable(self.unsafe_squares.has(square), self.danger, 0);
            select_unpredictable(by_lesser.has(square), 12, by_any)
        };
        let escape = (danger(mv.from) - danger(mv.to)) * self.worth.of(mv.kind).min(1_000);
        let inward =
            if mv.kind == Kind::King { 0 } else { centrality(mv.to) - centrality(mv.from) };
        escape + 150 * inward
    }
}

/// The rank of anything but a move.
pub fn rank_other(node: &Node, choice: Edge, Style { worth, .. }: &Style) -> i32 {
    let Edge::Step(step) = choice else { return 8_000 };
    let position = node.state.position();
    let advance = |square: Square| (!position.side).rank(square.rank()) as i32;
    match step {
        Step::Undo(mv) | Step::Pick(mv) => {
            16 * worth.gain(mv) * if step == Step::Undo(mv) { 1 } else { -1 }
        }
        Step::Name(_, kind) => 16 * worth.of(kind),
        Step::Remove(at) | Step::Retreat { from: at, .. } => {
            300 * advance(at) + 50 * centrality(at)
        }
        Step::Place(at) | Step::Push { to: at, .. } => {
            let pawn = Piece { color: !position.side, kind: Kind::Pawn };
            let own = position.board.side(position.side);
            let hits = (position.pieces.attacks(pawn, at, BitBoard::EMPTY) & own).len() as i32;
            -300 * advance(at) - 50 * centrality(at) - 3_000 * hits
        }
        _ => 0,
    }
}
