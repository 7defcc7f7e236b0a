//! Puzzles: found in games that the house plays carelessly against itself, and proved by the solver.

use super::coach::{Purpose, Tip};
use super::effort::Effort;
use super::solver::Solver;
use super::think::think;
use crate::rules::{Game, RuleSet, StartNumber, State, Turn, stir};

/// A puzzle is proved with at most so many nodes, so an answer to it is judged as quickly.
const NODES_TO_PROVE: u64 = 400_000;
const NODES_FOR_A_TURN: u64 = 2_000;
const NODES_TO_DEFEND: u64 = 5_000;
/// An ending that drags on seldom has just one way to win.
const MOST_TURNS: usize = 120;
/// A win that takes more moves cannot be proved to be the only one.
const MOST_MOVES: u16 = 4;
/// With fewer first steps to choose from, there is nothing to find.
const LEAST_CHOICE: usize = 6;

/// A position with exactly one way to win within so many turns.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub game: Game,
    pub turns: u16,
    pub solution: Turn,
}

/// What an attempt at a puzzle is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleReply {
    /// The turn still wins in time, and the opponent holds out with this.
    Defence(Turn),
    /// After this answer there is no win in time.
    Refutation(Turn),
}

/// The same rules, seed and nodes give the same puzzle, or none.
pub fn find_puzzle(
    rules: &RuleSet,
    seed: u64,
    mut nodes: u64,
    must_stop: &dyn Fn() -> bool,
) -> Option<Puzzle> {
    // Wins in two are costly to prove, so the last nodes are kept for wins in one.
    let (nodes_to_prove, kept) = (NODES_TO_PROVE.min(nodes / 3), nodes / 3 * 2);
    for number in 0.. {
        let game = careless_game(rules, stir(seed, stir(1, number)), &mut nodes, must_stop)?;
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let own = game.played().rev().filter(|(state, _)| Some(state.actor()) == winner);
        let ends: Vec<_> = own.zip([1, 2]).collect();
        for &((state, _), turns) in ends.iter().rev() {
            if state.moves_left() > MOST_MOVES / turns || turns == 2 && nodes < kept {
                continue;
            }
            let game = Game::from(state.without_past());
            let mut solver = Solver::new(&game, nodes.min(nodes_to_prove), must_stop);
            let solutions = solver.solve(turns, 2, &|_, _| ());
            nodes -= solver.nodes();
            if let [only] = &solutions.found[..]
                && solutions.is_complete
                && game.state().position().count_moves() as usize >= LEAST_CHOICE
            {
                return Some(Puzzle { game, turns: only.wins_in, solution: only.turn.clone() });
            }
        }
    }
    None
}

/// `None` once the nodes are spent.
fn careless_game(
    rules: &RuleSet,
    seed: u64,
    nodes: &mut u64,
    must_stop: &dyn Fn() -> bool,
) -> Option<Game> {
    let mut game = match rules.pieces().is_shuffled {
        true => State::shuffled(rules, StartNumber::by_lot(seed)).into(),
        false => Game::new(rules),
    };
    let full = Effort::nodes(NODES_FOR_A_TURN).seeded(seed).until(must_stop);
    // Setting a search up costs about this much, even if the game is over before its first turn.
    let setup = 200;
    let is_short =
        |game: &Game| game.turns().len() < MOST_TURNS && game.state().series() <= Some(MOST_MOVES);
    while is_short(&game) && game.claimable_draw().is_none() {
        *nodes = nodes.checked_sub(setup).filter(|_| !must_stop())?;
        // One side attacks, and the other overlooks much.
        let (turns, oversights) = match game.actor() as u64 == seed % 2 {
            true if game.rules().most_moves() == 1 => (3, 0),
            true => (1, 0),
            false => (1, 70),
        };
        // Few good turns lead to a quick mate, so a game opens almost at random.
        let noise = if game.turns().len() < 3 { 400 } else { 60 };
        let Some(thought) = think(&game, &Effort { turns, noise, oversights, ..full }) else {
            break;
        };
        *nodes = nodes.saturating_sub(thought.nodes);
        game.play(&thought.turn);
    }
    Some(game)
}

/// The answer to a turn in a puzzle that has `turns` left, this one included. `None` if it ends the game.
pub fn answer_attempt(
    game: &Game,
    turn: &Turn,
    turns: u16,
    must_stop: &dyn Fn() -> bool,
) -> Option<PuzzleReply> {
    let likely = think(&game.after(turn), &Effort::nodes(NODES_TO_DEFEND).until(must_stop))?.turn;
    let mut solver = Solver::new(game, 2 * NODES_TO_PROVE, must_stop);
    Some(match solver.is_solution(turn, turns) {
        Some(true) => PuzzleReply::Defence(likely),
        _ => PuzzleReply::Refutation(solver.refutation(turn, turns, &likely).unwrap_or(likely)),
    })
}

/// The turn that solves a puzzle with so many turns left.
pub fn solve_puzzle(game: &Game, turns: u16, must_stop: &dyn Fn() -> bool) -> Option<Tip> {
    let mut solver = Solver::new(game, 2 * NODES_TO_PROVE, must_stop);
    let solution = solver.solve(turns, 1, &|_, _| ()).found.pop()?;
    Some(Tip { turn: solution.turn, purpose: Purpose::WinsIn(solution.wins_in) })
}
