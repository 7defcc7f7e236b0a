//! The turn rules. Each holds only what differs from the game that it builds on.

mod avalanche;
mod blizzard;
pub mod chess;
mod compromise;
mod definition;
mod doublemove;
mod imaginary;
mod liars;
mod limited;
mod marseillais;
mod move_and_a_half;
mod progressive;
mod refusal;

pub use definition::{Agenda, Duty, TurnRule};

use super::position::Laws;

/// The game to which a rule set can add conditions of its own.
pub const CONDITIONAL: &str = marseillais::RULE.name;

/// In the order in which players are shown them. The first is the default.
pub static ALL: &[&TurnRule] = &[
    &chess::RULE,
    &marseillais::RULE,
    &doublemove::RULE,
    &limited::BENNEKOM,
    &limited::TWO_FISTED,
    &limited::ECHO,
    &limited::MIRRORED_ECHO,
    &limited::MODERATE,
    &limited::EQUAL,
    &move_and_a_half::RULE,
    &progressive::RULE,
    &imaginary::RULE,
    &avalanche::RULE,
    &blizzard::RULE,
    &blizzard::TWINKLE,
    &blizzard::REMOVE,
    &blizzard::RETREAT,
    &refusal::RULE,
    &compromise::RULE,
    &liars::RULE,
];
