//! One game: starting it, acting in it, and ending it.
//!
//! [`start`] or [`GameUpdate::open`] gives an update, [`act`] changes it, and [`GameUpdate::commit`] stores it and
//! drafts the players' mails. None of them knows of letters: `commands` reads a letter's lines into actions.

pub(super) mod action;
mod commands;
pub(super) mod correct;
mod doubts;
mod end;
mod lines;
mod look;
pub(super) mod notes;
mod offers;
mod plans;
pub(super) mod start;
mod talk;
mod turn;
pub(super) mod update;

pub(super) use commands::run_commands;
pub(super) use end::end;
pub use update::GameUpdate;
#[cfg(feature = "internals")]
pub use {
    action::{Action, act},
    start::{StartReason, start},
    update::Seat,
};
