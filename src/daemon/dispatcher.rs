//! Gives the outbox's mail to the senders, and records what became of it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::backoff::Backoff;
use super::sender_pool::SenderPool;
use super::{Error, Pace, TimeSource};
use crate::office::{self, Office, QueuedMailId, redact};
use crate::store::{self, post::health, post::outbox};
use crate::transport::{self, Delivery, MailSender};

pub struct Dispatcher {
    pub office: Office,
    pool: SenderPool,
    pace: Pace,
    clock: TimeSource,
    /// Kept while the database cannot be written, so that these are not sent again.
    unrecorded: Vec<(QueuedMailId, Delivery)>,
    backoff: Backoff,
    pause: Option<Pause>,
    over_quota: bool,
    /// The disk has had room since the last failure.
    has_room: bool,
}

struct Pause {
    until: Instant,
    cause: Error,
}

#[derive(Clone)]
pub struct SharedDispatcher(Arc<Mutex<Dispatcher>>);

impl SharedDispatcher {
    /// A panic leaves it sound: its transaction is rolled back.
    pub fn lock(&self) -> MutexGuard<'_, Dispatcher> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Dispatcher {
    /// The calling thread is unparked whenever there is something to [`Self::collect`].
    pub fn start(
        office: Office,
        senders: Vec<Box<dyn MailSender>>,
        pace: Pace,
        clock: TimeSource,
    ) -> SharedDispatcher {
        SharedDispatcher(Arc::new(Mutex::new(Dispatcher {
            office,
            pool: SenderPool::start(senders),
            pace,
            clock,
            unrecorded: Vec::new(),
            backoff: Backoff::default(),
            pause: None,
            over_quota: false,
            has_room: false,
        })))
    }

    /// Records what the senders have done, and gives them more.
    pub fn dispatch(&mut self) {
        self.collect();
        if !self.is_paused()
            && let Err(error) = self.hand_out()
        {
            self.fail(error);
        }
    }

    /// Like [`Self::dispatch`], but a pause never ends. Says whether mail is under way.
    pub fn dispatch_until_failure(&mut self) -> bool {
        self.collect();
        if self.pause.is_none() {
            self.dispatch();
        }
        self.is_sending()
    }

    /// Records what the senders have done, and says whether mail is still under way.
    pub fn collect(&mut self) -> bool {
        for (id, outcome) in self.pool.take_reports() {
            match outcome {
                Ok(delivery) => self.unrecorded.push((id, delivery)),
                Err(error) => self.fail(Error::Outbox(error)),
            }
        }
        let database_is_resting =
            self.is_paused() && matches!(self.pause, Some(Pause { cause: Error::Office(_), .. }));
        if !self.unrecorded.is_empty() && !database_is_resting {
            self.record();
        }
        self.is_sending()
    }

    /// Returns the failure that caused it.
    pub fn end_pause(&mut self) -> Option<Error> {
        self.pause.take().map(|pause| pause.cause)
    }

    fn record(&mut self) {
        let now = self.clock.now();
        // Emptying the write-ahead log makes room on a disk that is nearly full.
        let recorded = self.office.record(&self.unrecorded, now).or_else(|_| {
            store::checkpoint(self.office.database())?;
            self.office.record(&self.unrecorded, now)
        });
        if let Err(error) = recorded {
            return self.fail(error.into());
        }
        self.unrecorded.clear();
        if !self.is_paused() {
            self.pause = None;
            self.backoff.succeeded("outbox");
        }
    }

    /// A recipient has one mail under way at most, so theirs keep their order.
    fn hand_out(&mut self) -> Result<(), Error> {
        // One mail is enough to learn whether a server is back.
        let places = if self.backoff.is_failing() { 1 } else { self.pool.size() };
        let under_way = self.pool.recipients().len();
        if under_way >= places || !self.unrecorded.is_empty() {
            return Ok(());
        }
        for _ in under_way..places.min(self.allowance()?) {
            let next = self.office.sendable(self.clock.now(), 1, self.pool.recipients())?.pop();
            let Some(mail) = next else { break };
            // Mail that is sent and cannot be recorded would go again at every run of cron.
            if !self.has_room {
                store::check_room(self.office.database())?;
                self.has_room = true;
            }
            self.pool.send(mail);
        }
        Ok(())
    }

    /// How many more mails the provider will take now.
    fn allowance(&mut self) -> Result<usize, Error> {
        let (db, now) = (self.office.database(), self.clock.now());
        let left = |limit: Option<u32>, sent: fn(_, _) -> store::Result<u32>| match limit {
            Some(limit) => sent(db, now).map(|sent| limit.saturating_sub(sent) as usize),
            None => Ok(usize::MAX),
        };
        let today = left(self.pace.per_day, outbox::sent_in_last_day)?;
        if today == 0 && !self.over_quota {
            tracing::warn!("outbox: the quota `per_day` is used up, so mail waits");
        }
        self.over_quota = today == 0;
        Ok(today.min(left(self.pace.per_minute, outbox::tried_in_last_minute)?))
    }

    /// Senders that fail together count as one failure.
    fn fail(&mut self, cause: Error) {
        // The log has the cause too, should these writes fail as well.
        let db = self.office.database();
        if matches!(cause, Error::Outbox(transport::Error::Refused(_))) {
            outbox::note_refused(db, self.clock.now()).ok();
        }
        if self.is_paused() {
            return;
        }
        if !matches!(cause, Error::Office(office::Error::Store(store::Error::Sqlite(_)))) {
            health::note_outbox_trouble(db, &redact(&cause.to_string())).ok();
        }
        self.has_room = false;
        self.pause = Some(Pause { until: Instant::now() + self.backoff.failed(&cause), cause });
    }

    fn is_paused(&self) -> bool {
        self.pause.as_ref().is_some_and(|pause| Instant::now() < pause.until)
    }

    fn is_sending(&self) -> bool {
        !self.pool.recipients().is_empty()
    }
}
