//! A game's clock: what it charges, when it reminds, and when the flag may fall.
//!
//! The clock never acts by itself. [`Clock::next_alarm`] says what is due when, and the club does it.

mod alarms;
mod delays;
pub mod jump;
pub mod leave;
mod mishaps;
mod time;
pub mod time_control;
mod wait;

pub use alarms::Alarm;
pub use delays::Awaited;
pub use time::{Clock, TimeOut};
pub use wait::ResendReason;
