//! Changes of the past. There are thousands, and each takes a replay to check, so few are searched:
//! the best at the root and in the answer to it, and elsewhere only those that must avert a loss.

use super::edge::Edge;
use super::node::Node;
use super::score::{INFINITY, Value, is_lost};
use super::searcher::{Searcher, Window};
use crate::rules::Step;

/// The changes that a node has yet to try.
#[derive(Default)]
pub struct Changes {
    /// The best comes last.
    promising: Option<Vec<Step>>,
    all: Option<std::vec::IntoIter<Step>>,
}

impl Searcher<'_> {
    pub fn find_root_changes(&mut self, root: &Node) {
        self.root_changes = self.best_changes(root, self.affordable(root, 4), 12);
    }

    /// How many changes can be checked with one of so many equal `parts` of the budget.
    fn affordable(&self, node: &Node, parts: u64) -> usize {
        (self.effort.nodes / parts / node.state.cost_of_a_step()).min(2_000) as usize
    }

    pub fn next_change(
        &mut self,
        node: &Node,
        changes: &mut Changes,
        depth: i32,
        best: Value,
    ) -> Option<Step> {
        let promising = changes.promising.get_or_insert_with(|| match node.turns {
            0 => self.root_changes.clone(),
            1 => self.best_changes(node, self.affordable(node, 32), depth as usize),
            _ => Vec::new(),
        });
        if !promising.is_empty() || !is_lost(best) {
            return promising.pop();
        }
        let all = changes.all.get_or_insert_with(|| self.candidates(node).into_iter());
        all.take_while(|_| self.meter.spend(node.state.cost_of_a_step()))
            .find(|&step| node.state.check(step).is_ok())
    }

    fn candidates(&mut self, node: &Node) -> Vec<Step> {
        self.meter.spend(6 * node.state.cost_of_a_step());
        node.state.likely_changes()
    }

    /// Of the `newest` candidates, the `most` that look best after the captures that they allow.
    fn best_changes(&mut self, node: &Node, newest: usize, most: usize) -> Vec<Step> {
        let mut best: Vec<(Value, Step)> = Vec::new();
        for step in self.candidates(node).into_iter().take(newest) {
            if self.meter.spend(node.state.cost_of_a_step()) && node.state.check(step).is_ok() {
                let child = &mut self.child(node, Edge::Step(step));
                // A glance at the captures is no search for the first turn.
                child.turns += 1;
                let alpha = if best.len() < most { -INFINITY } else { best[0].0 };
                let value = self.descend(node, child, 0, Window { alpha, beta: INFINITY });
                best.insert(best.partition_point(|&(other, _)| other < value), (value, step));
                best.drain(..best.len().saturating_sub(most));
            }
        }
        best.into_iter().map(|(_, step)| step).collect()
    }
}
