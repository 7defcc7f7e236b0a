//! A board with the rights that go with it, and making and taking back moves.

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves, get_rook_moves};

use super::{
    BitBoard, Board, Color, File, Kind, Move, MoveKind, Piece, Pieces, Rank, Square, Trace, Wing,
    movement,
};

pub const BACK_RANKS: BitBoard = BitBoard(Rank::First.bitboard().0 | Rank::Eighth.bitboard().0);

/// The orthodox laws that some turn rules do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laws {
    pub check: bool,
    pub en_passant: bool,
}

/// All that decides which moves are legal taken alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    /// Whose pieces move next.
    pub side: Color,
    /// The kings and their partners in castling that no standing move has moved or captured.
    /// Castling rights and waiting Doublebarrels both follow from this.
    pub unmoved: BitBoard,
    /// The squares on which the side to move may take en passant.
    pub en_passant: BitBoard,
    /// Whole turns since the last capture or pawn move.
    pub quiet_turns: u16,
    pub move_number: u16,
    pub pieces: Pieces,
    pub(super) laws: Laws,
    /// The squares passed by this turn's double steps.
    pub(super) passed: BitBoard,
    /// Whether this turn has captured or moved a pawn.
    pub(super) eventful: bool,
}

impl Position {
    pub(super) fn start(pieces: &Pieces, laws: Laws) -> Position {
        Position::with_array(Board::array(|color| pieces.first_rank(color)), pieces, laws)
    }

    /// The first position of a game, in which nothing has moved.
    pub(super) fn with_array(board: Board, pieces: &Pieces, laws: Laws) -> Position {
        let kings = board.all(Kind::King);
        let unmoved = match pieces.is_shuffled {
            true => kings | board.all(Kind::Rook),
            false => kings & File::E.bitboard() | BitBoard::CORNERS,
        };
        Position {
            board,
            side: Color::White,
            unmoved,
            en_passant: BitBoard::EMPTY,
            quiet_turns: 0,
            move_number: 1,
            pieces: pieces.clone(),
            laws,
            passed: BitBoard::EMPTY,
            eventful: false,
        }
    }

    pub fn in_check(&self, color: Color) -> bool {
        let (enemies, occupied) = (self.board.side(!color), self.board.occupied());
        let is_attacked = |king| self.is_attacked(king, !color, enemies, occupied);
        self.laws.check && self.board.king(color).is_some_and(is_attacked)
    }

    /// Whether one of `attackers`, all of colour `by`, could capture on `target` if the squares
    /// `occupied` were the occupied ones. So a move can be tried without making it.
    #[inline]
    pub fn is_attacked(
        &self,
        target: Square,
        by: Color,
        attackers: BitBoard,
        occupied: BitBoard,
    ) -> bool {
        let (board, queens) = (&self.board, self.board.all(Kind::Queen));
        let orthodox = movement::pawn_attacks(!by, target) & board.all(Kind::Pawn)
            | get_knight_moves(target) & board.all(Kind::Knight)
            | get_king_moves(target) & board.all(Kind::King)
            | get_bishop_moves(target, occupied) & (board.all(Kind::Bishop) | queens)
            | get_rook_moves(target, occupied) & (board.all(Kind::Rook) | queens);
        let fairies = board.fairies() & attackers;
        !orthodox.is_disjoint(attackers)
            || !fairies.is_empty() && !self.fairy_attackers(target, fairies, occupied).is_empty()
    }

    /// Those of some fairy pieces that could capture on `target`.
    pub(super) fn fairy_attackers(
        &self,
        target: Square,
        fairies: BitBoard,
        occupied: BitBoard,
    ) -> BitBoard {
        let reaches = |&from: &Square| {
            let piece = self.board.piece_on(from);
            piece.is_some_and(|piece| self.pieces.reaches(piece, from, target, occupied))
        };
        fairies.iter().filter(reaches).collect()
    }

    /// Whether the side to move has the opponent in check.
    pub fn gives_check(&self) -> bool {
        self.in_check(!self.side)
    }

    pub fn has_check_rule(&self) -> bool {
        self.laws.check
    }

    pub fn has_en_passant_rule(&self) -> bool {
        self.laws.en_passant
    }

    pub fn is_whites_first_turn(&self) -> bool {
        self.side == Color::White && self.move_number == 1
    }

