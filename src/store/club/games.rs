//! Games. A game is stored as its turns, and replayed when it is loaded.

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, Row, params};

use super::{pairings, players, terms};
use crate::model::{
    BySide, Clock, GameId, GameNumber, Listing, Match, Pending, Player, PlayerId, Revision, Side,
    StoredTurn, Summary,
};
use crate::notation;
use crate::rules::RuleSet;
use crate::store::columns::{Json, Time, all, execute, one};
use crate::store::{Error, Result};

type Damage = Box<dyn std::error::Error>;

/// The running games of player `?1`, in the words of the indexes.
const RUNNING: &str =
    "((white = ?1 AND (ending IS NULL) = 1) OR (black = ?1 AND (ending IS NULL) = 1))";

pub fn get(db: &Connection, id: GameId) -> Result<Option<Match>> {
    let mut query = db.prepare_cached("SELECT * FROM games WHERE id = ?")?;
    let mut rows = query.query([id])?;
    let Some(row) = rows.next()? else { return Ok(None) };
    let players = BySide {
        white: players::get(db, row.get("white")?)?,
        black: players::get(db, row.get("black")?)?,
    };
    let event = pairings::of_game(db, id)?;
    replay(row, players)
        .map(|game| Some(Match { event, ..game }))
        .map_err(|cause| Error::DamagedGame { game: id, cause: cause.to_string() })
}

fn replay(row: &Row, players: BySide<Player>) -> std::result::Result<Match, Damage> {
    let terms = terms::read(row)?;
    let (mut board, mut turns) = (terms.opening()?, Vec::new());
    for frozen in row.get::<_, String>("turns")?.lines() {
        turns.push(StoredTurn { by: board.actor().into(), frozen: frozen.to_owned() });
        board.play(&notation::decode_turn(&board, frozen)?);
    }
    Ok(Match {
        id: row.get("id")?,
        players,
        began_as: BySide { white: row.get("white_began_as")?, black: row.get("black_began_as")? },
        terms,
        event: None,
        puzzle: row.get("puzzle")?,
        board,
        turns,
        revision: row.get("revision")?,
        started: row.get::<_, Time>("started")?.0,
        changed: row.get::<_, Time>("changed")?.0,
        clock: row.get::<_, Json<_>>("clock")?.0,
        pending: row.get::<_, Json<_>>("intents")?.0,
        ending: row.get::<_, Option<Json<_>>>("ending")?.map(|ending| ending.0),
    })
}

/// White and Black, also of a damaged game.
pub fn players_of(db: &Connection, id: GameId) -> Result<Option<[PlayerId; 2]>> {
    one(db, "SELECT white, black FROM games WHERE id = ?", [id], |row| {
        Ok([row.get(0)?, row.get(1)?])
    })
}

/// The rule set of a game, if it is this player's and can be read.
pub fn rules_of(db: &Connection, id: GameId, player: PlayerId) -> Result<Option<RuleSet>> {
    let sql = "SELECT rules, rules_revision FROM games WHERE id = ? AND ? IN (white, black)";
    Ok(one(db, sql, params![id, player], |row| Ok(terms::rules(row).ok()))?.flatten())
}

/// The next alarm, rounded up to the second so that it is really due when a tick finds it.
fn alarm(clock: &Clock) -> Option<Time> {
    clock.next_alarm().map(|(at, _)| Time(at + SignedDuration::from_nanos(999_999_999)))
}

