//! Owns the transaction for the three things that happen: a letter, a tick and a delivery.
//!
//! The record that a mail was handled, all that it changes and its finished answers commit
//! together. So each mail acts once, and each answer is sent at least once, as the same bytes.

mod delivery;
mod house;
mod letters;
mod log;
mod operator;
mod problems;
mod redact;
mod secretaries;

use std::cell::Cell;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use jiff::{SignedDuration, Timestamp};

use crate::club::fairness::{mishaps, wrong_time};
use crate::mail::write::{Outgoing, Writer};
use crate::notice::{MailKind, Notice};
use crate::store::club::{digests, players};
use crate::store::post::outbox::{self, NewMail};
use crate::store::post::{failed_mail, health, left_mail, mail_log};
use crate::store::{self, Connection};
use crate::{club, mail};

pub use crate::store::post::failed_mail::FailedMailId;
pub use crate::store::post::outbox::{QueuedMail, QueuedMailId};
pub use crate::transport::Delivery;
pub use delivery::common_refusal;
pub use house::think;
pub use letters::{Handling, PlaceInInbox};
pub use problems::{everyone_refused, problems};
pub use redact::redact;

/// A failed mail is somebody's words and address. The original stays in the mailbox.
const FAILED_MAIL_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

const LOG_KEPT: SignedDuration = SignedDuration::from_mins(10);
/// Twice what SQLite lets the write-ahead log grow to, when no reader is in its way.
const LOG_BYTES: u64 = 8 << 20;

/// Providers empty Junk sooner. Spam that stays longer is downloaded once more.
const SPAM_REMEMBERED: SignedDuration = SignedDuration::from_hours(90 * 24);

/// Ends a tick even if something stays due whatever the club does.
const MOST_BATCHES_A_TICK: usize = 1000;

#[derive(Clone)]
pub struct Settings {
    pub club: club::Settings,
    pub read: mail::read::Settings,
    pub write: mail::write::Settings,
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Write(#[from] mail::write::Error),
    #[error("{0}")]
    Unreadable(String),
    #[error("it must wait for an earlier mail")]
    Premature,
    #[error("a bug in doublepost: {0}")]
    Panic(String),
}

impl Error {
    /// Whether the mail in hand is not at fault, as with a full disk or a locked database.
    pub fn means_wait(&self) -> bool {
        matches!(self, Error::Premature)
            || matches!(self, Error::Store(cause) if cause.means_wait())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Error::Store(error.into())
    }
}

pub struct Office {
    db: Connection,
    club: club::Settings,
    reading: mail::read::Settings,
    writer: Writer,
    log_emptied: Timestamp,
    /// The size of the write-ahead log that a long reader last kept us from emptying.
    log_stuck_at: Cell<u64>,
    /// Gets each notice that is queued, so that tests can see what happened apart from its wording.
    #[cfg(feature = "internals")]
    pub observer: Option<std::sync::mpsc::Sender<(Notice, Timestamp)>>,
}

impl Office {
    /// Checks the templates, and creates the database if it is missing.
    pub fn open(database: &Path, settings: Settings) -> Result<Office> {
        let writer = Writer::new(settings.write, &settings.club.language)?;
        writer.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
        let db = store::open(database)?;
        store::erase_what_is_deleted(&db)?;
        let club = club::Settings {
            address: Some(settings.read.address.clone()),
            languages: writer.languages.clone(),
            ..settings.club
        };
        club::finish_upgrade(club::Context::new(&db, &club, Timestamp::UNIX_EPOCH))?;
        // An address may have been an alias before the operator made it a secretary's.
        club.secretaries.iter().try_for_each(|address| players::remove_alias(&db, address))?;
        Ok(Office {
            db,
            club,
            reading: settings.read,
            writer,
            log_emptied: Timestamp::MIN,
            log_stuck_at: Cell::new(0),
            #[cfg(feature = "internals")]
            observer: None,
        })
    }

    pub fn database(&self) -> &Connection {
        &self.db
    }

    /// So that tests can count the database's work.
    #[cfg(feature = "internals")]
    pub fn database_mut(&mut self) -> &mut Connection {
        &mut self.db
    }

    /// Does what is due, and returns how many mails that queued.
    ///
    /// Flags fall here, so all mail that arrived before `now` must have been received.
    pub fn tick(&mut self, now: Timestamp) -> Result<usize> {
        self.note_time(now)?;
        self.note_address(now)?;
        self.clear_away(now)?;
        let mut queued = 0;
        for _ in 0..MOST_BATCHES_A_TICK {
            if self.next_due()?.is_none_or(|due| due > now) {
                break;
            }
            queued += self.atomically(|_| self.queue(&club::tick(self.context(now))?, now))?.len();
        }
        Ok(queued + self.send_weekly_report(now)?)
    }

    pub fn context(&self, now: Timestamp) -> club::Context<'_> {
        club::Context::new(&self.db, &self.club, now)
    }

    /// Comes first in all that is done at a time, as the system clock may have jumped.
    fn note_time(&self, now: Timestamp) -> Result<()> {
        let cx = self.context(now);
        if wrong_time::time_has_moved(cx)? {
            self.unhurried(|_| self.queue(&wrong_time::note_time(cx)?, now))?;
        }
        Ok(())
    }

