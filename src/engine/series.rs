//! Turns that grow ever longer. Alpha-beta would not see the end of one, so beams search them: for a
//! mate, then for the turns that look best, and then for the opponent's answer to each of those.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::beam::{Beam, Sequel, Series, keep_best, keep_varied, width_for};
use super::hunt::{Hunt, LEAST_HUNT, LONG_TURN, find_mate, mates_again, menace};
use super::node::Node;
use super::score::{LARGEST_ESTIMATE, Value, WIN, is_decided};
use super::searcher::Searcher;
use crate::rules::{State, Step, stir};

/// A search by time must have a turn when the time is up. So each round has four times the nodes
/// of the one before, and the first has at least these.
const LEAST_ROUND: u64 = 8_000;
const MOST_CANDIDATES: u64 = 4_000;
/// The opponent's newest mates are tried first on each candidate.
const KEPT_MATES: usize = 12;

/// A whole turn, with its value to the player who makes it.
type Candidate = (Series, Value);

impl Searcher<'_> {
    pub fn best_series(&mut self, start: &State) -> (Vec<Step>, Value) {
        let rounds = (self.effort.nodes / LEAST_ROUND).max(1).ilog2() / 2;
        let (mut best, mut hunt) = (None, Hunt::default());
        for round in (0..=rounds).rev() {
            let left = self.effort.nodes - self.meter.nodes;
            let nodes = if round == 0 { left } else { (left / 4 * 3) >> (2 * round) };
            let limit = self.meter.nodes + nodes;
            if let Some(mate) = hunt.go_on(start, nodes / 5 * 2, &mut self.meter) {
                return (mate, WIN - 1);
            }
            // In a short turn the hunt is soon over.
            let nodes = (limit.saturating_sub(self.meter.nodes)).max(nodes / 3);
            let most = (nodes / 60).clamp(1, MOST_CANDIDATES) as usize;
            let candidates = self.best_turns(start, nodes / 3, most);
            if self.meter.has_stopped && best.is_some() {
                break;
            }
            let answered = self.best_after_answer(&candidates, nodes / 3 * 2);
            // A round that was cut short may not have come to any safe turn yet.
            let is_sound = |it: &_| {
                !self.meter.has_stopped || matches!(it, (_, value) if *value > -LARGEST_ESTIMATE)
            };
            best = answered.filter(is_sound).or(best).or(candidates.into_iter().next());
        }
        best.map_or((Vec::new(), 0), |(series, value)| (series.steps, value))
    }

    /// For alpha-beta: whether the opponent, with many moves saved, mates after this first turn.
    pub fn allows_mate(&mut self, node: &Node) -> bool {
        let is_long = self.effort.hunts() && node.state.moves_left() >= LONG_TURN;
        is_long && self.has_mate(&node.state, (self.meter.nodes / 4).max(LEAST_HUNT))
    }

    fn has_known_mate(&mut self, state: &State) -> bool {
        self.mates.iter().any(|mate| mates_again(state, mate, &mut self.meter))
    }

    fn has_mate(&mut self, state: &State, nodes: u64) -> bool {
        if self.has_known_mate(state) {
            return true;
        }
        let Some(mate) = find_mate(state, nodes, &mut self.meter) else { return false };
        self.mates.insert(0, mate);
        self.mates.truncate(KEPT_MATES);
        true
    }

    fn best_after_answer(&mut self, candidates: &[Candidate], nodes: u64) -> Option<Candidate> {
        if self.overlooks || is_decided(candidates[0].1) {
            return None;
        }
        let limit = self.meter.nodes.saturating_add(nodes);
        let mut best: Option<(&Series, Value)> = None;
        for (series, estimate) in candidates {
            let to_beat = best.map_or(-WIN, |(_, value)| value);
            let value = match series.state.verdict() {
                Some(_) => *estimate,
                None => self.after_answer(&series.state, to_beat, nodes),
            };
            if self.meter.has_stopped {
                break;
            }
            if value > to_beat {
                best = Some((series, value));
            }
            if self.meter.nodes > limit {
                break;
            }
        }
        best.map(|(series, value)| (series.clone(), value))
    }

    /// The value of a turn that has led to `state`. The beams leave out most turns, so it is a guess.
    fn after_answer(&mut self, state: &State, to_beat: Value, nodes: u64) -> Value {
        if self.has_known_mate(state) {
            return -LARGEST_ESTIMATE;
        }
        let answer = self.best_turns(state, nodes / 50, 1)[0].1;
        let value = -answer.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
        let is_worth_a_hunt = value > to_beat || value == -LARGEST_ESTIMATE;
        if is_worth_a_hunt && self.has_mate(state, nodes / 5) { -LARGEST_ESTIMATE } else { value }
    }

    /// Up to `most` whole turns, the best first. There is one even without `nodes`.
    fn best_turns(&mut self, start: &State, nodes: u64, most: usize) -> Vec<Candidate> {
        let (mut beam, mut turns) = (Beam::new(start), Vec::new());
        let limit = self.meter.nodes.saturating_add(nodes);
        for left in (0..start.moves_left()).rev() {
            let (mut greedy, mut hunting, mut endings) = (Vec::new(), Vec::new(), Vec::new());
            let (evaluator, effort) = (&mut self.evaluator, &self.effort);
            beam.for_each_sequel(&mut self.meter, |sequel, state| {
                let error = effort.error(stir(state.position_fingerprint(), left.into()));
                if !state.may_end() {
                    let value = evaluator.estimate(state, state.agenda()).value + error;
                    greedy.push(Sequel { promise: value, ..sequel });
                    let menace = menace(state.position(), left);
                    return hunting.push(Sequel { promise: value / 8 + menace, ..sequel });
                }
                state.end_turn();
                let promise = match state.verdict() {
                    Some(outcome) => outcome.winner.map_or(0, |_| WIN - 1),
                    None => error - evaluator.estimate(state, state.agenda()).value,
                };
                endings.push(Sequel { promise, ..sequel });
            });
            keep_best(&mut endings, most);
            turns.extend(endings.iter().map(|ending| {
                let mut series = beam.line_of(ending);
                series.state.end_turn();
                (series, ending.promise)
            }));
            turns.sort_by_key(|&(_, value)| Reverse(value));
            turns.truncate(most);
            let nodes = limit.saturating_sub(self.meter.nodes);
            let width = if self.meter.has_stopped { 1 } else { width_for(nodes, left) };
            // A third of the beam goes for the king and for new queens, whatever that costs at first.
            keep_varied(&mut greedy, width - width / 3);
            keep_varied(&mut hunting, width);
            let taken: HashSet<_> = greedy.iter().map(|it| (it.line, it.mv)).collect();
            let others = hunting.into_iter().filter(|it| !taken.contains(&(it.line, it.mv)));
            greedy.extend(others.take(width / 3));
            beam.advance(&greedy);
        }
        turns
    }
}