pub fn save(db: &Connection, game: &Match) -> Result<()> {
    let sql = format!(
        "INSERT INTO games (id, white, black, started, turns, revision, changed, clock, intents, ending, alarm, waiting_on,
                            white_began_as, black_began_as, puzzle, {})
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET (turns, revision, changed, clock, intents, ending, alarm, waiting_on)
             = (?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
        terms::COLUMNS
    );
    let turns: Vec<&str> = game.turns.iter().map(|turn| turn.frozen.as_str()).collect();
    let own = params![
        game.id,
        game.players.white.id,
        game.players.black.id,
        Time(game.started),
        turns.join("\n"),
        game.revision,
        Time(game.changed),
        Json(&game.clock),
        Json(&game.pending),
        game.ending.map(Json),
        game.actor().and(alarm(&game.clock)),
        game.actor().map(|side| game.players[side].id),
        game.began_as.white,
        game.began_as.black,
        game.puzzle,
    ];
    terms::insert(db, &sql, own, &game.terms)
}

/// How many turns a player has made under a rule set, in all their games.
pub fn turns_made(db: &Connection, player: PlayerId, rules: &RuleSet) -> Result<u32> {
    let sql = "SELECT turns FROM practice WHERE player = ? AND rules = ?";
    Ok(one(db, sql, params![player, rules.to_string()], |row| row.get(0))?.unwrap_or(0))
}

pub fn count_turn(db: &Connection, player: PlayerId, rules: &RuleSet) -> Result<()> {
    let sql = "INSERT INTO practice VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET turns = turns + 1";
    execute(db, sql, params![player, rules.to_string()])
}

/// Changes the clock of a running game that is still at this revision, without replaying it. A damaged clock is left alone.
pub fn change_clock(
    db: &Connection,
    id: GameId,
    revision: Revision,
    change: impl FnOnce(&mut Clock),
) -> Result<()> {
    let sql = "SELECT clock FROM games WHERE id = ? AND revision = ? AND ending IS NULL";
    if let Some(Ok(Json(mut clock))) = one(db, sql, params![id, revision], |row| Ok(row.get(0)))? {
        change(&mut clock);
        execute(
            db,
            "UPDATE games SET clock = ?, alarm = ? WHERE id = ?",
            params![Json(&clock), alarm(&clock), id],
        )?;
    }
    Ok(())
}

/// The same for every running game.
pub fn change_all_clocks(db: &Connection, change: impl Fn(&mut Clock)) -> Result<()> {
    let sql = "SELECT id, revision FROM games WHERE ending IS NULL";
    let games: Vec<(GameId, Revision)> = all(db, sql, [], |row| row.try_into())?;
    games.into_iter().try_for_each(|(id, revision)| change_clock(db, id, revision, &change))
}

/// Makes every running game count as changed, so that no earlier mail without a key is for its board.
pub fn touch_all(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "UPDATE games SET changed = ? WHERE ending IS NULL", [Time(now)])
}

/// Until its clock next changes.
pub fn put_off_alarm(db: &Connection, id: GameId, until: Timestamp) -> Result<()> {
    let second = Time(until + SignedDuration::from_nanos(999_999_999));
    execute(db, "UPDATE games SET alarm = ? WHERE id = ?", params![second, id])
}

/// A player's running games, oldest first, but for the [`unlisted`].
pub fn running(db: &Connection, player: PlayerId) -> Result<Vec<Summary>> {
    Ok(summaries(db, player)?.into_iter().filter_map(|(_, summary)| summary).collect())
}

/// A player's running games that are too damaged for a list.
pub fn unlisted(db: &Connection, player: PlayerId) -> Result<Vec<GameId>> {
    Ok(summaries(db, player)?
        .into_iter()
        .filter(|(_, summary)| summary.is_none())
        .map(|(id, _)| id)
        .collect())
}

fn summaries(db: &Connection, player: PlayerId) -> Result<Vec<(GameId, Option<Summary>)>> {
    let sql = format!(
        "SELECT games.id, white, handle, rules, rules_revision, revision, clock, intents
         FROM games JOIN players ON players.id = white + black - ?1 WHERE {RUNNING} ORDER BY games.id"
    );
    let summary = |row: &Row| -> rusqlite::Result<Summary> {
        let side = side_of(row, player)?;
        Ok(Summary {
            id: row.get("id")?,
            side,
            opponent: row.get("handle")?,
            rules: terms::rules(row)?,
            revision: row.get("revision")?,
            clock: row.get::<_, Json<_>>("clock")?.0,
            offers: row.get::<_, Json<BySide<Pending>>>("intents")?.0[!side].offers(),
        })
    };
    all(db, &sql, [player], |row| Ok((row.get("id")?, summary(row).ok())))
}

