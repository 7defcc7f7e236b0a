//! The record of what secretaries and the operator have changed.

use jiff::Timestamp;
use rusqlite::params;

use crate::model::{EventName, GameId, PlayerId};
use crate::notice::ChangeLine;
use crate::store::columns::{Time, all, execute, one};
use crate::store::{Connection, Result};

/// The parts of a line, but for any address.
#[derive(Default)]
pub struct Change {
    pub verb: &'static str,
    pub event: Option<EventName>,
    pub game: Option<GameId>,
    pub player: Option<PlayerId>,
    pub detail: Option<String>,
    pub reason: Option<String>,
}

/// `secretary` is nobody for the operator.
pub fn add(
    db: &Connection,
    secretary: Option<PlayerId>,
    change: Change,
    at: Timestamp,
) -> Result<()> {
    let Change { verb, event, game, player, detail, reason } = change;
    let sql = "INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)";
    execute(db, sql, params![Time(at), secretary, verb, event, game, player, detail, reason])
}

/// The newest first.
pub fn newest(db: &Connection, most: u32) -> Result<Vec<ChangeLine>> {
    let sql = "SELECT at, (SELECT handle FROM players WHERE id = secretary), verb, event, game,
                      (SELECT handle FROM players WHERE id = player), detail, reason
               FROM changes ORDER BY id DESC LIMIT ?";
    all(db, sql, [most], |row| {
        let (Time(at), secretary, verb, event, game, player, detail, reason) = row.try_into()?;
        Ok(ChangeLine { at, secretary, verb, event, game, player, detail, reason })
    })
}

pub fn count_since(db: &Connection, since: Timestamp) -> Result<usize> {
    let sql = "SELECT count(*) FROM changes WHERE at >= ?";
    Ok(one(db, sql, [Time(since)], |row| row.get::<_, u32>(0))?.unwrap_or(0) as usize)
}
