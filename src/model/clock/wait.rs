//! The wait for one turn.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::model::Side;

/// Stored as JSON: a field may be added with a default, but not renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Wait {
    pub side: Side,
    /// When the mail server took the "your turn" mail. Until then the clock stands.
    pub started: Option<Timestamp>,
    /// Time that does not count: earlier leave, and our own delays.
    pub excused: SignedDuration,
    pub excused_until: Timestamp,
    /// The time used when the last reminder was due.
    pub reminded: SignedDuration,
    pub warning: Warning,
    /// A leave has come between the final warning and the flag, and a reminder has followed it.
    #[serde(default)]
    pub recalled: bool,
    /// Since when a rejection or a question has been in the post. Its reader thinks that they have played.
    pub rejected: Option<Timestamp>,
    /// Such a mail has been late once. Further ones would be a way to stall.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_held: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resend: Option<Resend>,
    /// How long bounces have held this turn.
    #[serde(default, skip_serializing_if = "SignedDuration::is_zero")]
    pub bounced: SignedDuration,
    /// The system time jumped from the one to the other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub jump: Option<(Timestamp, Timestamp)>,
}

/// The player may not have the board. Nothing else is due until the mail server has taken it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Resend {
    Due(Timestamp, ResendReason),
    InThePost(Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ResendReason {
    Bounced,
    Restored,
    Moved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Warning {
    NotWritten,
    InThePost,
    Taken(Timestamp),
    /// A gentle game's time is up, and both players have been told.
    Outlasted(Timestamp),
}

impl Wait {
    pub fn new(side: Side, now: Timestamp) -> Wait {
        let zero = SignedDuration::ZERO;
        Wait {
            side,
            started: None,
            excused: zero,
            excused_until: now,
            reminded: zero,
            warning: Warning::NotWritten,
            recalled: false,
            rejected: None,
            resend: None,
            bounced: zero,
            jump: None,
            was_held: false,
        }
    }
}
