//! The terms that pawns and kings decide alone. These seldom move, so the sum is worth keeping.

use super::squares::{
    FILE_A, beside, distance, distance_and_place, files_of, from_edge, northward, offset, seen_by,
    size, southward,
};
use super::terms::{Accumulator, EvalTerm};
use crate::rules::{BitBoard, Board, Color, Kind, Square};

/// The own and the enemy pawns, as a side sees them.
#[inline(always)]
pub fn pawns_seen_by(board: &Board, color: Color) -> [u64; 2] {
    [
        seen_by(color, board.pieces(color, Kind::Pawn)),
        seen_by(color, board.pieces(!color, Kind::Pawn)),
    ]
}

#[inline(always)]
pub fn passed(own: u64, enemy: u64) -> u64 {
    own & !southward((own | enemy | beside(enemy)) >> 8)
}

/// Counts for White.
#[inline(always)]
pub fn count(board: &Board, tally: &mut impl Accumulator) {
    for color in Color::BOTH {
        let [own, enemy] = pawns_seen_by(board, color);
        count_structure(own, enemy, tally);
        let king = |side| BitBoard(seen_by(color, board.pieces(side, Kind::King))).next_square();
        if let (Some(king), Some(enemy_king)) = (king(color), king(!color)) {
            count_squares(own, king, enemy_king, tally);
            count_passed(passed(own, enemy), king, enemy_king, tally);
            count_shelter(own, enemy, king, tally);
        }
        tally.change_sides();
    }
}

#[inline(always)]
fn add_by_rank(tally: &mut impl Accumulator, term: EvalTerm, squares: u64) {
    BitBoard(squares).iter().for_each(|square| tally.add(term, square.rank() as usize, 1));
}

#[inline(always)]
fn count_structure(own: u64, enemy: u64, tally: &mut impl Accumulator) {
    let (guarded, unopposed) = (own & beside(own) << 8, own & !southward(enemy >> 8));
    let isolated = own & !beside(files_of(own));
    let backward = own & !isolated & !northward(beside(own)) & (enemy >> 8 | beside(enemy) >> 16);
    tally.add(EvalTerm::Pawn, 0, size(own));
    tally.add(EvalTerm::Doubled, 0, size(own & southward(own >> 8)));
    tally.add(EvalTerm::Isolated, 0, size(isolated));
    tally.add(EvalTerm::Backward, 0, size(backward));
    tally.add(EvalTerm::WeakAndOpen, 0, size((isolated | backward) & unopposed));
    add_by_rank(tally, EvalTerm::Guarded, guarded);
    add_by_rank(tally, EvalTerm::Abreast, own & (own << 1) & !FILE_A);
    add_by_rank(
        tally,
        EvalTerm::Candidate,
        unopposed & !passed(own, enemy) & !isolated & !backward,
    );
    add_by_rank(tally, EvalTerm::PassedWithHelp, passed(own, enemy) & (guarded | beside(own)));
}

#[inline(always)]
fn count_squares(own: u64, king: Square, enemy_king: Square, tally: &mut impl Accumulator) {
    let mirror = if (king.file() as usize) < 4 { 7 } else { 0 };
    for square in BitBoard(own) {
        tally.add(EvalTerm::PawnRank, square.rank() as usize, 1);
        tally.add(EvalTerm::PawnFile, from_edge(square), 1);
        tally.add(EvalTerm::PawnSquare, square as usize ^ mirror, 1);
        let place = |king| distance_and_place(offset(Color::White, king, square)).1;
        tally.add(EvalTerm::PawnAroundOwnKing, place(king), 1);
        tally.add(EvalTerm::PawnAroundEnemyKing, place(enemy_king), 1);
    }
    tally.add(EvalTerm::KingRank, king.rank() as usize, 1);
    tally.add(EvalTerm::KingFile, from_edge(king), 1);
    tally.add(EvalTerm::KingSquare, king.rank() as usize * 4 + from_edge(king), 1);
}

#[inline(always)]
fn count_passed(passed: u64, king: Square, enemy_king: Square, tally: &mut impl Accumulator) {
    for square in BitBoard(passed) {
        let (ahead, rank) = (square.try_offset(0, 1).unwrap_or(square), square.rank() as usize);
        tally.add(EvalTerm::Passed, rank, 1);
        tally.add(EvalTerm::PassedFile, from_edge(square), 1);
        tally.add(EvalTerm::PassedOwnKing, rank, distance(king, ahead).min(5) as i32 - 3);
        tally.add(EvalTerm::PassedEnemyKing, rank, distance(enemy_king, ahead).min(5) as i32 - 3);
    }
}

#[inline(always)]
fn count_shelter(own: u64, enemy: u64, king: Square, tally: &mut impl Accumulator) {
    let (middle, ahead) = ((king.file() as usize).clamp(1, 6), u64::MAX << (king as usize & 56));
    for file in middle - 1..=middle + 1 {
        let nearest =
            |pawns: u64| (pawns & ahead & FILE_A << file).trailing_zeros() as usize / 8 % 8;
        let (shield, storm) = (nearest(own), nearest(enemy));
        let row = 8 * file.min(7 - file);
        tally.add(EvalTerm::Shield, row + shield, 1);
        if shield > 0 && storm == shield + 1 {
            tally.add(EvalTerm::BlockedStorm, storm, 1);
        } else {
            tally.add(EvalTerm::Storm, row + storm, 1);
        }
    }
    let nearest = BitBoard(own | enemy).iter().map(|pawn| distance(king, pawn)).min();
    tally.add(EvalTerm::KingToPawns, nearest.unwrap_or(0), 1);
}
