//! One file for each family of commands, with their words, arguments, properties and pages of `help`.

pub mod account;
pub mod challenge;
pub mod club;
pub mod command;
pub mod event_plan;
pub mod game;
pub mod learn;
pub mod lookup;
pub mod plan;
pub mod properties;
pub mod secretary;
pub mod setting;
pub mod time;
pub mod variant;
pub mod written;
