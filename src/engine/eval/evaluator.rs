//! Puts the terms together.

use super::anatomy::Anatomies;
use super::contact::Contact;
use super::endings::{Endgame, WHOLE};
use super::far::{FarContact, FarReach};
use super::pawns;
use super::pieces::{self, Activity};
use super::sum::{Scales, Sum};
use super::terms::{Accumulator, EvalTerm};
use super::weights::Weights;
use super::worth::PAWN;
use crate::engine::processor::with_best_instructions;
use crate::engine::score::{Estimate, LARGEST_ESTIMATE, Tension, Value};
use crate::engine::style::Style;
use crate::rules::{Agenda, Board, Color, Kind, Memory, Part, Square, State, stir};

const KEPT_STRUCTURES: usize = 1 << 12;

pub struct Evaluator {
    scales: Scales,
    anatomies: Anatomies,
    style: Style,
    /// Hashes of pawns and kings, each with the sum of their terms for White.
    structures: Vec<(u64, i64)>,
}

impl Evaluator {
    pub fn new(weights: &Weights, anatomies: Anatomies, style: Style) -> Evaluator {
        let scales = Scales::new(weights, &anatomies, style.layers());
        let structures = vec![(0, 0); KEPT_STRUCTURES];
        Evaluator { scales, anatomies, style, structures }
    }

    /// For the side to move.
    pub fn estimate(&mut self, state: &State, agenda: Agenda) -> Estimate {
        with_best_instructions(
            #[inline(always)]
            || self.add_up(state, agenda),
        )
    }

    #[inline(always)]
    fn add_up(&mut self, state: &State, agenda: Agenda) -> Estimate {
        let (board, side) = (&state.position().board, state.position().side);
        let structure = self.structure(board);
        let mut sum = Sum::new(&self.scales, structure);
        let Some(activity) = count(state, &self.anatomies, &self.style, &mut sum) else {
            let sign = if board.king(side).is_some() { 1 } else { -1 };
            return Estimate { value: sign * LARGEST_ESTIMATE, ..Estimate::default() };
        };
        let Estimate { mut value, tension } = sum.estimate(activity[0].force + activity[1].force);
        value += pawn_due(state, agenda);
        if !self.style.adds_pawns {
            let ending = Endgame::of(board, side, &activity, value);
            value += value.signum() * ending.cornering().unwrap_or(0);
            value = value * ending.share() / WHOLE;
        }
        // The search's answers to tension are made for turns of one move.
        let tension = if self.style.is_plain() { tension } else { Tension::default() };
        Estimate { value: value.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE), tension }
    }

    #[inline(always)]
    fn structure(&mut self, board: &Board) -> i64 {
        let (pawns, kings) = (board.all(Kind::Pawn), board.all(Kind::King));
        let key =
            stir(stir(stir(0, pawns.0), kings.0), ((pawns | kings) & board.side(Color::White)).0);
        let kept = &mut self.structures[key as usize % KEPT_STRUCTURES];
        if kept.0 != key {
            let mut sum = Sum::new(&self.scales, 0);
            pawns::count(board, &mut sum);
            *kept = (key, sum.plain);
        }
        kept.1
    }
}

/// Counts all terms but those of `pawns`, to a tally for White, and leaves it to the side to move.
/// Gives White's activity and Black's, or nothing once a king is taken.
#[inline(always)]
pub fn count(
    state: &State,
    anatomies: &Anatomies,
    style: &Style,
    tally: &mut impl Accumulator,
) -> Option<[Activity; 2]> {
    let board = &state.position().board;
    let kings = [board.king(Color::White)?, board.king(Color::Black)?];
    // Each colour is written out, so that the compiler knows which way the board is turned.
    let white = pieces::count(state.position(), Color::White, kings, anatomies, tally);
    tally.change_sides();
    let black = pieces::count(state.position(), Color::Black, kings, anatomies, tally);
    let activity = [white, black];
    count_against(state, Color::Black, kings, &activity, tally);
    tally.change_sides();
    count_against(state, Color::White, kings, &activity, tally);
    if style.piece_moves_twice {
        count_far(state, kings, &activity, anatomies, tally);
    }
    if state.position().side == Color::Black {
        tally.change_sides();
    }
    tally.add_if(EvalTerm::Tempo, 0, state.moves_made() == 0);
    Some(activity)
}

/// Counts for White what each side can do with two moves of one piece, if its next turn has two.
#[inline(always)]
fn count_far(
    state: &State,
    kings: [Square; 2],
    activity: &[Activity; 2],
    anatomies: &Anatomies,
    tally: &mut impl Accumulator,
) {
    let position = state.position();
    let white = (&activity[0], &FarReach::of(position, Color::White, &activity[0], anatomies));
    let black = (&activity[1], &FarReach::of(position, Color::Black, &activity[1], anatomies));
    let has_two = |color| match state.memory() {
        Memory::Banks(banks) => banks.kept(color).0 > 0,
        _ => true,
    };
    for (color, own, enemy) in [(Color::White, white, black), (Color::Black, black, white)] {
        if has_two(color) {
            let enemy_king = kings[!color as usize];
            FarContact { position, color, enemy_king, own, enemy }.count(tally);
        }
        tally.change_sides();
    }
}

/// Counts the rest of one side's terms, once the activity of both is known.
#[inline(always)]
fn count_against(
    state: &State,
    color: Color,
    kings: [Square; 2],
    activity: &[Activity; 2],
    tally: &mut impl Accumulator,
) {
    let (board, is_to_move) = (&state.position().board, color == state.position().side);
    let (own, enemy) = (&activity[color as usize], &activity[!color as usize]);
    let enemy_king = kings[!color as usize];
    Contact { position: state.position(), board, color, is_to_move, enemy_king, own, enemy }
        .count(tally);
    let unmoved = state.position().unmoved & board.side(color);
    if !unmoved.is_disjoint(board.all(Kind::King)) {
        tally.add(EvalTerm::Castling, (unmoved.len() as usize - 1).min(2), 1);
    }
    if let Memory::Banks(banks) = state.memory() {
        let spent = if is_to_move { 2 * usize::from(state.moves_made()) } else { 0 };
        let halves = (usize::from(banks.kept(color).0) + 3 - spent).min(11);
        tally.add(EvalTerm::Bank, halves, 1);
        tally.add(EvalTerm::DangerBank, halves / 2, 1);
    }
}

/// White has put down or taken off a pawn at this move number, and Black has yet to.
fn pawn_due(state: &State, agenda: Agenda) -> Value {
    let position = state.position();
    match agenda.last() {
        _ if position.side == Color::White => 0,
        Some((Part::Place, _)) => -PAWN,
        Some((Part::Remove, _)) if !position.board.pieces(Color::White, Kind::Pawn).is_empty() => {
            PAWN
        }
        _ => 0,
    }
}
