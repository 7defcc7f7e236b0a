//! A game's score as PGN with its comments, glyphs and variations. Most games have none.

use rusqlite::params;

use super::{Slot, stored_number};
use crate::model::{GameNumber, Match};
use crate::notation::pgn::Annotations;
use crate::store::columns::{changed, execute, one};
use crate::store::{Connection, Result};

/// Those of a running game may have been written for an earlier state of it.
pub fn of(db: &Connection, number: GameNumber) -> Result<Option<String>> {
    let sql = "SELECT movetext FROM archived_annotations WHERE number = ?";
    one(db, sql, [stored_number(number)], |row| row.get(0))
}

/// Returns whether they were added, which they are only to a game that has none.
pub fn add_first(db: &Connection, slot: Slot, movetext: &str) -> Result<bool> {
    let sql = "INSERT OR IGNORE INTO archived_annotations
               SELECT number, ? FROM archived_games WHERE id = ?";
    changed(db, sql, params![movetext, slot.0])
}

/// Adds a copy's notes to those that a game of the club has. Returns whether that changed them.
pub fn join(db: &Connection, game: &Match, movetext: &str) -> Result<bool> {
    let old = of(db, GameNumber::Club(game.id))?;
    let [own, more] = [old.as_deref().unwrap_or_default(), movetext]
        .map(|text| Annotations::fitted(text, &game.board));
    let new = own.joined(more).movetext(&game.board);
    replace(db, game, new.as_deref())?;
    Ok(new != old)
}

/// Brings them up to the game's present score, which has changed if it was reopened.
pub fn refit(db: &Connection, game: &Match) -> Result<()> {
    let Some(old) = of(db, GameNumber::Club(game.id))? else { return Ok(()) };
    replace(db, game, Annotations::fitted(&old, &game.board).movetext(&game.board).as_deref())
}

fn replace(db: &Connection, game: &Match, movetext: Option<&str>) -> Result<()> {
    execute(db, "DELETE FROM archived_annotations WHERE number = ?", [game.id])?;
    let sql = "INSERT INTO archived_annotations SELECT ?1, ?2 WHERE ?2 IS NOT NULL";
    execute(db, sql, params![game.id, movetext])
}
