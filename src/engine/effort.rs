//! How hard to think.

use super::eval::Weights;
use crate::rules::stir;

#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// The most nodes to visit. It also decides the size of the table.
    pub nodes: u64,
    /// Chooses among turns that seem about as good.
    pub seed: u64,
    /// Asked every few hundred nodes. The search ends once it says yes.
    pub must_stop: &'a dyn Fn() -> bool,
    pub weights: &'a Weights,
    /// How many turns to look ahead, captures aside.
    pub(super) turns: i32,
    /// Each position is misjudged by up to so many centipawns.
    pub noise: i32,
    /// In how many turns of a hundred it does not look at the opponent's answer.
    pub(super) oversights: u64,
    /// Other nodes and noise for games of two moves, which the house judges far better than a beginner.
    pub(super) eased: Option<(u64, i32)>,
}

impl<'a> Effort<'a> {
    /// Full strength.
    pub fn nodes(nodes: u64) -> Self {
        let weights = Weights::fitted();
        Effort {
            nodes,
            seed: 0,
            must_stop: &|| false,
            weights,
            turns: 64,
            noise: 2,
            oversights: 0,
            eased: None,
        }
    }

    /// From 1 to 8. The low levels err as beginners do: they look a short way, misjudge, and overlook answers.
    pub fn level(level: impl Into<u8>) -> Self {
        let level = level.into();
        let (nodes, turns, noise, oversights) = match level {
            1 => (3_000, 1, 100, 35),
            2 => (4_000, 1, 50, 8),
            3 => (6_000, 3, 35, 0),
            4 => (16_000, 5, 15, 0),
            5 => (64_000, 64, 6, 0),
            6 => (256_000, 64, 2, 0),
            7 => (1_024_000, 64, 2, 0),
            _ => (4_096_000, 64, 2, 0),
        };
        let eased = match level {
            1 => Some((nodes, 240)),
            2 => Some((nodes, 190)),
            3 => Some((2_000, 65)),
            _ => None,
        };
        Effort { turns, noise, oversights, eased, ..Effort::nodes(nodes) }
    }

    pub(super) fn in_a_double_move_game(self) -> Self {
        let (nodes, noise) = self.eased.unwrap_or((self.nodes, self.noise));
        Effort { nodes, noise, ..self }
    }

    /// By how much this seed misjudges the position with this key.
    #[inline]
    pub(super) fn error(&self, key: u64) -> i32 {
        let lot = (stir(key, self.seed) >> 48) as i32;
        ((lot * (2 * self.noise + 1)) >> 16) - self.noise
    }

    /// Whether it looks for mates that alpha-beta misses. A beginner does not.
    pub(super) fn hunts(&self) -> bool {
        self.turns > 3
    }

    pub fn until(self, must_stop: &'a dyn Fn() -> bool) -> Self {
        Effort { must_stop, ..self }
    }

    pub fn seeded(self, seed: u64) -> Self {
        Effort { seed, ..self }
    }
}
