//! What the operator decides about the house.

use serde::Deserialize;

use crate::model::Level;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub enabled: bool,
    pub highest_level: Level,
    /// Running games of one player.
    pub games: u32,
    /// Turns, new games, hints and reviews a day, for one player.
    pub turns: u32,
    /// Its share of the outbox's `per_day`, in hundredths.
    pub mail_percent: u32,
    /// The outbox's `per_day`.
    #[serde(skip)]
    pub all_mails_a_day: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            enabled: true,
            highest_level: Level::HIGHEST,
            games: 3,
            turns: 100,
            mail_percent: 33,
            all_mails_a_day: None,
        }
    }
}

impl Settings {
    pub fn mails_a_day(&self) -> Option<u64> {
        let share = |all: u32| u64::from(all) * u64::from(self.mail_percent) / 100;
        self.all_mails_a_day.map(|all| share(all).max(1))
    }
}
