//! Players' private notes.

use rusqlite::params;

use crate::model::{GameId, PlayerId};
use crate::notice::Note;
use crate::store::columns::{all, execute};
use crate::store::{Connection, Result};

pub fn add(db: &Connection, player: PlayerId, game: GameId, note: &Note) -> Result<()> {
    let sql = "INSERT INTO notes (player, game, move_number, text) VALUES (?, ?, ?, ?)";
    execute(db, sql, params![player, game, note.move_number, note.text])
}

/// Oldest first.
pub fn of(db: &Connection, player: PlayerId, game: GameId) -> Result<Vec<Note>> {
    let sql = "SELECT move_number, text FROM notes WHERE player = ? AND game = ? ORDER BY id";
    all(db, sql, params![player, game], |row| {
        Ok(Note { move_number: row.get(0)?, text: row.get(1)? })
    })
}

pub fn clear(db: &Connection, player: PlayerId, game: GameId) -> Result<()> {
    execute(db, "DELETE FROM notes WHERE player = ? AND game = ?", params![player, game])
}
