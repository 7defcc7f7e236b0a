//! A correspondence chess server that lives in a mailbox, and the rules of the games that it plays.

#![cfg_attr(not(feature = "internals"), deny(missing_docs))]

mod api;
mod archive;
mod cli;
mod club;
mod command;
mod config;
mod daemon;
mod engine;
mod events;
mod mail;
mod model;
mod notation;
mod notice;
mod office;
mod phrases;
mod rules;
mod store;
mod transport;
mod web;

pub use api::*;

#[doc(hidden)]
pub use cli::run_command_line;

/// Every room, for tests, benchmarks and fuzz targets. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($room:ident)*) => {$(pub mod $room { pub use crate::$room::*; })*};
    }
    open!(archive club command config daemon engine events mail model notation notice office phrases rules store transport web);
}

#[cfg(doctest)]
#[doc = include_str!("../docs/adding-a-game.md")]
struct AddingAGame;
