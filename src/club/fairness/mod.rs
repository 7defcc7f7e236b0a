//! Time: reminders and flags, leave, and all that keeps our own faults from costing a game.

pub mod clocks;
pub mod leave;
pub mod mishaps;
pub mod protect;
pub mod tick;
pub mod unanswered;
pub mod wrong_time;
