//! The leave that players have taken or booked.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, Row, params};

use crate::model::{Jump, Leave, PlayerId};
use crate::store::Result;
use crate::store::columns::{Time, all, changed, execute, one};

fn leave(row: &Row) -> rusqlite::Result<Leave> {
    Ok(Leave { from: row.get::<_, Time>("begins")?.0, until: row.get::<_, Time>("ends")?.0 })
}

fn with_player(row: &Row) -> rusqlite::Result<(PlayerId, Leave)> {
    Ok((row.get("player")?, leave(row)?))
}

/// What counts against the allowance, oldest first.
pub fn of(db: &Connection, player: PlayerId) -> Result<Vec<Leave>> {
    all(
        db,
        "SELECT * FROM leaves WHERE player = ? AND NOT granted ORDER BY begins",
        [player],
        leave,
    )
}

/// The leave that the player is on at that time. Their own and the club's can overlap: this is the one that ends last.
pub fn at(db: &Connection, player: PlayerId, time: Timestamp) -> Result<Option<Leave>> {
    let sql =
        "SELECT * FROM leaves WHERE player = ?1 AND begins <= ?2 AND ends > ?2 ORDER BY ends DESC";
    one(db, sql, params![player, Time(time)], leave)
}

/// Adds a leave of the player's own, or changes the end of the one that began at the same time.
pub fn save(db: &Connection, player: PlayerId, leave: Leave) -> Result<()> {
    let sql = "INSERT INTO leaves (player, begins, ends) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET ends = iif(granted, max(ends, ?3), ?3)";
    execute(db, sql, params![player, Time(leave.from), Time(leave.until)])
}

/// Adds a leave that counts against no allowance, in place of the present one of that kind.
pub fn grant(db: &Connection, player: PlayerId, leave: Leave) -> Result<()> {
    end_granted(db, player, leave.from)?;
    let sql = "INSERT INTO leaves (player, begins, ends, granted) VALUES (?1, ?2, ?3, 1)
               ON CONFLICT DO UPDATE SET ends = max(ends, ?3), granted = 1";
    execute(db, sql, params![player, Time(leave.from), Time(leave.until)])
}

pub fn end_granted(db: &Connection, player: PlayerId, time: Timestamp) -> Result<()> {
    let sql =
        "UPDATE leaves SET ends = ?2 WHERE player = ?1 AND begins <= ?2 AND ends > ?2 AND granted";
    execute(db, sql, params![player, Time(time)])
}

/// Ends the present leave of both kinds.
pub fn end(db: &Connection, player: PlayerId, time: Timestamp) -> Result<()> {
    let sql = "UPDATE leaves SET ends = ?2 WHERE player = ?1 AND begins <= ?2 AND ends > ?2";
    execute(db, sql, params![player, Time(time)])
}

/// Moves on each leave that began in that span, and returns them.
pub fn put_off(
    db: &Connection,
    begun: RangeInclusive<Timestamp>,
    by: SignedDuration,
) -> Result<Vec<(PlayerId, Leave)>> {
    let sql = "UPDATE OR IGNORE leaves SET begins = begins + ?1, ends = ends + ?1
               WHERE begins BETWEEN ?2 AND ?3 RETURNING *";
    let values = params![by.as_secs(), Time(*begun.start()), Time(*begun.end())];
    all(db, sql, values, with_player)
}

/// Lets the rest of each leave that began in that span go on where a jump back lands, and returns them.
pub fn carry_over(
    db: &Connection,
    begun: RangeInclusive<Timestamp>,
    jump: Jump,
) -> Result<Vec<(PlayerId, Leave)>> {
    let sql = "UPDATE OR IGNORE leaves SET begins = ?2, ends = ?2 + ends - ?1
               WHERE begins BETWEEN ?3 AND ?4 AND begins > ?2 AND ends > ?1 RETURNING *";
    let values = [jump.from, jump.to, *begun.start(), *begun.end()].map(Time);
    all(db, sql, values, with_player)
}

pub fn all_booked(db: &Connection) -> Result<Vec<(PlayerId, Leave)>> {
    all(db, "SELECT * FROM booked_leaves", [], with_player)
}

pub fn booked(db: &Connection, player: PlayerId) -> Result<Option<Leave>> {
    one(db, "SELECT * FROM booked_leaves WHERE player = ?", [player], leave)
}

/// A player has one booking at most.
pub fn book(db: &Connection, player: PlayerId, leave: Leave) -> Result<()> {
    let sql = "INSERT OR REPLACE INTO booked_leaves (player, begins, ends) VALUES (?, ?, ?)";
    execute(db, sql, params![player, Time(leave.from), Time(leave.until)])
}

/// Returns whether there was one.
pub fn cancel_booking(db: &Connection, player: PlayerId) -> Result<bool> {
    changed(db, "DELETE FROM booked_leaves WHERE player = ?", [player])
}

pub fn next_booked(db: &Connection) -> Result<Option<Timestamp>> {
    Ok(one(db, "SELECT * FROM booked_leaves ORDER BY begins LIMIT 1", [], leave)?
        .map(|leave| leave.from))
}

/// Takes out the bookings that have begun.
pub fn take_due(db: &Connection, now: Timestamp) -> Result<Vec<(PlayerId, Leave)>> {
    let sql = "DELETE FROM booked_leaves WHERE begins <= ? RETURNING *";
    all(db, sql, [Time(now)], with_player)
}
