//! Beyond the horizon: playing out what wins material, until the position can be judged.
//!
//! Where one piece can move twice, captures alone are blind. So a first move may also be a step
//! toward a capture, and a second move the retreat after one.

use super::edge::{Code, Edge};
use super::node::Node;
use super::ordering::rank_capture;
use super::picker::{Pick, Picker, for_each_capture, is_losing, take_best};
use super::score::{BEST_GUESS, Estimate, INFINITY, LARGEST_ESTIMATE, Value, as_guess, is_lost};
use super::search::BestSoFar;
use super::searcher::{Searcher, Window};
use super::table::{Bound, TableEntry};
use super::tactics;
use crate::rules::{BitBoard, Move, Part, Step};

/// What a turn may gain beside material.
const MARGIN: Value = 130;
/// With an attack that counts this much, the first turn may also be a quiet check.
const LIVELY_ATTACK: Value = 32;

impl Searcher<'_> {
    pub fn quiesce(&mut self, node: &mut Node, key: u64, depth: i32, window: Window) -> Value {
        let known = self.table.get(key, node.turns);
        if let Some(known) = known.filter(|known| !window.is_open() && known.is_beyond(window.beta))
        {
            return known.value;
        }
        // Inside a turn the estimate only says which captures are worth a try, and a guess does that too.
        let (estimate, mut expected) = match node.guess.filter(|_| !node.is_before_moves()) {
            Some(guess) => {
                let value = guess.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
                (None, Estimate { value, ..Estimate::default() })
            }
            None => {
                let [estimate, corrected] = self.judge(node, key, known);
                (Some(estimate), corrected)
            }
        };
        let standing = if node.in_check || node.may_come(Part::Name) || node.is_stuck() {
            self.answer(node, depth, window)
        } else {
            #[cfg(feature = "internals")]
            if let Some(horizon) = self.horizon.as_mut().filter(|_| node.is_before_moves()) {
                horizon.extend(key.is_multiple_of(24).then(|| node.state.clone()));
            }
            if let Some(known) = known.filter(|_| self.style.is_plain()) {
                expected.value = known.improves(expected.value);
            }
            self.try_gains(node, expected, depth, window)
        };
        if is_lost(standing.value) && node.may_come(Part::Change) {
            return self.search(node, key, 1, window);
        }
        if standing.value == -INFINITY {
            return node.verdict().unwrap_or(expected.value);
        }
        if !self.meter.has_stopped {
            let (value, bound) =
                (standing.value, Bound::of(standing.value, window.alpha, window.beta));
            let best = if bound == Bound::AtMost { [Code::NONE; 2] } else { standing.codes() };
            self.table.put(key, node.turns, TableEntry { value, bound, depth: 0, estimate, best });
        }
        standing.value
    }

    /// Where the actor cannot stay as they are: the captures, and enough else to go on.
    fn answer(&mut self, node: &Node, depth: i32, mut window: Window) -> BestSoFar {
        let mut standing = BestSoFar::new(node, self.style.veto, -INFINITY);
        let mut picker = Picker::new(node, [Code::NONE; 2], self.buffers.pop().unwrap_or_default());
        while let Some(pick) = picker.next(node, self.history, &self.style) {
            let value = self.follow(node, &mut self.child(node, pick.choice), depth, window);
            standing.add(pick.choice, value);
            window.alpha = window.alpha.max(standing.value);
            if window.alpha >= window.beta
                || self.meter.has_stopped
                || pick.choice.is_quiet() && !is_lost(standing.value)
            {
                break;
            }
        }
        self.buffers.push(picker.into_buffer());
        standing
    }

    fn try_gains(
        &mut self,
        node: &Node,
        Estimate { value: estimate, tension }: Estimate,
        depth: i32,
        mut window: Window,
    ) -> BestSoFar {
        // Before its moves a side may stay as it is. After one, the opponent gets to answer.
        let floor = if node.is_before_moves() { estimate } else { -BEST_GUESS };
        if floor >= window.beta {
            return BestSoFar::new(node, false, floor);
        }
        let mut standing = BestSoFar::new(node, self.style.veto, floor);
        window.alpha = window.alpha.max(floor);
        let mut list = self.buffers.pop().unwrap_or_default();
        let margin = if self.style.is_double() { MARGIN - 30 } else { MARGIN };
        let needed = window.alpha - estimate - margin;
        self.list_gains(node, needed, depth, &mut list);
        if depth == 0 && tension.attack() >= LIVELY_ATTACK {
            tactics::list_checks(node, &self.style, &mut list);
        }
        while let Some(Pick { choice, .. }) = take_best(&mut list, 0) {
            if !choice.is_quiet() && is_losing(node, choice, &self.style) {
                continue;
            }
            let value = match choice {
                Edge::Step(Step::Move(mv))
                    if choice.is_quiet() && node.has_two_moves() && node.is_before_moves() =>
                {
                    self.approach(node, mv, needed, depth, window)
                }
                Edge::Step(Step::Move(_)) => {
                    self.follow(node, &mut self.child(node, choice), depth, window)
                }
                Edge::Step(step) => {
                    as_guess(self.follow(node, &mut node.cut_short(Some(step)), depth, window))
                }
                Edge::EndTurn => {
                    as_guess(self.follow(node, &mut node.cut_short(None), depth, window))
                }
            };
            standing.add(choice, value);
            window.alpha = window.alpha.max(standing.value);
            if window.alpha >= window.beta || self.meter.has_stopped {
                break;
            }
        }
        list.clear();
        self.buffers.push(list);
        if needed > 0 {
            // What was left out might have come this far.
            standing.value = standing.value.max(estimate + margin);
        }
        standing
    }

    /// Lists what may win more than `needed`, and in the middle of a turn the ways to end it.
    fn list_gains(&self, node: &Node, needed: Value, depth: i32, list: &mut Vec<Pick>) {
        let worth = &self.style.worth;
        // Later turns only take back, or the captures of a double-move game would never end.
        let last_mover = node.last_move.map_or(BitBoard::EMPTY, |mv| mv.to.bitboard());
        let is_early = depth > if self.style.two_moves { -2 } else { -6 };
        let victims = if is_early { BitBoard::FULL } else { last_mover };
        if node.may_come(Part::Move) || node.may_come(Part::Offer) {
            let needed_now = if node.has_two_moves() { needed / 2 } else { needed };
            for_each_capture(&node.state, victims, |mv| {
                if worth.gain(mv) > needed_now && tactics::is_best_promotion(&node.state, mv, worth)
                {
                    list.push(Pick::new(
                        Edge::of(mv),
                        rank_capture(node, mv, self.history, &self.style),
                    ));
                }
            });
        }
        if node.is_before_moves() {
            if self.style.piece_moves_twice && node.has_two_moves() && depth > -4 {
                let has_captured = node.last_move.is_some_and(|mv| mv.captured.is_some());
                let avenged = if has_captured { last_mover } else { BitBoard::EMPTY };
                let victims = if depth == 0 { BitBoard::FULL } else { avenged };
                tactics::list_approaches(&node.state, victims, avenged, needed, worth, list);
            }
            tactics::list_undone_captures(node, worth, list);
        } else if needed <= 0 || node.may_come(Part::Undo) {
            tactics::list_endings(node, &self.style, list);
        }
    }

    /// A quiet first move, and the captures that it has made possible.
    fn approach(
        &mut self,
        node: &Node,
        mv: Move,
        needed: Value,
        depth: i32,
        mut window: Window,
    ) -> Value {
        let between = &mut self.child(node, Edge::of(mv));
        if between.turns > node.turns {
            return self.follow(node, between, depth, window);
        }
        let mut best = -BEST_GUESS;
        for capture in tactics::captures_after(&node.state, &between.state, mv, &self.style.worth) {
            if self.style.worth.gain(capture) > needed
                && !is_losing(between, Edge::of(capture), &self.style)
                && best < window.beta
            {
                let child = &mut self.child(between, Edge::of(capture));
                best = best.max(self.follow(between, child, depth, window));
                window.alpha = window.alpha.max(best);
            }
        }
        best
    }

    #[inline]
    fn follow(&mut self, node: &Node, child: &mut Node, depth: i32, window: Window) -> Value {
        self.descend(node, child, depth - i32::from(child.turns > node.turns), window)
    }
}
