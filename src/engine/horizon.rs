//! Samples for the tuner: positions in which a search has trusted the evaluation, each with what a
//! search of two more turns finds there. They cost far less than games, and show what it overlooks.

use super::effort::Effort;
use super::experience::Experience;
use super::meter::Meter;
use super::node::Node;
use super::score::Value;
use super::searcher::{Searcher, Window};
use super::think::deepen;
use crate::rules::{Game, State};

const MOST_SAMPLES: usize = 10;
const NODES_FOR_A_SAMPLE: u64 = 20_000;
/// A position with a larger lead teaches little.
const MOST_LEAD: Value = 500;
const MOST_SURPRISE: Value = 900;

/// Each with its value to the side to move.
pub fn horizon_samples(game: &Game, effort: &Effort) -> Vec<(State, Value)> {
    let mut experience = Experience::for_nodes(NODES_FOR_A_SAMPLE);
    let mut searcher = Searcher::new(game, *effort, &mut experience);
    searcher.horizon = Some(Vec::new());
    deepen(&mut searcher, game, effort);
    let newest = searcher.horizon.take().into_iter().flatten().rev();
    let valued = |state: State| Some((searcher.value_at_horizon(&state)?, state));
    newest.filter_map(valued).map(|(value, state)| (state, value)).take(MOST_SAMPLES).collect()
}

impl Searcher<'_> {
    /// `None` if a capture gains at once, since the estimate is then not used.
    fn value_at_horizon(&mut self, state: &State) -> Option<Value> {
        self.meter = Meter::new(NODES_FOR_A_SAMPLE, self.effort.must_stop);
        let node = Node { turns: 1, ply: 1, ..Node::root(state) };
        let estimate = Some(self.estimate(&node, 0).value).filter(|it| it.abs() < MOST_LEAD)?;
        let calm = Window::above(estimate + 10);
        let mut value =
            Some(self.visit(&mut node.clone(), 0, calm)).filter(|&it| it <= calm.alpha)?;
        let window = Window { alpha: estimate - MOST_SURPRISE, beta: estimate + MOST_SURPRISE };
        for turns in 1..=2 {
            self.depth = turns * self.style.steps;
            value = self.visit(&mut node.clone(), self.depth, window);
        }
        (!self.meter.has_stopped).then_some(value.clamp(-1_200, 1_200))
    }
}
