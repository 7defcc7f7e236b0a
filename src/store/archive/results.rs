//! How and when the club's games began and ended, for the site.

use jiff::Timestamp;

use super::Slot;
use crate::model::{Ending, EventId, GameId, PlayerId};
use crate::store::columns::{Json, Time, all, one};
use crate::store::{Connection, Result};

/// Nothing, while it runs.
pub fn ending(db: &Connection, game: GameId) -> Result<Option<Ending>> {
    let sql = "SELECT ending FROM games WHERE id = ? AND ending IS NOT NULL";
    one(db, sql, [game], |row| Ok(row.get::<_, Json<_>>(0)?.0))
}

/// The public games that ended last: the club's, or one player's.
pub fn latest(db: &Connection, player: Option<PlayerId>, most: u32) -> Result<Vec<Slot>> {
    // The plus keeps SQLite from walking back through all imported games.
    let games =
        if player.is_some() { "(white = ?1 OR black = ?1)" } else { "number > 0 AND ?1 IS NULL" };
    let sql = format!(
        "SELECT id FROM archived_games WHERE {games} AND NOT private ORDER BY +id DESC LIMIT ?2"
    );
    all(db, &sql, (player, most), |row| row.get(0).map(Slot))
}

/// When the first game of an event began.
pub fn first_start(db: &Connection, event: EventId) -> Result<Option<Timestamp>> {
    let sql = "SELECT started FROM pairings JOIN games ON games.id = game WHERE event = ? ORDER BY game LIMIT 1";
    one(db, sql, [event], |row| Ok(row.get::<_, Time>(0)?.0))
}
