//! What a game knows of its event.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// One word. It keeps its letter case, and is found in any.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventName(String);

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Section(pub u32);

/// Where a game stands in its event.
#[derive(Clone, Debug, Serialize)]
pub struct EventGame {
    pub name: EventName,
    /// Only where the event has several, or may get them.
    pub section: Option<Section>,
    /// A ladder has none.
    pub round: Option<u32>,
    /// How many of the game's turns the event prescribed.
    pub opening_turns: usize,
}

impl EventName {
    pub const LONGEST: usize = 30;

    pub fn parse(text: &str) -> Option<EventName> {
        let name: String = text.nfc().collect();
        let fits = name.chars().count() <= Self::LONGEST
            && name.starts_with(char::is_alphanumeric)
            && name.ends_with(char::is_alphanumeric)
            && name.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        fits.then_some(EventName(name))
    }

    /// A name that the database holds, which was checked when it was stored.
    pub fn stored(text: String) -> EventName {
        EventName(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for EventName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Section {
    /// Those who wait for a round robin to start, or are on a ladder.
    pub const NONE: Section = Section(0);
}
