//! The terms that need both sides' attacks: threats, the way of passed pawns, the hunt of the king.

use super::anatomy::PieceClass;
use super::pawns::{passed, pawns_seen_by};
use super::pieces::Activity;
use super::squares::{beside, distance, northward, seen_by, size, southward};
use super::terms::{Accumulator, EvalTerm, ROLES};
use crate::rules::{BitBoard, Board, Color, Kind, Piece, Position, Rank, Square};

/// The four middle files, from the second rank to the fifth.
const MIDDLE: u64 = 0x0000_003c_3c3c_3c00;
const ENEMY_HALF: u64 = u64::MAX << 32;

/// One side against the other.
pub struct Contact<'a> {
    pub position: &'a Position,
    pub board: &'a Board,
    pub color: Color,
    pub is_to_move: bool,
    pub enemy_king: Square,
    pub own: &'a Activity,
    pub enemy: &'a Activity,
}

impl Contact<'_> {
    #[inline(always)]
    pub fn count(&self, tally: &mut impl Accumulator) {
        self.count_threats(tally);
        self.count_ground(tally);
        self.count_passed(tally);
        self.count_hunt(tally);
    }

    #[inline(always)]
    fn see(&self, squares: BitBoard) -> u64 {
        seen_by(self.color, squares)
    }

    #[inline(always)]
    fn count_threats(&self, tally: &mut impl Accumulator) {
        let Contact { board, color, own, enemy, .. } = *self;
        let (attacked, guarded) = (own.all_attacks(), enemy.all_attacks());
        let by = |role: PieceClass| own.role_attacks[role as usize];
        let (light, straight) =
            (by(PieceClass::Leaper) | by(PieceClass::Diagonal), by(PieceClass::Straight));
        let [_, _, middling, heavy] = enemy.pieces;
        let enemy_pawns = board.pieces(!color, Kind::Pawn);
        let officers = board.side(!color) - enemy_pawns - self.enemy_king.bitboard();
        let mover = usize::from(self.is_to_move);
        for at in officers & attacked {
            let is = |role: usize| usize::from(enemy.pieces[role].has(at));
            let index = mover * ROLES + is(1) + 2 * is(2) + 3 * is(3);
            tally.add(EvalTerm::Attacked, index, 1);
            tally.add_if(EvalTerm::AttackedByPawn, index, own.pawn_attacks.has(at));
            tally.add_if(EvalTerm::AttackedByLight, index, light.has(at));
            tally.add_if(EvalTerm::AttackedByStraight, index, straight.has(at));
            tally.add_if(EvalTerm::Hanging, mover, !guarded.has(at));
        }
        let by_lesser = officers & own.pawn_attacks | (middling | heavy) & light | heavy & straight;
        let in_danger = (by_lesser | ((officers & attacked) - guarded)).0;
        tally.add_if(EvalTerm::Fork, mover, in_danger & in_danger.wrapping_sub(1) != 0);
        let weak_pawns = (enemy_pawns & attacked) - enemy.pawn_attacks;
        tally.add(EvalTerm::AttackedPawn, mover, size(weak_pawns.0));
        tally.add(EvalTerm::HangingPawn, mover, size((weak_pawns - guarded).0));

        let empty = self.see(!board.occupied());
        let stepped = self.see(board.pieces(color, Kind::Pawn)) << 8 & empty;
        let pushed = stepped | (stepped & Rank::Third.bitboard().0) << 8 & empty;
        let safe = self.see((attacked | !guarded) - enemy.pawn_attacks);
        let hit = beside(pushed & safe) << 8 & self.see(officers);
        tally.add_if(EvalTerm::PushThreat, mover, hit != 0);
    }

    #[inline(always)]
    fn count_ground(&self, tally: &mut impl Accumulator) {
        let Contact { board, color, own, enemy, .. } = *self;
        let behind_pawns = southward(self.see(board.pieces(color, Kind::Pawn)) >> 8);
        let held = (own.attacks - enemy.all_attacks())
            | (own.attacked_twice - enemy.attacked_twice - enemy.pawn_attacks);
        tally.add(EvalTerm::Space, 0, size(MIDDLE & behind_pawns & !self.see(enemy.attacks)));
        tally.add(EvalTerm::Space, 1, size(ENEMY_HALF & self.see(held)));
    }

    #[inline(always)]
    fn count_passed(&self, tally: &mut impl Accumulator) {
        let Contact { board, color, own, enemy, .. } = *self;
        let [pawns, enemy_pawns] = pawns_seen_by(board, color);
        let (occupied, attacked) = (self.see(board.occupied()), self.see(enemy.all_attacks()));
        for square in BitBoard(passed(pawns, enemy_pawns) & u64::MAX << 24) {
            let (rank, ahead) = (square.rank() as usize, square.bitboard().0 << 8);
            let is_clear = |squares: u64, of: u64| squares & of == 0;
            tally.add_if(EvalTerm::PassedAndBlocked, rank, !is_clear(ahead, occupied));
            tally.add_if(EvalTerm::PassedMayStep, rank, is_clear(ahead, occupied | attacked));
            tally.add_if(
                EvalTerm::PassedEscorted,
                rank,
                !is_clear(ahead, self.see(own.all_attacks())),
            );
            tally.add_if(
                EvalTerm::PassedAndFree,
                rank,
                is_clear(northward(ahead), occupied | attacked),
            );
            let may_run = self.is_to_move && is_clear(northward(ahead), occupied);
            tally.add_if(EvalTerm::PassedAndToMove, rank, may_run);
            if enemy.force == 0 {
                let goal = Square::new(square.file(), color.rank(Rank::Eighth));
                let is_too_far =
                    distance(self.enemy_king, goal) + usize::from(self.is_to_move) > 8 - rank;
                tally.add_if(EvalTerm::Unstoppable, 0, is_too_far);
            }
        }
    }

    #[inline(always)]
    fn count_hunt(&self, tally: &mut impl Accumulator) {
        let Contact { board, color, own, enemy, enemy_king, .. } = *self;
        let (ring, defenders) = (enemy.king_attacks, board.side(!color));
        let flights = size((ring - defenders - own.all_attacks()).0).min(3) as usize;
        tally.add(EvalTerm::EnemyFlights, flights, 1);
        tally.add(EvalTerm::DangerFlights, flights, 1);

        let weak = (ring & own.attacks) - enemy.attacks;
        let safe = !enemy.all_attacks() | weak & own.attacked_twice;
        for (role, &checks) in own.checks.iter().enumerate() {
            let checks = checks - board.side(color);
            tally.add_if(EvalTerm::SafeCheck, role, !checks.is_disjoint(safe));
            tally.add_if(EvalTerm::DangerSafeCheck, role, !checks.is_disjoint(safe));
            tally.add_if(EvalTerm::DangerCheck, role, !checks.is_empty());
        }
        let has_heavy = !own.pieces[PieceClass::Heavy as usize].is_empty();
        tally.add(EvalTerm::DangerBase, has_heavy.into(), 1);
        tally.add_if(EvalTerm::DangerTempo, 0, self.is_to_move);
        tally.add(EvalTerm::DangerSquares, 0, size((ring & own.attacks).0));
        tally.add(EvalTerm::DangerSquares, 1, size((ring & own.attacked_twice).0));
        tally.add(EvalTerm::DangerSquares, 2, size(weak.0));
        let light = enemy.role_attacks[PieceClass::Leaper as usize]
            | enemy.role_attacks[PieceClass::Diagonal as usize];
        tally.add(EvalTerm::DangerSquares, 3, size((ring & light).0));

        let blockers = defenders | board.all(Kind::Pawn);
        let lines =
            self.position.pieces.attacks(Piece { color, kind: Kind::Queen }, enemy_king, blockers)
                - defenders;
        let shield = (ring.0 | ring.0 << 8 | ring.0 >> 8) & board.pieces(!color, Kind::Pawn).0;
        tally.add(EvalTerm::EnemyExposure, 0, size(lines.0));
        tally.add(EvalTerm::DangerExposure, 0, size(lines.0));
        tally.add(EvalTerm::DangerShield, size(shield).min(3) as usize, 1);
    }
}
