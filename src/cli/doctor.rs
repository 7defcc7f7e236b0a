//! `doctor`: tries each part of the set-up, and says how to mend what fails.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;

use super::blockers;
use super::failure::Failure;
use super::finding::{Checkup, Fault, fault};
use super::global::Global;
use super::round_trip::{self, RoundTrip};
use crate::config::Config;
use crate::daemon::Lock;
use crate::mail::write::Writer;
use crate::office::redact;
use crate::store::{self, archive::positions, post::health};
use crate::transport::{self, Destination, Inbox, InboxScope, InboxSettings};

#[derive(clap::Args)]
pub struct Doctor {
    /// How long to wait for a test mail
    #[arg(long, default_value_t = Doctor::USUAL.wait, value_name = "SECONDS")]
    wait: u16,
}

#[derive(Default)]
struct Report {
    faults: usize,
}

impl Report {
    /// Prints the finding, and says whether it is good.
    fn add(&mut self, part: &str, finding: Checkup) -> io::Result<bool> {
        let mut out = io::stdout();
        match &finding {
            Ok(seen) => writeln!(out, "ok    {part}: {}", seen.replace('\n', "\n      ")),
            Err(Fault { cause, advice }) => {
                self.faults += 1;
                let cause = cause.strip_prefix(&format!("{part}: ")).unwrap_or(cause);
                let advice = blockers::advice(part, cause).unwrap_or(advice);
                let advice = textwrap::indent(&textwrap::fill(advice, 72), "      ");
                writeln!(out, "FAIL  {part}: {}\n{advice}", redact(cause))
            }
        }?;
        Ok(finding.is_ok())
    }

    fn verdict(self) -> Result<(), Failure> {
        match self.faults {
            0 => Ok(writeln!(io::stdout(), "All is well. Start the club with `doublepost run`.")?),
            faults => Err(Failure::Failed(format!("{faults} of the checks failed"))),
        }
    }
}

impl Doctor {
    pub const USUAL: Doctor = Doctor { wait: 60 };

    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let mut report = Report::default();
        let config = global.config()?;
        report.add("configuration", Ok(format!("the bot is {}", config.address())))?;
        report.add("templates", templates(&config))?;
        report.add("database", database(global, &config))?;
        if let Some(address) = config.web.listen {
            report.add("web site", site(&config, address))?;
        }

        if let Some(oauth) = &config.oauth {
            // A sign-in that cannot be renewed would work for an hour.
            let renewed = transport::renew_tokens(oauth).map(|()| "it can be renewed".into());
            report.add(&format!("sign-in, {}", oauth.token_url), renewed.map_err(Fault::from))?;
        }

        let bytes = config.office.read.limits.mail_bytes;
        let mut inbox = config.inbox.open(InboxScope { since: Timestamp::now(), bytes });
        let read = read_inbox(inbox.as_mut(), &config.inbox);
        let can_read = report.add(&format!("inbox, {}", config.inbox), read)?;

        let destination = &config.sending.destination;
        let mut sender = destination.sender(config.address().as_str());
        let opened = sender.open().map(|()| "it is ready for mail".into()).map_err(Fault::from);
        let can_send = report.add(&format!("outbox, {destination}"), opened)?;

        if can_read && can_send && matches!(destination, Destination::Smtp(_)) {
            let (inbox, sender, wait) =
                (inbox.as_mut(), sender.as_mut(), Duration::from_secs(self.wait.into()));
            let (finding, mail) = RoundTrip { config: &config, inbox, sender, wait }.run();
            report.add("round trip", finding)?;
            if let Some(mail) = mail {
                report.add("trust", Ok(round_trip::trust(&mail, &config)))?;
            }
        }
        sender.close();
        report.verdict()
    }
}

fn read_inbox(inbox: &mut dyn Inbox, settings: &InboxSettings) -> Checkup {
    inbox.survey()?;
    Ok(match (inbox.junk_folder(), settings) {
        (Some(name), _) => format!("it can be read, and its Junk is \"{}\"", redact(&name)),
        (None, InboxSettings::Imap(_)) => "it can be read, but no Junk folder was found. \
            If it has one, set under [inbox]:\njunk_folder = \"ITS NAME\""
            .into(),
        (None, InboxSettings::Maildir { .. }) => "it can be read".into(),
    })
}

fn site(config: &Config, address: SocketAddr) -> Checkup {
    let advice = "Stop the program that has this port, or set another in `listen` under [web]. \
                  Mail goes on without the site.";
    let Err(error) = TcpListener::bind(address) else { return Ok(format!("{address} is free")) };
    let is_ours = Lock::is_taken(&config.database)
        && store::open(&config.database)
            .and_then(|db| health::read(&db))
            .is_ok_and(|health| health.site_trouble.is_none());
    match is_ours {
        true => Ok(format!("the daemon serves it at {address}")),
        false => Err(Fault { cause: format!("it cannot listen on {address}: {error}"), advice }),
    }
}

fn templates(config: &Config) -> Checkup {
    let advice =
        "Mend that file, or take it out of the `templates` folder to use the built-in one.";
    let warnings = Writer::new(config.office.write.clone(), &config.office.club.language)
        .map_err(fault(advice))?
        .warnings;
    Ok(match &config.office.write.templates {
        Some(folder) if warnings.is_empty() => format!("those in {} can be used", folder.display()),
        Some(_) => format!("yours can be used, with a warning: {}", warnings.join("; ")),
        None => "the built-in ones".into(),
    })
}

fn database(global: &Global, config: &Config) -> Checkup {
    let advice = "Check `database`, and that this user may write to the file and its folder. \
                  If the file is damaged, `doublepost restore` a backup.";
    let path = &config.database;
    let lost = |failure: Failure| Fault { cause: failure.to_string(), advice: "" };
    if !global.finds_club(config).map_err(lost)? {
        let folder = Path::new(".").join(path);
        let folder = folder.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
        let cause =
            |error: io::Error| format!("{} cannot be made: {}", path.display(), error.kind());
        tempfile::tempfile_in(folder).map_err(cause).map_err(fault(advice))?;
        return Ok(format!(
            "there is none at {} yet, so `run` will start an empty club",
            path.display()
        ));
    }
    let db = store::open(path).map_err(fault(advice))?;
    store::check(&db).map_err(fault(advice))?;
    db.unchecked_transaction().map_err(fault(advice))?;
    positions::check_layout(&db).map_err(fault("It can be rebuilt while the daemon runs."))?;
    Ok(format!("{} is sound", path.display()))
}
