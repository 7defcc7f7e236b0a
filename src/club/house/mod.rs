//! The house player: an opponent, hints, reviews and puzzles.
//!
//! A letter only queues a job (`requests`). The job is then done in three parts, so that no
//! transaction is open while the house thinks: [`Work::of`] copies what it may see, [`Work::think`]
//! searches, and [`finish`] acts on the result if the game has not changed meanwhile.

mod advice;
mod balance;
mod finish;
mod puzzles;
pub(super) mod receipts;
pub(super) mod requests;
mod settings;
pub(super) mod start;
mod work;

pub use finish::{apologize, finish};
pub use settings::Settings;
pub use work::{Done, Work};
