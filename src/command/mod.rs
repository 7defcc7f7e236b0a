//! Lines to commands.
//!
//! A line acts only if all of it is a command or a turn. [`parse_line`] judges one line; [`Script`] reads a whole
//! letter, where a line's neighbours matter too. `properties` says how the club treats each command.

mod addressee;
mod challenge;
mod chat;
mod club;
mod commands;
mod contradictions;
mod courtesy;
mod doubt;
mod event_plan;
mod grammar;
mod line;
mod lookup;
mod misses;
mod named_game;
mod near_miss;
mod order;
mod plan;
mod properties;
mod prose;
mod question;
mod script;
mod secretary;
mod setting;
mod speech;
mod surroundings;
mod time;
mod verbs;
mod words;

pub use addressee::Addressee;
pub use club::ClubCommand;
pub use commands::{
    Account, Command, GameCommand, Learn, Lookup, Opponent, PlanPart, Proposal, Setting, Words,
};
pub use doubt::{Doubt, Doubts, Guess, Slip};
pub use event_plan::EventPlan;
pub use line::Line;
pub use line::game_in_subject;
#[cfg(feature = "internals")]
pub use line::parse_line;
pub use named_game::named_game;
pub use order::{GameOrder, Order, Rival};
pub use properties::{Need, Phase};
pub use question::{Choice, Claim, Question, Topic};
pub use script::{Author, Script};
pub use secretary::{
    EventChange, GameChange, MemberChange, Overview, SecretaryCommand, SecretaryOrder,
};
pub use speech::Speech;
pub use time::{CalendarDay, LeaveEnd};
#[cfg(feature = "internals")]
pub use verbs::VERBS;
pub use words::excerpt;
