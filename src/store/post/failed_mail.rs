//! Mail that could not be handled. The operator knows it as "set aside".

use jiff::Timestamp;

use crate::store::columns::{self, Time, execute, one};
use crate::store::{Connection, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FailedMailId(pub u32);

#[derive(Clone, Debug)]
pub struct FailedMail {
    pub id: FailedMailId,
    pub arrived: Timestamp,
    pub cause: String,
}

pub fn add(
    db: &Connection,
    raw: &[u8],
    arrived: Timestamp,
    cause: &str,
    now: Timestamp,
) -> Result<FailedMailId> {
    let sql = "INSERT INTO set_aside (arrived_at, set_aside_at, cause, raw) VALUES (?, ?, ?, ?)
               RETURNING id";
    let values = (Time(arrived), Time(now), cause, raw);
    Ok(FailedMailId(db.query_row(sql, values, |row| row.get(0))?))
}

/// In order of arrival.
pub fn all(db: &Connection) -> Result<Vec<FailedMail>> {
    let sql = "SELECT id, arrived_at, cause FROM set_aside ORDER BY arrived_at, id";
    columns::all(db, sql, [], |row| {
        let (id, Time(arrived), cause) = row.try_into()?;
        Ok(FailedMail { id: FailedMailId(id), arrived, cause })
    })
}

pub fn raw(db: &Connection, id: FailedMailId) -> Result<Option<Vec<u8>>> {
    one(db, "SELECT raw FROM set_aside WHERE id = ?", [id.0], |row| row.get(0))
}

pub fn change_cause(db: &Connection, id: FailedMailId, cause: &str) -> Result<()> {
    execute(db, "UPDATE set_aside SET cause = ? WHERE id = ?", (cause, id.0))
}

pub fn remove(db: &Connection, id: FailedMailId) -> Result<()> {
    execute(db, "DELETE FROM set_aside WHERE id = ?", [id.0])
}

pub fn remove_before(db: &Connection, time: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM set_aside WHERE set_aside_at < ?", [Time(time)])
}
