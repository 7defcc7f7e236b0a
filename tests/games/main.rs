//! The rules and the notation of every game.

mod by_mail;
mod chess960;
#[path = "../support/mod.rs"]
pub mod club;
mod command_line;
mod draws;
mod engine;
mod explanations;
mod fen;
mod invented;
mod plain;
mod progressive;
mod properties;
mod pyffish;
mod random;
mod reading;
mod referee;
mod relatives;
mod shapes;
mod solver;
mod support;
mod texts;
