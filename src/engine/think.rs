//! Finding a turn: searching ever deeper until the budget is spent.

use super::edge::{Code, Edge};
use super::effort::Effort;
use super::experience::Experience;
use super::hunt::{Hunt, LEAST_HUNT, LONG_TURN};
use super::node::Node;
use super::picker::Picker;
use super::score::{INFINITY, Score, Value, WIN, is_decided};
use super::searcher::{Searcher, Window};
use super::solver::{Solution, Solver};
use crate::rules::{Game, Part, Step, Turn};

const MOST_DEPTH: i32 = 60;
const MOST_NODES_TO_SOLVE: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thought {
    pub turn: Turn,
    /// From the side of the player whose turn it is.
    pub score: Score,
    pub nodes: u64,
}

/// The best turn that the effort finds. Any effort finds a legal one, unless the game is over.
pub fn think(game: &Game, effort: &Effort) -> Option<Thought> {
    // The beams of a series keep no table.
    let nodes = if game.state().series().is_some() { 0 } else { effort.nodes };
    Experience::for_nodes(nodes).think(game, effort)
}

impl Experience {
    /// Like [`think`], with what the earlier searches of this game have learnt.
    pub fn think(&mut self, game: &Game, effort: &Effort) -> Option<Thought> {
        self.table.grow_older();
        game.outcome()
            .is_none()
            .then(|| deepen(&mut Searcher::new(game, *effort, self), game, effort))
    }
}

pub(super) fn deepen(searcher: &mut Searcher, game: &Game, effort: &Effort) -> Thought {
    let root = Node::root(game.state());
    if root.state.series().is_some() {
        let (steps, value) = searcher.best_series(&root.state);
        return Thought {
            turn: Turn::new(&steps),
            score: Score::of(value),
            nodes: searcher.meter.nodes,
        };
    }
    if root.may_come(Part::Change) {
        searcher.find_root_changes(&root);
    }
    let (mut value, mut hunt) = (0, Hunt::default());
    let mut may_solve = effort.hunts();
    // A first look at each first step gives some turn soon. Then depths are whole turns,
    // unless each step is a move.
    let (steps, is_double) = (searcher.style.steps, searcher.style.is_double());
    let depths = (1..=MOST_DEPTH.min(effort.turns * steps))
        .filter(|&it| it == 1 || it % steps == 0 || is_double);
    for depth in depths {
        if effort.hunts() && root.state.moves_left() >= LONG_TURN {
            let nodes = (2 * searcher.meter.nodes).max(LEAST_HUNT).min(effort.nodes / 4);
            if let Some(mate) = hunt.go_on(&root.state, nodes, &mut searcher.meter) {
                searcher.best = Some((mate, WIN - 1));
                break;
            }
        }
        value = searcher.search_around(&root, depth, value);
        if searcher.meter.has_stopped || value == WIN - 1 {
            break;
        }
        let is_slow_win = matches!(Score::of(value), Score::WinsIn(3..));
        if is_slow_win
            && std::mem::take(&mut may_solve)
            && let Some(Solution { turn, wins_in }) = searcher.quick_win(game)
        {
            return Thought { turn, score: Score::WinsIn(wins_in), nodes: searcher.meter.nodes };
        }
    }
    let (steps, value) = searcher.best.take().unwrap_or_else(|| searcher.first_guess(root));
    Thought { turn: Turn::new(&steps), score: Score::of(value), nodes: searcher.meter.nodes }
}

impl Searcher<'_> {
    /// Pruning can hide a win in two behind a slower one. The solver prunes nothing.
    fn quick_win(&mut self, game: &Game) -> Option<Solution> {
        let nodes = ((self.effort.nodes - self.meter.nodes) / 2).min(MOST_NODES_TO_SOLVE);
        let mut solver = Solver::new(game, nodes, self.effort.must_stop);
        let solution = solver.solve(2, 1, &|_, _| ()).found.pop();
        self.meter.spend(solver.nodes());
        solution
    }

    /// A narrow window around the last value is quicker. It is widened until the value is inside.
    fn search_around(&mut self, root: &Node, depth: i32, guess: Value) -> Value {
        self.depth = depth;
        let narrow = if self.style.is_double() { 16 } else { 16 * self.style.steps };
        let mut width = if depth < 4 || is_decided(guess) { 2 * INFINITY } else { narrow };
        let bounded = |value: Value| value.clamp(-INFINITY, INFINITY);
        let mut window = Window { alpha: bounded(guess - width), beta: bounded(guess + width) };
        loop {
            let value = self.visit(&mut root.clone(), depth, window);
            if self.meter.has_stopped || window.alpha < value && value < window.beta {
                return value;
            }
            width = (2 * width).min(2 * INFINITY);
            if value <= window.alpha {
                window.alpha = bounded(value - width);
            } else {
                window.beta = bounded(value + width);
            }
        }
    }

    /// A turn of the steps that look best, for a budget too small to search one.
    fn first_guess(&mut self, mut node: Node) -> (Vec<Step>, Value) {
        let (mut steps, value) = (Vec::new(), self.estimate(&node, 0).value);
        while node.is_first_turn() && !node.state.may_end() {
            let mut picker = Picker::new(&node, [Code::NONE; 2], Vec::new());
            let mut next = || picker.next(&node, self.history, &self.style).map(|pick| pick.choice);
            let choice = next().or_else(|| node.state.steps(Part::Change).next().map(Edge::Step));
            match choice {
                Some(Edge::Step(Step::Move(mv))) if self.style.veto => {
                    steps.extend(node.state.proposal(mv, next().and_then(Edge::as_move)));
                    break;
                }
                Some(Edge::Step(step)) => {
                    steps.push(step);
                    node.choose(Edge::Step(step), &self.style);
                }
                _ => break,
            }
        }
        (steps, value)
    }
}
