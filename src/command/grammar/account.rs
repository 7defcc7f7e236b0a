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
    &["leave", "back", "set chat daily", "settings", "block unblock", "stop unsubscribe", "start"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountCommand {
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

pub fn parse(line: &Written) -> Parsed<AccountCommand> {
    let rest = line.rest;
    Some(Ok(match (line.words.as_str(), line.verb_with_rest()) {
        ("settings", _) => AccountCommand::Settings,
        ("back", _) => AccountCommand::Back,
        ("stop" | "unsubscribe", _) => AccountCommand::Stop,
        ("start", _) => AccountCommand::Start,
        (_, Some("leave")) => return leave(time::without_time_of_day(rest)),
        (_, Some("set"))
            if let (name, address) = first_word(rest)
                && name == "address" =>
        {
            return Some(challenge::address(&address.to_lowercase()).map(AccountCommand::Move));
        }
        (_, Some("set")) => return Some(setting::parse(rest)?.map(AccountCommand::Set)),
        (_, Some("block")) => AccountCommand::Block(Handle::parse(rest)?),
        (_, Some("unblock")) => AccountCommand::Unblock(Handle::parse(rest)?),
        _ => return None,
    }))
}

fn leave(when: &str) -> Parsed<AccountCommand> {
    if let Some(span) = time::span(when) {
        return Some(span.map(|(first, last)| AccountCommand::BookLeave { first, last }));
    }
    Some(time::leave(when)?.map(AccountCommand::Leave).map_err(|fault| match fault {
        // It may as well have been meant as a date.
        Rejection::BadDays { sent } => Rejection::BadLeave { sent },
        other => other,
    }))
}

impl AccountCommand {
    pub fn properties(&self) -> Properties {
        match self {
            AccountCommand::Set(_) | AccountCommand::Unblock(_) => GENERAL,
            AccountCommand::Block(_) => Properties { enrols: false, ..GENERAL },
            AccountCommand::Move(_) => Properties { need: Need::Confirmation, ..GENERAL },
            AccountCommand::Settings => ANY_KEY,
            AccountCommand::Leave(_) | AccountCommand::BookLeave { .. } => {
                Properties { is_final: true, stops_clock: true, ..AFTER_GAMES }
            }
            AccountCommand::Back => AFTER_GAMES,
            AccountCommand::Stop => {
                Properties { is_final: true, enrols: false, is_open_to_all: true, ..ANY_KEY }
            }
            AccountCommand::Start => Properties { passes_stop: true, ..GENERAL },
        }
    }
}
