//! Events and the secretary.

#[path = "../support/mod.rs"]
pub mod support;

mod arithmetic;
mod corrections;
mod gacrux;
mod ladder;
mod letters;
mod members;
mod people;
mod round_robin;
mod secretary;
mod team_match;
mod variants;
