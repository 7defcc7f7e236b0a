//! Challenges. The row of a closed one stays, so that a late answer is told why it is refused.

use jiff::Timestamp;
use rusqlite::{Connection, Params, Row, params};

use super::terms;
use crate::model::{Challenge, GameId, Invitee, Player, PlayerId};
use crate::store::Result;
use crate::store::columns::{Time, all, execute, exists, one};

fn challenge(row: &Row) -> rusqlite::Result<Challenge> {
    let invitee = match (row.get("invitee")?, row.get("address")?) {
        (None, None) => Invitee::Anyone,
        (Some(player), None) => Invitee::ByHandle(player),
        (Some(player), Some(address)) => Invitee::ByAddress(player, address),
        (None, Some(address)) => Invitee::Unheard(address),
    };
    Ok(Challenge {
        id: row.get("id")?,
        challenger: row.get("challenger")?,
        challenger_side: row.get("challenger_side")?,
        invitee,
        terms: terms::read(row)?,
        lapses: row.get::<_, Time>("lapses")?.0,
    })
}

/// One that cannot be read is passed over until it lapses.
fn open_where(db: &Connection, condition: &str, params: impl Params) -> Result<Vec<Challenge>> {
    let sql = format!("SELECT * FROM challenges WHERE lapses IS NOT NULL AND {condition}");
    Ok(all(db, &sql, params, |row| Ok(challenge(row).ok()))?.into_iter().flatten().collect())
}

pub fn add(db: &Connection, challenge: &Challenge) -> Result<()> {
    let Challenge { id, challenger, challenger_side, invitee, terms, lapses } = challenge;
    let sql = format!(
        "INSERT INTO challenges (id, challenger, challenger_side, invitee, address, lapses, {})
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        terms::COLUMNS
    );
    let own = params![
        id,
        challenger,
        challenger_side,
        invitee.player(),
        invitee.address(),
        Time(*lapses)
    ];
    terms::insert(db, &sql, own, terms)
}

pub fn close(db: &Connection, id: GameId) -> Result<()> {
    execute(db, "UPDATE challenges SET lapses = NULL, address = NULL WHERE id = ?", [id])
}

pub fn open(db: &Connection, id: GameId) -> Result<Option<Challenge>> {
    Ok(open_where(db, "id = ?", [id])?.pop())
}

pub fn is_closed(db: &Connection, id: GameId) -> Result<bool> {
    exists(db, "SELECT 1 FROM challenges WHERE id = ? AND lapses IS NULL", [id])
}

pub fn made_by(db: &Connection, player: PlayerId) -> Result<Vec<Challenge>> {
    open_where(db, "challenger = ? ORDER BY lapses, id", [player])
}

pub fn made_to(db: &Connection, player: PlayerId) -> Result<Vec<Challenge>> {
    open_where(db, "invitee = ? ORDER BY lapses, id", [player])
}

/// Those made to the player, and those to an address of theirs of which they never heard.
pub fn naming(db: &Connection, player: &Player) -> Result<Vec<Challenge>> {
    let condition = "(invitee = ?1 OR address = ?2 OR address IN (SELECT address FROM aliases WHERE player = ?1))";
    open_where(db, condition, params![player.id, player.address])
}

/// The newest challenges to anyone that the player could accept.
pub fn open_to(db: &Connection, player: PlayerId, most: u32) -> Result<Vec<Challenge>> {
    let condition = "invitee IS NULL AND address IS NULL AND challenger != ?1
                     AND NOT EXISTS (SELECT 1 FROM blocks WHERE (player, blocked) IN (VALUES (?1, challenger), (challenger, ?1)))
                     ORDER BY lapses DESC, id DESC LIMIT ?2";
    open_where(db, condition, params![player, most])
}

pub fn lapsed(db: &Connection, now: Timestamp, most: u32) -> Result<Vec<GameId>> {
    let sql = "SELECT id FROM challenges WHERE lapses <= ? ORDER BY lapses LIMIT ?";
    all(db, sql, params![Time(now), most], |row| row.get(0))
}

pub fn next_lapse(db: &Connection) -> Result<Option<Timestamp>> {
    let sql = "SELECT lapses FROM challenges WHERE lapses IS NOT NULL ORDER BY lapses LIMIT 1";
    one(db, sql, [], |row| Ok(row.get::<_, Time>(0)?.0))
}

/// By address, and with no game to follow.
pub fn has_invited(db: &Connection, challenger: PlayerId, invitee: PlayerId) -> Result<bool> {
    exists(
        db,
        "SELECT 1 FROM invitations WHERE challenger = ? AND invitee = ?",
        [challenger, invitee],
    )
}

pub fn add_invitation(db: &Connection, challenger: PlayerId, invitee: PlayerId) -> Result<()> {
    execute(db, "INSERT INTO invitations VALUES (?, ?)", [challenger, invitee])
}

pub fn remove_invitation(db: &Connection, challenger: PlayerId, invitee: PlayerId) -> Result<()> {
    execute(
        db,
        "DELETE FROM invitations WHERE challenger = ? AND invitee = ?",
        [challenger, invitee],
    )
}
