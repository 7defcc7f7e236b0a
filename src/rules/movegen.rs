//! The moves that are legal taken alone, whatever the turn rule allows.

use cozy_chess::{
    get_between_rays, get_bishop_moves, get_bishop_rays, get_king_moves, get_knight_moves,
    get_line_rays, get_rook_moves, get_rook_rays,
};

use super::position::BACK_RANKS;
use super::{
    BitBoard, Color, File, Illegal, Kind, Move, MoveKind, Piece, Position, Square, Wing, movement,
};

/// What the safety of one's king demands of the other pieces.
struct Guard {
    king: Square,
    /// Where a move must land to answer every check.
    cures: BitBoard,
    pinned: BitBoard,
    /// Pins do not describe a check that bends, hops or rides over pieces. A move from or to one of
    /// these squares could bring one about, and must be tried.
    delicate: BitBoard,
}

impl Guard {
    const NONE: Guard = Guard {
        king: Square::A1,
        cures: BitBoard::FULL,
        pinned: BitBoard::EMPTY,
        delicate: BitBoard::EMPTY,
    };

    #[inline]
    fn of(position: &Position) -> Guard {
        let (board, side) = (&position.board, position.side);
        let Some(king) = board.king(side).filter(|_| position.laws.check) else {
            return Guard::NONE;
        };
        let mut guard = Guard { king, ..Guard::NONE };
        let (enemies, queens) = (board.side(!side), board.all(Kind::Queen));
        let mut leapers = movement::pawn_attacks(side, king) & board.all(Kind::Pawn)
            | get_knight_moves(king) & board.all(Kind::Knight);
        let mut sliders = get_bishop_rays(king) & (board.all(Kind::Bishop) | queens)
            | get_rook_rays(king) & (board.all(Kind::Rook) | queens);
        for from in board.fairies() & enemies {
            let Some(piece) = board.piece_on(from) else { continue };
            let reach = position.pieces.reach(piece, from);
            if piece.kind == Kind::Doublebarrel {
                guard.delicate = BitBoard::FULL;
            } else if reach.threatened.has(king) {
                let checks = reach.attacks(from, king, board.occupied());
                guard.delicate |= if checks { BitBoard::FULL } else { reach.ways_to(king) };
            }
            if reach.captures.leaps.has(king) {
                leapers |= from.bitboard();
            } else if reach.captures.slides.has(king) {
                sliders |= from.bitboard();
            }
        }
        for checker in leapers & enemies {
            guard.cures &= checker.bitboard();
        }
        for slider in sliders & enemies {
            let line = get_between_rays(slider, king);
            let blockers = (line & board.occupied()).0;
            if blockers == 0 {
                guard.cures &= line | slider.bitboard();
            } else if blockers & (blockers - 1) == 0 {
                guard.pinned |= BitBoard(blockers);
            }
        }
        guard
    }
}

impl Position {
    /// Visits each legal move from one of the squares `from` with its [`Move::target`] among `to`.
    #[inline]
    pub fn for_each_move(&self, from: BitBoard, to: BitBoard, mut visit: impl FnMut(Move)) {
        self.for_each_piece(
            from,
            to,
            #[inline(always)]
            |kind, from, targets| {
                for to in targets {
                    let is_own_rook = kind == Kind::King && self.board.side(self.side).has(to);
                    let mv = match is_own_rook {
                        true => Move::shuffled_castling(from, to),
                        false => self.describe(kind, from, to),
                    };
                    if kind == Kind::Pawn && BACK_RANKS.has(to) {
                        let promotions = self.pieces.promotions();
                        promotions.for_each(|kind| visit(Move { promotion: Some(kind), ..mv }));
                    } else {
                        visit(mv);
                    }
                }
            },
        );
    }

