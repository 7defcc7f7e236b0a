//! What a side threatens where one piece can move twice: a step, and then a capture or a check.

use super::anatomy::{Anatomies, PieceClass};
use super::pieces::Activity;
use super::squares::{beside, size};
use super::terms::{Accumulator, EvalTerm, ROLES};
use crate::engine::fills::{diagonals, jumps, straights};
use crate::rules::{BitBoard, Color, Kind, Position, Rank, Square};

/// The squares on which a side's men could capture with their second move.
pub struct FarReach {
    by_role: [BitBoard; ROLES],
    by_pawns: BitBoard,
    all: BitBoard,
}

impl FarReach {
    #[inline(always)]
    pub fn of(position: &Position, color: Color, own: &Activity, anatomies: &Anatomies) -> Self {
        let Position { board, pieces, .. } = position;
        let (empty, open) = (!board.occupied().0, !board.side(color));
        let steps = |role: PieceClass| (own.role_attacks[role as usize] & open).0;
        let mut by_role = [BitBoard::EMPTY; ROLES];
        if board.fairies().is_disjoint(board.side(color)) {
            let heavy = steps(PieceClass::Heavy);
            by_role = [
                jumps(steps(PieceClass::Leaper)),
                diagonals(steps(PieceClass::Diagonal), empty),
                straights(steps(PieceClass::Straight), empty),
                if heavy == 0 { 0 } else { diagonals(heavy, empty) | straights(heavy, empty) },
            ]
            .map(BitBoard);
        } else {
            board.for_each_officer(color, |piece, from| {
                let [moves, _] = pieces.moves_and_captures(piece, from, board.occupied());
                for to in moves & open {
                    by_role[anatomies[piece.kind as usize].role as usize] |=
                        pieces.attacks(piece, to, board.occupied());
                }
            });
        }
        let ahead = |squares: u64| if color == Color::White { squares << 8 } else { squares >> 8 };
        let stepped = ahead(board.pieces(color, Kind::Pawn).0) & empty;
        let jumped = ahead(stepped & color.rank(Rank::Third).bitboard().0) & empty;
        let by_pawns = BitBoard(beside(ahead(stepped | jumped)));
        let all = by_pawns | by_role[0] | by_role[1] | by_role[2] | by_role[3];
        FarReach { by_role, by_pawns, all }
    }
}

/// One side against the other.
pub struct FarContact<'a> {
    pub position: &'a Position,
    pub color: Color,
    pub enemy_king: Square,
    pub own: (&'a Activity, &'a FarReach),
    pub enemy: (&'a Activity, &'a FarReach),
}

impl FarContact<'_> {
    #[inline(always)]
    pub fn count(&self, tally: &mut impl Accumulator) {
        let FarContact { position, color, own: (own, far), enemy: (enemy, enemy_far), .. } = *self;
        let (board, mover) = (&position.board, usize::from(color == position.side));
        let [leaper, diagonal, straight, heavy] = far.by_role;
        let (light, guarded) = (leaper | diagonal, enemy.all_attacks());
        let lesser =
            [far.by_pawns, far.by_pawns, far.by_pawns | light, far.by_pawns | light | straight];
        for (role, (&men, lesser)) in enemy.pieces.iter().zip(lesser).enumerate() {
            let index = mover * ROLES + role;
            tally.add(EvalTerm::FarAttacked, index, size((men & far.all).0));
            tally.add(EvalTerm::FarByLesser, index, size((men & lesser).0));
            tally.add(EvalTerm::FarHanging, index, size(((men & far.all) - guarded).0));
        }
        let pawns = board.pieces(!color, Kind::Pawn) & far.all;
        tally.add(EvalTerm::FarPawn, 2 * mover, size((pawns - guarded).0));
        tally.add(EvalTerm::FarPawn, 2 * mover + 1, size((pawns - guarded - enemy_far.all).0));
        for (role, reach) in far.by_role.iter().enumerate() {
            tally.add(EvalTerm::FarMobility, role, size((*reach - guarded).0));
        }

        let (ring, open) = (enemy.king_attacks, !board.side(color));
        let is_shut_in = (ring - board.side(!color) - own.all_attacks()).is_empty();
        let weak = (ring & open) - enemy.attacks;
        let contact = heavy
            & weak
            & (own.attacked_twice | own.king_attacks | (own.attacks - own.role_attacks[3]));
        tally.add_if(EvalTerm::FarContact, mover, !contact.is_empty());
        tally.add_if(EvalTerm::DangerFarSquares, 0, !contact.is_empty());
        tally.add(EvalTerm::DangerFarSquares, 1, size((heavy & weak).0));
        tally.add(EvalTerm::DangerFarSquares, 2, size(((light | straight) & weak).0));
        let (king, empty) = (self.enemy_king.bitboard().0, !board.occupied().0);
        let (slanted, level) = (diagonals(king, empty), straights(king, empty));
        for (role, checks) in [jumps(king), slanted, level, slanted | level].into_iter().enumerate()
        {
            let safe = (far.by_role[role] & BitBoard(checks) & open) - guarded;
            tally.add_if(EvalTerm::DangerFarCheck, role, !safe.is_empty());
            tally.add_if(EvalTerm::FarMate, mover * ROLES + role, is_shut_in & !safe.is_empty());
        }
    }
}
