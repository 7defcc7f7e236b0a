//! The terms of one side's pieces: where they stand, and where they can go.

use cozy_chess::get_king_moves;

use super::anatomy::Anatomies;
use super::squares::{beside, files_of, offset, seen_by, size, southward};
use super::terms::{Accumulator, EvalTerm, ROLES};
use crate::rules::{BitBoard, Color, Kind, Piece, Position, Square};

/// What one side's men do.
#[derive(Default)]
pub struct Activity {
    /// What its pawns and pieces attack, and what its king does.
    pub attacks: BitBoard,
    pub king_attacks: BitBoard,
    pub pawn_attacks: BitBoard,
    pub attacked_twice: BitBoard,
    /// By role: where they stand, what they attack, and where they could give check.
    pub pieces: [BitBoard; ROLES],
    pub role_attacks: [BitBoard; ROLES],
    pub checks: [BitBoard; ROLES],
    pub colourbound: BitBoard,
    /// The sum of their usual mobility: a measure of material that needs no weights.
    pub force: i32,
}

impl Activity {
    #[inline(always)]
    pub fn all_attacks(&self) -> BitBoard {
        self.attacks | self.king_attacks
    }
}

/// Counts what needs no knowledge of the other side's activity.
#[inline(always)]
pub fn count(
    position: &Position,
    color: Color,
    kings: [Square; 2],
    anatomies: &Anatomies,
    tally: &mut impl Accumulator,
) -> Activity {
    let Position { board, pieces, .. } = position;
    let (king, enemy_king) = (kings[color as usize], kings[!color as usize]);
    let (occupied, pawn_attacks) = (board.occupied(), board.pawn_attacks(color));
    let mut activity = Activity {
        attacks: pawn_attacks,
        pawn_attacks,
        king_attacks: get_king_moves(king),
        ..Activity::default()
    };
    // Turning the board twice gives it back.
    let (see, unsee) = (|it| seen_by(color, it), |it| BitBoard(seen_by(color, BitBoard(it))));
    let (own_pawns, enemy_pawns) =
        (board.pieces(color, Kind::Pawn), board.pieces(!color, Kind::Pawn));
    let stuck = own_pawns & unsee(see(occupied) >> 8 | 0xff_ffff);
    let safe = !(stuck | king.bitboard() | board.pawn_attacks(!color));
    let (own_files, enemy_files) = (files_of(own_pawns.0), files_of(enemy_pawns.0));
    let outposts = pawn_attacks - unsee(southward(beside(see(enemy_pawns)) >> 8) | 0xff_ffff);
    let behind_pawns = unsee(see(own_pawns | enemy_pawns) >> 8);
    let ring = get_king_moves(enemy_king);
    let zone = ring | unsee(see(ring) >> 8);
    let pawn_count = size(own_pawns.0);

    board.for_each_officer(
        color,
        #[inline(always)]
        |piece, from| {
            let anatomy = &anatomies[piece.kind as usize];
            let (role, attacks) = (anatomy.role as usize, pieces.attacks(piece, from, occupied));
            let mobility = size((attacks & safe).0);
            let on = |squares: u64| (squares >> from as usize & 1) as usize;
            tally.add_piece(piece.kind, Square::new(from.file(), color.rank(from.rank())));
            tally.add(EvalTerm::WithPawns, role, pawn_count - 5);
            tally.add(EvalTerm::Mobility, role, mobility - anatomy.mobility);
            tally.add(EvalTerm::Cramped, role * 8 + mobility.min(7) as usize, 1);
            tally.add(EvalTerm::FilePawns, role * 4 + 2 * on(own_files) + on(enemy_files), 1);
            tally.add(EvalTerm::Cover, role * 4 + 2 * on(outposts.0) + on(behind_pawns.0), 1);
            tally
                .add_near_kings(role, [offset(color, king, from), offset(color, enemy_king, from)]);
            tally.add_if(EvalTerm::DangerNear, role, !attacks.is_disjoint(zone));
            tally.add_if(EvalTerm::DangerNext, role, !attacks.is_disjoint(ring));
            // A piece attacks the king from where its mirror image, on the king's square, attacks.
            activity.checks[role] |=
                attacks & pieces.attacks(Piece { color: !color, ..piece }, enemy_king, occupied);
            if anatomy.is_colourbound {
                activity.colourbound |= from.bitboard();
            }
            activity.attacked_twice |= activity.attacks & attacks;
            activity.attacks |= attacks;
            activity.role_attacks[role] |= attacks;
            activity.pieces[role] |= from.bitboard();
            activity.force += anatomy.mobility;
        },
    );
    let has = |squares| !activity.colourbound.is_disjoint(squares);
    match (has(BitBoard::DARK_SQUARES), has(BitBoard::LIGHT_SQUARES)) {
        (true, true) => tally.add(EvalTerm::BothColours, 0, 1),
        (false, false) => {}
        (is_dark, _) => {
            let colour = if is_dark { BitBoard::DARK_SQUARES } else { BitBoard::LIGHT_SQUARES };
            let balance = |pawns: BitBoard| 2 * size((pawns & colour).0) - size(pawns.0);
            tally.add(EvalTerm::PawnsOnColour, 0, balance(own_pawns));
            tally.add(
                EvalTerm::PawnsOnColour,
                1,
                balance(own_pawns & unsee(see(enemy_pawns) >> 8)),
            );
        }
    }
    for (role, pieces) in activity.pieces.iter().enumerate() {
        tally.add_if(EvalTerm::Pair, role, pieces.0 & pieces.0.wrapping_sub(1) != 0);
    }
    activity
}
