//! Reply keys, and the mail that clocks wait for.

use jiff::Timestamp;
use rusqlite::{Connection, params};
use sha2::{Digest, Sha256};

use crate::model::{Address, Awaited, Days, GameId, ReplyKey, Revision, Sent};
use crate::store::Result;
use crate::store::columns::{Json, Time, all, execute, one};

const LIFE: Days = Days(180);
/// An expired key proves nothing, but still tells which game a reply is about.
const KEPT: Days = Days(LIFE.0 + 365);

pub fn digest(key: &ReplyKey) -> [u8; 32] {
    Sha256::digest(key.expose()).into()
}

pub fn add(db: &Connection, key: &ReplyKey, sent: &Sent) -> Result<()> {
    let sql = "INSERT INTO reply_keys (digest, address, written, scope, shown, hold, link, thread) VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
    let Sent { to, written, scope, shown, question, link, thread } = sent;
    let (link, thread) = (link.as_ref().map(Json), (!thread.is_empty()).then_some(Json(thread)));
    execute(db, sql, (digest(key), to, Time(*written), scope, Json(shown), question, link, thread))
}

/// The mail that carried the key, if the key was still good `at` that time.
pub fn find(db: &Connection, key: &ReplyKey, at: Timestamp) -> Result<Option<Sent>> {
    Ok(find_even_expired(db, key)?.filter(|sent| sent.written >= at - LIFE.duration()))
}

pub fn find_even_expired(db: &Connection, key: &ReplyKey) -> Result<Option<Sent>> {
    one(db, "SELECT * FROM reply_keys WHERE digest = ?", [digest(key)], |row| {
        Ok(Sent {
            to: row.get("address")?,
            written: row.get::<_, Time>("written")?.0,
            scope: row.get("scope")?,
            shown: row.get::<_, Json<_>>("shown")?.0,
            question: row.get("hold")?,
            link: row.get::<_, Option<Json<_>>>("link")?.map(|link| link.0),
            thread: row.get::<_, Option<Json<_>>>("thread")?.map(|it| it.0).unwrap_or_default(),
        })
    })
}

/// What a letter asked, and how often in a row.
pub struct Request {
    pub hash: Vec<u8>,
    pub repeats: u32,
}

/// The request that caused the mail with this key.
pub fn request(db: &Connection, key: &ReplyKey) -> Result<Option<Request>> {
    let sql = "SELECT request, repeats FROM reply_keys WHERE digest = ? AND request IS NOT NULL";
    one(db, sql, [digest(key)], |row| Ok(Request { hash: row.get(0)?, repeats: row.get(1)? }))
}

pub fn set_request(db: &Connection, key: &ReplyKey, request: &Request) -> Result<()> {
    let sql = "UPDATE reply_keys SET request = ?, repeats = ? WHERE digest = ?";
    execute(db, sql, params![request.hash, request.repeats, digest(key)])
}

/// Lets a player who has moved answer the mail that went to the old address.
pub fn readdress(db: &Connection, old: &Address, new: &Address) -> Result<()> {
    execute(db, "UPDATE reply_keys SET address = ?2 WHERE address = ?1", [old, new])
}

pub fn expire(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM reply_keys WHERE written < ?", [Time(now - KEPT.duration())])
}

pub fn await_mail(
    db: &Connection,
    key: &ReplyKey,
    (game, revision, mail): (GameId, Revision, Awaited),
) -> Result<()> {
    let sql = "INSERT INTO awaited (digest, game, revision, mail) VALUES (?, ?, ?, ?)";
    execute(db, sql, params![digest(key), game, revision, mail])
}

/// Ends the wait for a mail, and says which clocks waited.
pub fn take_awaited(db: &Connection, key: &ReplyKey) -> Result<Vec<(GameId, Revision, Awaited)>> {
    all(
        db,
        "DELETE FROM awaited WHERE digest = ? RETURNING game, revision, mail",
        [digest(key)],
        |row| row.try_into(),
    )
}
