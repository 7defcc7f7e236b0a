//! Mail that waits to be sent. Once it is taken, only a count remains of it.

use std::collections::HashSet;

use jiff::Timestamp;

use super::house_share;
use crate::model::{Address, ReplyKey};
use crate::notice::MailKind;
use crate::store::columns::{Time, all, execute, exists, one};
use crate::store::{Connection, Error, Result};

const DAY: i64 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct QueuedMailId(i64);

/// A finished mail.
#[derive(Clone, Debug)]
pub struct QueuedMail {
    pub id: QueuedMailId,
    pub to: String,
    pub event: String,
    pub bytes: Vec<u8>,
}

/// How often, and since when, a mail or its recipient has been refused.
#[derive(Clone, Copy, Debug)]
pub struct Failures {
    pub count: u32,
    pub since: Timestamp,
}

#[derive(Clone, Debug)]
pub struct Backlog {
    pub mails: u32,
    pub oldest: Option<Timestamp>,
}

/// A recipient whose oldest mail was refused.
#[derive(Clone, Debug)]
pub struct Stuck {
    pub recipient: String,
    pub since: Timestamp,
    pub cause: String,
    /// The server has taken no mail at all since this one was queued.
    pub none_taken: bool,
}

/// A queued mail, without its bytes.
pub struct OutboxEntry {
    pub to: String,
    pub event: String,
    /// The server has taken no mail at all since this one was queued.
    pub none_taken: bool,
}

pub struct NewMail<'a> {
    pub to: &'a Address,
    pub event: MailKind,
    /// It goes after all other mail, also of its own recipient.
    pub is_the_houses: bool,
    /// It is one of many, and lets other mail go first.
    pub is_bulk: bool,
    pub key: &'a ReplyKey,
    pub bytes: &'a [u8],
}

pub fn queue(db: &Connection, mail: NewMail, now: Timestamp) -> Result<()> {
    let NewMail { to, event, is_the_houses, is_bulk, key, bytes } = mail;
    let urgent =
        if is_bulk { -1 } else { i8::from(matches!(event, MailKind::YourTurn | MailKind::Digest)) };
    let sql = "UPDATE outbox SET urgent = ?2 WHERE recipient = ?1 AND +urgent < ?2";
    execute(db, sql, (to.as_str(), urgent))?;
    let sql = "INSERT INTO outbox (recipient, event, reply_key, urgent, house, queued_at)
               VALUES (?, ?, ?, ?, ?, ?)";
    let values = (to.as_str(), event.name(), key.expose(), urgent, is_the_houses, now.as_second());
    let id = db.prepare_cached(sql)?.insert(values)?;
    db.prepare_cached("INSERT INTO outbox_bytes VALUES (?, ?)")?.execute((id, bytes))?;
    Ok(())
}

/// The urgent first, the house's last, and else each recipient's in order.
/// None is for the `busy`, or behind a mail that
/// waits for a retry.
pub fn sendable(
    db: &Connection,
    now: Timestamp,
    limit: usize,
    mut busy: HashSet<String>,
    house_mails_a_day: Option<u64>,
) -> Result<Vec<QueuedMail>> {
    // Any of the mails under way may be the house's.
    let mut house_mails_left =
        house_share::left(db, house_mails_a_day, now)?.saturating_sub(busy.len() as u64);
    // A recipient's most urgent mails are always their oldest: see `queue`.
    let mut queue = db.prepare_cached(
        "SELECT id, recipient, event, coalesce(retry_at > ?, 0), house FROM outbox
         ORDER BY house, urgent DESC, id",
    )?;
    let mut bytes_of = db.prepare_cached("SELECT bytes FROM outbox_bytes WHERE id = ?")?;
    let mut rows = queue.query([now.as_second()])?;
    let mut mails = Vec::new();
    while mails.len() < limit
        && let Some(row) = rows.next()?
    {
        let (id, to, event, must_wait, is_the_houses) = row.try_into()?;
        if is_the_houses && house_mails_left == 0 {
            break;
        } else if busy.contains(&to) {
            continue;
        } else if must_wait
            || is_the_houses && !house_share::has_room(db, &row.get(1)?, house_mails_left, now)?
        {
            busy.insert(to);
        } else {
            house_mails_left -= u64::from(is_the_houses);
            let bytes = bytes_of.query_row([id], |row| row.get(0))?;
            mails.push(QueuedMail { id: QueuedMailId(id), to, event, bytes });
        }
    }
    Ok(mails)
}

/// `None` if it was dropped while it was under way.
pub fn entry(db: &Connection, id: QueuedMailId) -> Result<Option<OutboxEntry>> {
    let sql =
        "SELECT recipient, event, outbox.id > taken_up_to FROM outbox, post WHERE outbox.id = ?";
    one(db, sql, [id.0], |row| {
        Ok(OutboxEntry { to: row.get(0)?, event: row.get(1)?, none_taken: row.get(2)? })
    })
}

/// Each mail for this recipient, with the name of its event.
pub fn queued_for(db: &Connection, to: &Address) -> Result<Vec<(QueuedMailId, String)>> {
    let sql = "SELECT id, event FROM outbox WHERE recipient = ? ORDER BY id";
    all(db, sql, [to], |row| Ok((QueuedMailId(row.get(0)?), row.get(1)?)))
}