    /// If the club has moved, the boards of all running games fall due again.
    fn note_address(&self, now: Timestamp) -> Result<()> {
        let (old, new) = (health::read(&self.db)?.address, &self.reading.address);
        if old.as_ref() == Some(new) {
            return Ok(());
        }
        self.atomically(|db| {
            if let Some(old) = old {
                tracing::info!("the club has moved from {old} to {new}: its players are told");
                mishaps::moved(db, now)?;
            }
            Ok(health::note_address(db, new)?)
        })
    }

    /// Mail that came long before this belongs to whoever had the mailbox before us.
    pub fn mailbox_since(&self) -> Result<Timestamp> {
        let health = health::read(&self.db)?;
        let is_moving = health.address.is_some_and(|old| old != self.reading.address);
        Ok(if is_moving { health.inbox_read } else { health.moved }.unwrap_or(health.created))
    }

    /// Deletes what has expired. Deleted rows linger in the write-ahead log, so that is emptied now and then.
    fn clear_away(&mut self, now: Timestamp) -> Result<()> {
        self.unhurried(|_| Ok(club::expire(self.context(now))?))?;
        if now.duration_since(self.log_emptied).abs() >= LOG_KEPT {
            store::checkpoint(&self.db)?;
            self.log_emptied = now;
        }
        Ok(())
    }

    pub fn next_due(&self) -> Result<Option<Timestamp>> {
        Ok(club::next_due(&self.db)?)
    }

    /// Notes for `status` that the inbox has been read, and clears away what is too old to keep.
    pub fn note_inbox_read(&mut self, at: Timestamp) -> Result<()> {
        self.unhurried(|db| {
            if !mishaps::is_in_grace(self.context(at))? {
                failed_mail::remove_before(db, at.checked_sub(FAILED_MAIL_KEPT).unwrap_or(at))?;
                mail_log::expire(db, at)?;
            }
            left_mail::forget_spam_before(db, at.checked_sub(SPAM_REMEMBERED).unwrap_or(at))?;
            Ok(health::note_inbox_read(db, at)?)
        })
    }

    /// Writes the notices and puts them in the outbox, in the caller's transaction.
    fn queue(&self, notices: &[Notice], now: Timestamp) -> Result<Vec<Outgoing>> {
        let queue_one = |notice: &Notice| {
            if let Some(held) = notice.held {
                digests::add(&self.db, held, &self.writer.brief(notice, now)?)?;
                return Ok(None);
            }
            let mail = self.writer.write(notice, now)?;
            self.log_queued(notice, now)?;
            #[cfg(feature = "internals")]
            self.observer.iter().for_each(|observer| drop(observer.send((notice.clone(), now))));
            let Outgoing { to, event, key, bytes, .. } = &mail;
            // A rejection may say that the house's mail is used up, so it cannot wait for more.
            let is_the_houses = notice.body.is_the_houses() && *event != MailKind::Rejected;
            let is_bulk = notice.body.is_bulk();
            outbox::queue(
                &self.db,
                NewMail { to, event: *event, is_the_houses, is_bulk, key, bytes },
                now,
            )?;
            Ok(Some(mail))
        };
        notices.iter().map(queue_one).filter_map(Result::transpose).collect()
    }

    fn atomically<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        atomically(&self.db, work).inspect(|_| self.keep_log_short())
    }

    /// SQLite never starts its log anew while readers follow each other without a break.
    fn keep_log_short(&self) {
        let file = format!("{}-wal", self.db.path().unwrap_or_default());
        let bytes = || fs::metadata(&file).map_or(0, |log| log.len());
        let stuck_at = self.log_stuck_at.get().min(bytes());
        self.log_stuck_at.set(stuck_at);
        if bytes() > stuck_at + LOG_BYTES {
            // The work is committed, so a failure here must not look like its own.
            store::checkpoint(&self.db).ok();
            self.log_stuck_at.set(bytes());
        }
    }

    /// Commits without waiting for the disk, for what a power cut may take back: at worst
    /// a mail is sent again. The next commit that does wait takes this one along.
    fn unhurried<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        store::without_waiting_for_disk(&self.db, || self.atomically(work))?
    }
}

/// All or nothing, even if `work` panics.
fn atomically<T>(db: &Connection, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
    let transaction = db.unchecked_transaction()?;
    let value = contained(|| work(db))??;
    transaction.commit()?;
    Ok(value)
}

fn contained<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        Error::Panic(text.or(panic.downcast_ref().copied()).unwrap_or("a panic").to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::{Error, Result, atomically, store};
    use crate::store::post::handled_mail;

    #[test]
    fn a_panic_takes_back_what_was_written_and_becomes_an_error() {
        let db = store::open(":memory:".as_ref()).unwrap();
        let outcome: Result<()> = atomically(&db, |db| {
            handled_mail::claim(db, &[7; 32])?;
            panic!("half way");
        });
        assert!(matches!(outcome, Err(Error::Panic(cause)) if cause == "half way"));
        assert!(atomically(&db, |db| Ok(handled_mail::claim(db, &[7; 32])?)).unwrap());
    }
}
