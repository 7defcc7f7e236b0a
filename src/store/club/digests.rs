//! What waits for a player's one mail a day.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use crate::model::{Address, PlayerId};
use crate::notice::{Brief, Held, HeldNews};
use crate::store::Result;
use crate::store::columns::{Time, all, changed, execute, one};

pub fn add(db: &Connection, Held { player, game, weight }: Held, brief: &Brief) -> Result<()> {
    let sql = "INSERT INTO held_news VALUES (NULL, ?, ?, ?, ?, ?)";
    execute(db, sql, params![player, game, weight, brief.heading, brief.text])
}

/// The oldest first.
pub fn news(db: &Connection, player: PlayerId) -> Result<Vec<HeldNews>> {
    let sql = "SELECT id, game, weight, heading, text FROM held_news WHERE player = ? ORDER BY id";
    all(db, sql, [player], |row| {
        let (id, game, weight, heading, text) = row.try_into()?;
        Ok(HeldNews { id, game, weight, brief: Brief { heading, text } })
    })
}

pub fn remove(db: &Connection, id: i64) -> Result<()> {
    execute(db, "DELETE FROM held_news WHERE id = ?", [id])
}

pub fn due(db: &Connection, player: PlayerId) -> Result<Option<Timestamp>> {
    let sql = "SELECT digest_due FROM players WHERE id = ? AND digest_due IS NOT NULL";
    one(db, sql, [player], |row| Ok(row.get::<_, Time>(0)?.0))
}

pub fn set_due(db: &Connection, player: PlayerId, due: Option<Timestamp>) -> Result<()> {
    let sql = "UPDATE players SET digest_due = ? WHERE id = ?";
    execute(db, sql, params![due.map(Time), player])
}

pub fn next_due(db: &Connection) -> Result<Option<(PlayerId, Timestamp)>> {
    let sql = "SELECT id, digest_due FROM players WHERE digest_due IS NOT NULL ORDER BY digest_due LIMIT 1";
    one(db, sql, [], |row| Ok((row.get(0)?, row.get::<_, Time>(1)?.0)))
}

/// True only once: the first time that the player has so many running games against people.
pub fn note_if_busy(db: &Connection, address: &Address, games: u32) -> Result<bool> {
    let sql = "UPDATE players SET knows_of_digest = 1 WHERE address = ?1 AND NOT knows_of_digest AND ?2 <= (
                   SELECT count(*) FROM games JOIN players AS other ON other.id = white + black - players.id
                   WHERE ((white = players.id AND (ending IS NULL) = 1) OR (black = players.id AND (ending IS NULL) = 1))
                   AND other.house_level IS NULL)";
    changed(db, sql, params![address, games])
}
