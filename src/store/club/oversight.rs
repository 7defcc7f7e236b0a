//! What secretaries see of the whole club. No game is replayed for it.

use jiff::Timestamp;
use rusqlite::params;

use crate::model::{BySide, Clock, EndReason, Ending, Handle};
use crate::notice::{FinishedLine, RunningLine};
use crate::store::columns::{Json, Time, all, execute, one};
use crate::store::{Connection, Result};

/// Those between people.
const GAMES: &str =
    "SELECT games.id, events.name, white.handle, black.handle, clock, ending FROM games
                     JOIN players AS white ON white.id = games.white
                     JOIN players AS black ON black.id = games.black
                     LEFT JOIN pairings ON game = games.id LEFT JOIN events ON events.id = event
     WHERE white.house_level IS NULL AND black.house_level IS NULL";

/// Oldest first, but for those whose clock cannot be read.
pub fn running(db: &Connection, now: Timestamp) -> Result<Vec<RunningLine>> {
    let lines = all(db, &format!("{GAMES} AND ending IS NULL ORDER BY games.id"), [], |row| {
        let Ok(Json::<Clock>(clock)) = row.get(4) else { return Ok(None) };
        let players: BySide<Handle> = BySide { white: row.get(2)?, black: row.get(3)? };
        Ok(Some(RunningLine {
            game: row.get(0)?,
            event: row.get(1)?,
            due: players[clock.waits_for()].clone(),
            white: players.white,
            black: players.black,
            deadline: clock.deadline(now),
            is_on_leave: clock.leave(clock.waits_for(), now).is_some(),
            slow_for: clock.slow_for(now),
        }))
    })?;
    Ok(lines.into_iter().flatten().collect())
}

pub fn finished_since(db: &Connection, since: Timestamp) -> Result<Vec<FinishedLine>> {
    let sql = format!(
        "{GAMES} AND json_valid(ending) AND unixepoch(ending ->> 'at') >= ? ORDER BY games.id"
    );
    let lines = all(db, &sql, [Time(since)], |row| {
        let Ok(Json::<Ending>(ending)) = row.get(5) else { return Ok(None) };
        Ok(Some(FinishedLine {
            game: row.get(0)?,
            event: row.get(1)?,
            white: row.get(2)?,
            black: row.get(3)?,
            result: ending.verdict.score(),
            on_time: ending.cause == EndReason::Time,
        }))
    })?;
    Ok(lines.into_iter().flatten().collect())
}

/// How many games have begun since then, and in how many a turn was played.
pub fn activity_since(db: &Connection, since: Timestamp) -> Result<(usize, usize)> {
    let sql = "SELECT count(*) FILTER (WHERE started >= ?1), count(*) FILTER (WHERE revision > 0)
               FROM games WHERE changed >= ?1 AND NOT EXISTS
                   (SELECT 1 FROM players WHERE players.id IN (white, black) AND house_level IS NOT NULL)";
    let counts = one(db, sql, [Time(since)], |row| <(u32, u32)>::try_from(row))?;
    Ok(counts.map_or((0, 0), |(begun, played_in)| (begun as usize, played_in as usize)))
}

/// The end of the week that the last digest covered.
pub fn digest_at(db: &Connection) -> Result<Option<Timestamp>> {
    let sql = "SELECT digest_at FROM secretary_mail WHERE digest_at IS NOT NULL";
    one(db, sql, [], |row| Ok(row.get::<_, Time>(0)?.0))
}

pub fn note_digest(db: &Connection, at: Timestamp) -> Result<()> {
    execute(db, "UPDATE secretary_mail SET digest_at = ?", [Time(at)])
}

pub fn told_of_trouble(db: &Connection) -> Result<bool> {
    Ok(one(db, "SELECT told_of_trouble FROM secretary_mail", [], |row| row.get(0))? == Some(true))
}

pub fn note_told_of_trouble(db: &Connection, told: bool) -> Result<()> {
    execute(db, "UPDATE secretary_mail SET told_of_trouble = ?", params![told])
}
