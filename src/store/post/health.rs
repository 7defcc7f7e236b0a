//! How the post is doing, kept where another process can read it.

use jiff::{SignedDuration, Timestamp};

use crate::model::Address;
use crate::store::columns::{Time, execute, one};
use crate::store::{Connection, Result};

/// A skipped mail stays recent for this long. A quiet club gets a newsletter now and then.
const SKIP_IS_RECENT: SignedDuration = SignedDuration::from_hours(3 * 24);

#[derive(Clone, Debug)]
pub struct Health {
    pub created: Timestamp,
    /// The club's own, when the daemon last ran.
    pub address: Option<Address>,
    /// Up to when the mailbox of the address before it was read.
    pub moved: Option<Timestamp>,
    /// All mail that had arrived by then is handled.
    pub inbox_read: Option<Timestamp>,
    pub last_taken: Option<Timestamp>,
    pub inbox_trouble: Option<String>,
    pub outbox_trouble: Option<String>,
    pub site_trouble: Option<String>,
}

pub fn read(db: &Connection) -> Result<Health> {
    let sql = "SELECT created_at, inbox_read_at, last_taken_at, inbox_trouble, outbox_trouble, site_trouble, address, moved_at FROM post";
    Ok(db.prepare_cached(sql)?.query_row([], |row| {
        Ok(Health {
            created: row.get::<_, Time>(0)?.0,
            inbox_read: row.get::<_, Option<Time>>(1)?.map(|time| time.0),
            last_taken: row.get::<_, Option<Time>>(2)?.map(|time| time.0),
            inbox_trouble: row.get(3)?,
            outbox_trouble: row.get(4)?,
            site_trouble: row.get(5)?,
            address: row.get(6)?,
            moved: row.get::<_, Option<Time>>(7)?.map(|time| time.0),
        })
    })?)
}

pub fn note_address(db: &Connection, address: &Address) -> Result<()> {
    let sql = "UPDATE post SET moved_at = iif(address IS NULL, NULL, inbox_read_at), address = ?";
    execute(db, sql, [address])
}

pub fn note_inbox_read(db: &Connection, at: Timestamp) -> Result<()> {
    execute(db, "UPDATE post SET inbox_read_at = ?, inbox_trouble = NULL", [Time(at)])
}

pub fn note_mail_taken(db: &Connection, at: Timestamp) -> Result<()> {
    execute(db, "UPDATE post SET last_taken_at = ?, outbox_trouble = NULL", [Time(at)])
}

pub fn note_inbox_trouble(db: &Connection, trouble: &str) -> Result<()> {
    execute(db, "UPDATE post SET inbox_trouble = ?", [trouble])
}

pub fn note_outbox_trouble(db: &Connection, trouble: &str) -> Result<()> {
    execute(db, "UPDATE post SET outbox_trouble = ?", [trouble])
}

/// If nothing changes, this does not wait for the database's lock.
pub fn note_site_trouble(db: &Connection, trouble: Option<&str>) -> Result<()> {
    if read(db)?.site_trouble.as_deref() != trouble {
        execute(db, "UPDATE post SET site_trouble = ?", [trouble])?;
    }
    Ok(())
}

/// `kind` is what the mail was taken for.
pub fn note_skipped(db: &Connection, kind: &str, now: Timestamp) -> Result<()> {
    let before = recently_skipped(db, now)?.map_or(0, |(mails, _)| mails);
    let sql = "UPDATE post SET skipped_mails = ? + 1, last_skipped_at = ?, last_skipped_as = ?";
    execute(db, sql, (before, Time(now), kind))
}

pub fn note_person_wrote(db: &Connection) -> Result<()> {
    execute(db, "UPDATE post SET skipped_mails = 0 WHERE skipped_mails > 0", [])
}

/// How many mails in a row, and what the last was taken for.
pub fn recently_skipped(db: &Connection, now: Timestamp) -> Result<Option<(u32, String)>> {
    let sql = "SELECT skipped_mails, last_skipped_as FROM post WHERE last_skipped_at > ? - ?";
    one(db, sql, (Time(now), SKIP_IS_RECENT.as_secs()), |row| row.try_into())
}
