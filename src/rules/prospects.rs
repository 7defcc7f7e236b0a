//! What can still happen, found by walking every line from a state.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet, VecDeque};

use super::{Color, Game, Kind, Part, State, Step, Turn, draws, material, stir};

/// A walk gives up after so many states.
const MOST_STATES: usize = 100_000;
/// Where pawns move and men fall in so many ways, the lines do not run out.
const MOST_STRUCTURES: usize = 100;

/// Equal for states that have the same steps.
fn key(state: &State) -> u64 {
    stir(state.position_fingerprint(), state.turn_fingerprint())
}

fn next_steps(state: &State) -> Vec<Step> {
    state.open_parts().into_iter().flat_map(|part| state.steps(part)).collect()
}

/// What no move can bring back.
fn structure(state: &State) -> (u64, u32) {
    let board = &state.position().board;
    (board.all(Kind::Pawn).0, board.occupied().len())
}

impl Game {
    /// False if no run of legal turns ends in a win for this side. In doubt it is true.
    pub fn can_win(&self, color: Color) -> bool {
        let start = self.state();
        if start.memory().can_return_material() {
            return true;
        }
        // A change of the past can open any position, and its states never repeat.
        material::can_mate(start, color)
            && (start.rules().has_part(Part::Change) || some_line_may_win(start, color))
    }

    /// A turn with which the actor wins on the spot, if a short search finds one.
    pub fn winning_turn(&self) -> Option<Turn> {
        let (mut seen, winner) = (HashSet::new(), Some(self.actor()));
        let mut open = VecDeque::from([(self.state().clone(), Vec::new())]);
        while let Some((state, steps)) = open.pop_front().filter(|_| seen.len() < MOST_STATES) {
            for step in next_steps(&state) {
                let next = state.after(step);
                if !seen.insert(key(&next)) {
                    continue;
                }
                self.budget().spend(1);
                let steps = [&steps[..], &[step]].concat();
                let verdict = next.with_turn_ended().and_then(|ended| ended.verdict());
                if verdict.is_some_and(|outcome| outcome.winner == winner) {
                    return Some(Turn::new(&steps));
                }
                open.push_back((next, steps));
            }
        }
        None
    }
}

fn some_line_may_win(start: &State, color: Color) -> bool {
    // Each state with the lowest count of quiet turns at which it was reached.
    let (mut seen, mut structures) = (HashMap::new(), HashSet::new());
    let mut open = VecDeque::from([start.clone()]);
    while let Some(state) = open.pop_front() {
        if state.last_part().is_none() {
            match state.verdict() {
                Some(outcome) if outcome.winner == Some(color) => return true,
                None if !is_lost_cause(&state, color) => {}
                _ => continue,
            }
        }
        let stepped = next_steps(&state).into_iter().map(|step| state.after(step));
        for next in stepped.chain(state.with_turn_ended()) {
            let quiet_turns = next.position().quiet_turns;
            match seen.entry(key(&next)) {
                Entry::Occupied(earlier) if *earlier.get() <= quiet_turns => continue,
                entry => entry.insert_entry(quiet_turns),
            };
            structures.insert(structure(&next));
            open.push_back(next);
        }
        if seen.len() > MOST_STATES || structures.len() > MOST_STRUCTURES {
            return true;
        }
    }
    false
}

fn is_lost_cause(state: &State, color: Color) -> bool {
    !state.memory().can_return_material()
        && (draws::has_run_out(state) || material::is_too_little(state, color))
}
