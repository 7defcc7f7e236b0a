//! Starts the daemon's threads, and stops them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use jiff::SignedDuration;

use super::dispatcher::{Dispatcher, SharedDispatcher};
use super::house::HouseThread;
use super::intake::Intake;
use super::{Error, Pace, TimeSource};
use crate::office::{self, Office};
use crate::store;
use crate::transport::{Inbox, InboxScope, MailSender};

/// How soon a signal, a retry or mail queued by another process is noticed.
const CHECK_EVERY: Duration = Duration::from_millis(200);

/// How long mail that is on its way may delay a stop. After that it is sent again at the next start.
const GRACE: Duration = Duration::from_secs(10);

pub struct Transports {
    pub inbox: Box<dyn Inbox>,
    /// One for each mail that may be under way at a time.
    pub senders: Vec<Box<dyn MailSender>>,
    pub pace: Pace,
}

pub struct Daemon {
    pub office: Office,
    pub transports: Transports,
    pub clock: TimeSource,
    /// It stops, between two transactions, once this is set.
    pub stop: Arc<AtomicBool>,
}

/// What the inbox of this office may touch. One byte over the limit shows that a mail is longer.
pub fn scope(office: &Office, mail_bytes: usize) -> Result<InboxScope, Error> {
    let since = office.mailbox_since()?;
    let since = since.checked_sub(SignedDuration::from_hours(24)).unwrap_or(since);
    Ok(InboxScope { since, bytes: mail_bytes + 1 })
}

impl Daemon {
    /// Reads all waiting mail, does what is due, waits for the house, and sends what can be sent now.
    pub fn run_once(self) -> Result<(), Error> {
        let stop = Arc::clone(&self.stop);
        let (dispatcher, house, read) = self.send_while(Intake::read_until_empty);
        house.stop_when_idle();
        dispatcher.lock().end_pause();
        // The house is asked first, so that its last mail is still sent.
        let has_work = || house.is_running() | dispatcher.lock().dispatch_until_failure();
        while !stop.load(Ordering::Relaxed) && has_work() {
            thread::park_timeout(CHECK_EVERY);
        }
        let thought = house.stop();
        let sent = finish(&dispatcher).and(thought);
        if let (Err(_), Err(also)) = (&read, &sent) {
            tracing::error!("{also}");
        }
        read.and(sent)
    }

    pub fn run(self) -> Result<(), Error> {
        let (dispatcher, house, read) = self.send_while(Intake::run);
        let thought = house.stop();
        // A failure to send is in the log already, and the mail is still queued.
        finish(&dispatcher).ok();
        read.and(thought)
    }

    /// Runs `read` on a thread, and sends until that ends or the daemon is to stop.
    fn send_while(
        self,
        read: fn(&mut Intake) -> Result<(), Error>,
    ) -> (SharedDispatcher, HouseThread, Result<(), Error>) {
        let Daemon { office, transports: Transports { inbox, senders, pace }, clock, stop } = self;
        let dispatcher = Dispatcher::start(office, senders, pace, clock);
        let house = HouseThread::start(dispatcher.clone(), clock);
        let mut intake = Intake::new(inbox, dispatcher.clone(), clock, Arc::clone(&stop));
        let ((report, outcome), main) = (mpsc::channel(), thread::current());
        // It is never joined, as it may sit in IDLE. A mail that it has not moved yet is known again.
        thread::spawn(move || {
            let outcome = read(&mut intake);
            drop(intake);
            report.send(outcome).ok();
            main.unpark();
        });
        let read = loop {
            match outcome.try_recv() {
                Ok(read) => break read,
                Err(mpsc::TryRecvError::Disconnected) => break Err(Error::Crashed),
                Err(_) if stop.load(Ordering::Relaxed) => break Ok(()),
                Err(_) => dispatcher.lock().dispatch(),
            }
            thread::park_timeout(CHECK_EVERY);
        };
        (dispatcher, house, read)
    }
}

/// Waits a little for the mail that is on its way, and says if sending has failed.
fn finish(dispatcher: &SharedDispatcher) -> Result<(), Error> {
    let deadline = Instant::now() + GRACE;
    while dispatcher.lock().collect() && Instant::now() < deadline {
        thread::park_timeout(CHECK_EVERY);
    }
    let mut dispatcher = dispatcher.lock();
    if let Err(error) = store::checkpoint(dispatcher.office.database()) {
        tracing::warn!("{error}");
    }
    dispatcher.end_pause().map_or(Ok(()), Err)?;
    let refusal = office::common_refusal(dispatcher.office.database())?;
    refusal.map_or(Ok(()), |words| Err(Error::EveryoneRefused(words)))
}
