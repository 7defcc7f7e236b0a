//! Every member's commands about events, and `report`.

use serde::{Deserialize, Serialize};

use super::properties::{AFTER_GAMES, GENERAL, PUBLIC_LIST, Phase, Properties};
use crate::model::{EventName, Handle};

/// An imported event's name may have several words. What is longer is a sentence.
const MOST_WORDS_OF_A_NAME: usize = 8;

pub const PAGES: &[&str] = &["events ladder tournament", "join", "withdraw", "standings", "report"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClubCommand {
    Events,
    /// The event's name, perhaps with the number of a section behind it.
    Standings(String),
    Join(EventName),
    /// `join` alone.
    JoinInHand,
    Withdraw(EventName),
    /// On a ladder.
    Challenge(Handle, EventName),
    Report(String),
    /// The words of a reply to somebody's letter.
    Letter(Vec<String>),
}

impl ClubCommand {
    pub fn properties(&self) -> Properties {
        match self {
            ClubCommand::Events | ClubCommand::Standings(_) => PUBLIC_LIST,
            ClubCommand::Join(_) | ClubCommand::JoinInHand => GENERAL,
            ClubCommand::Letter(_) => Properties { phase: Phase::AfterGames, ..GENERAL },
            ClubCommand::Withdraw(_) | ClubCommand::Challenge(..) => {
                Properties { is_final: true, ..GENERAL }
            }
            ClubCommand::Report(_) => AFTER_GAMES,
        }
    }
}

pub fn parse(verb: &str, rest: &str) -> Option<ClubCommand> {
    let words: Vec<&str> = rest.split_whitespace().take(MOST_WORDS_OF_A_NAME + 1).collect();
    let is = |word: &str, choices: &[&str]| choices.iter().any(|it| word.eq_ignore_ascii_case(it));
    Some(match (verb, &words[..]) {
        ("events" | "standings", []) => ClubCommand::Events,
        ("standings", _) if words.len() <= MOST_WORDS_OF_A_NAME => {
            ClubCommand::Standings(words.join(" ").trim_matches('"').to_owned())
        }
        ("join", []) => ClubCommand::JoinInHand,
        ("join", [name]) if !is(name, &["us", "me", "in"]) => {
            ClubCommand::Join(EventName::parse(name)?)
        }
        ("withdraw", [name]) => ClubCommand::Withdraw(EventName::parse(name)?),
        ("withdraw", [word, name]) if is(word, &["from"]) => {
            ClubCommand::Withdraw(EventName::parse(name)?)
        }
        ("challenge", [handle, word, name]) if is(word, &["in", "on"]) => {
            ClubCommand::Challenge(Handle::parse(handle)?, EventName::parse(name)?)
        }
        _ => return None,
    })
}
