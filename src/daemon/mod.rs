//! Joins the transports to the office.
//!
//! One thread reads the inbox, one for each connection sends, and the main thread gives those their
//! next mail. The office is behind a lock, which nobody holds while talking to a server.

mod attempt;
mod backoff;
mod dispatcher;
mod error;
mod house;
mod intake;
mod lock;
mod run;
mod sender_pool;
mod settings;

pub use error::Error;
pub use lock::Lock;
pub use run::{Daemon, Transports, scope};
pub use settings::{Pace, Sending, TimeSource};
