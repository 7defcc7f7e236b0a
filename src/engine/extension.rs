//! Singular extensions: the search spends more on a move that is far better than all others.

use super::edge::Code;
use super::node::Node;
use super::picker::Picker;
use super::pruning::Outlook;
use super::score::{Value, is_final};
use super::searcher::{Searcher, Window};
use super::table::{Bound, TableEntry};

const LEAST_DEPTH: i32 = 6;

/// How the remembered move compares with the others.
pub enum Singularity {
    /// It gets so many plies more.
    Extend(i32),
    /// Another move also refutes the line, so one of them surely does.
    MultiCut(Value),
}

impl Searcher<'_> {
    /// Searches the other moves, less deeply, to see whether any comes near the remembered one.
    #[inline]
    pub fn singular_extension(
        &mut self,
        node: &Node,
        known: Option<TableEntry>,
        outlook: &Outlook,
        window: Window,
    ) -> Singularity {
        let depth = outlook.depth;
        let (is_deep, margin) = match self.style.is_double() {
            true => (depth >= LEAST_DEPTH - 2 && node.owes_a_move(), 8 * depth),
            false => (
                depth >= LEAST_DEPTH && self.style.is_plain() && node.state.is_single_step(),
                3 * depth / 2,
            ),
        };
        let is_worth_it = is_deep && (1..2 * self.depth).contains(&(node.ply as i32));
        let is_trusted = |known: &TableEntry| {
            known.best[0] != Code::NONE
                && known.bound != Bound::AtMost
                && known.depth >= depth - 3
                && !is_final(known.value)
        };
        let Some(known) = known.filter(|known| is_worth_it && is_trusted(known)) else {
            return Singularity::Extend(0);
        };
        let near = known.value - margin;
        let buffer = self.buffers.pop().unwrap_or_default();
        let mut others = Picker::without(node, known.best[0], buffer);
        let glance = outlook.at_depth((depth - 1) / 2);
        let rival = self.try_choices(node, &mut others, &glance, 0, Window::above(near - 1)).value;
        self.buffers.push(others.into_buffer());
        if rival < near {
            let is_alone = rival < near - 25 && !window.is_open() && (node.ply as i32) < self.depth;
            Singularity::Extend(1 + i32::from(is_alone))
        } else if near >= window.beta && !window.is_open() {
            Singularity::MultiCut(near)
        } else {
            Singularity::Extend(-i32::from(known.value >= window.beta || outlook.should_refute))
        }
    }
}
