//! Where the search saves its effort: which nodes and choices get less depth, or none.

use super::edge::Code;
use super::exchange::wins_at_least;
use super::node::Node;
use super::picker::Pick;
use super::score::{Estimate, Tension, Value, as_guess, is_final};
use super::searcher::{Searcher, Window};
use super::style::Style;
use super::table::TableEntry;
use crate::rules::Part;

/// With more depth left than this, every choice is searched.
const MOST_PRUNED_DEPTH: i32 = 8;
/// An estimate is seldom further than this from the guess before it.
const LAZY_MARGIN: Value = 220;

/// How a node looks before its choices are tried.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub depth: i32,
    pub estimate: Value,
    tension: Tension,
    /// The estimate, corrected by what an earlier search found.
    expected: Value,
    /// The actor stands better than a turn ago.
    is_improving: bool,
    pub is_best_line: bool,
    /// One of the first choices is likely to refute the line, or none.
    pub should_refute: bool,
    /// The rest of the turn can win material after a quiet choice.
    may_gain_later: bool,
    /// The quiet choices are few, or each may be what makes a check a mate.
    tries_all: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Treatment {
    /// Search it, first with so many plies less.
    Reduce(i32),
    Skip,
    SkipAllQuiet,
}

/// About 64 times the logarithm to base 2, straight between powers of two.
fn log(number: i32) -> i32 {
    let whole = number.max(1).ilog2();
    64 * whole as i32 + (number.max(1) << 6 >> whole) - 64
}

impl Outlook {
    #[inline]
    pub fn new(
        node: &Node,
        Estimate { value: estimate, tension }: Estimate,
        known: Option<TableEntry>,
        depth: i32,
        window: Window,
        style: &Style,
    ) -> Outlook {
        // A node without a remembered choice is new, and probably does not matter.
        let is_new = known.is_none_or(|known| known.best[0] == Code::NONE);
        let only_pawn_is_left = !style.two_moves && !node.is_before_moves();
        Outlook {
            depth: (depth - i32::from(is_new && depth >= 4 && !node.is_first_turn())).max(1),
            estimate,
            tension,
            expected: known.map_or(estimate, |known| known.improves(estimate)),
            is_improving: !node.in_check && estimate > node.earlier[node.actor as usize],
            is_best_line: window.is_open(),
            should_refute: node.should_refute && !window.is_open(),
            may_gain_later: node.has_two_moves() || node.may_come(Part::Undo),
            tries_all: node.ply == 0
                || node.in_check
                || only_pawn_is_left && node.state.position().gives_check(),
        }
    }

    /// For a side search that only asks whether a value is reached.
    pub fn at_depth(&self, depth: i32) -> Outlook {
        Outlook { depth, is_best_line: false, ..*self }
    }

    /// Whether no quiet choice can reach `alpha`, with so many plies left.
    #[inline]
    fn is_futile(&self, left: i32, alpha: Value) -> bool {
        let hope = 70 + 80 * left + self.tension.attack();
        !self.may_gain_later && self.estimate + hope <= alpha && !is_final(alpha)
    }

    /// Whether the quiet choices need not even be listed.
    #[inline]
    pub fn is_hopeless(&self, alpha: Value) -> bool {
        !self.tries_all && self.depth <= MOST_PRUNED_DEPTH && self.is_futile(self.depth, alpha)
    }

