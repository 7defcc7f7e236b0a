//! A player that takes the best by material of up to 5,000 whole turns.

use doublepost::internals::engine::Worth;
use doublepost::internals::rules::{Color, Game, State, Step, Turn};
use fastrand::Rng;

use crate::arena::Player;

const MOST_TURNS: usize = 5_000;

pub struct Greedy;

struct Choosing {
    actor: Color,
    worth: Worth,
    rng: Rng,
    seen: usize,
    best: Option<(i32, Turn)>,
}

impl Player for Greedy {
    fn turn(&mut self, game: &Game, seed: u64) -> Option<Turn> {
        let rng = Rng::with_seed(seed << 16 | game.turns().len() as u64);
        let worth = Worth::in_game(&game.state().position().pieces);
        let mut choosing = Choosing { actor: game.actor(), worth, rng, seen: 0, best: None };
        choosing.extend(game.state(), &mut Vec::new());
        choosing.best.map(|(_, turn)| turn)
    }
}

impl Choosing {
    /// Goes through the turns in a random order, so that any of equal ones may be taken.
    fn extend(&mut self, state: &State, steps: &mut Vec<Step>) {
        if state.may_end() {
            let mut after = state.clone();
            after.end_turn();
            let value = self.value(&after);
            self.seen += 1;
            if self.best.as_ref().is_none_or(|(best, _)| value > *best) {
                self.best = Some((value, Turn::new(steps)));
            }
        }
        let mut candidates: Vec<Step> =
            state.open_parts().into_iter().flat_map(|part| state.candidates(part)).collect();
        self.rng.shuffle(&mut candidates);
        for step in candidates {
            if self.seen < MOST_TURNS && state.check(step).is_ok() {
                steps.push(step);
                self.extend(&state.after(step), steps);
                steps.pop();
            }
        }
    }

    /// It sees a win or loss on the board too.
    fn value(&self, state: &State) -> i32 {
        let board = &state.position().board;
        let material = |color| {
            board
                .side(color)
                .iter()
                .filter_map(|at| board.kind_on(at))
                .map(|kind| self.worth.of(kind))
                .sum::<i32>()
        };
        match state.verdict().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == self.actor => i32::MAX,
            Some(_) => i32::MIN,
            None => material(self.actor) - material(!self.actor),
        }
    }
}
