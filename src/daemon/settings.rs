//! How fast the daemon may send, and what time it is.

use jiff::Timestamp;

use crate::transport::Destination;

#[derive(Clone, Debug)]
pub struct Sending {
    pub destination: Destination,
    pub connections: usize,
    pub pace: Pace,
}

/// The provider's limits, over any minute and any 24 hours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub per_minute: Option<u32>,
    pub per_day: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum TimeSource {
    System,
    Stopped(Timestamp),
}

impl TimeSource {
    pub fn now(self) -> Timestamp {
        match self {
            TimeSource::System => Timestamp::now(),
            TimeSource::Stopped(now) => now,
        }
    }
}
