//! `trace`: what became of one person's mail.

use std::fmt::Write as _;
use std::io::{self, Write};

use jiff::Timestamp;

use super::failure::{Failure, unless_cut_off};
use super::global::Global;
use crate::command::{Question, Topic};
use crate::model::{Address, GameId, Handle, Player};
use crate::office::redact;
use crate::store::Connection;
use crate::store::club::{players, questions};
use crate::store::post::mail_log::{self, LoggedMail};

pub fn print(global: &Global, person: &str) -> Result<(), Failure> {
    let db = global.open_database()?;
    let (address, player) = find(&db, person.trim())?;
    let own = player.as_ref().map_or(&address, |player| &player.address);
    let mut text = match &player {
        Some(Player { handle, stopped: true, .. }) => format!("{handle}, {own}, has said `stop`\n"),
        Some(Player { handle, .. }) => format!("{handle}, {own}\n"),
        None => format!("{own} is no player's address\n"),
    };
    let mails = mail_log::of(&db, &address, player.as_ref().map(|player| player.id))?;
    if mails.is_empty() {
        writeln!(text, "No mail came in or went out in the last {} days.", mail_log::KEPT.0)?;
    }
    for mail in &mails {
        writeln!(text, "{}", redact(&line(mail, own)))?;
    }
    let mut open = questions::of(&db, own, Timestamp::now())?;
    open.sort_by_key(|(id, _)| id.0);
    for (_, asked) in &open {
        writeln!(text, "{}", question(asked))?;
    }
    unless_cut_off(io::stdout().write_all(text.as_bytes()))
}

fn find(db: &Connection, person: &str) -> Result<(Address, Option<Player>), Failure> {
    if person.contains('@') {
        let address = person.trim_matches(['<', '>']).parse::<Address>();
        let address = address.map_err(|error| Failure::WrongCall(error.to_string()))?;
        let player = players::by_address(db, &address)?;
        return Ok((address, player));
    }
    let player = Handle::parse(person).map_or(Ok(None), |it| players::by_handle(db, &it))?;
    let unknown =
        || Failure::Failed(format!("nobody has the handle {person:?}: try their address"));
    player.map(|player| (player.address.clone(), Some(player))).ok_or_else(unknown)
}

fn line(LoggedMail { at, address, event, games, fate, why }: &LoggedMail, own: &Address) -> String {
    let way = event.as_ref().map_or("in".into(), |event| format!("out {event}"));
    let mut line = format!("{at:.0}  {way:<14}  {:<5}  {fate}", numbers(games));
    if !why.is_empty() {
        line += &format!(": {why}");
    }
    if address != own {
        line += &format!(" ({} {address})", if event.is_some() { "to" } else { "from" });
    }
    line
}

fn question(Question { topic, reply, expires, stands, .. }: &Question) -> String {
    let (what, games) = match topic {
        Topic::Meaning { game, .. } => ("what was meant", Vec::from_iter(*game)),
        Topic::WhichGame { games, .. } => ("which game was meant", games.clone()),
        Topic::Identity { .. } => ("to confirm", reply.shown.iter().map(|it| it.game).collect()),
    };
    let until = if *stands { String::new() } else { format!(", until {expires:.0}") };
    let (asked, games) = (reply.arrived, numbers(&games));
    format!("{asked:.0}  {:<14}  {games:<5}  asks {what}{until}", "open question")
}

fn numbers(games: &[GameId]) -> String {
    games.iter().map(GameId::to_string).collect::<Vec<_>>().join(" ")
}
