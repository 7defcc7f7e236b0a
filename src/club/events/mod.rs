//! Round robins, ladders and matches in play. `crate::events` has their arithmetic.
//!
//! An entry or a result only marks its section as changed. [`advance`] then does what follows from it.

mod commands;
pub(super) mod entries;
mod finish;
mod games;
mod ladder;
mod lists;
mod progress;
pub(super) mod reinstate;
pub(super) mod round_robin;
pub(super) mod team_match;

pub(super) use commands::obey;
pub(super) use lists::{list, standings};
pub(super) use progress::{advance, next_due};
