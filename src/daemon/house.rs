//! The thread on which the house thinks. It holds the office only to take a job and to hand it in.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::backoff::Backoff;
use super::dispatcher::SharedDispatcher;
use super::{Error, TimeSource};
use crate::office;

/// How soon a new job is noticed.
const CHECK_EVERY: Duration = Duration::from_millis(200);

pub struct HouseThread {
    thread: JoinHandle<Result<(), Error>>,
    signals: Arc<Signals>,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    stop_when_idle: AtomicBool,
    /// Set before the caller is woken, which may look before the thread is gone.
    is_done: AtomicBool,
}

impl HouseThread {
    /// The calling thread is unparked whenever the house has queued mail, and when it ends.
    pub fn start(dispatcher: SharedDispatcher, clock: TimeSource) -> HouseThread {
        let (signals, caller) = (Arc::<Signals>::default(), thread::current());
        let own = Arc::clone(&signals);
        let thread = thread::spawn(move || {
            let mut backoff = Backoff::default();
            while !own.stop.load(Ordering::SeqCst) {
                let is_last_look = own.stop_when_idle.load(Ordering::SeqCst);
                match do_one_job(&dispatcher, clock, &own.stop).map_err(Error::from) {
                    Ok(true) => {
                        backoff.succeeded("house");
                        caller.unpark();
                    }
                    outcome if is_last_look => {
                        own.is_done.store(true, Ordering::SeqCst);
                        caller.unpark();
                        return outcome.map(drop);
                    }
                    Ok(false) => thread::park_timeout(CHECK_EVERY),
                    Err(error) => thread::park_timeout(backoff.failed(&error)),
                }
            }
            Ok(())
        });
        HouseThread { thread, signals }
    }

    /// Lets it end once no job is left.
    pub fn stop_when_idle(&self) {
        self.signals.stop_when_idle.store(true, Ordering::SeqCst);
        self.thread.thread().unpark();
    }

    pub fn is_running(&self) -> bool {
        !self.signals.is_done.load(Ordering::SeqCst) && !self.thread.is_finished()
    }

    /// A job that is cut short stays queued for the next start.
    pub fn stop(self) -> Result<(), Error> {
        self.signals.stop.store(true, Ordering::SeqCst);
        self.thread.thread().unpark();
        self.thread.join().unwrap_or(Err(Error::Crashed))
    }
}

/// Says whether there was one.
fn do_one_job(
    dispatcher: &SharedDispatcher,
    clock: TimeSource,
    stop: &AtomicBool,
) -> office::Result<bool> {
    let Some(work) = dispatcher.lock().office.house_work(None, clock.now())? else {
        return Ok(false);
    };
    let must_stop = || stop.load(Ordering::SeqCst);
    let done = office::think(&work, &must_stop);
    if !must_stop() {
        dispatcher.lock().office.finish_house_work(done, clock.now())?;
    }
    Ok(true)
}
