//! Whether a side has the men to mate, however badly the other plays.

use cozy_chess::get_king_moves;

use super::{BitBoard, Board, Color, Kind, Part, Piece, Position, Square, State, Tweak};

fn men(board: &Board, color: Color) -> BitBoard {
    board.side(color) - board.all(Kind::King)
}

/// A king can be taken, or more men can come.
fn counts_for_nothing(state: &State) -> bool {
    !state.position().laws.check || state.rules().has_part(Part::Place)
}

/// More men wait, nobody has worked out what a piece can mate, or an answer to a check may be forbidden.
fn has_no_table(state: &State) -> bool {
    let position = state.position();
    let is_own = |square| position.board.kind_on(square).is_some_and(Kind::is_own);
    counts_for_nothing(state)
        || !position.waiting_doublebarrels().is_empty()
        || position.board.fairies().iter().any(is_own)
        || state.rules().has(Tweak::Italian)
}

/// A bare king, or a lone bishop or knight against one. With this on both sides, the game ends by itself.
pub fn is_bare(state: &State, color: Color) -> bool {
    let board = &state.position().board;
    let (own, minors) = (men(board, color), board.all(Kind::Knight) | board.all(Kind::Bishop));
    let is_lone_minor = own.len() == 1 && own.is_subset(minors);
    !counts_for_nothing(state) && (own.is_empty() || is_lone_minor && men(board, !color).is_empty())
}

/// Also where the other side's men can never wall in their own king without spoiling the mate.
pub fn is_too_little(state: &State, color: Color) -> bool {
    let position = state.position();
    if has_no_table(state) {
        return is_bare(state, color);
    }
    let board = &position.board;
    let (own, other) = (men(board, color), men(board, !color));
    let (bishops, queens) = (board.all(Kind::Bishop), board.all(Kind::Queen));
    let on_one_colour = [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES]
        .into_iter()
        .any(|colour| bishops.is_subset(colour));
    own.is_empty()
        || own.len() == 1 && own.is_subset(board.all(Kind::Knight)) && other.is_subset(queens)
        || own.is_subset(bishops)
            && on_one_colour
            && other.is_subset(bishops | queens | board.all(Kind::Rook))
}

/// No table says what one fairy piece can do, so with four men or fewer every mate is tried.
pub fn can_mate(state: &State, color: Color) -> bool {
    let position = state.position();
    let board = &position.board;
    let (own, other) = (men(board, color), men(board, !color));
    let is_small = own.len() == 1
        && other.len() <= 1
        && board.all(Kind::Pawn).is_empty()
        && !has_no_table(state);
    let piece = |men: BitBoard| board.piece_on(men.next_square()?);
    !is_too_little(state, color)
        && piece(own)
            .filter(|_| is_small && !board.fairies().is_empty())
            .is_none_or(|hunter| has_mating_pattern(position, hunter, piece(other)))
}

/// `blocker` is the other side's man, who can only help by standing next to their king.
fn has_mating_pattern(like: &Position, hunter: Piece, blocker: Option<Piece>) -> bool {
    let king = |color| Piece { color, kind: Kind::King };
    let mates = |prey: Square, from: Square, own_king: Square, block: Option<Square>| {
        let mut board = Board::EMPTY;
        board.put(prey, king(!hunter.color));
        board.put(own_king, king(hunter.color));
        board.put(from, hunter);
        block.into_iter().zip(blocker).for_each(|(square, piece)| board.put(square, piece));
        let (unmoved, en_passant) = (BitBoard::EMPTY, BitBoard::EMPTY);
        let position = Position { board, side: !hunter.color, unmoved, en_passant, ..like.clone() };
        position.in_check(position.side) && position.count_moves() == 0
    };
    Square::ALL.into_iter().any(|prey| {
        let around = get_king_moves(prey);
        (!(around | prey.bitboard())).iter().any(|own_king| {
            let taken = prey.bitboard() | own_king.bitboard();
            let flights = around - get_king_moves(own_king);
            (!taken).iter().any(|from| {
                let blocks = (flights - from.bitboard()).iter().filter(|_| blocker.is_some());
                blocks.map(Some).chain([None]).any(|block| {
                    let occupied = block.map_or(taken, |square| taken | square.bitboard());
                    like.pieces.attacks(hunter, from, occupied).has(prey)
                        && mates(prey, from, own_king, block)
                })
            })
        })
    })
}
