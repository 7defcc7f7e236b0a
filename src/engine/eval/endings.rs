//! Endings that a sum of terms misjudges.

use super::anatomy::PieceClass;
use super::pieces::Activity;
use super::squares::{distance, from_edge, size};
use crate::engine::score::Value;
use crate::rules::{BitBoard, Board, Color, Kind};

pub const WHOLE: i32 = 64;

/// The side that stands better, against the other.
pub struct Endgame<'a> {
    board: &'a Board,
    leader: Color,
    strong: &'a Activity,
    weak: &'a Activity,
}

impl<'a> Endgame<'a> {
    /// `lead` is that of `side`. White's activity comes first.
    #[inline(always)]
    pub fn of(board: &'a Board, side: Color, activity: &'a [Activity; 2], lead: Value) -> Self {
        let leader = if lead > 0 { side } else { !side };
        Endgame {
            board,
            leader,
            strong: &activity[leader as usize],
            weak: &activity[!leader as usize],
        }
    }

    /// How much of the lead counts, out of [`WHOLE`].
    #[inline(always)]
    pub fn share(&self) -> i32 {
        let Endgame { board, leader, strong, weak } = *self;
        if strong.force + weak.force >= 40 {
            return WHOLE;
        }
        let (pawns, lead) = (size(board.pieces(leader, Kind::Pawn).0), strong.force - weak.force);
        let has_heavy = |side: &Activity| !side.pieces[PieceClass::Heavy as usize].is_empty();
        if lead > 4 || has_heavy(strong) && !has_heavy(weak) {
            WHOLE
        } else if pawns == 0 {
            // A lead of one light piece does not mate.
            WHOLE / 8
        } else if self.has_only_opposite_colours() {
            (16 + 5 * pawns).min(WHOLE)
        } else {
            (44 + 5 * pawns).min(WHOLE)
        }
    }

    fn has_only_opposite_colours(&self) -> bool {
        let officers =
            self.board.occupied() - self.board.all(Kind::Pawn) - self.board.all(Kind::King);
        let bound = [self.strong.colourbound, self.weak.colourbound];
        bound.iter().all(|pieces| pieces.len() == 1)
            && officers == bound[0] | bound[1]
            && (officers & BitBoard::DARK_SQUARES).len() == 1
    }

    /// Against a king without pawns, the leader gains by driving it to a corner and coming near.
    /// This is not fitted: every such position is won, so games cannot tell them apart.
    #[inline(always)]
    pub fn cornering(&self) -> Option<Value> {
        let Endgame { board, leader, strong, weak } = *self;
        if strong.force <= weak.force || !board.pieces(!leader, Kind::Pawn).is_empty() {
            return None;
        }
        let (king, hunted) = (board.king(leader)?, board.king(!leader)?);
        let rank = hunted.rank() as usize;
        let outward = 6 - from_edge(hunted) - rank.min(7 - rank);
        let urgency = if weak.force == 0 { 3 } else { 1 };
        Some((urgency * (10 * outward + 8 * (7 - distance(king, hunted)))) as Value)
    }
}
