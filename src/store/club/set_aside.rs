//! The boards that mail which was set aside may hold a turn for.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use rusqlite::params;

use crate::model::{GameId, Revision};
use crate::store::columns::{Time, execute, one};
use crate::store::post::failed_mail::FailedMailId;
use crate::store::{Connection, Result};

pub fn add(db: &Connection, mail: FailedMailId, game: GameId, revision: Revision) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO set_aside_games VALUES (?, ?, ?)";
    execute(db, sql, params![game, revision, mail.0])
}

/// When the last mail for this board was set aside in that period, or else the first after it.
pub fn time(
    db: &Connection,
    game: GameId,
    revision: Revision,
    period: RangeInclusive<Timestamp>,
) -> Result<Option<Timestamp>> {
    let sql =
        "SELECT coalesce(max(set_aside_at) FILTER (WHERE set_aside_at <= ?4), min(set_aside_at))
               FROM set_aside_games JOIN set_aside ON id = mail
               WHERE game = ?1 AND revision = ?2 AND set_aside_at >= ?3";
    let values = params![game, revision, Time(*period.start()), Time(*period.end())];
    Ok(one(db, sql, values, |row| row.get::<_, Option<Time>>(0))?.flatten().map(|time| time.0))
}
