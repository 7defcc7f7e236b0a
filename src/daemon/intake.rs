//! Reads the inbox in order of arrival, and lets time pass only up to where it has read.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::attempt::Attempt;
use super::backoff::Backoff;
use super::dispatcher::SharedDispatcher;
use super::{Error, TimeSource};
use crate::model::Address;
use crate::office::{self, Handling, PlaceInInbox, redact};
use crate::store::post::{health, left_mail};
use crate::transport::{Folder, Inbox, Waiting};

const BATCH_MAILS: usize = 100;
const BATCH_BYTES: usize = 4 << 20;

/// A mail that the server will not hand over, or will not date, may be somebody's turn, so it holds the clocks.
/// But not for ever, or one damaged mail would stop all reminders.
const UNFETCHABLE_FOR: SignedDuration = SignedDuration::from_hours(24);

/// One or two may be a restart or a power cut.
const MOST_DEATHS: u64 = 5;

/// How often a quiet inbox is noted as read. A Maildir is looked at several times a second.
const HEARTBEAT: SignedDuration = SignedDuration::from_secs(30);

/// Bounds of the sleep before the next deadline. Another process may add an earlier one.
const SHORTEST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub struct Intake {
    inbox: Box<dyn Inbox>,
    dispatcher: SharedDispatcher,
    clock: TimeSource,
    stop: Arc<AtomicBool>,
    backoff: Backoff,
    noted_read: Option<Timestamp>,
}

impl Intake {
    pub fn new(
        inbox: Box<dyn Inbox>,
        dispatcher: SharedDispatcher,
        clock: TimeSource,
        stop: Arc<AtomicBool>,
    ) -> Self {
        Intake { inbox, dispatcher, clock, stop, backoff: Backoff::default(), noted_read: None }
    }

    /// Goes on until the daemon is to stop.
    pub fn run(&mut self) -> Result<(), Error> {
        while !self.is_stopping() {
            let outcome = self.read_until_empty().and_then(|()| {
                self.backoff.succeeded("inbox");
                self.wait()
            });
            if let Err(error) = outcome {
                thread::sleep(self.backoff.failed(&error));
            }
        }
        Ok(())
    }

    fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn read_until_empty(&mut self) -> Result<(), Error> {
        self.read_rounds().inspect_err(|error| {
            self.noted_read = None;
            if !matches!(error, Error::Office(cause) if cause.means_wait()) {
                let trouble = redact(&error.to_string());
                let office = &mut self.dispatcher.lock().office;
                health::note_inbox_trouble(office.database(), &trouble).ok();
                office.tell_of_trouble(self.clock.now()).ok();
            }
        })
    }

    fn read_rounds(&mut self) -> Result<(), Error> {
        loop {
            // Taken before the survey, which then holds all that had arrived by this time.
            let began = self.clock.now();
            let waiting = self.survey()?;
            let (mut gap, mut moved) = (None, Ok(()));
            for batch in batches(&waiting) {
                let handled = self.read_batch(batch, &mut gap)?;
                // A full mailbox cannot move mail, but that need not keep anybody waiting.
                moved = moved.and_then(|()| self.inbox.put_away(&handled));
                if self.is_stopping() {
                    return Ok(());
                }
            }
            gap.map_or(Ok(()), |mail| Err(Error::Unfetchable(mail)))?;
            self.tick(began)?;
            moved.map_err(Error::Inbox)?;
            if waiting.is_empty() {
                return Ok(());
            }
        }
    }

    /// Without the spam that an earlier run has downloaded and judged.
    fn survey(&mut self) -> Result<Vec<Waiting>, Error> {
        let mut waiting = Vec::new();
        for mail in self.inbox.survey().map_err(Error::Inbox)? {
            if mail.folder == Folder::Junk
                && left_mail::is_spam(self.dispatcher.lock().office.database(), &mail.name())?
            {
                self.inbox.pass_over(&mail);
            } else {
                waiting.push(mail);
            }
        }
        Ok(waiting)
    }

    /// Returns the mails that were handled. `gap` is the first that is still owed to us.
    fn read_batch(
        &mut self,
        batch: &[Waiting],
        gap: &mut Option<Waiting>,
    ) -> Result<Vec<Waiting>, Error> {
        let bodies = self.inbox.fetch(batch).map_err(Error::Inbox)?;
        let mut handled = Vec::new();
        for (mail, raw) in batch.iter().zip(&bodies) {
            if self.is_stopping() {
                break;
            }
            let arrived = match mail.arrived.filter(|_| raw.is_some()) {
                None => self.overdue_since(mail)?,
                arrived => arrived,
            };
            match (arrived, raw) {
                (None, _) => _ = gap.get_or_insert_with(|| mail.clone()),
                (Some(_), None) => {
                    tracing::error!("gave up fetching {mail}");
                    self.inbox.pass_over(mail);
                }
                (Some(arrived), Some(raw)) => {
                    let place =
                        if gap.is_some() { PlaceInInbox::PastGap } else { PlaceInInbox::InOrder };
                    if self.handle(mail, raw, arrived, place)? {
                        handled.push(mail.clone());
                    }
                }
            }
        }
        Ok(handled)
    }

