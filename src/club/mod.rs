//! What the club does about a letter or the passing of time.
//!
//! Everything here is a function of a [`Context`], and returns typed notices: no MIME and no wording.
//!
//! A game is started by `game::start` and changed by `game::act`. A letter is one way to reach them: it passes through
//! `trust` (who wrote), `reading` (what they propose), `decide` (act or ask), `dispatch` (each order to its place),
//! `protect` (the clocks), `quota` (the daily limits on answers) and `outgoing` (a reply key for each mail).

mod account;
mod acknowledge;
mod aliases;
mod answers;
mod bulletins;
mod challenge;
mod clocks;
mod context;
mod decide;
mod dispatch;
mod drafts;
mod error;
mod events;
mod footnotes;
pub mod game;
mod help;
pub mod house;
mod identity;
mod leave;
mod letter;
mod lists;
mod lookup;
mod members;
pub mod mishaps;
mod notes;
mod operator;
mod outgoing;
mod protect;
mod questions;
mod quota;
mod reading;
mod repeats;
mod report;
mod request;
mod route;
pub mod secretary;
mod settings;
mod short_answers;
mod tick;
mod trust;
mod unanswered;
mod unknown_mail;
mod unread;
mod upgrade;
mod which_game;
mod work;
pub mod wrong_time;

pub use clocks::mail_taken;
pub use context::Context;
pub use letter::receive;
pub use operator::{Decision, advance_events, decide};
#[cfg(feature = "internals")]
pub use settings::Limits;
pub use settings::Settings;
pub use tick::{expire, next_due, tick};
pub use trust::knows_key;
pub use upgrade::finish_upgrade;
#[cfg(feature = "internals")]
pub use {error::CommandError, members::find_or_add, outgoing::send};