/// Whether mail waits for somebody else whom the server has not refused.
pub fn has_untried_recipient(db: &Connection, except: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM outbox WHERE recipient != ? AND failing_since IS NULL";
    exists(db, sql, [except])
}

pub fn remove(db: &Connection, id: QueuedMailId) -> Result<()> {
    execute(db, "DELETE FROM outbox WHERE id = ?", [id.0])
}

/// `None` if the mail is gone.
pub fn key(db: &Connection, id: QueuedMailId) -> Result<Option<ReplyKey>> {
    let sql = "SELECT reply_key FROM outbox WHERE id = ?";
    let key: Option<String> = one(db, sql, [id.0], |row| row.get(0))?;
    let damaged = || Error::Damaged("a mail in the outbox has no key".into());
    key.map(|key| ReplyKey::parse(&key).ok_or_else(damaged)).transpose()
}

/// The mails that wait behind this one are failing too, so their days start to count.
pub fn note_failure(
    db: &Connection,
    id: QueuedMailId,
    cause: &str,
    now: Timestamp,
) -> Result<Failures> {
    db.execute(
        "UPDATE outbox SET failing_since = ?2
         WHERE failing_since IS NULL AND recipient = (SELECT recipient FROM outbox WHERE id = ?1)",
        (id.0, now.as_second()),
    )?;
    let sql = "UPDATE outbox SET failures = failures + 1, last_failure = ? WHERE id = ?
               RETURNING failures, failing_since";
    Ok(db.query_row(sql, (cause, id.0), |row| {
        Ok(Failures { count: row.get(0)?, since: row.get::<_, Time>(1)?.0 })
    })?)
}

/// Once a recipient takes mail again, the mails behind it have not been failing.
pub fn clear_failures(db: &Connection, id: QueuedMailId) -> Result<()> {
    let sql = "UPDATE outbox SET failing_since = NULL
               WHERE recipient = (SELECT recipient FROM outbox WHERE id = ? AND failures > 0)";
    execute(db, sql, [id.0])
}

pub fn postpone(db: &Connection, id: QueuedMailId, until: Timestamp) -> Result<()> {
    execute(db, "UPDATE outbox SET retry_at = ? WHERE id = ?", (until.as_second(), id.0))
}

/// The server takes mail. What it refused with a 5xx code while it took none is tried again at once.
pub fn note_taken(db: &Connection, now: Timestamp) -> Result<()> {
    let sql = "UPDATE outbox SET retry_at = NULL
               WHERE id > (SELECT taken_up_to FROM post) AND last_failure LIKE '5%'";
    execute(db, sql, [])?;
    execute(db, "UPDATE post SET taken_up_to = coalesce((SELECT max(id) FROM outbox), 0)", [])?;
    count(db, (1, 0), now)
}

/// Counts a mail that has just been noted as taken, if it is the house's.
pub fn count_if_the_houses(db: &Connection, id: QueuedMailId, now: Timestamp) -> Result<()> {
    let sql = "SELECT recipient FROM outbox WHERE id = ? AND house";
    one(db, sql, [id.0], |row| row.get(0))?.map_or(Ok(()), |to| house_share::count(db, &to, now))
}

pub fn note_refused(db: &Connection, now: Timestamp) -> Result<()> {
    count(db, (0, 1), now)
}

fn count(db: &Connection, (taken, refused): (u32, u32), now: Timestamp) -> Result<()> {
    let sql = "INSERT INTO sent_counts (second, mails, refused) VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET mails = mails + ?2, refused = refused + ?3";
    execute(db, sql, (Time(now), taken, refused))?;
    execute(db, "DELETE FROM sent_counts WHERE second < ? - ?", (Time(now), DAY))
}

pub fn tried_in_last_minute(db: &Connection, now: Timestamp) -> Result<u32> {
    counts_in_last(db, 60, now).map(|(taken, refused)| taken + refused)
}

pub fn sent_in_last_day(db: &Connection, now: Timestamp) -> Result<u32> {
    counts_in_last(db, DAY, now).map(|(taken, _)| taken)
}

fn counts_in_last(db: &Connection, seconds: i64, now: Timestamp) -> Result<(u32, u32)> {
    let sql = "SELECT coalesce(sum(mails), 0), coalesce(sum(refused), 0) FROM sent_counts
               WHERE second BETWEEN ?1 - ?2 AND ?1";
    Ok(db.prepare_cached(sql)?.query_row((Time(now), seconds), |row| row.try_into())?)
}

pub fn backlog(db: &Connection) -> Result<Backlog> {
    Ok(db.query_row("SELECT count(*), min(queued_at) FROM outbox", [], |row| {
        Ok(Backlog {
            mails: row.get(0)?,
            oldest: row.get::<_, Option<Time>>(1)?.map(|time| time.0),
        })
    })?)
}

pub fn stuck(db: &Connection) -> Result<Vec<Stuck>> {
    let sql = "SELECT recipient, failing_since, last_failure, outbox.id > taken_up_to
               FROM outbox, post WHERE failures > 0 ORDER BY outbox.id";
    all(db, sql, [], |row| {
        let (recipient, Time(since), cause, none_taken) = row.try_into()?;
        Ok(Stuck { recipient, since, cause, none_taken })
    })
}
