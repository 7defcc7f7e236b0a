//! The house's rows among the players, and its queue of jobs.

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, ToSql, params};

use super::players;
use crate::model::{
    Address, DAY, GameId, GameNumber, Handle, HouseErrand, HouseJob, Level, Player, PlayerId,
};
use crate::store::Result;
use crate::store::archive::Slot;
use crate::store::columns::{Displayed, Time, all, changed, execute, exists, one};

#[derive(Clone, Copy, Debug)]
pub struct JobId(i64);

/// The house at one level. As a stranger who
/// has said `stop`, at an address that cannot exist (RFC 2606), it is in no list and gets no mail.
pub fn player(db: &Connection, level: Level) -> Result<Player> {
    let sql = "INSERT INTO players (address, handle, language, timezone, receipts, format, stranger, stopped, house_level)
               VALUES ('level' || ?1 || '@house.invalid', ?2, 'en', 'UTC', 'off', 'text', 1, 1, ?1)
               ON CONFLICT (address) DO UPDATE SET (handle, stopped, house_level) = (excluded.handle, 1, ?1)
               RETURNING id";
    players::get(db, db.query_row(sql, params![level, Handle::house(level)], |row| row.get(0))?)
}

/// Against the house, but for puzzles.
pub fn running_games(db: &Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let sql = "SELECT games.id FROM games JOIN players ON players.id = white + black - ?1
               WHERE (white = ?1 OR black = ?1) AND ending IS NULL AND house_level IS NOT NULL
                   AND puzzle IS NULL
               ORDER BY games.id";
    all(db, sql, [player], |row| row.get(0))
}

pub fn running_puzzles(db: &Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM games
               WHERE (white = ?1 OR black = ?1) AND ending IS NULL AND puzzle IS NOT NULL";
    all(db, sql, [player], |row| row.get(0))
}

/// Whether the house played an archived game.
pub fn played(db: &Connection, slot: Slot) -> Result<bool> {
    let sql = "SELECT 1 FROM archived_games JOIN players ON players.id IN (white, black)
               WHERE archived_games.id = ? AND house_level IS NOT NULL";
    exists(db, sql, [slot.0])
}

/// Their rows have the rule set in place of a game.
const BALANCE: &str = "balance";
const PUZZLE: &str = "puzzle";
const LAST_PLACE: &str = "(SELECT coalesce(max(place), 0) + 1 FROM house_jobs)";

/// Says whether the job is new. One that has failed starts anew.
pub fn add_job(db: &Connection, errand: &HouseErrand) -> Result<bool> {
    let (kind, game): (&dyn ToSql, _) = match errand {
        HouseErrand::InGame(job) => (&job.kind, job.game.to_string()),
        HouseErrand::Balance { rules, .. } => (&BALANCE, rules.to_string()),
        HouseErrand::Puzzle { rules, player } => {
            // A player has one puzzle at a time, so only the last wish counts.
            let sql = "DELETE FROM house_jobs WHERE player = ? AND kind = ? AND game <> ?";
            execute(db, sql, params![player, PUZZLE, rules.to_string()])?;
            (&PUZZLE, rules.to_string())
        }
    };
    let sql = format!(
        "INSERT INTO house_jobs (kind, game, player, place) VALUES (?, ?, ?, {LAST_PLACE})
         ON CONFLICT DO UPDATE SET failed_at = NULL, failure = NULL WHERE failed_at IS NOT NULL"
    );
    changed(db, &sql, params![kind, game, errand.player()])
}

/// Of anybody, or of the player at one address. Reviews and balances come last, and a failed job is due again after a day.
pub fn next_job(
    db: &Connection,
    of: Option<&Address>,
    now: Timestamp,
) -> Result<Option<(JobId, HouseErrand)>> {
    let player = of.map(|address| players::by_address(db, address)).transpose()?;
    let only = player.map(|player| player.map_or(PlayerId(0), |player| player.id));
    let sql = "SELECT id, kind, game, player FROM house_jobs
               WHERE player = coalesce(?, player) AND (failed_at IS NULL OR abs(? - failed_at) >= ?)
               ORDER BY kind IN ('review', 'balance'), place, id LIMIT 1";
    one(db, sql, params![only, Time(now), DAY.as_secs()], |row| {
        Ok((JobId(row.get("id")?), errand(row)?))
    })
}

fn errand(row: &Row) -> rusqlite::Result<HouseErrand> {
    let player = row.get("player")?;
    let rules = || row.get("game").map(|Displayed(rules)| rules);
    match row.get_ref("kind")?.as_str()? {
        BALANCE => return Ok(HouseErrand::Balance { rules: rules()?, player }),
        PUZZLE => return Ok(HouseErrand::Puzzle { rules: rules()?, player }),
        _ => {}
    }
    let game =
        GameNumber::parse(row.get_ref("game")?.as_str()?).ok_or(FromSqlError::InvalidType)?;
    Ok(HouseErrand::InGame(HouseJob { kind: row.get("kind")?, game, player }))
}

/// The player's other jobs go behind everybody else's.
/// Says whether it was still there. Another process may have done it.
pub fn remove_job(db: &Connection, id: JobId) -> Result<bool> {
    let sql = format!(
        "UPDATE house_jobs SET place = {LAST_PLACE}
         WHERE player = (SELECT player FROM house_jobs WHERE id = ?)"
    );
    execute(db, &sql, [id.0])?;
    changed(db, "DELETE FROM house_jobs WHERE id = ?", [id.0])
}

/// Says whether this is the job's first failure.
pub fn note_failure(db: &Connection, id: JobId, cause: &str, now: Timestamp) -> Result<bool> {
    let is_first =
        exists(db, "SELECT 1 FROM house_jobs WHERE id = ? AND failed_at IS NULL", [id.0])?;
    let sql = "UPDATE house_jobs SET failed_at = ?, failure = ? WHERE id = ?";
    execute(db, sql, params![Time(now), cause, id.0])?;
    Ok(is_first)
}

/// Each job that waits to be tried again, with the cause.
pub fn failures(db: &Connection) -> Result<Vec<(HouseErrand, String)>> {
    let sql =
        "SELECT kind, game, player, failure FROM house_jobs WHERE failure IS NOT NULL ORDER BY id";
    all(db, sql, [], |row| Ok((errand(row)?, row.get("failure")?)))
}
