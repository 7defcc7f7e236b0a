//! All that one search keeps, and what it does at every node.

use super::correction::Corrections;
use super::edge::Edge;
use super::effort::Effort;
use super::eval::{Evaluator, anatomies};
use super::experience::Experience;
use super::history::{History, MOST_PLIES};
use super::meter::Meter;
use super::node::Node;
use super::picker::Pick;
use super::score::{Estimate, LARGEST_ESTIMATE, Value, WIN};
use super::style::Style;
use super::table::{TableEntry, TranspositionTable};
use crate::rules::{Game, Step, stir};

/// Positions are remembered by their ply in the game, modulo this.
const REMEMBERED_PLIES: usize = 256;
pub const FIFTY_TURNS_EACH: u16 = 100;

/// The values between which a search must be exact.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Value,
    pub beta: Value,
}

impl Window {
    /// Only asks whether the value is above `alpha`.
    pub fn above(alpha: Value) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

pub struct Searcher<'a> {
    pub effort: Effort<'a>,
    pub style: Style,
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut History,
    pub corrections: &'a mut Corrections,
    /// Of the round in hand, at the root.
    pub depth: i32,
    pub meter: Meter<'a>,
    /// The steps of the first turn that lead to the node in hand.
    pub path: Vec<Step>,
    /// The best first turn so far.
    pub best: Option<(Vec<Step>, Value)>,
    /// The changes of the past that are worth a search at the root.
    pub root_changes: Vec<Step>,
    /// The opponent's newest mates in one long turn.
    pub mates: Vec<Vec<Step>>,
    /// For the tuner: some of the positions that were judged at the horizon.
    #[cfg(feature = "internals")]
    pub horizon: Option<Vec<crate::rules::State>>,
    /// Lists to use again, so that a node allocates nothing.
    pub buffers: Vec<Vec<Pick>>,
    /// This time it does not look at the opponent's answer.
    pub overlooks: bool,
    pub evaluator: Evaluator,
    positions: [u64; REMEMBERED_PLIES],
}

impl<'a> Searcher<'a> {
    pub fn new(game: &Game, effort: Effort<'a>, experience: &'a mut Experience) -> Searcher<'a> {
        let anatomies = anatomies(game.rules().pieces());
        let style = Style::of(game.rules(), (&anatomies).into());
        let is_double = style.is_double() && game.state().series().is_none();
        let effort = if is_double { effort.in_a_double_move_game() } else { effort };
        let mut positions = [0; REMEMBERED_PLIES];
        let now = (game.state().position().ply(), game.state().position_fingerprint());
        for (ply, fingerprint) in game.fingerprints().take(REMEMBERED_PLIES / 2).chain([now]) {
            positions[ply % REMEMBERED_PLIES] = fingerprint;
        }
        Searcher {
            effort,
            style,
            table: &mut experience.table,
            history: &mut experience.history,
            corrections: &mut experience.corrections,
            depth: 0,
            meter: Meter::new(effort.nodes, effort.must_stop),
            path: Vec::new(),
            best: None,
            root_changes: Vec::new(),
            mates: Vec::new(),
            #[cfg(feature = "internals")]
            horizon: None,
            buffers: Vec::new(),
            overlooks: stir(stir(effort.seed, now.1), now.0 as u64) % 100 < effort.oversights,
            evaluator: Evaluator::new(effort.weights, anatomies, style),
            positions,
        }
    }

    #[inline]
    pub fn child(&self, node: &Node, choice: Edge) -> Node {
        let mut child = node.clone();
        child.choose(choice, &self.style);
        child
    }

    /// The value of `child` to the actor of `parent`.
    #[inline]
    pub fn descend(
        &mut self,
        parent: &Node,
        child: &mut Node,
        depth: i32,
        window: Window,
    ) -> Value {
        if child.actor == parent.actor {
            self.visit(child, depth, window)
        } else {
            -self.visit(child, depth, Window { alpha: -window.beta, beta: -window.alpha })
        }
    }

    /// The value of a node to its actor. From depth 0 down, each turn of captures counts one.
    pub fn visit(&mut self, node: &mut Node, depth: i32, window: Window) -> Value {
        if !self.meter.spend(1) {
            return 0;
        }
        let fingerprint = node.state.position_fingerprint();
        if !node.is_first_turn()
            && let Some(value) = self.without_search(node, fingerprint, window)
        {
            return value;
        }
        if depth <= 0
            && let Some(value) = self.stands_far_ahead(node, window)
        {
            return value;
        }
        let slot = node.state.position().ply() % REMEMBERED_PLIES;
        let displaced = self.positions[slot];
        if node.is_before_moves() {
            self.positions[slot] = fingerprint;
        }
        let key = node.key(fingerprint);
        let value = if depth > 0 || node.is_first_turn() {
            self.search(node, key, depth, window)
        } else {
            self.quiesce(node, key, depth, window)
        };
        self.positions[slot] = displaced;
        value
    }

    #[inline]
    fn without_search(&mut self, node: &Node, fingerprint: u64, window: Window) -> Option<Value> {
        if node.agenda.is_empty() {
            return node.verdict();
        }
        if node.is_before_moves() && self.is_drawn(node, fingerprint) {
            return Some(node.verdict().unwrap_or(0));
        }
        if self.overlooks || node.ply >= MOST_PLIES {
            let verdict = node.is_before_moves().then(|| node.verdict()).flatten();
            return verdict.or_else(|| Some(self.estimate(node, fingerprint).value));
        }
        // No win from here is quicker than one that is known.
        let quickest = WIN - node.turns;
        (window.alpha >= quickest)
            .then_some(quickest)
            .or((window.beta <= -quickest).then_some(-quickest))
    }

    /// One repetition counts as a draw: what was best once will be best again.
    #[inline]
    fn is_drawn(&self, node: &Node, fingerprint: u64) -> bool {
        let position = node.state.position();
        // An undo, or a pawn that comes and goes, can repeat a position across a capture.
        let reach = usize::from(position.quiet_turns).max(8).min(position.ply());
        let repeats =
            |back| self.positions[(position.ply() - back) % REMEMBERED_PLIES] == fingerprint;
        position.quiet_turns >= FIFTY_TURNS_EACH || (1..=reach / 2).any(|turns| repeats(2 * turns))
    }

    /// The evaluation, with this seed's error for the position.
    #[inline]
    pub fn estimate(&mut self, node: &Node, key: u64) -> Estimate {
        let estimate = self.evaluator.estimate(&node.state, node.agenda);
        Estimate { value: estimate.value + self.effort.error(key), ..estimate }
    }

    /// The estimate of a node, from the table if it is there, and that estimate corrected.
    #[inline]
    pub fn judge(&mut self, node: &mut Node, key: u64, known: Option<TableEntry>) -> [Estimate; 2] {
        let estimate = known.and_then(|it| it.estimate).unwrap_or_else(|| self.estimate(node, key));
        let corrected = self.corrected(estimate, node);
        node.guess = Some(corrected.value);
        [estimate, corrected]
    }

    /// An estimate with what the search has learnt about such positions. A lead is also worth less
    /// as the draw by fifty turns comes near.
    #[inline]
    fn corrected(&self, estimate: Estimate, node: &Node) -> Estimate {
        let quiet_turns = Value::from(node.state.position().quiet_turns.min(FIFTY_TURNS_EACH));
        let correction = if self.style.is_plain() { self.corrections.of(node) } else { 0 };
        let value = estimate.value * (200 - quiet_turns) / 200 + correction;
        Estimate { value: value.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE), ..estimate }
    }
}
