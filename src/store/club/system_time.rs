//! What the system clock said last, and the stored times that must follow it when it jumps.

use jiff::Timestamp;
use rusqlite::params;

use crate::command::Question;
use crate::model::{Challenge, Days, Gap, Jump};
use crate::store::columns::{Json, Time, execute};
use crate::store::{Connection, Result};

pub struct SystemTime {
    pub seen: Option<Timestamp>,
    pub jump: Option<Jump>,
    pub gap: Option<Gap>,
    /// When the mailbox last gave a mail a time of arrival in our future.
    pub behind_mail: Option<Timestamp>,
    pub restored: Option<Timestamp>,
}

/// Columns of times: the table, the column, the rows that matter, and how far ahead it may lie.
const TIMES: [(&str, &str, &str, Days); 13] = [
    ("players", "digest_due", "true", Days(1)),
    ("games", "changed", "ending IS NULL", Days(0)),
    ("games", "damaged_since", "true", Days(0)),
    ("challenges", "lapses", "true", Challenge::LIFE),
    ("questions", "expires", "true", Question::LIFE),
    ("tallies", "expires", "true", Days(1)),
    ("bounces", "at", "true", Days(0)),
    ("set_aside", "set_aside_at", "true", Days(0)),
    ("outbox", "queued_at", "true", Days(0)),
    ("outbox", "retry_at", "true", Days(0)),
    ("post", "last_taken_at", "true", Days(0)),
    ("system_time", "behind_mail", "true", Days(0)),
    ("system_time", "restored", "true", Days(0)),
];

pub fn get(db: &Connection) -> Result<SystemTime> {
    let sql = "SELECT seen, jump, behind_mail, restored, gap FROM system_time";
    Ok(db.prepare_cached(sql)?.query_row([], |row| {
        let time = |column| row.get::<_, Option<Time>>(column).map(|time| time.map(|time| time.0));
        let jump = row.get::<_, Option<Json<_>>>(1)?.map(|jump| jump.0);
        let gap = row.get::<_, Option<Json<_>>>(4)?.map(|gap| gap.0);
        Ok(SystemTime { seen: time(0)?, jump, gap, behind_mail: time(2)?, restored: time(3)? })
    })?)
}

pub fn note_seen(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "UPDATE system_time SET seen = ?", [Time(now)])
}

pub fn note_gap(db: &Connection, gap: Option<Gap>) -> Result<()> {
    execute(db, "UPDATE system_time SET gap = ?", [gap.map(Json)])
}

pub fn note_behind_mail(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "UPDATE system_time SET behind_mail = ?", [Time(now)])
}

pub fn note_restored(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "UPDATE system_time SET restored = ?", [Time(now)])
}

/// The five days after which a refused mail is given up begin again.
pub fn note_jump(db: &Connection, jump: Jump) -> Result<()> {
    execute(db, "UPDATE system_time SET jump = ?", [Json(jump)])?;
    let sql = "UPDATE outbox SET failing_since = ? WHERE failing_since IS NOT NULL";
    execute(db, sql, [Time(jump.to)])
}

/// Leaves no time further ahead than it can be.
pub fn pull_back(db: &Connection, now: Timestamp) -> Result<()> {
    for (table, column, rows, ahead) in TIMES {
        let sql = format!("UPDATE {table} SET {column} = ?1 WHERE {column} > ?1 AND {rows}");
        execute(db, &sql, [Time(now + ahead.duration())])?;
    }
    Ok(())
}

/// Moves on the times that were stored `since` the system clock went back.
pub fn catch_up(db: &Connection, since: Timestamp, jump: Jump) -> Result<()> {
    let keys = ("reply_keys", "written", "true", Days(0));
    for (table, column, rows, ahead) in TIMES.into_iter().chain([keys]) {
        let sql = format!(
            "UPDATE {table} SET {column} = {column} + ? WHERE {column} BETWEEN ? AND ? AND {rows}"
        );
        // The last time that was noted is up to a few minutes old.
        let until = jump.from + Jump::TOLERANCE + ahead.duration();
        let seconds = jump.to.duration_since(jump.from).as_secs();
        execute(db, &sql, params![seconds, Time(since), Time(until)])?;
    }
    Ok(())
}