/// Each running game of a player, damaged or not, with their side in it.
pub fn seats(db: &Connection, player: PlayerId) -> Result<Vec<(GameId, Side)>> {
    let sql = format!("SELECT id, white FROM games WHERE {RUNNING} ORDER BY id");
    all(db, &sql, [player], |row| Ok((row.get("id")?, side_of(row, player)?)))
}

fn side_of(row: &Row, player: PlayerId) -> rusqlite::Result<Side> {
    Ok(if row.get::<_, PlayerId>("white")? == player { Side::White } else { Side::Black })
}

/// The newest running games that anyone may see: the club's, or one player's.
pub fn public_running(
    db: &Connection,
    player: Option<PlayerId>,
    most: u32,
) -> Result<Vec<Listing>> {
    let games = if player.is_some() { RUNNING } else { "ending IS NULL AND ?1 IS NULL" };
    let sql = format!(
        "SELECT id, (SELECT handle FROM players WHERE id = white), (SELECT handle FROM players WHERE id = black), started, rules, turns
         FROM games WHERE {games} AND NOT private ORDER BY id DESC LIMIT ?2"
    );
    all(db, &sql, params![player, most], |row| {
        let (id, white, black, Time(started), variant, turns): (_, _, _, _, _, String) =
            row.try_into()?;
        let (date, turns) =
            (started.strftime("%Y.%m.%d").to_string(), turns.lines().count() as u32);
        Ok(Listing {
            number: GameNumber::Club(id),
            white,
            black,
            result: "*".into(),
            date,
            event: String::new(),
            variant,
            turns,
        })
    })
}

/// A player's finished games, newest first.
pub fn finished(db: &Connection, player: PlayerId, most: u32) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM games WHERE (white = ?1 OR black = ?1) AND ending IS NOT NULL ORDER BY id DESC LIMIT ?2";
    all(db, sql, params![player, most], |row| row.get(0))
}

/// The games that a clock has ended at this time or later.
pub fn timed_out_since(db: &Connection, time: Timestamp) -> Result<Vec<GameId>> {
    let sql =
        "SELECT id FROM games WHERE json_valid(ending) AND ending ->> 'cause' IN ('time', 'idle')
        AND unixepoch(ending ->> 'at') >= ? ORDER BY id";
    all(db, sql, [Time(time)], |row| row.get(0))
}

pub fn next_alarm(db: &Connection) -> Result<Option<Timestamp>> {
    one(db, "SELECT alarm FROM games WHERE alarm IS NOT NULL ORDER BY alarm LIMIT 1", [], |row| {
        Ok(row.get::<_, Time>(0)?.0)
    })
}

/// The players who are waited for in the games whose alarms are longest due.
pub fn keeping_others_waiting(
    db: &Connection,
    now: Timestamp,
    most_games: u32,
) -> Result<Vec<PlayerId>> {
    let sql = "SELECT DISTINCT waiting_on FROM (SELECT waiting_on FROM games WHERE alarm <= ? ORDER BY alarm LIMIT ?)";
    all(db, sql, params![Time(now), most_games], |row| row.get(0))
}

/// The games that wait for the player, and whose alarms are due by then.
pub fn with_alarm_by(db: &Connection, player: PlayerId, time: Timestamp) -> Result<Vec<GameId>> {
    let sql = format!(
        "SELECT id FROM games WHERE {RUNNING} AND waiting_on = ?1 AND +alarm <= ?2 ORDER BY id"
    );
    all(db, &sql, params![player, Time(time)], |row| row.get(0))
}
