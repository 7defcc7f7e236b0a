//! Draws by repetition, count and material.
//!
//! `standing` is the positions that came to stand, the newest first.

use super::turn_rules::Agenda;
use super::{
    BitBoard, Color, Kind, Memory, Move, MoveKind, Part, Rank, Reason, State, material, movement,
};

pub fn forced(standing: &[&State]) -> Option<Reason> {
    let now = standing.first()?;
    // A refusable move is among the standing ones only once it has been accepted.
    let is_final =
        matches!(now.memory(), Memory::Refusable(_)) || !now.memory().can_return_material();
    if is_final && Color::BOTH.iter().all(|&color| material::is_bare(now, color)) {
        Some(Reason::InsufficientMaterial)
    } else if occurrences(now, standing) >= 5 {
        Some(Reason::FivefoldRepetition)
    } else {
        has_run_out(now).then_some(Reason::SeventyFiveTurns)
    }
}

pub fn claimable(standing: &[&State]) -> Option<Reason> {
    let now = standing.first()?;
    if now.series().is_some() {
        (now.position().quiet_turns >= 10).then_some(Reason::TenTurns)
    } else if occurrences(now, standing) >= 3 {
        Some(Reason::ThreefoldRepetition)
    } else {
        (now.position().quiet_turns >= 2 * 50).then_some(Reason::FiftyTurns)
    }
}

/// Seventy-five turns each have passed without a capture or a pawn's move.
pub fn has_run_out(state: &State) -> bool {
    state.position().quiet_turns >= 2 * 75
}

fn occurrences(now: &State, standing: &[&State]) -> usize {
    let same_board = |state: &&&State| {
        state.position().side == now.position().side
            && state.series() == now.series()
            && state.position().board == now.position().board
    };
    let repetition_key = RepetitionKey::of(now);
    standing
        .iter()
        .filter(same_board)
        .filter(|state| RepetitionKey::of(state) == repetition_key)
        .count()
}

/// All that decides what is legal next, beside the board and the side to move.
#[derive(PartialEq)]
struct RepetitionKey {
    unmoved: BitBoard,
    en_passant: BitBoard,
    /// The turn from its first move on. It differs on White's first turn, and in Twinkle.
    agenda: Agenda,
    banks: Option<[u16; 2]>,
    undoable: Vec<(Move, BitBoard)>,
}

impl RepetitionKey {
    fn of(state: &State) -> RepetitionKey {
        let (position, agenda) = (state.position(), state.agenda());
        let first_move = agenda.iter().position(|&(part, _)| part == Part::Move);
        let mut undoable = Vec::new();
        let mut banks = None;
        match *state.memory() {
            Memory::Banks(both) => {
                banks = Some([both.available(position).0, both.kept(!position.side).0]);
            }
            Memory::Undoable(_) => {
                undoable.extend(state.memory().traces().map(|trace| (trace.mv, trace.rights)));
                undoable.sort_by_key(|(mv, _)| mv.to);
            }
            _ => {}
        }
        let restorable = undoable.iter().fold(position.unmoved, |all, &(_, rights)| all | rights);
        let useful = useful_homes(state, restorable);
        undoable.iter_mut().for_each(|(_, rights)| *rights &= useful);
        RepetitionKey {
            unmoved: position.unmoved & useful,
            en_passant: usable_en_passant(state),
            agenda: &agenda[first_move.unwrap_or(agenda.len())..],
            banks,
            undoable,
        }
    }
}

/// Those of some unmoved pieces that can castle together, or have a Doublebarrel waiting.
pub fn useful_homes(state: &State, unmoved: BitBoard) -> BitBoard {
    let position = state.position();
    // A king's home is where it stands unmoved, or where an undo would put it back.
    let kings_moves = state.memory().traces().filter(|trace| trace.mv.kind == Kind::King);
    let left = kings_moves.map(|trace| trace.rights & trace.mv.from.bitboard());
    let kings = left.fold(position.castling_kings(), |all, one| all | one);
    let useful_to = |color: Color| {
        let own = unmoved & color.rank(Rank::First).bitboard();
        let can_castle = own.len() > 1 && !own.is_disjoint(kings);
        match can_castle {
            true => own,
            false if position.pieces.doublebarrel => own - kings,
            false => BitBoard::EMPTY,
        }
    };
    useful_to(Color::White) | useful_to(Color::Black)
}

fn usable_en_passant(state: &State) -> BitBoard {
    let position = state.position();
    let pawns = position.board.pieces(position.side, Kind::Pawn);
    let captures = position.moves_between(pawns, position.en_passant);
    if !captures.iter().any(|mv| mv.move_kind == MoveKind::EnPassant) {
        return BitBoard::EMPTY;
    }
    // One capture can make another legal later in the turn, so keep all that a pawn attacks.
    let attacked = |&square: &_| !movement::pawn_attacks(!position.side, square).is_disjoint(pawns);
    position.en_passant.iter().filter(attacked).collect()
}
