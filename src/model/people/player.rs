//! Players and their settings.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::model::{Address, Handle, Level, PlayerId};
use crate::notation::Language;
use crate::phrases::LanguageCode;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub address: Address,
    pub handle: Handle,
    pub preferences: Preferences,
    /// Somebody invited this address, and it has not yet sent us a proven command.
    pub stranger: bool,
    /// Said `stop`, and gets no mail but answers.
    pub stopped: bool,
    /// It is no person, but the house at this level.
    pub house: Option<Level>,
}

#[derive(Clone, Debug)]
pub struct Preferences {
    /// Of the wording, and of the commands beside the English ones.
    pub language: LanguageCode,
    pub letters: Language,
    pub timezone: TimeZone,
    pub receipts: Receipts,
    pub format: Format,
    /// Their other words go to the opponent with each turn.
    pub chat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receipts {
    On,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Html,
    Text,
}

impl Player {
    pub fn is_forgotten(&self) -> bool {
        self.address.domain() == "forgotten.invalid"
    }
}

impl Preferences {
    pub fn timezone_name(&self) -> &str {
        self.timezone.iana_name().unwrap_or("UTC")
    }
}
