//! `run` and `submit`.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jiff::Timestamp;
use signal_hook::consts::{SIGINT, SIGTERM};
use tracing::Level;

use super::failure::Failure;
use super::global::Global;
use super::{log, site};
use crate::config::Config;
use crate::daemon::{self, Daemon, Lock, TimeSource, Transports};
use crate::mail::write::Outgoing;
use crate::model::Address;
use crate::office::{Office, redact};
use crate::transport::Destination;

#[derive(clap::Args)]
pub struct Run {
    /// Read all waiting mail, do what is due, send, and exit
    #[arg(long)]
    once: bool,
    /// Pretend that it is this time; only with a Maildir outbox
    #[arg(long, requires = "once", value_name = "RFC3339", value_parser = moment)]
    now: Option<Timestamp>,
}

fn moment(text: &str) -> Result<Timestamp, &'static str> {
    // jiff reaches the year 9999, where a deadline a week later could not be written.
    let is_plausible = |time: &Timestamp| (0..1 << 36).contains(&time.as_second());
    text.parse().ok().filter(is_plausible).ok_or("write a time like 2030-01-31T18:00:00Z")
}

impl Run {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let config = global.config()?;
        if self.now.is_some() && !matches!(config.sending.destination, Destination::Maildir(_)) {
            let cause = "--now could end real games, so it needs an outbox of kind = \"maildir\"";
            return Err(Failure::WrongCall(cause.into()));
        }
        log::start(Level::INFO);
        let _lock = Lock::take(&config.database)?;
        global.ensure_club(&config)?;
        let clock = self.now.map_or(TimeSource::System, TimeSource::Stopped);
        let daemon = assemble(&config, clock, stop_on_signal()?)?;
        site::keep_serving(&config, config.web.listen.filter(|_| !self.once))?;
        if self.once {
            return daemon.run_once().map_err(|error| Failure::Failed(redact(&error.to_string())));
        }
        tracing::info!(
            "doublepost {} is {}, reading {} and sending to {}",
            env!("CARGO_PKG_VERSION"),
            config.address(),
            config.inbox,
            config.sending.destination
        );
        daemon.run()?;
        tracing::info!("stopped");
        Ok(())
    }
}

pub fn assemble(
    config: &Config,
    clock: TimeSource,
    stop: Arc<AtomicBool>,
) -> Result<Daemon, Failure> {
    let office = Office::open(&config.database, config.office.clone())?;
    let sending = &config.sending;
    let sender = |_| sending.destination.sender(config.address().as_str());
    let transports = Transports {
        inbox: config.inbox.open(daemon::scope(&office, config.office.read.limits.mail_bytes)?),
        senders: (0..sending.connections).map(sender).collect(),
        pace: sending.pace,
    };
    Ok(Daemon { office, transports, clock, stop })
}

/// A second signal ends the process at once, which loses nothing either.
pub fn stop_on_signal() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_shutdown(signal, 1, Arc::clone(&stop))?;
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}

#[derive(clap::Args)]
pub struct Submit {
    /// Who writes
    #[arg(long, value_name = "ADDRESS")]
    from: Address,
    /// The mail's text, such as "help" or "#1 e4"
    text: String,
}

impl Submit {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let config = global.config()?;
        global.ensure_club(&config)?;
        log::start(Level::WARN);
        let mut office = Office::open(&config.database, config.office)?;
        let mails = office.submit(&self.from, &self.text, Timestamp::now())?;
        if mails.is_empty() {
            eprintln!("doublepost: no answer: the sender is banned, or over a daily limit");
        }
        print_mails(&mails)
    }
}

pub fn print_mails(mails: &[Outgoing]) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    for Outgoing { to, subject, event, text, .. } in mails {
        writeln!(out, "To: {to}\nSubject: {subject}\nX-Doublepost-Event: {}\n", event.name())?;
        writeln!(out, "{}\n", text.trim_end())?;
    }
    Ok(())
}
