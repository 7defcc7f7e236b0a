//! The games that the club has named.

use rusqlite::{Row, params};

use crate::model::ClubVariant;
use crate::rules::RuleSet;
use crate::store::columns::{self, Json, execute, one};
use crate::store::{Connection, Result};

fn read(row: &Row) -> rusqlite::Result<ClubVariant> {
    let (name, rules, description, Json(piece_names)) = row.try_into()?;
    Ok(ClubVariant { name, rules, description, piece_names })
}

pub fn all(db: &Connection) -> Result<Vec<ClubVariant>> {
    columns::all(db, "SELECT * FROM variants ORDER BY name COLLATE NOCASE", [], read)
}

pub fn of(db: &Connection, rules: &RuleSet) -> Result<Option<ClubVariant>> {
    one(db, "SELECT * FROM variants WHERE rules = ?", [rules.to_string()], read)
}

/// It takes the place of one with the same rules.
pub fn save(db: &Connection, variant: &ClubVariant) -> Result<()> {
    let ClubVariant { name, rules, description, piece_names } = variant;
    let sql = "INSERT OR REPLACE INTO variants VALUES (?, ?, ?, ?)";
    execute(db, sql, params![name, rules, description, Json(piece_names)])
}

pub fn remove(db: &Connection, variant: &ClubVariant) -> Result<()> {
    execute(db, "DELETE FROM variants WHERE name = ?", [&variant.name])
}