    #[inline]
    pub fn treatment(
        &self,
        node: &Node,
        pick: &Pick,
        tried: i32,
        alpha: Value,
        style: &Style,
    ) -> Treatment {
        let (depth, is_quiet) = (self.depth, pick.choice.is_quiet());
        let is_first_of_two = style.is_double() && node.has_two_moves();
        let mut reduction = 0;
        if is_quiet && tried > 0 {
            let base = if is_first_of_two { 1_200 } else { 700 } + log(depth) * log(tried + 1) / 17;
            let hopes = [self.is_best_line, self.is_improving, pick.is_killer(), pick.is_sharp];
            let hope =
                600 * hopes.iter().filter(|&&hope| hope).count() as i32 + 5 * self.tension.attack();
            let doubt = if self.should_refute && style.is_plain() { 1_100 } else { 600 };
            reduction =
                ((base + doubt - hope - pick.rank.clamp(-16_000, 16_000) / 10) / 1_024).max(0);
        } else if tried > 0 && style.is_plain() && pick.is_losing_capture() {
            reduction = 1 + i32::from(self.should_refute);
        }
        if self.tries_all || depth > MOST_PRUNED_DEPTH {
            return Treatment::Reduce(if node.in_check { reduction / 2 } else { reduction });
        }
        let left = (depth - reduction).max(0);
        if is_quiet && !pick.is_sharp {
            let enough =
                (4 + depth * depth) / if self.is_improving || self.is_best_line { 1 } else { 2 };
            // The order of second moves is a poorer guess.
            let enough = if style.two_moves && !is_first_of_two { 2 * enough + 2 } else { enough };
            let enough = enough + self.tension.attack() / 32;
            let has_failed_often =
                (style.is_plain() || style.is_double()) && pick.rank < -2_000 - 2_500 * depth;
            if tried > enough || has_failed_often || self.is_futile(left, alpha) {
                return Treatment::SkipAllQuiet;
            }
        }
        let affordable = if is_quiet { 25 * left * left + 20 } else { 95 * depth };
        let affordable = affordable + self.tension.attack();
        let loses = |mv| !wins_at_least(node.state.position(), mv, -affordable, style);
        if !self.may_gain_later
            && !pick.is_safe
            && !style.veto
            && !is_final(alpha)
            && pick.choice.as_move().is_some_and(loses)
        {
            return Treatment::Skip;
        }
        Treatment::Reduce(reduction)
    }
}

impl Searcher<'_> {
    /// At the horizon: a value for a node whose material alone is far more than enough.
    #[inline]
    pub fn stands_far_ahead(&self, node: &Node, window: Window) -> Option<Value> {
        let guess = node.guess.filter(|&guess| guess - LAZY_MARGIN >= window.beta)?;
        // The evaluation knows of endings in which a lead is no win.
        let is_ending =
            || !node.has_officers() || node.state.position().board.occupied().len() <= 8;
        let is_calm = node.is_before_moves() && !node.in_check && !node.is_first_turn();
        (self.style.is_double() && is_calm && !is_final(window.beta) && !is_ending())
            .then_some(guess - LAZY_MARGIN / 2)
    }

    /// A value for a node that stands so well that its choices need not be tried.
    #[inline]
    pub fn cut_off_early(
        &mut self,
        node: &Node,
        outlook: &Outlook,
        window: Window,
    ) -> Option<Value> {
        let is_calm = node.is_before_moves() && !node.in_check && !node.is_first_turn();
        if !is_calm || outlook.is_best_line || is_final(window.beta) {
            return None;
        }
        let (depth, lead) = (outlook.depth, outlook.expected - window.beta);
        let margin =
            75 * depth - 50 * i32::from(outlook.is_improving) + 3 * outlook.tension.danger();
        let margin = if self.style.is_double() { (margin - 60).max(0) } else { margin };
        if depth <= 7 && lead >= margin {
            return Some(window.beta + lead / 2);
        }
        // If doing nothing is good enough, so is some turn. That fails where a step can be a burden:
        // with pawns alone, and where a turn has a compulsory second step.
        let may_pass = self.style.steps == 1 && !self.style.changes && node.has_officers();
        if may_pass && depth >= 2 && lead >= 0 && node.last_move.is_some() {
            let boldness = if outlook.tension.danger() < 64 { (lead / 200).min(2) } else { -1 };
            let depth = (depth - 4 - depth / 4 - boldness).max(0);
            let passed = &mut node.cut_short(None);
            passed.should_refute = !outlook.should_refute;
            let value = self.descend(node, passed, depth, window);
            return (value >= window.beta).then(|| as_guess(value));
        }
        None
    }
}
