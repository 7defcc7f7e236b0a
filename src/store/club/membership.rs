//! What the club has decided or noticed about a player.

use rusqlite::params;

use crate::model::{Address, PlayerId};
use crate::store::columns::{all, changed, execute, exists, one};
use crate::store::{Connection, Result};

/// Whether the player at this address was invited or removed, if either.
pub fn is_invited(db: &Connection, address: &Address) -> Result<Option<bool>> {
    let sql = "SELECT membership = 'invited' FROM players WHERE address = ?";
    Ok(one(db, sql, [address], |row| row.get(0))?.flatten())
}

pub fn invite(db: &Connection, player: PlayerId) -> Result<()> {
    execute(db, "UPDATE players SET membership = 'invited' WHERE id = ?", [player])
}

pub fn remove(db: &Connection, player: PlayerId) -> Result<()> {
    execute(db, "UPDATE players SET membership = 'removed' WHERE id = ?", [player])
}

/// All who have a handle of their own, in its order.
pub fn named(db: &Connection) -> Result<Vec<PlayerId>> {
    all(db, "SELECT id FROM players WHERE NOT stranger ORDER BY handle", [], |row| row.get(0))
}

pub fn is_muted(db: &Connection, player: PlayerId) -> Result<bool> {
    exists(db, "SELECT 1 FROM players WHERE id = ? AND muted", [player])
}

/// Returns whether that changed anything.
pub fn set_muted(db: &Connection, player: PlayerId, muted: bool) -> Result<bool> {
    let sql = "UPDATE players SET muted = ?2 WHERE id = ?1 AND muted != ?2";
    changed(db, sql, params![player, muted])
}

pub fn mail_fails(db: &Connection, player: PlayerId) -> Result<bool> {
    exists(db, "SELECT 1 FROM players WHERE id = ? AND mail_fails", [player])
}

pub fn set_mail_fails(db: &Connection, address: &str, fails: bool) -> Result<()> {
    let sql = "UPDATE players SET mail_fails = ?2 WHERE address = ?1 AND mail_fails != ?2";
    execute(db, sql, params![address, fails])
}
