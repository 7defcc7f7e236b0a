//! Events, their sections, and who has entered.

use jiff::Timestamp;
use rusqlite::{Params, Row, params};

use super::terms;
use crate::model::{ClubEvent, EventId, EventKind, EventName, Handle, PlayerId, Section, Terms};
use crate::store::columns::{self, Json, Time, changed, execute, one};
use crate::store::{Connection, Error, Result};

pub struct Entry {
    pub player: PlayerId,
    pub handle: Handle,
    pub withdrawn: bool,
}

fn event(row: &Row) -> rusqlite::Result<ClubEvent> {
    Ok(ClubEvent {
        id: row.get("id")?,
        name: row.get("name")?,
        terms: terms::read(row)?,
        kind: row.get::<_, Json<_>>("kind")?.0,
        takes_entries: row.get("takes_entries")?,
        starts: row.get::<_, Option<Time>>("starts")?.map(|time| time.0),
    })
}

/// One that cannot be read is passed over, so that it holds up no other.
fn select(db: &Connection, condition: &str, params: impl Params) -> Result<Vec<ClubEvent>> {
    let sql = format!("SELECT * FROM events WHERE {condition}");
    Ok(columns::all(db, &sql, params, |row| Ok(event(row).ok()))?.into_iter().flatten().collect())
}

pub fn add(
    db: &Connection,
    name: &EventName,
    terms: &Terms,
    kind: &EventKind,
    starts: Option<Timestamp>,
) -> Result<ClubEvent> {
    let sql = format!(
        "INSERT INTO events (takes_entries, name, lower_name, kind, starts, {}) VALUES (1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        terms::COLUMNS
    );
    let own = params![name, name.as_str().to_lowercase(), Json(kind), starts.map(Time)];
    terms::insert(db, &sql, own, terms)?;
    let id = EventId(db.last_insert_rowid());
    add_section(db, id, Section::NONE, false)?;
    get(db, id)?.ok_or_else(|| Error::Damaged(format!("event {name} cannot be read back")))
}

pub fn get(db: &Connection, id: EventId) -> Result<Option<ClubEvent>> {
    Ok(select(db, "id = ?", [id])?.pop())
}

pub fn by_name(db: &Connection, name: &str) -> Result<Option<ClubEvent>> {
    Ok(select(db, "lower_name = ?", [name.to_lowercase()])?.pop())
}

/// The newest first.
pub fn all(db: &Connection) -> Result<Vec<ClubEvent>> {
    select(db, "true ORDER BY id DESC", [])
}

/// Those in which the player has an entry or a game.
pub fn of_player(db: &Connection, player: PlayerId) -> Result<Vec<ClubEvent>> {
    let condition = "id IN (SELECT event FROM entries WHERE player = ?1
                            UNION SELECT event FROM ladder_steps WHERE joins = ?1)";
    select(db, condition, [player])
}

pub fn set_kind(db: &Connection, id: EventId, kind: &EventKind) -> Result<()> {
    execute(db, "UPDATE events SET kind = ? WHERE id = ?", params![Json(kind), id])
}

pub fn close(db: &Connection, id: EventId) -> Result<()> {
    execute(db, "UPDATE events SET takes_entries = 0 WHERE id = ?", [id])
}

/// Only for an event with no pairings.
pub fn remove(db: &Connection, id: EventId) -> Result<()> {
    execute(db, "DELETE FROM events WHERE id = ?", [id])
}

pub fn clear_date(db: &Connection, id: EventId) -> Result<()> {
    execute(db, "UPDATE events SET starts = NULL WHERE id = ?", [id])
}

/// The event that starts next by itself, and when.
pub fn next_start(db: &Connection) -> Result<Option<(EventId, Timestamp)>> {
    let sql = "SELECT id, starts FROM events WHERE starts IS NOT NULL ORDER BY starts LIMIT 1";
    one(db, sql, [], |row| Ok((row.get(0)?, row.get::<_, Time>(1)?.0)))
}

