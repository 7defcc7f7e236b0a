//! Players, their other addresses, whom they block, and bans.

use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::questions;
use crate::model::{Address, Handle, Mailing, Player, PlayerId, Preferences, RealName};
use crate::phrases::LanguageCode;
use crate::store::columns::{Displayed, all, changed, execute, exists, one};
use crate::store::post::mail_log;
use crate::store::{Error, Result};

const SELECT: &str = "SELECT * FROM players";

fn player(row: &Row) -> rusqlite::Result<Player> {
    let preferences = Preferences {
        language: LanguageCode::new(&row.get::<_, String>("language")?),
        letters: row.get::<_, Displayed<_>>("letters")?.0,
        // Zones are dropped from the world's list now and then. That must not stop a game.
        timezone: TimeZone::get(&row.get::<_, String>("timezone")?).unwrap_or(TimeZone::UTC),
        receipts: row.get("receipts")?,
        format: row.get("format")?,
        chat: row.get("chat")?,
        mail: row.get::<_, Option<i8>>("digest_hour")?.map_or(Mailing::Each, Mailing::Daily),
    };
    Ok(Player {
        id: row.get("id")?,
        address: row.get("address")?,
        handle: row.get("handle")?,
        preferences,
        stranger: row.get("stranger")?,
        stopped: row.get("stopped")?,
        house: row.get("house_level")?,
    })
}

pub fn get(db: &Connection, id: PlayerId) -> Result<Player> {
    one(db, &format!("{SELECT} WHERE id = ?"), [id], player)?
        .ok_or_else(|| Error::Damaged(format!("player {} is missing", id.0)))
}

/// The player whose address or alias this is.
pub fn by_address(db: &Connection, address: &Address) -> Result<Option<Player>> {
    let sql = format!(
        "{SELECT} WHERE address = ?1 OR id = (SELECT player FROM aliases WHERE address = ?1)"
    );
    one(db, &sql, [address], player)
}

/// `juergen` finds jürgen, unless somebody has just that handle.
pub fn by_handle(db: &Connection, handle: &Handle) -> Result<Option<Player>> {
    let exact = one(db, &format!("{SELECT} WHERE handle = ?"), [handle], player)?;
    if exact.is_some() || !["ae", "oe", "ue", "ss"].iter().any(|it| handle.as_str().contains(it)) {
        return Ok(exact);
    }
    let spelt_out =
        "replace(replace(replace(replace(handle, 'ä', 'ae'), 'ö', 'oe'), 'ü', 'ue'), 'ß', 'ss')";
    one(db, &format!("{SELECT} WHERE {spelt_out} = ?"), [handle], player)
}

/// The handles of all players but one.
pub fn other_handles(db: &Connection, player: PlayerId) -> Result<Vec<Handle>> {
    all(db, "SELECT handle FROM players WHERE id != ?", [player], |row| row.get(0))
}

pub fn real_name(db: &Connection, handle: &Handle) -> Result<Option<RealName>> {
    Ok(one(db, "SELECT name FROM players WHERE handle = ?", [handle], |row| row.get(0))?.flatten())
}

/// Everybody who has a handle of their own.
pub fn names(db: &Connection) -> Result<Vec<(Handle, Option<RealName>)>> {
    all(db, "SELECT handle, name FROM players WHERE NOT stranger", [], |row| row.try_into())
}

pub fn set_real_name(db: &Connection, player: PlayerId, name: Option<&RealName>) -> Result<()> {
    execute(db, "UPDATE players SET name = ? WHERE id = ?", params![name, player])
}

pub fn add_stranger(
    db: &Connection,
    address: &Address,
    preferences: Preferences,
) -> Result<Player> {
    let id = PlayerId(
        db.query_row("SELECT coalesce(max(id), 0) + 1 FROM players", [], |row| row.get(0))?,
    );
    let player = Player {
        id,
        address: address.clone(),
        handle: Handle::unnamed(id),
        preferences,
        stranger: true,
        stopped: false,
        house: None,
    };
    save(db, &player)?;
    Ok(player)
}

