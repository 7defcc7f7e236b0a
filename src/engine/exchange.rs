//! What a move wins or loses if both sides go on capturing on its square.

use cozy_chess::get_line_rays;

use super::score::Value;
use super::style::Style;
use crate::rules::{BitBoard, Color, Kind, Move, Piece, Position, Square};

/// The squares on which a side could capture.
pub fn attacked_by(position: &Position, color: Color) -> BitBoard {
    let Position { board, pieces, .. } = position;
    let (mut attacked, occupied) = (board.pawn_attacks(color), board.occupied());
    board.for_each_officer(color, |piece, from| attacked |= pieces.attacks(piece, from, occupied));
    let king = Piece { color, kind: Kind::King };
    board.king(color).map_or(attacked, |from| attacked | pieces.attacks(king, from, occupied))
}

/// Whether the last move of a turn wins at least `least`, after the captures that answer it.
pub fn wins_at_least(position: &Position, mv: Move, least: Value, style: &Style) -> bool {
    let worth = |kind| style.worth.of(kind);
    let mut balance = style.worth.gain(mv) - least;
    if balance < 0 {
        return false;
    }
    // What the side that captured last would be short of, if its piece were taken for nothing.
    balance = worth(mv.promotion.unwrap_or(mv.kind)) - balance;
    if balance <= 0 || mv.captured == Some(Kind::King) {
        return true;
    }
    let board = &position.board;
    let worth_on = |square| board.kind_on(square).map_or(0, worth);
    let mut occupied = (board.occupied() - mv.from.bitboard()) | mv.to.bitboard();
    let (mut side, mut mover_wins) = (!position.side, true);
    loop {
        let attackers = position.attackers_among(mv.to, occupied) & board.side(side);
        let free =
            attackers.iter().filter(|&from| !is_pinned(position, side, from, mv.to, occupied));
        let Some(cheapest) = free.min_by_key(|&square| worth_on(square)) else {
            return mover_wins;
        };
        if style.piece_moves_twice {
            // The piece that takes back gets away. But a king may not step into check on its way.
            return board.king(side) == Some(cheapest)
                && position.has_check_rule()
                && position.is_attacked(mv.to, !side, board.side(!side) & occupied, occupied);
        }
        mover_wins = !mover_wins;
        balance = worth_on(cheapest) - balance;
        if balance < Value::from(mover_wins) {
            return mover_wins;
        }
        occupied -= cheapest.bitboard();
        side = !side;
    }
}

/// Whether a piece would expose its king by going to `to`.
#[inline]
fn is_pinned(
    position: &Position,
    side: Color,
    from: Square,
    to: Square,
    occupied: BitBoard,
) -> bool {
    let board = &position.board;
    board.king(side).is_some_and(|king| {
        let line = get_line_rays(king, from);
        let pinners = (line & occupied & board.side(!side)) - board.all(Kind::Pawn);
        !pinners.is_empty()
            && !line.has(to)
            && position.is_attacked(king, !side, pinners, occupied - from.bitboard())
    })
}
