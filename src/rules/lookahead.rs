//! What a search needs beyond playing by the rules: quick views, and short cuts through a turn.

use cozy_chess::{get_king_moves, get_knight_moves};

use super::situation::Progress;
use super::slides::{diagonal, straight};
use super::{
    BitBoard, Board, Color, Kind, Memory, Move, Part, Piece, Position, Square, State, Step,
    movement,
};

impl State {
    /// Visits the moves that the turn rule allows from one of the squares `from` to one of `to`.
    #[inline]
    pub fn for_each_move(&self, from: BitBoard, to: BitBoard, mut visit: impl FnMut(Move)) {
        let is_free = !self.is_restricted();
        let first = self.now.first_move();
        let movers = |first| self.now.options.second.movers(first, &self.position().board);
        self.position().for_each_move(
            first.map_or(from, |first| from & movers(first)),
            to,
            #[inline(always)]
            |mv| {
                if is_free || self.check_move(mv).is_ok() {
                    visit(mv);
                }
            },
        );
    }

    /// The most moves that the turn in hand can still make.
    #[inline]
    pub fn moves_left(&self) -> u16 {
        let shown = self.agenda().iter().filter(|(part, _)| *part == Part::Move).count() as u16;
        match (self.series(), self.memory()) {
            _ if shown == 0 => 0,
            (Some(length), _) => length - self.moves_made(),
            (_, Memory::Banks(banks)) => {
                banks.available(self.position()).whole() - self.moves_made()
            }
            _ => shown,
        }
    }

    /// About how many plain moves take as long as one step here. A change replays the past.
    #[inline]
    pub fn cost_of_a_step(&self) -> u64 {
        match self.memory() {
            Memory::Past(_) => 1 + self.position().ply().min(4_000) as u64 / 12,
            _ => 1,
        }
    }

    /// The state after the turn, if that may end here.
    #[inline]
    pub fn with_turn_ended(&self) -> Option<State> {
        self.may_end().then(|| {
            let mut next = self.clone();
            next.end_turn();
            next
        })
    }

    /// Whether the opponent can stop any one move, by refusing it or by picking another.
    pub fn faces_veto(&self) -> bool {
        let rules = self.rules();
        rules.has_part(Part::Offer)
            || rules.has_part(Part::Refuse) && !matches!(self.memory(), Memory::Refused(_))
    }

    /// The steps that put the best move, and if need be the next best, before such an opponent.
    pub fn proposal(&self, best: Move, next_best: Option<Move>) -> Vec<Step> {
        if self.rules().has_part(Part::Offer) {
            [best].into_iter().chain(next_best).map(Step::Offer).collect()
        } else {
            vec![Step::Move(best)]
        }
    }

    /// Makes a move that such an opponent lets stand.
    pub fn let_stand(&mut self, mv: Move) {
        self.now.position = self.now.position.after(mv);
        self.now.memory = Memory::Nothing;
        self.now.progress = Progress::default();
    }

    /// The candidates for a change, the newest first, without most of the illegal ones: those that
    /// leave no piece where a later move starts.
    pub fn likely_changes(&self) -> Vec<Step> {
        let Memory::Past(past) = self.memory() else { return Vec::new() };
        let side = self.position().side;
        let own: Vec<_> = past.replay().filter(|(then, _)| then.side == side).collect();
        let (mut changes, mut needed) = (Vec::new(), BitBoard::EMPTY);
        for (then, made) in own.into_iter().rev() {
            then.for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| {
                if mv != made && then.after(mv).board.side(side).is_superset(needed) {
                    changes.push(Step::Change(then.move_number, mv));
                }
            });
            needed = (needed - made.arrivals()) | made.departures();
        }
        changes
    }

    /// The state in which the actor has let their turn go by, where that makes sense: to see a threat.
    pub fn if_passed(&self) -> Option<State> {
        let position = self.position();
        let is_bound = matches!(self.memory(), Memory::Offered(..) | Memory::Past(_))
            || position.unnamed_pawn().is_some()
            || position.in_check(position.side);
        (!is_bound).then(|| {
            let mut next = self.clone();
            next.skip_rest_of_turn();
            next
        })
    }

    /// The state as its FEN gives it: with no earlier move to change.
    pub fn without_past(&self) -> State {
        match self.memory() {
            Memory::Past(_) => State::first(self.rules(), self.position().clone()),
            _ => self.clone(),
        }
    }

    /// Passes the move, whatever the turn still owes. No player may do this.
    pub fn skip_rest_of_turn(&mut self) {
        (self.rules().turn_rule.remember)(&mut self.now);
        if let Memory::Refusable(_) | Memory::Refused(_) | Memory::Stalemated = self.now.memory {
            self.now.memory = Memory::Nothing;
        }
        self.now.position.pass();
        self.now.progress = Progress::default();
    }
}

impl Position {
    /// The pieces of both colours that could capture on `target`, if only `occupied` were left.
    #[inline]
    pub fn attackers_among(&self, target: Square, occupied: BitBoard) -> BitBoard {
        let (board, queens) = (&self.board, self.board.all(Kind::Queen));
        let pawns = |by: Color| movement::pawn_attacks(!by, target) & board.pieces(by, Kind::Pawn);
        let mut attackers = pawns(Color::White)
            | pawns(Color::Black)
            | get_knight_moves(target) & board.all(Kind::Knight)
            | get_king_moves(target) & board.all(Kind::King)
            | diagonal(target, occupied) & (board.all(Kind::Bishop) | queens)
            | straight(target, occupied) & (board.all(Kind::Rook) | queens);
        if !board.fairies().is_empty() {
            attackers |= self.fairy_attackers(target, board.fairies() & occupied, occupied);
        }
        attackers & occupied
    }
}

impl Board {
    /// The squares that a side's pawns attack.
    #[inline]
    pub fn pawn_attacks(&self, color: Color) -> BitBoard {
        const FILE_A: u64 = 0x0101_0101_0101_0101;
        let pawns = self.pieces(color, Kind::Pawn).0;
        let beside = (pawns & !FILE_A) >> 1 | (pawns << 1) & !FILE_A;
        BitBoard(if color == Color::White { beside << 8 } else { beside >> 8 })
    }

    /// Visits a side's pieces but for its king and pawns. Each orthodox kind gets a loop of its own.
    #[inline(always)]
    pub fn for_each_officer(&self, color: Color, mut visit: impl FnMut(Piece, Square)) {
        self.for_each_of(Piece { color, kind: Kind::Knight }, &mut visit);
        self.for_each_of(Piece { color, kind: Kind::Bishop }, &mut visit);
        self.for_each_of(Piece { color, kind: Kind::Rook }, &mut visit);
        self.for_each_of(Piece { color, kind: Kind::Queen }, &mut visit);
        for square in self.fairies() & self.side(color) {
            if let Some(kind) = self.kind_on(square) {
                visit(Piece { color, kind }, square);
            }
        }
    }

    #[inline(always)]
    fn for_each_of(&self, piece: Piece, visit: &mut impl FnMut(Piece, Square)) {
        for square in self.pieces(piece.color, piece.kind) {
            visit(piece, square);
        }
    }
}
