//! What we have learnt of each player's signature.

use rusqlite::{Connection, params};

use crate::model::{PlayerId, Signature};
use crate::store::Result;
use crate::store::columns::{Json, execute, one};

/// One that cannot be read is learnt again.
pub fn of(db: &Connection, player: PlayerId) -> Result<Signature> {
    let sql = "SELECT hashes FROM signatures WHERE player = ?";
    let found = one(db, sql, [player], |row| Ok(row.get::<_, Json<_>>(0).ok()))?;
    Ok(found.flatten().map_or_else(Signature::default, |json| json.0))
}

pub fn save(db: &Connection, player: PlayerId, signature: &Signature) -> Result<()> {
    execute(db, "REPLACE INTO signatures VALUES (?, ?)", params![player, Json(signature)])
}
