//! The search proper: alpha-beta over steps, with a narrow window for all but the best line.

use arrayvec::ArrayVec;

use super::changes::Changes;
use super::edge::{Code, Edge};
use super::extension::Singularity;
use super::node::Node;
use super::picker::{Pick, Picker};
use super::pruning::{Outlook, Treatment};
use super::score::{INFINITY, Value, WIN, is_final, is_lost};
use super::searcher::{FIFTY_TURNS_EACH, Searcher, Window};
use super::table::{Bound, TableEntry};
use crate::rules::{Move, Part};

/// The best that a node's choices have reached.
pub struct BestSoFar {
    pub value: Value,
    pub choice: Option<Edge>,
    /// Under a veto: the best move, which the opponent will stop.
    vetoed: Option<(Value, Option<Move>)>,
}

impl BestSoFar {
    /// `floor` is what the actor can have without any of the choices.
    pub fn new(node: &Node, has_veto: bool, floor: Value) -> BestSoFar {
        let is_vetoed =
            has_veto && node.state.faces_veto() && node.state.position().count_moves() > 1;
        BestSoFar { value: floor, choice: None, vetoed: is_vetoed.then_some((floor, None)) }
    }

    /// Takes in a choice. Says whether the value rose.
    #[inline]
    pub fn add(&mut self, mut choice: Edge, mut value: Value) -> bool {
        if let (Some(vetoed), Some(mv)) = (&mut self.vetoed, choice.as_move())
            && value > vetoed.0
        {
            let (second_value, Some(second)) = std::mem::replace(vetoed, (value, Some(mv))) else {
                return false;
            };
            (value, choice) = (second_value, Edge::of(second));
        }
        let has_risen = value > self.value;
        if has_risen {
            (self.value, self.choice) = (value, Some(choice));
        }
        has_risen
    }

    fn vetoed_move(&self) -> Option<Move> {
        self.vetoed.and_then(|(_, mv)| mv)
    }

    pub fn codes(&self) -> [Code; 2] {
        let codes = [self.choice.map(Edge::code), self.vetoed_move().map(Code::of)];
        codes.map(Option::unwrap_or_default)
    }
}

/// How one choice is to be searched.
struct Trial {
    choice: Edge,
    extension: i32,
    /// So many plies less at first.
    reduction: i32,
    is_first: bool,
}

