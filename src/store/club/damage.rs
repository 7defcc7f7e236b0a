//! Running games that cannot be read.

use jiff::Timestamp;
use rusqlite::params;

use super::games;
use crate::model::{Ending, GameId, PlayerId};
use crate::store::columns::{Json, Time, all, execute, one};
use crate::store::{Connection, Error, Result};

/// Replays every running game, and says what is wrong with each that fails.
pub fn find(db: &Connection) -> Result<Vec<Error>> {
    let mut found = Vec::new();
    for id in all(db, "SELECT id FROM games WHERE ending IS NULL", [], |row| row.get(0))? {
        match games::get(db, id) {
            Err(damage @ Error::DamagedGame { .. }) => found.push(damage),
            other => drop(other?),
        }
    }
    Ok(found)
}

/// Those that were found damaged when they were last opened. It replays nothing.
pub fn noted(db: &Connection) -> Result<Vec<Error>> {
    let sql = "SELECT id FROM games WHERE damaged_since IS NOT NULL AND ending IS NULL";
    all(db, sql, [], |row| Ok(Error::DamagedGame { game: row.get(0)?, cause: String::new() }))
}

/// Puts off the game's alarm until it is tried again, so that it holds up no other.
pub fn note(db: &Connection, id: GameId, now: Timestamp, retry: Timestamp) -> Result<()> {
    let sql = "UPDATE games SET damaged_since = coalesce(damaged_since, ?), alarm = ? WHERE id = ? AND ending IS NULL";
    execute(db, sql, params![Time(now), Time(retry), id])
}

/// Since when a game that can be read again was damaged, if it was.
pub fn clear(db: &Connection, id: GameId) -> Result<Option<Timestamp>> {
    let sql = "SELECT damaged_since FROM games WHERE id = ? AND damaged_since IS NOT NULL";
    let since = one(db, sql, [id], |row| Ok(row.get::<_, Time>(0)?.0))?;
    if since.is_some() {
        execute(db, "UPDATE games SET damaged_since = NULL WHERE id = ?", [id])?;
    }
    Ok(since)
}

/// Ends a game without reading it, and returns its players if it was running.
pub fn end(db: &Connection, id: GameId, ending: Ending) -> Result<Option<[PlayerId; 2]>> {
    let sql = "UPDATE games SET ending = ?, alarm = NULL, waiting_on = NULL WHERE id = ? AND ending IS NULL
               RETURNING white, black";
    one(db, sql, params![Json(ending), id], |row| Ok([row.get(0)?, row.get(1)?]))
}
