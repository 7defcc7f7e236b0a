//! Changes to archived games, and what ratings are worked out again from.

use std::collections::BTreeSet;

use rusqlite::params;

use super::games::Row;
use super::{Slot, half_points, positions};
use crate::model::{BySide, Day, Ending, PlayerId};
use crate::store::columns::{Json, all, execute};
use crate::store::{Connection, Result};

pub fn change_result(db: &Connection, slot: Slot, row: &Row, rated: bool) -> Result<()> {
    let sql = "UPDATE archived_games SET result = ?, rated = ? WHERE id = ?";
    execute(db, sql, params![half_points(row.verdict), rated, slot.0])?;
    let sql = "UPDATE archived_texts SET identity = ?, tags = ? WHERE id = ?";
    execute(db, sql, params![row.identity, row.tags, slot.0])
}

pub fn change_day(db: &Connection, slot: Slot, played: Day) -> Result<()> {
    execute(db, "UPDATE archived_games SET played = ? WHERE id = ?", (played.0, slot.0))
}

/// Their annotations stay. The slots must be in order.
pub fn remove(db: &Connection, slots: &[Slot]) -> Result<()> {
    for slot in slots {
        execute(db, "DELETE FROM archived_texts WHERE id = ?", [slot.0])?;
        execute(db, "DELETE FROM archived_games WHERE id = ?", [slot.0])?;
    }
    positions::remove(db, slots)
}

/// With their annotations, and the names that no other game has.
pub fn remove_imported(db: &Connection, slots: &[Slot]) -> Result<()> {
    let mut names = BTreeSet::new();
    for slot in slots {
        let sql = "SELECT number, white, black FROM archived_games WHERE id = ?";
        for (number, white, black) in
            all(db, sql, [slot.0], |row| <(i64, i64, i64)>::try_from(row))?
        {
            execute(db, "DELETE FROM archived_annotations WHERE number = ?", [number])?;
            names.extend([white, black]);
        }
    }
    remove(db, slots)?;
    let sql = "DELETE FROM imported_names WHERE id = ?1
               AND NOT EXISTS (SELECT 1 FROM archived_games WHERE white = ?1 OR black = ?1)";
    names.into_iter().try_for_each(|name| execute(db, sql, [name]))
}

pub fn stale_ratings(db: &Connection) -> Result<Vec<String>> {
    all(db, "SELECT rules FROM stale_ratings", [], |row| row.get(0))
}

pub fn clear_ratings(db: &Connection, rules: &str) -> Result<()> {
    execute(db, "DELETE FROM stale_ratings WHERE rules = ?", [rules])?;
    execute(db, "DELETE FROM rating_changes WHERE rules = ?", [rules])?;
    execute(db, "DELETE FROM ratings WHERE rules = ?", [rules])
}

pub struct RatedGame {
    pub players: BySide<PlayerId>,
    pub ending: Ending,
    pub is_private: bool,
}

/// In the order in which they ended.
pub fn rated_games(db: &Connection, rules: &str) -> Result<Vec<RatedGame>> {
    let sql = "SELECT games.white, games.black, ending, games.private
               FROM games CROSS JOIN archived_games AS archived ON number = games.id
               WHERE +archived.rules = ? AND archived.rated ORDER BY archived.id";
    let mut games = all(db, sql, [rules], |row| {
        let (white, black, Json(ending), is_private) = row.try_into()?;
        Ok(RatedGame { players: BySide { white, black }, ending, is_private })
    })?;
    games.sort_by_key(|game| game.ending.at);
    Ok(games)
}
