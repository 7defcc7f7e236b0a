//! What the club tells somebody who did not ask.

use jiff::Timestamp;
use serde::Serialize;

use super::{EventTerms, Trouble, WeeklyReport};
use crate::model::{
    Days, EventName, GameId, Handle, MatchSheet, RealName, Section, Side, Table, Tiebreak,
};

/// Each case has a phrase of its name in `phrases/bulletins.txt`, and one in `phrases/subjects.txt`.
#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/bulletins", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Bulletin {
    Welcome {
        handle: Handle,
        name: Option<RealName>,
    },
    /// `by` is nobody for the operator.
    Announcement {
        by: Option<Handle>,
        event: Option<EventName>,
        paragraphs: Vec<String>,
        /// The open events that it may be about.
        to_join: Vec<EventName>,
    },
    /// Between a secretary and a member. `by` is nobody for the operator.
    Letter {
        by: Option<Handle>,
        name: Option<RealName>,
        is_by_secretary: bool,
        paragraphs: Vec<String>,
    },
    Removed {
        lost: usize,
        void: usize,
    },
    Banned {
        banned: bool,
    },
    Muted {
        muted: bool,
    },
    LeaveGiven {
        until: Timestamp,
    },
    MoveOrdered {
        handle: Handle,
        due: Timestamp,
        may_object: bool,
    },
    MoveWaits {
        handle: Handle,
        due: Timestamp,
    },
    MoveStopped,
    Moved {
        handle: Handle,
    },

    Added {
        event: EventTerms,
        rung: Option<usize>,
    },
    Pairings {
        event: EventTerms,
        section: Option<Section>,
        games: Vec<PairingLine>,
    },
    Reinstated {
        event: EventName,
    },
    ForfeitUndone {
        event: EventName,
        opponent: Handle,
    },
    Forfeit {
        event: EventName,
        opponent: Handle,
        games: usize,
    },
    FinalTable {
        event: EventName,
        section: Option<Section>,
        winners: Vec<String>,
        table: Table,
        tiebreaks: Vec<Tiebreak>,
        is_corrected: bool,
    },
    MatchResult {
        event: EventName,
        sheet: MatchSheet,
        winner: Option<String>,
        has_teams: bool,
        is_corrected: bool,
    },
    OffLadder {
        event: EventName,
    },
    BackOnLadder {
        event: EventName,
        rung: usize,
    },
    Cancelled {
        event: EventName,
    },

    Report {
        sender: Handle,
        text: String,
        game: Option<ReportedGame>,
    },
    NotStarted {
        takes_entries: bool,
        event: EventName,
        waiting: usize,
    },
    MoveEnded {
        handle: Handle,
        outcome: MoveOutcome,
    },
    Digest {
        week: WeeklyReport,
    },
    Trouble {
        troubles: Vec<Trouble>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct PairingLine {
    pub round: u32,
    pub you: Side,
    pub opponent: Handle,
    /// Set if it has begun.
    pub game: Option<GameId>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReportedGame {
    pub game: GameId,
    pub opponent: Handle,
    pub event: Option<EventName>,
    pub private: bool,
    pub result: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MoveOutcome {
    Done,
    Objected,
    Unconfirmed,
    /// The player was banned or removed, and so could not object.
    ShutOut,
    AddressInUse,
}

/// What a secretary or the operator did to a game. Each case has a phrase in `phrases/rulings.txt`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/rulings", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Ruling {
    ResultChanged,
    Reopened,
    Undone {
        turns: usize,
    },
    /// To the side that the news is by.
    TimeGiven {
        days: Days,
    },
}

impl Bulletin {
    /// Even `stop` or a ban does not keep it back: its reader would lose their place at the club unawares.
    pub fn must_arrive(&self) -> bool {
        matches!(self, Bulletin::Banned { banned: true } | Bulletin::MoveOrdered { .. })
    }

    /// News of an event, which asks for no answer.
    pub fn can_wait(&self) -> bool {
        use Bulletin::{
            Added, BackOnLadder, Cancelled, FinalTable, Forfeit, ForfeitUndone, MatchResult,
            OffLadder, Pairings, Reinstated,
        };
        matches!(
            self,
            Added { .. }
                | Pairings { .. }
                | FinalTable { .. }
                | Forfeit { .. }
                | ForfeitUndone { .. }
                | Reinstated { .. }
                | MatchResult { .. }
                | OffLadder { .. }
                | BackOnLadder { .. }
                | Cancelled { .. }
        )
    }

    /// Many of these go out at once.
    pub fn is_bulk(&self) -> bool {
        use Bulletin::{Added, Announcement, FinalTable, Pairings, Welcome};
        matches!(
            self,
            Welcome { .. }
                | Announcement { .. }
                | Added { .. }
                | Pairings { .. }
                | FinalTable { .. }
        )
    }
}
