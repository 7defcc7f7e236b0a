//! What a secretary is told. Nothing here has a place for an address, a move, a plan or a note.

use jiff::{SignedDuration, Timestamp};
use serde::{Serialize, Serializer};

use super::{EventTerms, VariantReport};
use crate::model::{Days, EventName, GameId, Handle, RealName};

/// Each case has a phrase of its name in `phrases/secretary.txt`.
#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/secretary", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum SecretaryReport {
    Help,
    HelpOn {
        #[serde(rename = "example", serialize_with = "example")]
        verb: &'static str,
    },
    /// `unheard` counts the configured members who have no handle yet.
    Members {
        members: Vec<MemberLine>,
        more: usize,
        unheard: usize,
    },
    Running {
        games: Vec<RunningLine>,
        more: usize,
    },
    Slow {
        games: Vec<RunningLine>,
        more: usize,
        time_outs: Vec<FinishedLine>,
        days: Days,
    },
    Log {
        changes: Vec<ChangeLine>,
    },

    /// There is no handle for an address that had one before, as it would tell whose that is.
    Invited {
        name: Option<RealName>,
        handle: Option<Handle>,
    },
    Removed {
        handle: Handle,
        lost: usize,
        void: usize,
    },
    Announced {
        readers: usize,
        stopped: usize,
    },
    Told {
        handle: Handle,
    },
    Decided {
        game: FinishedLine,
        was_over: bool,
    },
    Reopened {
        reinstated: Option<Handle>,
        game: GameId,
        white: Handle,
        black: Handle,
    },
    Undone {
        reinstated: Option<Handle>,
        game: GameId,
        white: Handle,
        black: Handle,
        turns: usize,
    },
    Gave {
        game: GameId,
        handle: Handle,
        days: Days,
    },
    GaveLeave {
        handle: Handle,
        until: Timestamp,
    },
    MoveOrdered {
        handle: Handle,
        due: Timestamp,
        may_object: bool,
    },
    Muted {
        handle: Handle,
        muted: bool,
    },
    Banned {
        handle: Handle,
        banned: bool,
        running: usize,
    },

    Opened {
        event: EventTerms,
    },
    Added {
        event: EventName,
        handles: Vec<Handle>,
        /// Those who had withdrawn. They are not among `handles`.
        reinstated: Vec<Handle>,
        waits_for_you: bool,
    },
    Started {
        event: EventName,
        players: usize,
        sections: usize,
        games: usize,
    },
    TeamNamed {
        event: EventName,
        team: String,
        handles: Vec<Handle>,
        can_start: bool,
    },
    Paired {
        event: EventName,
        game: GameId,
        white: Handle,
        black: Handle,
    },
    Closed {
        event: EventName,
        is_ladder: bool,
        waiting: usize,
    },
    Cancelled {
        event: EventName,
    },
    Variant {
        report: VariantReport,
    },

    /// What `confirm` would do, where the line does not say it all.
    WouldRemove {
        handle: Handle,
        lost: usize,
        void: usize,
    },
    WouldDecide {
        game: FinishedLine,
        was_over: bool,
    },
    WouldChange {
        game: GameId,
        white: Handle,
        black: Handle,
    },
    WouldAnnounce {
        readers: usize,
    },
    WouldStart {
        event: EventName,
        players: usize,
        sections: usize,
        games: usize,
    },
    WouldInvite {
        name: Option<RealName>,
        handle: Handle,
    },
    WouldOpen {
        event: EventTerms,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct MemberLine {
    pub handle: Handle,
    pub name: Option<RealName>,
    pub games: usize,
    pub is_secretary: bool,
    pub on_leave_until: Option<Timestamp>,
    pub mail_fails: bool,
    pub stopped: bool,
    pub muted: bool,
    pub banned: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct RunningLine {
    pub game: GameId,
    pub event: Option<EventName>,
    pub white: Handle,
    pub black: Handle,
    pub due: Handle,
    pub deadline: Option<Timestamp>,
    pub is_on_leave: bool,
    pub slow_for: Option<SignedDuration>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FinishedLine {
    pub game: GameId,
    pub event: Option<EventName>,
    pub white: Handle,
    pub black: Handle,
    pub result: &'static str,
    pub on_time: bool,
}

/// A change that a secretary or the operator made.
#[derive(Clone, Debug, Serialize)]
pub struct ChangeLine {
    pub at: Timestamp,
    /// Nobody for the operator.
    pub secretary: Option<Handle>,
    pub verb: String,
    pub event: Option<EventName>,
    pub game: Option<GameId>,
    pub player: Option<Handle>,
    pub detail: Option<String>,
    pub reason: Option<String>,
}

/// What happened in a week.
#[derive(Clone, Debug, Serialize)]
pub struct WeeklyReport {
    pub begun: usize,
    pub played_in: usize,
    pub finished: Vec<FinishedLine>,
    pub more_finished: usize,
    pub changes: usize,
    pub slow: Vec<Handle>,
    pub mail_fails: Vec<Handle>,
}

/// What is wrong with the server, as far as a secretary needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/troubles", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trouble {
    InboxUnread,
    MailWaits,
    MailSkipped,
    MailSetAside,
    GameDamaged,
    BoardBounced,
    WrongTime,
    SiteDown,
    HouseFailed,
}

pub fn example<S: Serializer>(verb: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("phrases/examples", verb.replace(' ', "_"))])
}

impl SecretaryReport {
    /// The whole page, for the verbs that only look.
    pub fn help(verb: &'static str) -> SecretaryReport {
        if verb == "look" { Self::Help } else { Self::HelpOn { verb } }
    }

    /// What to say of a change before it is confirmed.
    pub fn in_prospect(self) -> Option<SecretaryReport> {
        Some(match self {
            Self::Removed { handle, lost, void } => Self::WouldRemove { handle, lost, void },
            Self::Decided { game, was_over } => Self::WouldDecide { game, was_over },
            Self::Variant { report: VariantReport::VariantAdded { variant } } => {
                Self::Variant { report: VariantReport::WouldAddVariant { variant } }
            }
            Self::Opened { event } => Self::WouldOpen { event },
            Self::Reopened { game, white, black, .. } | Self::Undone { game, white, black, .. } => {
                Self::WouldChange { game, white, black }
            }
            Self::Announced { readers, .. } => Self::WouldAnnounce { readers },
            Self::Started { event, players, sections, games } => {
                Self::WouldStart { event, players, sections, games }
            }
            // A line below may name this member by the handle that the secretary expects.
            Self::Invited { name, handle: Some(handle) } if handle.is_numbered() => {
                Self::WouldInvite { name, handle }
            }
            _ => return None,
        })
    }
}