pub fn save(db: &Connection, player: &Player) -> Result<()> {
    let Player { id, address, handle, preferences, stranger, stopped, house: _ } = player;
    let sql = "INSERT INTO players (id, address, handle, language, letters, timezone, receipts, format, chat, stranger, stopped, digest_hour)
               VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
               ON CONFLICT (id) DO UPDATE SET (address, handle, language, letters, timezone, receipts, format, chat, stranger, stopped, digest_hour)
                   = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)";
    let (letters, timezone) = (preferences.letters.to_string(), preferences.timezone_name());
    execute(
        db,
        sql,
        params![
            id,
            address,
            handle,
            preferences.language.as_str(),
            letters,
            timezone,
            preferences.receipts,
            preferences.format,
            preferences.chat,
            stranger,
            stopped,
            preferences.mail.hour()
        ],
    )
}

pub fn aliases(db: &Connection, player: PlayerId) -> Result<Vec<Address>> {
    all(db, "SELECT address FROM aliases WHERE player = ? ORDER BY address", [player], |row| {
        row.get(0)
    })
}

pub fn add_alias(db: &Connection, player: PlayerId, address: &Address) -> Result<()> {
    execute(db, "INSERT INTO aliases (address, player) VALUES (?, ?)", params![address, player])
}

pub fn claim_alias(db: &Connection, player: PlayerId, address: &Address) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO claimed_aliases (address, player) VALUES (?, ?)";
    execute(db, sql, params![address, player])
}

/// The player at `address`, if they have claimed `alias` and it is no member's own.
pub fn claimant(db: &Connection, address: &Address, alias: &Address) -> Result<Option<Player>> {
    let sql = format!(
        "{SELECT} WHERE address = ?1 AND id IN (SELECT player FROM claimed_aliases WHERE address = ?2)
         AND NOT EXISTS (SELECT 1 FROM players WHERE address = ?2 AND NOT stranger)"
    );
    one(db, &sql, [address, alias], player)
}

/// Confirmed or only claimed. If there is none, this does not wait for the database's lock.
pub fn remove_alias(db: &Connection, address: &Address) -> Result<()> {
    let sql = "SELECT 1 FROM aliases WHERE address = ?1 UNION SELECT 1 FROM claimed_aliases WHERE address = ?1";
    if !exists(db, sql, [address])? {
        return Ok(());
    }
    execute(db, "DELETE FROM claimed_aliases WHERE address = ?", [address])?;
    execute(db, "DELETE FROM aliases WHERE address = ?", [address])
}

pub fn blocks(db: &Connection, player: PlayerId, other: PlayerId) -> Result<bool> {
    exists(db, "SELECT 1 FROM blocks WHERE player = ? AND blocked = ?", [player, other])
}

pub fn blocked_by(db: &Connection, player: PlayerId) -> Result<Vec<Handle>> {
    all(
        db,
        "SELECT handle FROM blocks JOIN players ON id = blocked WHERE player = ? ORDER BY handle",
        [player],
        |row| row.get(0),
    )
}

pub fn block(db: &Connection, player: PlayerId, other: PlayerId) -> Result<()> {
    execute(db, "INSERT OR IGNORE INTO blocks (player, blocked) VALUES (?, ?)", [player, other])
}

pub fn unblock(db: &Connection, player: PlayerId, other: PlayerId) -> Result<()> {
    execute(db, "DELETE FROM blocks WHERE player = ? AND blocked = ?", [player, other])
}

pub fn banned(db: &Connection) -> Result<Vec<Address>> {
    all(db, "SELECT address FROM bans ORDER BY address", [], |row| row.get(0))
}

