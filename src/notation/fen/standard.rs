//! The six standard fields.

use super::error::{BadFen, FenError, LARGEST};
use super::{castling, further};
use crate::notation::words::{plain, shortened};
use crate::rules::{
    BitBoard, Board, Color, File, Game, Impossible, Kind, Memory, Piece, Rank, RuleSet, Setup,
    Square,
};

/// A game that starts from a FEN. The fields after the side to move may be left out.
pub fn read_fen(rules: &RuleSet, text: &str) -> Result<Game, FenError> {
    match read_stale_fen(rules, text)? {
        (game, None) => Ok(game),
        (_, Some(square)) => {
            let cause = Impossible::NotAtHome { square };
            Err(BadFen::Impossible { rules: rules.to_string(), cause }.into())
        }
    }
}

/// The same, but a right to castle is dropped if its king or rook is gone. Also gives that piece's square.
pub fn read_stale_fen(rules: &RuleSet, text: &str) -> Result<(Game, Option<Square>), FenError> {
    let text = plain(text);
    let mut fields = text.split_whitespace().peekable();
    let pieces = rules.pieces();
    let defined =
        |letter| pieces.kind_lettered(letter).filter(|&it| !it.is_own() || pieces.include(it));
    let (board, side) = read_placement(&mut fields, &defined)?;
    let mut next = |default| fields.next_if(|field| !field.contains('=')).unwrap_or(default);
    let rights = castling::read(next("-"), &board, pieces)?;
    let mut setup = Setup {
        board,
        side,
        unmoved: rights.unmoved,
        en_passant: read_en_passant(next("-"))?,
        quiet_turns: read_count(next("0"))
            .map_err(|text| BadFen::BadQuietTurns { text, most: LARGEST })?,
        move_number: read_count(next("1"))
            .map_err(|text| BadFen::BadMoveNumber { text, most: LARGEST })?,
        memory: Memory::Nothing,
    };
    further::read(&mut setup, pieces, fields)?;
    let impossible = |cause| BadFen::Impossible { rules: rules.to_string(), cause };
    Ok((setup.into_state(rules).map_err(impossible)?.into(), rights.missing))
}

/// [`Game::position_hash`] of a FEN's placement and side to move, whatever the rules.
pub fn hash_of_fen(text: &str) -> Result<u64, FenError> {
    let (board, side) = read_placement(&mut plain(text).split_whitespace(), &Kind::lettered)?;
    Ok(board.hash(side))
}

/// The present position. It holds no secret, and of Liars' Chess not the past.
pub fn write_fen(game: &Game) -> String {
    let setup = Setup::from(game.state());
    let ranks = Rank::ALL.iter().rev().map(|&rank| write_rank(&setup.board, rank));
    let (castling, homes) = castling::write(game.state().position());
    let standard = [
        ranks.collect::<Vec<_>>().join("/"),
        if setup.side == Color::White { "w" } else { "b" }.into(),
        castling,
        setup.en_passant.next_square().map_or("-".into(), |square| square.to_string()),
        setup.quiet_turns.to_string(),
        setup.move_number.to_string(),
    ];
    standard.into_iter().chain(further::write(&setup, homes)).collect::<Vec<_>>().join(" ")
}

fn write_rank(board: &Board, rank: Rank) -> String {
    let mut text = String::new();
    for file in File::ALL {
        match board.piece_on(Square::new(file, rank)) {
            Some(Piece { color: Color::White, kind }) => text.push(kind.letter()),
            Some(Piece { color: Color::Black, kind }) => {
                text.push(kind.letter().to_ascii_lowercase())
            }
            None => {
                let run =
                    text.ends_with(|c: char| c.is_ascii_digit()).then(|| text.pop()).flatten();
                text.push(run.map_or('1', |digit| (digit as u8 + 1).into()));
            }
        }
    }
    text
}

fn read_placement<'a>(
    fields: &mut impl Iterator<Item = &'a str>,
    kind_of: &dyn Fn(char) -> Option<Kind>,
) -> Result<(Board, Color), BadFen> {
    let placement = fields.next().unwrap_or_default();
    let count = placement.split('/').count();
    if count != 8 {
        return Err(BadFen::Ranks { count });
    }
    let mut board = Board::EMPTY;
    for (text, rank) in placement.rsplit('/').zip(Rank::ALL) {
        read_rank(&mut board, text, rank, kind_of)?;
    }
    match fields.next().unwrap_or_default() {
        "w" | "W" => Ok((board, Color::White)),
        "b" | "B" => Ok((board, Color::Black)),
        other => Err(BadFen::BadSide { text: shortened(other) }),
    }
}

fn read_rank(
    board: &mut Board,
    text: &str,
    rank: Rank,
    kind_of: &dyn Fn(char) -> Option<Kind>,
) -> Result<(), BadFen> {
    let mut squares = 0;
    for symbol in text.chars() {
        if let Some(empty @ 1..=8) = symbol.to_digit(10) {
            squares += empty as usize;
            continue;
        }
        let unknown = || BadFen::BadLetter { text: shortened(&symbol.to_string()) };
        let kind = kind_of(symbol).ok_or_else(unknown)?;
        let color = if symbol.is_uppercase() { Color::White } else { Color::Black };
        if let Some(file) = File::try_index(squares) {
            board.put(Square::new(file, rank), Piece { color, kind });
        }
        squares += 1;
    }
    match squares {
        8 => Ok(()),
        _ => Err(BadFen::RankLength { rank: rank.into(), squares }),
    }
}

fn read_en_passant(text: &str) -> Result<BitBoard, BadFen> {
    match text.to_ascii_lowercase().parse::<Square>() {
        Ok(square) => Ok(square.bitboard()),
        Err(_) if text == "-" => Ok(BitBoard::EMPTY),
        Err(_) => Err(BadFen::BadEnPassant { text: shortened(text) }),
    }
}

fn read_count(text: &str) -> Result<u16, String> {
    text.parse().ok().filter(|&count| count <= LARGEST).ok_or_else(|| shortened(text))
}
