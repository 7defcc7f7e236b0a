//! Mail of ours that a server took, and sent back later.

use jiff::Timestamp;
use rusqlite::params;
use serde::Serialize;

use crate::model::{Address, Days};
use crate::store::columns::{self, Time, execute};
use crate::store::{Connection, Result};

/// Longer than the longest wait before a board is sent again, so a lasting fault stays listed.
const KEPT: Days = Days(2);

#[derive(Serialize)]
pub struct Bounced {
    pub address: Address,
    pub at: Timestamp,
    pub reason: String,
    /// The mail was about a game in which it was this player's turn.
    #[serde(skip)]
    pub was_board: bool,
}

pub fn add(db: &Connection, bounce: &Bounced) -> Result<()> {
    let sql = "INSERT INTO bounces VALUES (?1, ?2, ?3, ?4)
               ON CONFLICT DO UPDATE SET at = ?2, reason = ?3, was_board = was_board OR ?4";
    execute(db, sql, params![bounce.address, Time(bounce.at), bounce.reason, bounce.was_board])
}

pub fn all(db: &Connection) -> Result<Vec<Bounced>> {
    columns::all(db, "SELECT address, at, reason, was_board FROM bounces ORDER BY at", [], |row| {
        let (address, Time(at), reason, was_board) = row.try_into()?;
        Ok(Bounced { address, at, reason, was_board })
    })
}

pub fn expire(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM bounces WHERE at < ?", [Time(now - KEPT.duration())])
}