    /// Notes that the server holds back a mail or its date. Once we wait no longer, says when that began.
    fn overdue_since(&self, mail: &Waiting) -> Result<Option<Timestamp>, Error> {
        let (dispatcher, now) = (self.dispatcher.lock(), self.clock.now());
        let since = left_mail::note_unfetchable(dispatcher.office.database(), &mail.name(), now)?;
        Ok((now.duration_since(since) >= UNFETCHABLE_FOR).then_some(since))
    }

    /// Says whether the mail may leave the inbox.
    fn handle(
        &mut self,
        mail: &Waiting,
        raw: &[u8],
        arrived: Timestamp,
        place: PlaceInInbox,
    ) -> Result<bool, Error> {
        let mut dispatcher = self.dispatcher.lock();
        let (office, now) = (&mut dispatcher.office, self.clock.now());
        let attempt = Attempt::begin(office.database(), raw);
        let handling = if attempt.deaths >= MOST_DEATHS {
            let cause = format!("doublepost died {MOST_DEATHS} times while it handled this mail");
            office.give_up(raw, arrived, cause, now)?
        } else if mail.folder != Folder::Junk || office.is_keyed(raw, arrived)? {
            match office.receive_at(place, raw, arrived, now) {
                Err(office::Error::Premature) => return Ok(false),
                handling => handling?,
            }
        } else {
            office.leave_in_junk(&mail.name(), raw, arrived, now)?;
            self.inbox.pass_over(mail);
            return Ok(false);
        };
        let is_skipped = matches!(handling, Handling::Machine(_));
        let sender = is_skipped.then(|| office.sender(raw)).flatten();
        drop(attempt);
        log(&handling, sender);
        dispatcher.dispatch();
        Ok(true)
    }

    fn tick(&mut self, read_up_to: Timestamp) -> Result<(), Error> {
        let mut dispatcher = self.dispatcher.lock();
        let mails = dispatcher.office.tick(read_up_to)?;
        if mails > 0 {
            tracing::info!(mails, "deadlines passed");
            dispatcher.dispatch();
        }
        if self.noted_read.is_none_or(|noted| read_up_to.duration_since(noted).abs() >= HEARTBEAT) {
            dispatcher.office.note_inbox_read(read_up_to)?;
            dispatcher.office.tell_of_trouble(read_up_to)?;
            self.noted_read = Some(read_up_to);
        }
        Ok(())
    }

    fn wait(&mut self) -> Result<(), Error> {
        let due = self.dispatcher.lock().office.next_due()?;
        let until = |due: Timestamp| due.duration_since(self.clock.now()).try_into();
        let time = due.map_or(LONGEST_WAIT, |due| until(due).unwrap_or(Duration::ZERO));
        // A session that ends while idle is routine: Gmail closes them by the hour.
        // If the server is really gone, the next survey says so.
        if let Err(error) = self.inbox.wait(time.clamp(SHORTEST_WAIT, LONGEST_WAIT)) {
            tracing::info!("inbox: {error}; connecting again");
            thread::sleep(SHORTEST_WAIT);
        }
        Ok(())
    }
}

/// Runs that are bounded in number and in bytes, though never empty.
fn batches(mut mails: &[Waiting]) -> impl Iterator<Item = &[Waiting]> {
    std::iter::from_fn(move || {
        let mut bytes = 0;
        let fitting = mails.iter().take(BATCH_MAILS).take_while(|mail| {
            bytes += mail.size;
            bytes <= BATCH_BYTES
        });
        let length = fitting.count().max(1);
        mails.split_off(..length)
    })
}

fn log(handling: &Handling, sender: Option<Address>) {
    match handling {
        Handling::Answered { from, mails } => {
            tracing::info!(answers = mails, "read a mail from {from}")
        }
        Handling::Repeat => tracing::info!("skipped a mail that was handled before"),
        Handling::Machine(kind) => match sender {
            Some(sender) => tracing::info!("skipped {kind} from {sender}"),
            None => tracing::info!("skipped {kind}"),
        },
        Handling::Failed { id, cause } => {
            tracing::error!("set a mail aside as number {}: {cause}", id.0)
        }
    }
}
