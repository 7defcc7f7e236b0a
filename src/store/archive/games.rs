//! Archived games, one at a time.

use std::ops::Range;

use rusqlite::{OptionalExtension, params};

use super::names::NameId;
use super::{Slot, half_points, stored_number, visible_to};
use crate::model::{BySide, Day, GameId, GameNumber, Verdict, Viewer};
use crate::notation::pgn::Tags;
use crate::rules::RulesRevision;
use crate::store::columns::{all, execute, one};
use crate::store::{Connection, Error, Result};

/// How much of a score the narrow table keeps: about the first five moves of orthodox chess.
pub(super) const OPENING_LENGTH: usize = 48;

/// A digest of a game's seven tags and moves.
pub type Identity = [u8; 16];

/// A game in the form in which it is stored.
pub struct Row {
    pub identity: Identity,
    pub rules: String,
    pub revision: RulesRevision,
    pub verdict: Verdict,
    pub played: Day,
    /// As in PGN, without the players' names.
    pub tags: String,
    pub score: String,
    pub turns: u32,
    pub is_set_up: bool,
    pub is_private: bool,
}

/// Where a game comes from.
#[derive(Clone, Copy)]
pub enum GameOrigin {
    Club { id: GameId, rated: bool },
    Import,
}

/// A game as it is read back.
#[derive(Clone, Debug)]
pub struct Archived {
    pub number: GameNumber,
    pub rules: String,
    pub revision: RulesRevision,
    /// With the players' present names.
    pub tags: Tags,
    pub score: String,
    pub turns: u32,
}

impl Archived {
    pub fn is_running(&self) -> bool {
        self.number.in_club().is_some() && self.tags.get("EndDate").is_none()
    }
}

pub fn with_identity(db: &Connection, identity: &Identity) -> Result<Option<Slot>> {
    let mut query = db.prepare_cached("SELECT id FROM archived_texts WHERE identity = ?")?;
    Ok(query.query_row([identity], |row| row.get(0).map(Slot)).optional()?)
}

pub fn insert(
    db: &Connection,
    row: &Row,
    names: BySide<NameId>,
    source: GameOrigin,
) -> Result<Slot> {
    let (number, rated) = match source {
        GameOrigin::Club { id, rated } => (Some(id.0), rated),
        GameOrigin::Import => (None, false),
    };
    let opening: String = row.score.chars().chain([' ']).take(OPENING_LENGTH).collect();
    let slot = db
        .prepare_cached(
            "INSERT INTO archived_games VALUES (NULL,
                coalesce(?, (SELECT min(coalesce(min(number), 0), 0) - 1 FROM archived_games)),
                ?, ?, ?, ?, ?, ?, ?, ?)",
        )?
        .insert(params![
            number,
            row.rules,
            names.white.0,
            names.black.0,
            half_points(row.verdict),
            row.played.0,
            row.is_private,
            rated,
            if row.is_set_up { "" } else { &opening },
        ])?;
    let texts = params![slot, row.identity, row.tags, row.score, row.turns, row.revision.0];
    execute(db, "INSERT INTO archived_texts VALUES (?, ?, ?, ?, ?, ?)", texts)?;
    execute(db, "INSERT OR IGNORE INTO archived_rule_sets VALUES (?)", [&row.rules])?;
    Ok(Slot(slot))
}

pub fn find(db: &Connection, number: GameNumber, viewer: Viewer) -> Result<Option<Slot>> {
    let sql = format!("SELECT id FROM archived_games WHERE number = ? AND {}", visible_to(viewer));
    one(db, &sql, [stored_number(number)], |row| row.get(0).map(Slot))
}

pub fn load(db: &Connection, slot: Slot) -> Result<Archived> {
    let sql = "SELECT number, rules, rules_revision, tags, score, turns,
                   (SELECT name FROM archived_names WHERE id = white),
                   (SELECT name FROM archived_names WHERE id = black)
               FROM archived_games JOIN archived_texts USING (id) WHERE id = ?";
    let (number, rules, revision, tags, score, turns, white, black): (
        i64,
        _,
        _,
        String,
        _,
        _,
        String,
        String,
    ) = db.prepare_cached(sql)?.query_row([slot.0], |row| row.try_into())?;
    let number = match u32::try_from(-number) {
        Ok(imported) => GameNumber::Imported(imported),
        Err(_) if number > 0 => GameNumber::Club(GameId(number)),
        Err(_) => return Err(Error::Damaged(format!("an archived game has the number {number}"))),
    };
    let mut tags = Tags::from_written(&tags);
    tags.set("White", &white);
    tags.set("Black", &black);
    Ok(Archived { number, rules, revision: RulesRevision(revision), tags, score, turns })
}

/// Those that hold a game. A game that was reopened leaves a gap.
pub fn slots(db: &Connection, among: Range<i64>) -> Result<Vec<Slot>> {
    let sql = "SELECT id FROM archived_games WHERE id >= ? AND id < ? ORDER BY id";
    all(db, sql, [among.start, among.end], |row| row.get(0).map(Slot))
}

/// The slot of the newest entry. Slots count from 1.
pub fn last_slot(db: &Connection) -> Result<Slot> {
    let sql = "SELECT coalesce(max(id), 0) FROM archived_games";
    Ok(db.query_row(sql, [], |row| row.get(0).map(Slot))?)
}

/// Those of which the viewer may know a game.
pub fn rule_sets(db: &Connection, viewer: Viewer) -> Result<Vec<String>> {
    let sql = format!(
        "SELECT rules FROM archived_rule_sets AS sets
         WHERE EXISTS (SELECT 1 FROM archived_games WHERE rules = sets.rules AND {})",
        visible_to(viewer)
    );
    db.prepare(&sql)?.query_and_then([], |row| Ok(row.get(0)?))?.collect()
}

/// The rule set with the most public games.
pub fn most_played(db: &Connection) -> Result<Option<String>> {
    let sql = "SELECT rules FROM archived_games WHERE private = 0
               GROUP BY rules ORDER BY count(*) DESC, rules LIMIT 1";
    one(db, sql, [], |row| row.get(0))
}
