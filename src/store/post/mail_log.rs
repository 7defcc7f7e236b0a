//! What became of each person's mails, in and out. It holds none of their words.

use jiff::Timestamp;
use rusqlite::params;

use crate::model::{Address, Days, GameId, PlayerId, ReplyKey};
use crate::store::club::keys::digest;
use crate::store::columns::{Displayed, Json, Time, all, changed, execute};
use crate::store::{Connection, Result};

pub const KEPT: Days = Days(30);

/// The rows of the address `?1`, and of every address that the player `?2` has or had.
const OF_PERSON: &str = "address IN (
    SELECT ?1 UNION SELECT address FROM mail_log WHERE player = ?2
    UNION SELECT address FROM players WHERE id = ?2 UNION SELECT address FROM aliases WHERE player = ?2)";

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Fate {
    Played,
    Asked,
    Refused,
    Answered,
    /// It was obeyed as far as it had commands, and its writer got no mail for it.
    Read,
    Skipped,
    #[strum(serialize = "set aside")]
    SetAside,
    Queued,
    Sent,
    Dropped,
    Bounced,
}

#[derive(Clone, Debug)]
pub struct LoggedMail {
    pub at: Timestamp,
    pub address: Address,
    /// Only a mail of ours has one.
    pub event: Option<String>,
    pub games: Vec<GameId>,
    pub fate: Fate,
    pub why: String,
}

/// `key` is that of a mail of ours.
pub fn add(
    db: &Connection,
    mail: &LoggedMail,
    player: Option<PlayerId>,
    key: Option<&ReplyKey>,
) -> Result<()> {
    let LoggedMail { at, address, event, games, fate, why } = mail;
    let sql = "INSERT INTO mail_log (at, address, player, event, digest, games, outcome, why)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let (key, fate) = (key.map(digest), fate.to_string());
    execute(db, sql, params![Time(*at), address, player, event, key, Json(games), fate, why])
}

/// Says whether this was the key of a mail of ours.
pub fn update(db: &Connection, key: &ReplyKey, fate: Fate, why: &str) -> Result<bool> {
    let sql = "UPDATE mail_log SET outcome = ?, why = ? WHERE digest = ?";
    changed(db, sql, (fate.to_string(), why, digest(key)))
}

/// The oldest first.
pub fn of(db: &Connection, address: &Address, player: Option<PlayerId>) -> Result<Vec<LoggedMail>> {
    let sql = format!(
        "SELECT at, address, event, games, outcome, why FROM mail_log WHERE {OF_PERSON} ORDER BY at, id"
    );
    all(db, &sql, (address, player), |row| {
        let (Time(at), address, event, Json(games), Displayed(fate), why) = row.try_into()?;
        Ok(LoggedMail { at, address, event, games, fate, why })
    })
}

pub fn erase(db: &Connection, address: &Address, player: Option<PlayerId>) -> Result<()> {
    execute(db, &format!("DELETE FROM mail_log WHERE {OF_PERSON}"), (address, player))
}

pub fn expire(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM mail_log WHERE at < ? - ?", (Time(now), KEPT.duration().as_secs()))
}

/// A measure of each game that waits for the player, for [`played_since`].
pub struct GameLengths(Vec<(GameId, i64)>);

pub fn mark(db: &Connection, player: Option<PlayerId>) -> Result<GameLengths> {
    let sql = "SELECT id, octet_length(turns) FROM games WHERE waiting_on = ?1
               AND (white = ?1 AND (ending IS NULL) = 1 OR black = ?1 AND (ending IS NULL) = 1)";
    all(db, sql, [player], |row| row.try_into()).map(GameLengths)
}

/// A turn may cause no mail at all, as against the house. So it is the games that tell.
pub fn played_since(db: &Connection, mark: &GameLengths) -> Result<Vec<GameId>> {
    let sql = "SELECT games.id FROM json_each(?) CROSS JOIN games ON games.id = value ->> 0
               WHERE octet_length(turns) > value ->> 1 ORDER BY games.id";
    all(db, sql, [Json(&mark.0)], |row| row.get(0))
}
