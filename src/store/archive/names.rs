//! The names in archived games: the club's handles, and those of imported games.

use rusqlite::OptionalExtension;

use super::spelling::NameWord;
use crate::model::PlayerId;
use crate::store::columns::one;
use crate::store::{Connection, Result};

const MOST_WORDS: usize = 8;

/// A player of the club, or a name in an imported game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameId(pub(super) i64);

impl From<PlayerId> for NameId {
    fn from(player: PlayerId) -> NameId {
        NameId(player.0)
    }
}

pub fn imported(db: &Connection, name: &str) -> Result<NameId> {
    let mut known = db.prepare_cached("SELECT id FROM imported_names WHERE name = ?")?;
    if let Some(id) = known.query_row([name], |row| row.get(0)).optional()? {
        return Ok(NameId(id));
    }
    let sql = "INSERT INTO imported_names
               VALUES ((SELECT coalesce(min(id), 0) - 1 FROM imported_names), ?)";
    Ok(NameId(db.prepare_cached(sql)?.insert([name])?))
}

/// The member with this handle. If there is none, all whose real or imported name has these words or initials.
pub fn matching(db: &Connection, text: &str) -> Result<Vec<NameId>> {
    let sql = "SELECT id, stranger FROM players WHERE handle = ?";
    let player = one(db, sql, [text.to_lowercase()], |row| <(i64, bool)>::try_from(row))?;
    let mut found = Vec::from_iter(player.map(|(id, _)| NameId(id)));
    if player.is_some_and(|(_, is_stranger)| !is_stranger) {
        return Ok(found);
    }
    let mut words = NameWord::all_of(text);
    words.truncate(MOST_WORDS);
    // Initials alone would match a good part of all names.
    if words.iter().all(NameWord::is_initial) && text.is_ascii() || words.is_empty() {
        return Ok(found);
    }
    let mut all = db.prepare_cached(
        "SELECT id, name FROM imported_names UNION ALL SELECT id, name FROM players WHERE name IS NOT NULL",
    )?;
    let mut rows = all.query([])?;
    while let Some(row) = rows.next()? {
        let name = row.get_ref(1)?.as_str().map_err(rusqlite::Error::from)?;
        if words.iter().all(|word| word.is_in(name)) {
            found.push(NameId(row.get(0)?));
        }
    }
    Ok(found)
}
