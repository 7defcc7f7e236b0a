//! Moves to a new address that a secretary or the operator has ordered.

use jiff::Timestamp;
use rusqlite::{Params, params};

use crate::model::{Address, PlayerId};
use crate::store::columns::{Time, execute, one};
use crate::store::{Connection, Result};

pub struct NewAddress {
    pub player: PlayerId,
    pub address: Address,
    /// Then it is made if it is confirmed, and dropped if it is not.
    pub due: Timestamp,
    pub may_object: bool,
    pub is_confirmed: bool,
}

fn select(db: &Connection, rest: &str, params: impl Params) -> Result<Option<NewAddress>> {
    one(db, &format!("SELECT * FROM moves {rest}"), params, |row| {
        let (player, address, Time(due), may_object, is_confirmed) = row.try_into()?;
        Ok(NewAddress { player, address, due, may_object, is_confirmed })
    })
}

/// A player has one at most.
pub fn save(db: &Connection, order: &NewAddress) -> Result<()> {
    let NewAddress { player, address, due, may_object, is_confirmed } = order;
    let values = params![player, address, Time(*due), may_object, is_confirmed];
    execute(db, "REPLACE INTO moves VALUES (?, ?, ?, ?, ?)", values)
}

pub fn of(db: &Connection, player: PlayerId) -> Result<Option<NewAddress>> {
    select(db, "WHERE player = ?", [player])
}

pub fn next(db: &Connection) -> Result<Option<NewAddress>> {
    select(db, "ORDER BY due LIMIT 1", [])
}

pub fn remove(db: &Connection, player: PlayerId) -> Result<()> {
    execute(db, "DELETE FROM moves WHERE player = ?", [player])
}

/// Leaves nothing to whoever has the old address, and no secret to whoever has the new one.
pub fn cut_off(db: &Connection, player: PlayerId, old: &Address) -> Result<()> {
    execute(db, "DELETE FROM reply_keys WHERE address = ?", [old])?;
    execute(db, "DELETE FROM questions WHERE owner = ?", [old])?;
    execute(db, "DELETE FROM bounces WHERE address = ?", [old])?;
    for sql in [
        "DELETE FROM aliases WHERE player = ?",
        "DELETE FROM claimed_aliases WHERE player = ?",
        "DELETE FROM questions WHERE ? IN (moving, alias_of)",
        "DELETE FROM notes WHERE player = ?",
        "UPDATE players SET mail_fails = 0 WHERE id = ?",
        "UPDATE games SET intents = json_remove(intents, iif(white = ?1, '$.white.plans', '$.black.plans'))
         WHERE ?1 IN (white, black) AND ending IS NULL AND json_valid(intents)",
    ] {
        execute(db, sql, [player])?;
    }
    Ok(())
}
