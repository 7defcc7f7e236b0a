//! The commands about a player's own affairs.

use serde::{Deserialize, Serialize};

use super::challenge;
use super::properties::{AFTER_GAMES, ANY_KEY, GENERAL, Need, Properties};
use super::setting::{self, Setting};
use super::time::{self, CalendarDay, LeaveEnd};
use super::written::{Parsed, Written};
use crate::command::words::first_word;
use crate::model::{Address, Handle};
use crate::notice::Rejection;

pub const PAGES: &[&str] =
    &["leave", "back", "set chat", "settings", "block unblock", "stop unsubscribe", "start"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    Set(Setting),
    /// `set address`.
    Move(Address),
    Settings,
    Block(Handle),
    Unblock(Handle),
    Leave(LeaveEnd),
    BookLeave {
        first: CalendarDay,
        last: CalendarDay,
    },
    Back,
    Stop,
    Start,
}

pub fn parse(line: &Written) -> Parsed<Account> {
    let rest = line.rest;
    Some(Ok(match (line.words.as_str(), line.verb_with_rest()) {
        ("settings", _) => Account::Settings,
        ("back", _) => Account::Back,
        ("stop" | "unsubscribe", _) => Account::Stop,
        ("start", _) => Account::Start,
        (_, Some("leave")) => return leave(time::without_time_of_day(rest)),
        (_, Some("set"))
            if let (name, address) = first_word(rest)
                && name == "address" =>
        {
            return Some(challenge::address(&address.to_lowercase()).map(Account::Move));
        }
        (_, Some("set")) => return Some(setting::parse(rest)?.map(Account::Set)),
        (_, Some("block")) => Account::Block(Handle::parse(rest)?),
        (_, Some("unblock")) => Account::Unblock(Handle::parse(rest)?),
        _ => return None,
    }))
}

fn leave(when: &str) -> Parsed<Account> {
    if let Some(span) = time::span(when) {
        return Some(span.map(|(first, last)| Account::BookLeave { first, last }));
    }
    Some(time::leave(when)?.map(Account::Leave).map_err(|fault| match fault {
        // It may as well have been meant as a date.
        Rejection::BadDays { sent } => Rejection::BadLeave { sent },
        other => other,
    }))
}

impl Account {
    pub fn properties(&self) -> Properties {
        match self {
            Account::Set(_) | Account::Unblock(_) => GENERAL,
            Account::Block(_) => Properties { enrols: false, ..GENERAL },
            Account::Move(_) => Properties { need: Need::Confirmation, ..GENERAL },
            Account::Settings => ANY_KEY,
            Account::Leave(_) | Account::BookLeave { .. } => {
                Properties { is_final: true, stops_clock: true, ..AFTER_GAMES }
            }
            Account::Back => AFTER_GAMES,
            Account::Stop => {
                Properties { is_final: true, enrols: false, is_open_to_all: true, ..ANY_KEY }
            }
            Account::Start => Properties { passes_stop: true, ..GENERAL },
        }
    }
}