pub fn add_section(db: &Connection, id: EventId, section: Section, numbered: bool) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO sections VALUES (?, ?, ?, 0, NULL)";
    execute(db, sql, params![id, section, numbered])
}

/// The sections that have started, each with whether its number is shown.
pub fn sections(db: &Connection, id: EventId) -> Result<Vec<(Section, bool)>> {
    let sql = "SELECT number, is_numbered FROM sections WHERE event = ? AND number > 0 ORDER BY 1";
    columns::all(db, sql, [id], |row| row.try_into())
}

pub fn set_changed(db: &Connection, id: EventId, section: Section, changed: bool) -> Result<()> {
    let sql = "UPDATE sections SET has_changed = ? WHERE event = ? AND number = ?";
    execute(db, sql, params![changed, id, section])
}

pub fn next_changed(db: &Connection) -> Result<Option<(EventId, Section)>> {
    one(db, "SELECT event, number FROM sections WHERE has_changed LIMIT 1", [], |row| {
        row.try_into()
    })
}

/// Notes which results the players are told as final, and returns those that they were told before.
pub fn replace_told(
    db: &Connection,
    id: EventId,
    section: Section,
    results: &str,
) -> Result<Option<String>> {
    let sql = "SELECT told FROM sections WHERE event = ? AND number = ?";
    let before = one(db, sql, params![id, section], |row| row.get(0))?.flatten();
    let sql = "UPDATE sections SET told = ? WHERE event = ? AND number = ?";
    execute(db, sql, params![results, id, section])?;
    Ok(before)
}

pub fn entries(db: &Connection, id: EventId, section: Section) -> Result<Vec<Entry>> {
    let sql = "SELECT player, handle, withdrawn FROM entries JOIN players ON players.id = player
               WHERE event = ? AND section = ? ORDER BY entries.id";
    columns::all(db, sql, params![id, section], |row| {
        Ok(Entry { player: row.get(0)?, handle: row.get(1)?, withdrawn: row.get(2)? })
    })
}

/// Everybody who has entered and not withdrawn.
pub fn players(db: &Connection, id: EventId) -> Result<Vec<PlayerId>> {
    let sql = "SELECT DISTINCT player FROM entries WHERE event = ? AND NOT withdrawn ORDER BY 1";
    columns::all(db, sql, [id], |row| row.get(0))
}

/// The sections that the player has entered and not withdrawn from.
pub fn sections_of(db: &Connection, id: EventId, player: PlayerId) -> Result<Vec<Section>> {
    let sql = "SELECT section FROM entries WHERE event = ? AND player = ? AND NOT withdrawn";
    columns::all(db, sql, params![id, player], |row| row.get(0))
}

pub fn sections_withdrawn_from(
    db: &Connection,
    id: EventId,
    player: PlayerId,
) -> Result<Vec<Section>> {
    let sql = "SELECT section FROM entries WHERE event = ? AND player = ? AND withdrawn";
    columns::all(db, sql, params![id, player], |row| row.get(0))
}

pub fn enter(db: &Connection, id: EventId, section: Section, player: PlayerId) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO entries (event, section, player) VALUES (?, ?, ?)";
    execute(db, sql, params![id, section, player])
}

/// Takes the player out of [`Section::NONE`], and says whether they were in it.
pub fn strike(db: &Connection, id: EventId, player: PlayerId) -> Result<bool> {
    let sql = "DELETE FROM entries WHERE event = ? AND section = 0 AND player = ?";
    changed(db, sql, params![id, player])
}

pub fn set_withdrawn(
    db: &Connection,
    id: EventId,
    section: Section,
    player: PlayerId,
    withdrawn: bool,
) -> Result<()> {
    let sql = "UPDATE entries SET withdrawn = ? WHERE event = ? AND section = ? AND player = ?";
    execute(db, sql, params![withdrawn, id, section, player])
}