    pub fn moves_between(&self, from: BitBoard, to: BitBoard) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(from, to, |mv| moves.push(mv));
        moves
    }

    pub fn moves(&self) -> Vec<Move> {
        self.moves_between(BitBoard::FULL, BitBoard::FULL)
    }

    pub fn count_moves(&self) -> u32 {
        let mut count = 0;
        self.for_each_piece(BitBoard::FULL, BitBoard::FULL, |kind, _, targets| {
            count += targets.len();
            if kind == Kind::Pawn && !targets.is_disjoint(BACK_RANKS) {
                count +=
                    (targets & BACK_RANKS).len() * (self.pieces.promotions().count() as u32 - 1);
            }
        });
        count
    }

    /// The legal move from a square to its [`Move::target`], if there is one.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Kind>) -> Option<Move> {
        let mut found = None;
        self.for_each_move(from.bitboard(), to.bitboard(), |mv| {
            if mv.promotion == promotion {
                found = Some(mv);
            }
        });
        found
    }

    /// The moves that only the law of check forbids, each with its reason.
    pub fn moves_against_check(&self) -> Vec<(Move, Illegal)> {
        let mut lawless = self.clone();
        lawless.laws.check = false;
        let reason = |mv: Move| match mv.move_kind {
            MoveKind::Castling(castling) => self.check_castling(castling.wing).err(),
            _ if mv.captured == Some(Kind::King) => Some(Illegal::CapturesKing),
            _ if self.is_safe(mv) => None,
            _ if self.in_check(self.side) => Some(Illegal::StaysInCheck),
            _ => Some(Illegal::ExposesKing),
        };
        lawless.moves().into_iter().filter_map(|mv| Some((mv, reason(mv)?))).collect()
    }

    /// Fills in what the board says about a move.
    #[inline]
    pub(super) fn describe(&self, kind: Kind, from: Square, to: Square) -> Move {
        Move::new(kind, from, to, self.board.kind_on(to))
    }

    /// Visits each piece among `from` with its legal targets among `to`.
    #[inline]
    fn for_each_piece(
        &self,
        from: BitBoard,
        to: BitBoard,
        mut visit: impl FnMut(Kind, Square, BitBoard),
    ) {
        let (board, guard) = (&self.board, Guard::of(self));
        let (movers, occupied) = (from & board.side(self.side), board.occupied());
        let spared = if self.laws.check { board.all(Kind::King) } else { BitBoard::EMPTY };
        let open = to - board.side(self.side) - spared;
        let legal = |kind, from, reach: BitBoard| self.guarded(&guard, kind, from, reach & open);

        for from in movers & board.all(Kind::Pawn) & self.pawn_origins(open) {
            let targets = legal(Kind::Pawn, from, self.pawn_targets(from));
            visit(Kind::Pawn, from, targets | self.en_passant_targets(from, open));
        }
        for from in movers & board.all(Kind::Knight) {
            visit(Kind::Knight, from, legal(Kind::Knight, from, get_knight_moves(from)));
        }
        for from in movers & board.all(Kind::Bishop) {
            visit(Kind::Bishop, from, legal(Kind::Bishop, from, get_bishop_moves(from, occupied)));
        }
        for from in movers & board.all(Kind::Rook) {
            visit(Kind::Rook, from, legal(Kind::Rook, from, get_rook_moves(from, occupied)));
        }
        for from in movers & board.all(Kind::Queen) {
            let reach = get_bishop_moves(from, occupied) | get_rook_moves(from, occupied);
            visit(Kind::Queen, from, legal(Kind::Queen, from, reach));
        }
        for from in movers & board.fairies() {
            let Some(piece) = board.piece_on(from) else { continue };
            visit(piece.kind, from, legal(piece.kind, from, self.fairy_targets(piece, from)));
        }
        for from in movers & board.all(Kind::King) {
            let may_castle = !(to - board.side(!self.side)).is_disjoint(from.rank().bitboard());
            let castlings = if may_castle { self.castling_targets(from) } else { BitBoard::EMPTY };
            visit(Kind::King, from, self.king_targets(from, open) | castlings & to);
        }
    }

    /// The squares from which a pawn might get to one of `targets`. Most pawns have no capture.
    #[inline(always)]
    fn pawn_origins(&self, targets: BitBoard) -> BitBoard {
        if !targets.is_subset(self.board.occupied()) {
            return BitBoard::FULL;
        }
        let beside = (targets - File::A.bitboard()).0 >> 1 | (targets - File::H.bitboard()).0 << 1;
        BitBoard(if self.side == Color::White { beside >> 8 } else { beside << 8 })
    }

    #[inline(always)]
    fn guarded(&self, guard: &Guard, kind: Kind, from: Square, targets: BitBoard) -> BitBoard {
        // A pinned fairy piece may stay on the line and still leap out of the pin.
        let is_pinned = guard.pinned.has(from);
        if kind.is_fairy() && is_pinned {
            return self.safe_targets(kind, from, targets);
        }
        let line = if is_pinned { get_line_rays(guard.king, from) } else { BitBoard::FULL };
        let targets = targets & guard.cures & line;
        if guard.delicate.is_empty() {
            return targets;
        }
        let doubtful = if guard.delicate.has(from) { targets } else { targets & guard.delicate };
        (targets - doubtful) | self.safe_targets(kind, from, doubtful)
    }

    #[inline(always)]
    fn pawn_targets(&self, from: Square) -> BitBoard {
        let (side, occupied) = (self.side, self.board.occupied());
        let orthodox = movement::pawn_steps(side, from, occupied)
            | movement::pawn_attacks(side, from) & occupied;
        if self.pieces.scorpions {
            orthodox | movement::scorpion_jumps(side, from, occupied)
        } else {
            orthodox
        }
    }

    #[inline(always)]
    fn en_passant_targets(&self, from: Square, open: BitBoard) -> BitBoard {
        let targets = movement::pawn_attacks(self.side, from) & self.en_passant & open;
        if targets.is_empty() { targets } else { self.safe_targets(Kind::Pawn, from, targets) }
    }

    fn fairy_targets(&self, piece: Piece, from: Square) -> BitBoard {
        let occupied = self.board.occupied();
        let [moves, captures] = self.pieces.moves_and_captures(piece, from, occupied);
        (moves - occupied) | captures & occupied
    }

    #[inline]
    fn king_targets(&self, from: Square, open: BitBoard) -> BitBoard {
        let (enemies, others) =
            (self.board.side(!self.side), self.board.occupied() - from.bitboard());
        let mut targets = get_king_moves(from) & open;
        for to in targets {
            if self.laws.check && self.is_attacked(to, !self.side, enemies, others) {
                targets -= to.bitboard();
            }
        }
        targets
    }

    #[inline]
    fn castling_targets(&self, king: Square) -> BitBoard {
        // Only in Chess960 can its partner stand next to it.
        let is_hemmed_in = || {
            let beside = get_king_moves(king) & king.rank().bitboard();
            beside.is_subset(self.board.occupied()) && !self.pieces.is_shuffled
        };
        if !self.unmoved.has(king) || is_hemmed_in() {
            return BitBoard::EMPTY;
        }
        let target =
            |wing| self.check_castling(wing).map_or(BitBoard::EMPTY, |mv| mv.target().bitboard());
        target(Wing::King) | target(Wing::Queen)
    }

    fn safe_targets(&self, kind: Kind, from: Square, targets: BitBoard) -> BitBoard {
        targets.iter().filter(|&to| self.is_safe(self.describe(kind, from, to))).collect()
    }

    /// Whether the mover is out of check after a move other than castling.
    fn is_safe(&self, mv: Move) -> bool {
        let victim = mv.victim_square().map_or(BitBoard::EMPTY, Square::bitboard);
        let enemies = self.board.side(!self.side) - victim;
        let occupied = (self.board.occupied() - mv.from.bitboard() - victim) | mv.to.bitboard();
        let king = if mv.kind == Kind::King { Some(mv.to) } else { self.board.king(self.side) };
        !king.is_some_and(|king| self.is_attacked(king, !self.side, enemies, occupied))
    }
}
