//! Mail that stays in the mailbox unhandled. Under cron, only the database can remember it.

use jiff::Timestamp;

use crate::store::columns::{Time, execute, exists};
use crate::store::{Connection, Result};

pub fn note_spam(db: &Connection, name: &str, now: Timestamp) -> Result<()> {
    execute(db, "REPLACE INTO left_mail VALUES (?, 'spam', ?)", (name, Time(now)))
}

pub fn is_spam(db: &Connection, name: &str) -> Result<bool> {
    exists(db, "SELECT 1 FROM left_mail WHERE name = ? AND reason = 'spam'", [name])
}

pub fn forget_spam_before(db: &Connection, time: Timestamp) -> Result<()> {
    let sql = "DELETE FROM left_mail WHERE reason = 'spam' AND noted_at < ?";
    execute(db, sql, [Time(time)])
}

/// Returns when that was first noted.
pub fn note_unfetchable(db: &Connection, name: &str, now: Timestamp) -> Result<Timestamp> {
    let sql = "INSERT INTO left_mail VALUES (?1, 'unfetchable', ?2)
               ON CONFLICT DO UPDATE SET noted_at = min(noted_at, ?2) RETURNING noted_at";
    Ok(db.query_row(sql, (name, Time(now)), |row| row.get::<_, Time>(0))?.0)
}
