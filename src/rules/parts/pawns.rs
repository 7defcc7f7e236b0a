//! What the Avalanche family does to enemy pawns, and naming a pawn that was pushed to the end.

use crate::rules::illegal::require;
use crate::rules::position::BACK_RANKS;
use crate::rules::{BitBoard, Illegal, Kind, Piece, Position, Square, Step};

fn enemy_pawns(position: &Position) -> BitBoard {
    position.board.pieces(!position.side, Kind::Pawn)
}

pub fn pushes(position: &Position) -> Vec<Step> {
    let push = |from| Some(Step::Push { from, to: (!position.side).ahead_of(from)? });
    enemy_pawns(position).iter().filter_map(push).collect()
}

pub fn retreats(position: &Position) -> Vec<Step> {
    let retreat = |from| Some(Step::Retreat { from, to: position.side.ahead_of(from)? });
    enemy_pawns(position).iter().filter_map(retreat).collect()
}

pub fn placements() -> Vec<Step> {
    Square::ALL.map(Step::Place).to_vec()
}

pub fn removals(position: &Position) -> Vec<Step> {
    enemy_pawns(position).iter().map(Step::Remove).collect()
}

pub fn namings(position: &Position) -> Vec<Step> {
    let Some(square) = position.unnamed_pawn() else { return Vec::new() };
    position.pieces.promotions().map(|kind| Step::Name(square, kind)).collect()
}

/// A push into check is legal, and loses.
pub fn check_push(position: &Position, to: Square) -> Result<(), Illegal> {
    require(!position.board.occupied().has(to), Illegal::Occupied { square: to })
}

pub fn check_shift(
    position: &Position,
    from: Option<Square>,
    to: Option<Square>,
) -> Result<(), Illegal> {
    if let Some(to) = to {
        require(!BACK_RANKS.has(to), Illegal::PawnOnEdgeRank)?;
        check_push(position, to)?;
    }
    let mut after = position.clone();
    shift(&mut after, from, to);
    require(!after.in_check(after.side), Illegal::ExposesKing)
}

pub fn check_naming(position: &Position, square: Square, kind: Kind) -> Result<(), Illegal> {
    let mut after = position.clone();
    name(&mut after, square, kind);
    require(after.gives_check() || after.count_moves() > 0, Illegal::LeavesNoMove)
}

/// Moves an enemy pawn. `None` is off the board.
pub fn shift(position: &mut Position, from: Option<Square>, to: Option<Square>) {
    if let Some(from) = from {
        position.board.clear(from);
    }
    if let Some(to) = to {
        position.board.put(to, Piece { color: !position.side, kind: Kind::Pawn });
    }
    position.eventful = true;
}

pub fn name(position: &mut Position, square: Square, kind: Kind) {
    position.board.clear(square);
    position.board.put(square, Piece { color: position.side, kind });
}