    /// How many times the move has passed since move 1.
    pub fn ply(&self) -> usize {
        2 * usize::from(self.move_number - 1) + self.side as usize
    }

    /// The corners beside which a Doublebarrel waits.
    pub fn waiting_doublebarrels(&self) -> BitBoard {
        if self.pieces.doublebarrel { self.unmoved & BitBoard::CORNERS } else { BitBoard::EMPTY }
    }

    /// A pawn of the side to move that the opponent pushed to its last rank.
    pub fn unnamed_pawn(&self) -> Option<Square> {
        (self.board.pieces(self.side, Kind::Pawn) & BACK_RANKS).next_square()
    }

    /// Makes a move of the side to move, who stays to move.
    pub(super) fn make(&mut self, mv: Move) -> Trace {
        let color = self.side;
        let before = self.unmoved | self.en_passant;
        let mut left = mv.from.bitboard();
        if let Some(victim) = mv.victim_square() {
            self.board.clear(victim);
        }
        self.board.clear(mv.from);
        if let Some((from, to)) = mv.corner_move() {
            self.board.clear(from);
            self.board.put(to, self.partner(color, Wing::of(from, mv.from)));
            left |= from.bitboard();
        }
        // Last, since in Chess960 a king may land where its rook stood.
        self.board.put(mv.to, Piece { color, kind: mv.promotion.unwrap_or(mv.kind) });
        for corner in self.waiting_doublebarrels() & left {
            self.board.put(corner, Piece { color, kind: Kind::Doublebarrel });
        }
        self.unmoved -= left | mv.to.bitboard();
        self.update_en_passant(mv);
        self.eventful |= mv.resets_count();
        Trace { mv, rights: before - self.unmoved, quiet_turns: self.quiet_turns }
    }

    fn partner(&self, color: Color, wing: Wing) -> Piece {
        Piece { color, kind: self.pieces.corner_piece(color, wing) }
    }

    fn update_en_passant(&mut self, mv: Move) {
        self.en_passant = match mv.move_kind {
            MoveKind::EnPassant => self.en_passant - mv.to.bitboard(),
            _ => BitBoard::EMPTY,
        };
        if mv.kind == Kind::Pawn && self.laws.en_passant {
            let behind =
                |square| (!self.side).ahead_of(square).map_or(BitBoard::EMPTY, Square::bitboard);
            match mv.move_kind {
                MoveKind::DoubleStep => self.passed |= behind(mv.to),
                _ => self.passed -= behind(mv.from),
            }
        }
    }

    /// Takes back a move of the side that is not to move. The squares to refill must be empty.
    pub(super) fn retract(&mut self, trace: Trace) {
        let (mv, color) = (trace.mv, !self.side);
        // A Doublebarrel that the move brought in stands where the corner piece goes back to.
        for square in mv.arrivals() | mv.departures() {
            self.board.clear(square);
        }
        self.board.put(mv.from, Piece { color, kind: mv.kind });
        if let Some((corner, _)) = mv.corner_move() {
            self.board.put(corner, self.partner(color, Wing::of(corner, mv.from)));
        }
        if let Some((square, kind)) = mv.victim_square().zip(mv.captured) {
            self.board.put(square, Piece { color: self.side, kind });
        }
        self.unmoved |= trace.rights & BACK_RANKS;
        self.quiet_turns = trace.quiet_turns;
    }

    /// Gives the move to the other side.
    pub(super) fn pass(&mut self) {
        self.en_passant = std::mem::take(&mut self.passed) - self.board.occupied();
        self.quiet_turns = if self.eventful { 0 } else { self.quiet_turns.saturating_add(1) };
        self.eventful = false;
        self.move_number = self.move_number.saturating_add(self.side as u16);
        self.side = !self.side;
    }

    /// The position after a turn of one move.
    pub fn after(&self, mv: Move) -> Position {
        let mut next = self.clone();
        next.make(mv);
        next.pass();
        next
    }

    /// The position before the opponent's last turn, which was this one move.
    pub fn before(&self, trace: Trace) -> Position {
        let mut earlier = self.clone();
        earlier.retract(trace);
        earlier.side = !self.side;
        earlier.move_number -= earlier.side as u16;
        earlier.en_passant = trace.rights - BACK_RANKS;
        earlier
    }
}
