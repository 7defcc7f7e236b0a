//! Finds out why a written step fits no legal one.

use super::causes::{Cause, Misplaced, Owed};
use super::pattern::{Pattern, WrittenStep};
use super::words::WordRole;
use crate::rules::{
    BitBoard, Kind, Memory, Move, Part, Position, Rank, Square, State, Step, Wing, king_home,
};

/// `parts` are those that the word could belong to, and `illegal` the steps of them that it fits.
pub fn diagnose(
    state: &State,
    role: WordRole,
    term: &WrittenStep,
    parts: &[Part],
    illegal: &[Step],
) -> Cause {
    if let Some(reason) = illegal.iter().find_map(|&step| state.check(step).err()) {
        return Cause::Illegal(reason);
    }
    let Some(&part) = parts.last() else { return Cause::Misplaced(misplaced(state, role)) };
    let of_move = match (part, role, state.memory()) {
        (Part::Move | Part::Offer, ..) => diagnose_move(state.position(), term),
        (Part::Change, WordRole::Change(number), Memory::Past(past)) => {
            match past.index_of(number, state.actor()) {
                Some(index) => diagnose_move(&past.position_before(index), term),
                None => Some(Cause::NoSuchEarlierMove { number }),
            }
        }
        (Part::Undo, ..) => Some(Cause::NothingUndone),
        _ => None,
    };
    of_move.unwrap_or(Cause::NotOfPart(Owed::new(state, part)))
}

fn misplaced(state: &State, role: WordRole) -> Misplaced {
    let has = |part| state.rules().has_part(part);
    match (role, state.owed_part()) {
        (WordRole::Refuse | WordRole::Else, _) if !has(Part::Refuse) => {
            Misplaced::GameHasNoRefusals
        }
        (WordRole::Refuse, _) if state.last_part().is_none() => Misplaced::NothingToRefuse,
        (WordRole::Else, _) => Misplaced::NothingToReplace,
        (WordRole::Accept, _) => Misplaced::NothingToAccept,
        (WordRole::Change(_), _) if !has(Part::Change) => Misplaced::GameHasNoChanges,
        (WordRole::Change(_), _) => Misplaced::ChangeComesFirst,
        (WordRole::Pick | WordRole::Or, _) if !has(Part::Offer) => Misplaced::GameHasNoOffers,
        (_, Some(part)) => Misplaced::Owed(Owed::new(state, part)),
        (WordRole::Undo | WordRole::Bracketed, None) => Misplaced::NothingToUndoOrPush,
        (_, None) => end_of_turn(state),
    }
}

fn end_of_turn(state: &State) -> Misplaced {
    let (position, made) = (state.position(), state.moves_made());
    match (state.memory(), state.rules().most_moves()) {
        _ if state.last_part() != Some(Part::Move) => Misplaced::TurnHasEnded,
        _ if position.board.king(!position.side).is_none() => Misplaced::KingWasTaken,
        (_, 1) => Misplaced::OneMoveOnly,
        (Memory::Banks(banks), _) if banks.available(position).whole() == made => {
            Misplaced::BankIsSpent { halves: banks.available(position).0 }
        }
        _ if state.series() == Some(made) => Misplaced::SeriesIsFull { moves: made },
        (_, 2) if made == 2 => Misplaced::TwoMovesOnly,
        _ if position.gives_check() => Misplaced::CheckEndsTurn,
        _ => Misplaced::FirstTurnIsSingle,
    }
}

fn diagnose_move(position: &Position, term: &WrittenStep) -> Option<Cause> {
    match term {
        WrittenStep::Castling(wing) => position.check_castling(*wing).err().map(Cause::Illegal),
        WrittenStep::Move(pattern) => Some(diagnose_pattern(position, pattern)),
        _ => None,
    }
}

fn diagnose_pattern(position: &Position, pattern: &Pattern) -> Cause {
    if let Some(mv) = position.moves().into_iter().find(|&mv| pattern.covers(mv)) {
        return match mv.promotion {
            _ if pattern.captures && mv.captured.is_none() => {
                Cause::NothingToCapture { square: mv.to }
            }
            Some(_) if !pattern.promotes() => Cause::Unpromoted,
            Some(_) => Cause::WrongPromotion,
            None => Cause::NotLastRank,
        };
    }
    let against_check = position.moves_against_check();
    if let Some(&(_, reason)) = against_check.iter().find(|(mv, _)| pattern.covers(*mv)) {
        return Cause::Illegal(reason);
    }
    let (board, side) = (&position.board, position.side);
    let movers =
        pattern.from & pattern.kind.map_or(board.side(side), |kind| board.pieces(side, kind));
    let (from, to, captures) = (pattern.from.into(), pattern.to.into(), pattern.captures);
    let Some(piece) = movers.next_square().and_then(|from| board.kind_on(from)) else {
        return Cause::NoSuchPiece { piece: pattern.kind, from };
    };
    let attempts = movers.iter().flat_map(|from| pattern.to.iter().map(move |to| (from, to)));
    let mut special = attempts.filter_map(|(from, to)| diagnose_special(position, from, to));
    special.next().filter(|_| pattern.to.len() == 1).unwrap_or(Cause::CannotReach {
        piece,
        from,
        to,
        captures,
    })
}

/// Castling written as the king's move, and a pawn's capture of an empty square.
fn diagnose_special(position: &Position, from: Square, to: Square) -> Option<Cause> {
    let (board, side) = (&position.board, position.side);
    let mv = Move::new(board.kind_on(from)?, from, to, board.kind_on(to));
    if mv.kind == Kind::King {
        let wing = Wing::of(to, from);
        let is_leap = mv.displacement().0.abs() > 1 && to == position.castling_target(wing);
        let is_castling = match position.pieces.is_shuffled {
            true => {
                [from.rank(), to.rank()] == [side.rank(Rank::First); 2]
                    && (is_leap || board.pieces(side, Kind::Rook).has(to))
            }
            false => is_leap && from == king_home(side),
        };
        return position.check_castling(wing).err().filter(|_| is_castling).map(Cause::Illegal);
    }
    let (files, ranks) = mv.displacement();
    if mv.kind != Kind::Pawn
        || (files.abs(), ranks) != (1, side.forward())
        || board.occupied().has(to)
    {
        return None;
    }
    let beside = mv.victim_square().map_or(BitBoard::EMPTY, Square::bitboard);
    let looks_en_passant =
        to.rank() == side.rank(Rank::Sixth) && board.pieces(!side, Kind::Pawn).is_superset(beside);
    Some(match looks_en_passant {
        true if position.has_en_passant_rule() => Cause::NoEnPassant { square: to },
        true => Cause::NoEnPassantRule,
        false => Cause::NothingToCapture { square: to },
    })
}
