//! Archived games by their `Event` tag.

use super::{verdict, visible_to};
use crate::model::{BySide, Side, Verdict, Viewer};
use crate::notation::pgn::Tags;
use crate::store::columns::{all, exists};
use crate::store::{Connection, Result};

/// The tag's value as it is written in `archived_texts`, in the words of its index.
pub(super) const EVENT: &str = "substr(tags, 9, instr(tags, char(10)) - 11) COLLATE NOCASE";

pub struct ImportedResult {
    pub names: BySide<String>,
    pub verdict: Verdict,
    pub tags: Tags,
    turns: u32,
}

impl ImportedResult {
    /// Whether it was lost on time, or by leaving, before the loser had played.
    pub fn is_forfeit(&self) -> bool {
        let before_loser = u32::from(self.verdict == Verdict::Win(Side::White));
        matches!(self.verdict, Verdict::Win(_))
            && matches!(self.tags.get("Termination"), Some("time forfeit" | "abandoned"))
            && self.turns <= before_loser
    }
}

pub(super) fn as_written(event: &str) -> String {
    event.replace('\\', "\\\\").replace('"', "\\\"")
}

pub fn has_more_games_than(db: &Connection, event: &str, most: u32) -> Result<bool> {
    let sql = format!("SELECT 1 FROM archived_texts WHERE {EVENT} = ? LIMIT 1 OFFSET ?");
    exists(db, &sql, (as_written(event), most))
}

pub fn imported(db: &Connection, event: &str, viewer: Viewer) -> Result<Vec<ImportedResult>> {
    let sql = format!(
        "SELECT (SELECT name FROM imported_names WHERE id = white),
                (SELECT name FROM imported_names WHERE id = black), result, tags, turns
         FROM archived_texts CROSS JOIN archived_games USING (id)
         WHERE {EVENT} = ? AND number < 0 AND {} ORDER BY id",
        visible_to(viewer)
    );
    all(db, &sql, [as_written(event)], |row| {
        let (white, black, result, tags, turns): (_, _, _, String, _) = row.try_into()?;
        let (names, tags) = (BySide { white, black }, Tags::from_written(&tags));
        Ok(ImportedResult { names, verdict: verdict(result), tags, turns })
    })
}
