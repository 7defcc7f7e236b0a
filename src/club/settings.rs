//! What the operator decides about the club.

use std::sync::Arc;

use jiff::tz::TimeZone;
use serde::{Deserialize, Deserializer, de};

use super::house;
use crate::command::Speech;
use crate::model::{Address, Format, Mailing, Preferences, Receipts};
use crate::notation::Language;
use crate::phrases::{LanguageCode, Languages};

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    /// Of a newcomer, and of the exported site.
    pub language: LanguageCode,
    /// A newcomer's piece letters, if not those of the language.
    pub letters: Option<Language>,
    /// The office fills this in.
    #[serde(skip)]
    pub languages: Arc<Languages>,
    /// A newcomer's time zone.
    #[serde(deserialize_with = "timezone")]
    pub timezone: TimeZone,
    /// If given, only these addresses may play, and those whom a secretary invites.
    pub members: Option<Vec<Address>>,
    /// They run the club by mail.
    pub secretaries: Vec<Address>,
    #[serde(skip)]
    pub limits: Limits,
    #[serde(skip)]
    pub house: house::Settings,
    /// The bot's own address.
    #[serde(skip)]
    pub address: Option<Address>,
    /// Board mails link to a web site.
    #[serde(skip)]
    pub has_site: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Commands in one mail.
    pub commands: usize,
    /// Steps in one turn.
    pub turn_steps: usize,
    /// Turns that one player has planned in one game.
    pub planned_turns: usize,
    /// Characters of `say` in one mail.
    pub say_characters: usize,
    /// Games in one PGN attachment.
    pub pgn_games: usize,
    /// Answers a day to one address's unproven mail.
    pub unproven_answers: u32,
    /// Answers a day to all unproven mail.
    pub unproven_answers_in_all: u32,
    /// Answers a day to one address's mail that holds no command.
    pub no_command_answers: u32,
    /// Other answers a day to one player.
    pub answers: u32,
    /// `say`, `nudge`, `takeback` and `give` a day, from one player in one game, in mail with no turn.
    pub talk: u32,
    /// Invitations a day from one player to strangers.
    pub invitations_from_player: u32,
    /// Invitations a day to one stranger.
    pub invitations_to_address: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            name: "doublepost".into(),
            language: LanguageCode::default(),
            letters: None,
            languages: Arc::default(),
            timezone: TimeZone::UTC,
            members: None,
            secretaries: Vec::new(),
            limits: Limits::default(),
            house: house::Settings::default(),
            address: None,
            has_site: false,
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Limits {
            commands: 200,
            turn_steps: 256,
            planned_turns: 200,
            say_characters: 1000,
            pgn_games: 1000,
            unproven_answers: 10,
            unproven_answers_in_all: 100,
            no_command_answers: 3,
            answers: 100,
            talk: 5,
            invitations_from_player: 20,
            invitations_to_address: 3,
        }
    }
}

impl Settings {
    pub(super) fn is_secretary(&self, address: &Address) -> bool {
        self.secretaries.contains(address)
    }

    pub(super) fn is_own(&self, address: &Address) -> bool {
        self.address.as_ref().is_some_and(|own| [address, &address.untagged()].contains(&own))
    }

    pub(super) fn letters_of(&self, language: &LanguageCode) -> Language {
        self.languages.get(language).words.letters.parse().unwrap_or_default()
    }

    pub(super) fn speech(&self, preferences: &Preferences) -> Speech<'_> {
        Speech::of(preferences, &self.languages)
    }

    pub fn newcomer(&self) -> Preferences {
        Preferences {
            language: self.language.clone(),
            letters: self.letters.unwrap_or_else(|| self.letters_of(&self.language)),
            timezone: self.timezone.clone(),
            receipts: Receipts::On,
            format: Format::Html,
            chat: false,
            mail: Mailing::Each,
        }
    }
}

fn timezone<'de, D: Deserializer<'de>>(deserializer: D) -> Result<TimeZone, D::Error> {
    let name = String::deserialize(deserializer)?;
    TimeZone::get(&name).map_err(|_| {
        de::Error::custom(format!("{name:?} is not a time zone like \"Europe/Amsterdam\""))
    })
}