pub fn is_banned(db: &Connection, address: &Address) -> Result<bool> {
    exists(db, "SELECT 1 FROM bans WHERE address IN (?, ?)", [address, &address.untagged()])
}

/// Returns whether the ban is new.
pub fn ban(db: &Connection, address: &Address) -> Result<bool> {
    changed(db, "INSERT OR IGNORE INTO bans (address) VALUES (?)", [address])
}

/// Returns whether there was a ban.
pub fn unban(db: &Connection, address: &Address) -> Result<bool> {
    changed(db, "DELETE FROM bans WHERE address = ?", [address])
}

/// Whether the player has more here than a handle and settings: a game, a challenge, an entry, or a secretary's word.
pub fn has_history(db: &Connection, player: PlayerId) -> Result<bool> {
    let sql = "SELECT 1 FROM games WHERE ?1 IN (white, black)
               UNION ALL SELECT 1 FROM challenges WHERE ?1 IN (challenger, invitee) AND lapses IS NOT NULL
               UNION ALL SELECT 1 FROM entries WHERE player = ?1
               UNION ALL SELECT 1 FROM changes WHERE ?1 IN (player, secretary)
               UNION ALL SELECT 1 FROM players WHERE id = ?1 AND membership IS NOT NULL";
    exists(db, sql, [player])
}

/// Erases every address and setting of a player. The row stays for the games, under an anonymous handle.
pub fn forget(db: &Connection, player: &Player) -> Result<()> {
    mail_log::erase(db, &player.address, Some(player.id))?;
    let sql = "DELETE FROM claimed_aliases WHERE player = ? RETURNING address";
    for claimed in all(db, sql, [player.id], |row| row.get::<_, Address>(0))? {
        // What else is kept of it may be somebody else's.
        if by_address(db, &claimed)?.is_none() {
            forget_address(db, &claimed)?;
        }
    }
    for address in aliases(db, player.id)?.iter().chain([&player.address]) {
        forget_address(db, address)?;
    }
    for sql in [
        "DELETE FROM aliases WHERE player = ?",
        "DELETE FROM blocks WHERE player = ?",
        "DELETE FROM leaves WHERE player = ?",
        "DELETE FROM moves WHERE player = ?",
        "DELETE FROM booked_leaves WHERE player = ?",
        "DELETE FROM held_news WHERE player = ?",
        "UPDATE changes SET reason = NULL WHERE reason IS NOT NULL
         AND (secretary = ?1 OR game IN (SELECT id FROM games WHERE ?1 IN (white, black)))",
        "DELETE FROM notes WHERE player = ?",
        "DELETE FROM signatures WHERE player = ?",
        "UPDATE games SET white_began_as = NULL WHERE white = ?",
        "UPDATE games SET black_began_as = NULL WHERE black = ?",
        "DELETE FROM questions WHERE ? IN (moving, alias_of)",
    ] {
        execute(db, sql, [player.id])?;
    }
    // No mail can reach `.invalid` (RFC 2606), and none is tried, as the player counts as stopped.
    let sql = "UPDATE players SET handle = ?2, name = NULL, address = ?2 || '@forgotten.invalid', timezone = 'UTC', digest_due = NULL, stopped = 1 WHERE id = ?1";
    execute(db, sql, params![player.id, Handle::forgotten(player.id)])
}

fn forget_address(db: &Connection, address: &Address) -> Result<()> {
    mail_log::erase(db, address, None)?;
    execute(db, "DELETE FROM reply_keys WHERE address = ?", [address])?;
    execute(db, "DELETE FROM bounces WHERE address = ?", [address])?;
    execute(db, "DELETE FROM questions WHERE ?1 IN (owner, other_address)", [address])?;
    execute(db, "DELETE FROM tallies WHERE subject IN (?, ?)", [address, &address.untagged()])?;
    questions::drop_orders_naming(db, address)?;
    execute(db, "DELETE FROM claimed_aliases WHERE address = ?", [address])
}
