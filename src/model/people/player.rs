//! Players and their settings.

use jiff::Timestamp;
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
    pub mail: Mailing,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mailing {
    Each,
    /// At this hour of the player's own day.
    Daily(i8),
}

impl Mailing {
    pub const USUAL_HOUR: i8 = 7;

    pub fn hour(self) -> Option<i8> {
        if let Mailing::Daily(hour) = self { Some(hour) } else { None }
    }
}

impl Player {
    pub fn is_forgotten(&self) -> bool {
        self.address.domain() == "forgotten.invalid"
    }
}

impl Preferences {
    /// When what happens `now` is to be told.
    pub fn next_mail(&self, now: Timestamp) -> Timestamp {
        let today = now.to_zoned_datetime(self.timezone.clone()).date();
        let on = |day: jiff::civil::Date| {
            let local = day.at(self.mail.hour()?, 0, 0, 0);
            Some(local.to_zoned_datetime(self.timezone.clone()).ok()?.timestamp())
        };
        on(today).filter(|&at| at > now).or_else(|| on(today.tomorrow().ok()?)).unwrap_or(now)
    }

    pub fn timezone_name(&self) -> &str {
        self.timezone.iana_name().unwrap_or("UTC")
    }
}
