//! `status`: how the post is doing, for a person or a monitor.

use std::io::{self, Write};

use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use std::path::Path;

use super::failure::Failure;
use super::global::Global;
use crate::daemon::Lock;
use crate::office::problems;
use crate::store;
use crate::store::club::bounces::{self, Bounced};
use crate::store::club::damage;
use crate::store::post::{failed_mail, health, outbox};

#[derive(clap::Args)]
pub struct Status {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// Monitors read these names.
#[derive(Serialize)]
struct Report {
    healthy: bool,
    problems: Vec<String>,
    running: bool,
    last_poll: Option<Timestamp>,
    last_sent: Option<Timestamp>,
    queued: u32,
    sent_last_day: u32,
    set_aside: usize,
    bounces: Vec<Bounced>,
}

impl Status {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let database = global.existing_club()?.database;
        let now = Timestamp::now();
        let report = Report::of(&database, now)?;
        if self.json {
            writeln!(io::stdout(), "{}", serde_json::to_string_pretty(&report)?)?;
        } else {
            report.print(now)?;
        }
        if report.healthy {
            Ok(())
        } else {
            Err(Failure::Failed("the club needs attention".into()))
        }
    }
}

impl Report {
    fn of(database: &Path, now: Timestamp) -> store::Result<Report> {
        let (running, db) = (Lock::is_taken(database), &store::open(database)?);
        let health = health::read(db)?;
        let backlog = outbox::backlog(db)?;
        let set_aside = failed_mail::all(db)?.len();
        let problems = problems(db, &damage::find(db)?, now)?;
        let problems: Vec<String> = problems.into_iter().map(|problem| problem.words).collect();
        Ok(Report {
            healthy: problems.is_empty(),
            problems,
            running,
            last_poll: health.inbox_read,
            last_sent: health.last_taken,
            queued: backlog.mails,
            sent_last_day: outbox::sent_in_last_day(db, now)?,
            set_aside,
            bounces: bounces::all(db)?,
        })
    }

    fn print(&self, now: Timestamp) -> io::Result<()> {
        let ago = |time: Option<Timestamp>| {
            let Some(time) = time else { return "never".into() };
            let span = SignedDuration::from_secs(now.duration_since(time).as_secs());
            format!(
                "{time} ({:#} {})",
                span.abs(),
                if span.is_negative() { "from now" } else { "ago" }
            )
        };
        let mut out = io::stdout().lock();
        writeln!(out, "daemon     {}", if self.running { "running" } else { "not running" })?;
        writeln!(out, "last poll  {}", ago(self.last_poll))?;
        writeln!(out, "last sent  {}", ago(self.last_sent))?;
        writeln!(out, "sent       {} in the last 24 hours", self.sent_last_day)?;
        writeln!(out, "queued     {}", self.queued)?;
        writeln!(out, "set aside  {}", self.set_aside)?;
        for Bounced { address, at, reason, .. } in self.bounces.iter().filter(|it| !it.was_board) {
            writeln!(out, "bounced    {address} at {at}: {reason}")?;
        }
        self.problems.iter().try_for_each(|problem| writeln!(out, "PROBLEM    {problem}"))
    }
}
