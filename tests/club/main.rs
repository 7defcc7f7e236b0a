//! The club through its front door: people write, and read what comes back.

#[path = "../support/mod.rs"]
pub mod support;

mod account;
mod board_mail;
mod bounces;
mod browser;
mod buttons;
mod challenges;
mod chat;
mod clocks;
mod commands;
mod contradictions;
mod digest;
mod fairness;
mod first_game;
mod house;
mod late_answers;
mod leave;
mod limits;
mod muddle;
mod names;
mod offers;
mod phrases;
mod plans;
mod questions;
mod released;
mod restore;
mod routing;
mod second_thoughts;
mod set_aside;
mod signatures;
mod slips;
mod stored;
mod structure;
mod teaching;
mod templates;
mod trust;
mod typing;
mod unanswered;
mod verdicts;
mod which_game;
mod work;
mod world;
mod wrong_time;
mod year;
mod year_of_digests;
