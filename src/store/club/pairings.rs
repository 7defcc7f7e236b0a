//! The games of events, and what has happened on ladders.

use rusqlite::{Row, params};

use crate::model::{
    BySide, Clock, EndReason, Ending, EventGame, EventId, EventName, GameId, LadderStep, Pairing,
    PairingId, PairingState, PlayerId, Section, Side,
};
use crate::store::columns::{Json, all, execute, exists, one};
use crate::store::{Connection, Result};

fn players(row: &Row) -> rusqlite::Result<BySide<PlayerId>> {
    Ok(BySide { white: row.get("white")?, black: row.get("black")? })
}

/// An ending that cannot be read counts as none.
fn ending(row: &Row) -> Option<Ending> {
    row.get::<_, Json<Ending>>("ending").ok().map(|ending| ending.0)
}

pub fn add(
    db: &Connection,
    event: EventId,
    section: Section,
    round: u32,
    players: BySide<PlayerId>,
) -> Result<PairingId> {
    let sql = "INSERT INTO pairings (event, section, round, white, black) VALUES (?, ?, ?, ?, ?)";
    execute(db, sql, params![event, section, round, players.white, players.black])?;
    Ok(PairingId(db.last_insert_rowid()))
}

/// In the order of the rounds.
pub fn of(db: &Connection, event: EventId, section: Section) -> Result<Vec<Pairing>> {
    let sql =
        "SELECT pairings.id, round, pairings.white, pairings.black, game, forfeited_by, ending
               FROM pairings LEFT JOIN games ON games.id = game
               WHERE event = ? AND section = ? ORDER BY pairings.id";
    all(db, sql, params![event, section], |row| {
        let progress = match (row.get("game")?, ending(row), row.get("forfeited_by")?) {
            (Some(game), Some(ending), _) => PairingState::Ended(game, ending),
            (Some(game), None, _) => PairingState::Running(game),
            (None, _, Some(side)) => PairingState::Forfeited(side),
            (None, _, None) => PairingState::Waiting,
        };
        let id = PairingId(row.get("id")?);
        Ok(Pairing { id, round: row.get("round")?, players: players(row)?, progress })
    })
}

pub fn any(db: &Connection, event: EventId) -> Result<bool> {
    exists(db, "SELECT 1 FROM pairings WHERE event = ?", [event])
}

/// How many of an event's games are running or still to start.
pub fn unfinished(db: &Connection, event: EventId) -> Result<u32> {
    let sql = "SELECT count(*) FROM pairings LEFT JOIN games ON games.id = game
               WHERE event = ? AND ending IS NULL AND forfeited_by IS NULL";
    Ok(one(db, sql, [event], |row| row.get(0))?.unwrap_or(0))
}

pub fn begin(db: &Connection, id: PairingId, game: GameId, opening_turns: usize) -> Result<()> {
    let sql = "UPDATE pairings SET game = ?, opening_turns = ? WHERE id = ?";
    execute(db, sql, params![game, opening_turns as u32, id.0])
}

/// The position from which the game of these players with the colours changed began, if it has one.
pub fn position_of(
    db: &Connection,
    event: EventId,
    section: Section,
    players: BySide<PlayerId>,
) -> Result<Option<String>> {
    let sql = "SELECT fen FROM pairings JOIN games ON games.id = game
               WHERE event = ? AND section = ? AND pairings.white = ? AND pairings.black = ?";
    Ok(one(db, sql, params![event, section, players.black, players.white], |row| row.get(0))?
        .flatten())
}

/// With no side, the pairing waits again.
pub fn set_forfeit(db: &Connection, id: PairingId, side: Option<Side>) -> Result<()> {
    execute(db, "UPDATE pairings SET forfeited_by = ? WHERE id = ?", params![side, id.0])
}

/// An event in which a game between these two is still to start.
pub fn waiting_between(db: &Connection, players: [PlayerId; 2]) -> Result<Option<EventName>> {
    let sql = "SELECT name FROM pairings JOIN events ON events.id = event
               WHERE white IN (?1, ?2) AND black IN (?1, ?2) AND game IS NULL AND forfeited_by IS NULL";
    one(db, sql, players, |row| row.get(0))
}

pub fn of_game(db: &Connection, game: GameId) -> Result<Option<EventGame>> {
    let sql = "SELECT name, iif(is_numbered, section, NULL), nullif(round, 0), opening_turns
               FROM pairings JOIN events ON events.id = pairings.event
               JOIN sections ON (sections.event, number) = (pairings.event, section) WHERE game = ?";
    one(db, sql, [game], |row| {
        let (name, section, round, opening_turns): (_, _, _, u32) = row.try_into()?;
        Ok(EventGame { name, section, round, opening_turns: opening_turns as usize })
    })
}

/// A game has got its result, or another, or has lost it. Outside an event this does nothing.
pub fn note_result(db: &Connection, game: GameId, is_over: bool) -> Result<()> {
    let sql = "UPDATE sections SET has_changed = 1
               WHERE (event, number) = (SELECT event, section FROM pairings WHERE game = ?)";
    execute(db, sql, [game])?;
    let sql = match is_over {
        true => {
            "INSERT OR IGNORE INTO ladder_steps (event, game)
             SELECT event, game FROM pairings WHERE game = ? AND section = 0"
        }
        false => "DELETE FROM ladder_steps WHERE game = ?",
    };
    execute(db, sql, [game])
}

pub fn join_ladder(db: &Connection, event: EventId, player: PlayerId) -> Result<()> {
    let sql = "INSERT INTO ladder_steps (event, joins) VALUES (?, ?)";
    execute(db, sql, params![event, player])
}

pub fn leave_ladder(db: &Connection, event: EventId, player: PlayerId) -> Result<()> {
    let sql = "INSERT INTO ladder_steps (event, leaves) VALUES (?, ?)";
    execute(db, sql, params![event, player])
}

pub fn ladder_steps(db: &Connection, event: EventId) -> Result<Vec<LadderStep>> {
    let sql = "SELECT joins, leaves, white, black, ending, clock
               FROM ladder_steps LEFT JOIN games ON games.id = game
               WHERE event = ? ORDER BY ladder_steps.id";
    let steps = all(db, sql, [event], |row| {
        Ok(match (row.get("joins")?, row.get("leaves")?, ending(row)) {
            (Some(player), ..) => Some(LadderStep::Joined(player)),
            (_, Some(player), _) => Some(LadderStep::Left(player)),
            (.., Some(Ending { verdict, cause, .. })) => {
                let late = || Some(row.get::<_, Json<Clock>>("clock").ok()?.0.waits_for());
                let timed_out = (cause == EndReason::Time).then(late).flatten();
                Some(LadderStep::Played { players: players(row)?, verdict, timed_out })
            }
            (None, None, None) => None,
        })
    })?;
    Ok(steps.into_iter().flatten().collect())
}
