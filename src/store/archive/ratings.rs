//! Ratings, and the results that are shown beside them.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use skillratings::glicko2::Glicko2Rating;

use super::visible_to;
use crate::model::{PlayerId, PlayerRecord, Viewer};
use crate::store::columns::{Time, all, execute};
use crate::store::{Connection, Result};

/// A rating with a greater deviation is provisional, as at Lichess.
const SETTLED_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy)]
pub struct Rated {
    pub rating: Glicko2Rating,
    pub changed: Timestamp,
}

pub fn load(db: &Connection, rules: &str, player: PlayerId) -> Result<Option<Rated>> {
    let sql =
        "SELECT rating, deviation, volatility, changed FROM ratings WHERE rules = ? AND player = ?";
    let row = db.prepare_cached(sql)?.query_row(params![rules, player.0], |row| row.try_into());
    Ok(row.optional()?.map(|(rating, deviation, volatility, Time(changed))| Rated {
        rating: Glicko2Rating { rating, deviation, volatility },
        changed,
    }))
}

pub fn save(db: &Connection, rules: &str, player: PlayerId, rated: &Rated) -> Result<()> {
    let Glicko2Rating { rating, deviation, volatility } = rated.rating;
    let values = (rules, player, rating, deviation, volatility, Time(rated.changed));
    execute(db, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", values)
}

pub fn add_change(
    db: &Connection,
    rules: &str,
    player: PlayerId,
    [before, after]: [i32; 2],
) -> Result<()> {
    let sql = "INSERT INTO rating_changes VALUES (NULL, ?, ?, ?, ?)";
    execute(db, sql, (rules, player, before, after))
}

/// A player's rating before their first public game, and after each.
pub fn history(db: &Connection, rules: &str, player: PlayerId) -> Result<Vec<i32>> {
    let sql = "SELECT before, after FROM rating_changes WHERE rules = ? AND player = ? ORDER BY id";
    let changes = all(db, sql, (rules, player), |row| <(i32, i32)>::try_from(row))?;
    let first = changes.first().map(|change| change.0);
    Ok(first.into_iter().chain(changes.iter().map(|change| change.1)).collect())
}

/// One player's results under each rule set, the most played first.
pub fn of_player(db: &Connection, player: PlayerId, viewer: Viewer) -> Result<Vec<PlayerRecord>> {
    let sql = format!(
        "SELECT handle, games.rules, {RESULTS}, iif(max(rated), rating, NULL), deviation
         FROM players JOIN archived_games AS games ON white = players.id OR black = players.id
         LEFT JOIN ratings ON ratings.rules = games.rules AND player = players.id
         WHERE players.id = ? AND result IS NOT NULL AND {}
         GROUP BY games.rules ORDER BY count(*) DESC, games.rules",
        visible_to(viewer)
    );
    db.prepare(&sql)?.query_and_then([player.0], standing)?.collect()
}

/// The best `most` of those of whom the viewer can see a rated game, with their rated results.
pub fn best(db: &Connection, rules: &str, most: u32, viewer: Viewer) -> Result<Vec<PlayerRecord>> {
    let games = format!(
        "(white = players.id OR black = players.id) AND rated AND +games.rules = ?1 AND {}",
        visible_to(viewer)
    );
    let sql = format!(
        "SELECT handle, ?1, {RESULTS}, rating, deviation
         FROM (SELECT players.id, handle, rating, deviation
               FROM ratings JOIN players ON players.id = player
               WHERE ratings.rules = ?1 AND EXISTS (SELECT 1 FROM archived_games AS games WHERE {games})
               ORDER BY rating DESC LIMIT ?2) AS players
         CROSS JOIN archived_games AS games ON {games}
         GROUP BY players.id ORDER BY rating DESC, handle"
    );
    db.prepare(&sql)?.query_and_then(params![rules, most], standing)?.collect()
}

/// Wins, draws and losses of `players.id`.
const RESULTS: &str = "sum(result = iif(white = players.id, 2, 0)), sum(result = 1),
                       sum(result = iif(white = players.id, 0, 2))";

fn standing(row: &rusqlite::Row<'_>) -> Result<PlayerRecord> {
    let (handle, rules, wins, draws, losses, rating, deviation) = row.try_into()?;
    let (rating, deviation): (Option<f64>, Option<f64>) = (rating, deviation);
    let provisional = rating.is_some() && deviation > Some(SETTLED_DEVIATION);
    let rating = rating.map(|rating| rating.round() as i32);
    Ok(PlayerRecord { handle, rules, wins, draws, losses, rating, provisional })
}
