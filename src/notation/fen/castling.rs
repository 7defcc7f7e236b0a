//! The castling field: `KQkq`, Shredder-FEN's files `HAha`, or X-FEN, which has a file only where `K` would be unclear.

use super::error::BadFen;
use crate::notation::words::shortened;
use crate::rules::{
    BitBoard, Board, Color, File, Kind, Piece, Pieces, Position, Rank, Square, Wing, king_home,
};

/// What the field claims.
#[derive(Default)]
pub struct Rights {
    /// The kings and their partners, in the rights that the board bears out.
    pub unmoved: BitBoard,
    /// A square whose piece is missing for one of the other rights.
    pub missing: Option<Square>,
}

pub fn read(text: &str, board: &Board, pieces: &Pieces) -> Result<Rights, BadFen> {
    let bad = || BadFen::BadCastling { text: shortened(text) };
    let mut rights = Rights::default();
    for symbol in text.chars().filter(|_| text != "-") {
        let color = if symbol.is_ascii_uppercase() { Color::White } else { Color::Black };
        let (king, partner) = claimed(symbol, color, board, pieces).ok_or_else(bad)?;
        let corner_piece = pieces.corner_piece(color, Wing::of(partner, king));
        let is_missing = |&(square, kind): &(Square, Kind)| {
            let is_home = pieces.is_shuffled || square == king || BitBoard::CORNERS.has(square);
            !is_home || board.piece_on(square) != Some(Piece { color, kind })
        };
        match [(king, Kind::King), (partner, corner_piece)].into_iter().find(is_missing) {
            Some((square, _)) => rights.missing = rights.missing.or(Some(square)),
            None => {
                let rival = Wing::of(partner, king).outermost(king, rights.unmoved);
                if rival.is_some_and(|rival| rival != partner) {
                    return Err(bad());
                }
                rights.unmoved |= king.bitboard() | partner.bitboard();
            }
        }
    }
    Ok(rights)
}

/// The squares on which one letter says that a king and its partner stand.
fn claimed(symbol: char, color: Color, board: &Board, pieces: &Pieces) -> Option<(Square, Square)> {
    let first_rank = color.rank(Rank::First);
    let in_any_file = |king: &Square| pieces.is_shuffled && king.rank() == first_rank;
    let king = board.king(color).filter(in_any_file).unwrap_or(king_home(color));
    let wing = match symbol.to_ascii_lowercase() {
        'k' => Wing::King,
        'q' => Wing::Queen,
        file => return Some((king, Square::new(File::try_from(file).ok()?, first_rank))),
    };
    let rook = wing.outermost(king, board.pieces(color, Kind::Rook)).filter(|_| pieces.is_shuffled);
    Some((king, rook.unwrap_or(wing.corner(color))))
}

/// The field in X-FEN, and the unmoved pieces that it tells of.
pub fn write(position: &Position) -> (String, BitBoard) {
    let (mut text, mut told) = (String::new(), BitBoard::EMPTY);
    for (color, wing) in Color::BOTH.into_iter().flat_map(|color| Wing::BOTH.map(|it| (color, it)))
    {
        let Some((king, partner)) = position.castling_pair(color, wing) else { continue };
        let rooks = position.board.pieces(color, Kind::Rook) | partner.bitboard();
        let symbol = match wing {
            _ if wing.outermost(king, rooks) != Some(partner) => partner.file().into(),
            Wing::King => 'k',
            Wing::Queen => 'q',
        };
        text.push(if color == Color::White { symbol.to_ascii_uppercase() } else { symbol });
        told |= king.bitboard() | partner.bitboard();
    }
    (if text.is_empty() { "-".into() } else { text }, told)
}
