//! What anybody is told who asks about events.

use jiff::Timestamp;
use serde::Serialize;

use crate::model::{ClockInWords, ClubEvent, EventKind, EventName, Standings};
use crate::notation::{self, Language, RuleText};

/// Each case has a phrase of its name in `phrases/events.txt`.
#[derive(Clone, Debug, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/events", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EventReport {
    /// `over` names the newest of those that are finished.
    List {
        events: Vec<EventLine>,
        over: Vec<EventName>,
    },
    /// Not all of a large event fits a mail.
    Standings {
        standings: Standings,
        more_sections: usize,
        more_rows: usize,
    },
    Joined {
        event: EventTerms,
        rung: Option<usize>,
    },
    /// `goes_on` if the player only left the list of those who wait, and still plays in a section.
    Withdrew {
        event: EventName,
        lost: usize,
        goes_on: bool,
    },
    LeftLadders {
        events: Vec<EventName>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct EventLine {
    pub name: EventName,
    pub title: RuleText,
    pub control: String,
    pub is_ladder: bool,
    pub is_match: bool,
    pub takes_entries: bool,
    pub starts: Option<Timestamp>,
    pub players: usize,
    pub unfinished: u32,
    pub has_you: bool,
}

/// How an event is played.
#[derive(Clone, Debug, Serialize)]
pub struct EventTerms {
    name: EventName,
    is_ladder: bool,
    is_match: bool,
    starts: Option<Timestamp>,
    waits_for_secretary: bool,
    words: TermsInWords,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "phrases/events", rename = "terms")]
struct TermsInWords {
    title: RuleText,
    clock: ClockInWords,
    opening_score: Option<String>,
    #[serde(flatten)]
    kind: EventKind,
}

impl EventTerms {
    pub fn of(event: &ClubEvent, language: Language) -> EventTerms {
        let words = TermsInWords {
            title: notation::title(&event.terms.rules),
            clock: event.terms.control.into(),
            opening_score: opening_score(event, language),
            kind: event.kind.clone(),
        };
        let (name, starts) = (event.name.clone(), event.starts);
        EventTerms {
            name,
            is_ladder: event.is_ladder(),
            is_match: event.team_match().is_some(),
            starts,
            waits_for_secretary: event.waits_for_secretary(),
            words,
        }
    }
}

fn opening_score(event: &ClubEvent, language: Language) -> Option<String> {
    let opening = Some(&event.round_robin()?.opening).filter(|turns| !turns.is_empty())?;
    let mut board = event.terms.opening().ok()?;
    for frozen in opening {
        board.play(&notation::decode_turn(&board, frozen).ok()?);
    }
    Some(notation::write_score(&board, language))
}
