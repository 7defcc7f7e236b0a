//! Lines to commands.
//!
//! A line acts only if all of it is a command or a turn. [`parse_line`] judges one line; [`Script`] reads a whole
//! letter, where a line's neighbours matter too. `grammar/` defines the commands, and `doubts/` finds why one may not be meant.

mod chat;
mod desk;
mod doubts;
mod grammar;
mod line;
mod named_game;
mod order;
mod question;
mod script;
mod speech;
mod variant_names;
mod words;

pub use desk::Desk;
pub use doubts::addressee::Addressee;
pub use doubts::doubt::{Doubt, Doubts, Guess, Slip};
pub use doubts::remark::Remark;
pub use grammar::account::AccountCommand;
pub use grammar::challenge::{Opponent, Proposal};
pub use grammar::club::ClubCommand;
pub use grammar::command::Command;
#[cfg(feature = "internals")]
pub use grammar::command::verbs;
pub use grammar::event_plan::EventPlan;
pub use grammar::game::{GameCommand, Words};
pub use grammar::learn::Learn;
pub use grammar::lookup::Lookup;
pub use grammar::plan::PlanPart;
pub use grammar::properties::{Need, Phase};
pub use grammar::secretary::{
    EventChange, GameChange, MemberChange, Overview, SecretaryCommand, SecretaryOrder,
};
pub use grammar::setting::Setting;
pub use grammar::time::{CalendarDay, LeaveEnd};
pub use grammar::variant::VariantChange;
pub use line::Line;
pub use line::game_in_subject;
#[cfg(feature = "internals")]
pub use line::parse_line;
pub use named_game::named_game;
pub use order::Choice;
pub use order::{GameOrder, Order, Rival};
pub use question::{Claim, Question, Topic};
pub use script::{Author, Script};
pub use speech::Speech;
pub use variant_names::spelt_out;
pub use words::excerpt;
