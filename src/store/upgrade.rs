//! Opens the database, and does the part of a migration that SQL cannot.

use std::path::Path;

use rusqlite::Connection;

use super::archive::{Slot, annotations, copies, corrections, games};
use super::columns::{all, execute, exists};
use super::database::{self, Result};
use crate::model::Day;

/// Opens the database, creating it if it is missing.
pub fn open(path: &Path) -> Result<Connection> {
    let db = database::open(path)?;
    if exists(&db, "SELECT 1 FROM imports_to_review", [])? {
        // A copy has its players' real names.
        database::erase_what_is_deleted(&db)?;
        let transaction = db.unchecked_transaction()?;
        review_imports(&transaction)?;
        transaction.commit()?;
    }
    Ok(db)
}

fn review_imports(db: &Connection) -> Result<()> {
    let sql = "SELECT id FROM imports_to_review JOIN archived_games USING (id) ORDER BY id";
    let mut merged = Vec::new();
    for slot in all(db, sql, [], |row| row.get(0).map(Slot))? {
        let game = games::load(db, slot)?;
        let Some(original) = copies::original(db, &game.tags, &game.score)? else {
            corrections::change_day(db, slot, Day::of_tag(game.tags.date()))?;
            continue;
        };
        if let Some(movetext) = annotations::of(db, game.number)? {
            annotations::join(db, &original, &movetext)?;
        }
        merged.push(slot);
    }
    corrections::remove_imported(db, &merged)?;
    execute(db, "DELETE FROM imports_to_review", [])
}
