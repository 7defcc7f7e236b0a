//! What the club does about a letter or the passing of time.
//!
//! Everything here is a function of a [`Context`], and returns typed notices: no MIME and no wording.
//!
//! A game is started by `game::start` and changed by `game::act`. A letter is one way to reach them, and `letter::receive` shows its path.

mod challenge;
mod context;
mod error;
mod events;
pub mod fairness;
pub mod game;
mod help;
pub mod house;
mod letter;
mod lists;
mod lookup;
mod operator;
mod people;
mod post;
pub mod secretary;
mod settings;
mod upgrade;

pub use context::Context;
pub use fairness::clocks::mail_taken;
pub use fairness::tick::{expire, next_due, tick};
pub use letter::receive::receive;
pub use operator::{advance_events, decide};
#[cfg(feature = "internals")]
pub use settings::Limits;
pub use settings::Settings;
pub use upgrade::finish_upgrade;
#[cfg(feature = "internals")]
pub use {error::CommandError, people::members::find_or_add, post::outgoing::send};