impl Searcher<'_> {
    pub fn search(&mut self, node: &mut Node, key: u64, depth: i32, window: Window) -> Value {
        let known = self.table.get(key, node.turns);
        if let Some(known) = known
            && !window.is_open()
            && known.depth >= depth.max(1)
            && known.is_beyond(window.beta)
            && node.state.position().quiet_turns < FIFTY_TURNS_EACH - 10
        {
            return known.value;
        }
        let [estimate, corrected] = self.judge(node, key, known);
        let outlook = Outlook::new(node, corrected, known, depth, window, &self.style);
        if node.is_before_moves() && !node.in_check {
            node.earlier[node.actor as usize] = outlook.estimate;
        }
        if let Some(value) = self.cut_off_early(node, &outlook, window) {
            return value;
        }
        let extension = match self.singular_extension(node, known, &outlook, window) {
            Singularity::Extend(plies) => plies,
            Singularity::MultiCut(value) => return value,
        };
        self.history.forget_killers_below(node);
        let remembered = known.map_or([Code::NONE; 2], |known| known.best);
        let mut picker = Picker::new(node, remembered, self.buffers.pop().unwrap_or_default());
        // Past the horizon the first turn goes on only as far as it must, or captures.
        picker.skips_quiet = depth <= 0 && picker.may_end();
        let standing = self.try_choices(node, &mut picker, &outlook, extension, window);
        self.buffers.push(picker.into_buffer());
        if self.meter.has_stopped {
            return 0;
        }
        if standing.value == -INFINITY {
            return node.verdict().unwrap_or(estimate.value);
        }
        let (value, bound) = (standing.value, Bound::of(standing.value, window.alpha, window.beta));
        self.learn_correction(node, &outlook, &standing, bound);
        let best = if bound == Bound::AtMost { [Code::NONE; 2] } else { standing.codes() };
        self.table.put(
            key,
            node.turns,
            TableEntry { value, bound, depth: outlook.depth, estimate: Some(estimate), best },
        );
        value
    }

    /// Only a value that no capture explains says something about the estimate.
    fn learn_correction(&mut self, node: &Node, outlook: &Outlook, best: &BestSoFar, bound: Bound) {
        let surprise = best.value - outlook.estimate;
        let is_quiet = best.choice.is_some_and(Edge::is_quiet);
        let is_telling = match bound {
            Bound::AtMost => surprise < 0,
            Bound::AtLeast => surprise > 0 && is_quiet,
            _ => is_quiet,
        };
        if is_telling && self.style.is_plain() && !node.in_check && !is_final(best.value) {
            self.corrections.learn(node, surprise, outlook.depth);
        }
    }

    /// The remembered choice gets `extension` plies more.
    pub fn try_choices(
        &mut self,
        node: &Node,
        picker: &mut Picker,
        outlook: &Outlook,
        extension: i32,
        mut window: Window,
    ) -> BestSoFar {
        let mut standing = BestSoFar::new(node, self.style.veto, -INFINITY);
        let mut changes =
            (self.style.changes && node.may_come(Part::Change)).then(Changes::default);
        let mut failed = ArrayVec::<Edge, 24>::new();
        let mut tried = 0;
        while let Some(pick) = picker.next(node, self.history, &self.style).or_else(|| {
            let step = self.next_change(node, changes.as_mut()?, outlook.depth, standing.value)?;
            Some(Pick::new(Edge::Step(step), 0))
        }) {
            // Nothing is left out while all that was tried loses, so that a win is a proof.
            let treatment = if is_lost(standing.value) {
                Treatment::Reduce(0)
            } else {
                outlook.treatment(node, &pick, tried, window.alpha, &self.style)
            };
            let Treatment::Reduce(reduction) = treatment else {
                picker.skips_quiet |= treatment == Treatment::SkipAllQuiet;
                continue;
            };
            let is_first = standing.value == -INFINITY;
            let extension = if pick.is_remembered() { extension } else { 0 };
            let trial = Trial { choice: pick.choice, extension, reduction, is_first };
            let (value, ends_turn) = self.try_choice(node, outlook, trial, window);
            tried += 1;
            if self.meter.has_stopped {
                break;
            }
            if standing.add(pick.choice, value) && standing.value > window.alpha {
                if node.is_first_turn() && outlook.is_best_line && ends_turn {
                    self.note_best_turn(node, &standing);
                }
                window.alpha = standing.value;
                if window.alpha >= window.beta {
                    self.history.reward(
                        node,
                        pick.choice,
                        &failed,
                        outlook.depth + 2 * i32::from(self.style.is_double()),
                    );
                    break;
                }
            } else if value <= window.alpha {
                let _ = failed.try_push(pick.choice);
            }
            picker.skips_quiet |= !is_lost(standing.value) && outlook.is_hopeless(window.alpha);
        }
        standing
    }

    /// The value of a choice, and whether it ends the turn.
    #[inline]
    fn try_choice(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        Trial { choice, extension, reduction, is_first }: Trial,
        window: Window,
    ) -> (Value, bool) {
        let child = &mut self.child(node, choice);
        let checks = child.in_check
            && (!self.style.two_moves || self.style.is_double())
            && child.turns > node.turns
            && node.ply < 40;
        let depth = outlook.depth - 1 + if checks { extension.max(1) } else { extension };
        let relief = i32::from(child.in_check && !self.style.is_plain());
        let reduced = (depth - (reduction - relief).max(0)).max(depth.min(1));
        let should_refute = outlook.should_refute == (child.actor == node.actor);
        let length = self.path.len();
        if let (true, Edge::Step(step)) = (node.is_first_turn(), choice) {
            self.path.push(step);
        }
        let mut value = INFINITY;
        if !is_first {
            child.should_refute = should_refute || reduced < depth && child.actor != node.actor;
            value = self.descend(node, child, reduced, Window::above(window.alpha));
            if value > window.alpha && reduced < depth {
                child.should_refute = should_refute;
                value = self.descend(node, child, depth, Window::above(window.alpha));
            }
        }
        if is_first || value > window.alpha && window.is_open() {
            child.should_refute = should_refute;
            value = self.descend(node, child, depth, window);
        }
        self.path.truncate(length);
        if child.turns == 1
            && node.is_first_turn()
            && value > window.alpha
            && self.allows_mate(child)
        {
            value = 2 - WIN;
        }
        (value, child.turns > node.turns)
    }

    /// All nodes of the first turn are the same player's, so what is best at one is best so far.
    fn note_best_turn(&mut self, node: &Node, standing: &BestSoFar) {
        let mut steps = self.path.clone();
        match (standing.choice, standing.choice.and_then(Edge::as_move)) {
            (_, Some(mv)) if self.style.veto => steps.extend(match standing.vetoed_move() {
                Some(best) => node.state.proposal(best, Some(mv)),
                None => node.state.proposal(mv, None),
            }),
            (Some(Edge::Step(step)), _) => steps.push(step),
            _ => {}
        }
        self.best = Some((steps, standing.value));
    }
}
