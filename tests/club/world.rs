//! A club's daemon through a seeded year in which all fails now and then. What is printed is the story that a failed test shows.

use std::ops::Range;

use doublepost::internals::office::{Delivery, Handling};
use doublepost::internals::store::post::outbox;
use jiff::{SignedDuration, Timestamp};
use tempfile::NamedTempFile;

use crate::support::{Club, Mail, days, hours};

/// Hours.
pub const STEP: i64 = 3;

pub struct World {
    pub seed: u64,
    pub dice: fastrand::Rng,
    pub club: Club,
    pub inbox: Vec<(Timestamp, Vec<u8>)>,
    /// What the provider allows.
    pub mails_a_day: u32,
    /// From the backup until it is restored.
    pub undone: Range<Timestamp>,
    pub restored: Timestamp,
    backup: Option<NamedTempFile>,
    /// Every database that the club has run in. The last is the live one.
    files: Vec<NamedTempFile>,
    down_until: Timestamp,
    smtp_down_until: Timestamp,
    quota_until: Timestamp,
    bouncing_until: Timestamp,
    handled: Vec<(Timestamp, Vec<u8>)>,
    /// Each with whether it arrives.
    sent: Vec<(Mail, bool)>,
}

impl World {
    pub fn new(seed: u64) -> World {
        let (file, mut dice) = (NamedTempFile::new().unwrap(), fastrand::Rng::with_seed(seed));
        let club = Club::open(file.path(), |_| {});
        let backed_up = club.now + hours(STEP * dice.i64(200..2500));
        World {
            seed,
            undone: backed_up..backed_up + hours(STEP * dice.i64(1..80)),
            dice,
            down_until: club.now,
            smtp_down_until: club.now,
            quota_until: club.now,
            bouncing_until: club.now,
            restored: club.now,
            club,
            mails_a_day: u32::MAX,
            backup: None,
            files: vec![file],
            inbox: Vec::new(),
            handled: Vec::new(),
            sent: Vec::new(),
        }
    }

    /// Runs the daemon, and lets the time pass. Returns what was sent, each with whether it arrives.
    pub fn step(&mut self) -> Vec<(Mail, bool)> {
        if self.club.now >= self.undone.start
            && self.backup.is_none()
            && self.restored < self.undone.start
        {
            self.backup = Some(self.club.back_up());
            self.handled.clear();
        } else if let Some(backup) = self.backup.take_if(|_| self.club.now >= self.undone.end) {
            self.restore(backup);
        }
        self.run_daemon(SignedDuration::ZERO);
        self.club.now += hours(STEP);
        std::mem::take(&mut self.sent)
    }

    pub fn happens(&mut self, times_a_year: i64) -> bool {
        self.dice.i64(0..365 * 24 / STEP) < times_a_year
    }

    pub fn let_things_fail(&mut self) {
        let now = self.club.now;
        let mut until =
            |before: Timestamp, times_a_year, longest| match self.dice.i64(0..365 * 24 / STEP) {
                roll if roll < times_a_year => before.max(now + hours(self.dice.i64(1..longest))),
                _ => before,
            };
        self.down_until = until(self.down_until, 8, 10 * 24);
        self.smtp_down_until = until(self.smtp_down_until, 8, 7 * 24);
        self.quota_until = until(self.quota_until, 6, 7 * 24);
        // Bounces that go on for five days are not promised to hold a clock.
        if now > self.bouncing_until + days(20) {
            self.bouncing_until = until(self.bouncing_until, 20, 36);
        }
        if self.happens(30) {
            self.club.restart(self.files.last().unwrap().path());
        }
        if self.happens(2) {
            let error = days(self.dice.choice([-365, 365]).unwrap());
            println!("{now} the clock is off by {error:#}");
            self.run_daemon(error);
        }
    }

    /// One round, with the system clock off by `error`.
    fn run_daemon(&mut self, error: SignedDuration) {
        let (now, system_time) = (self.club.now, self.club.now + error);
        if now < self.down_until {
            return;
        }
        self.inbox.sort_by_key(|mail| mail.0);
        for (arrived, raw) in Vec::from_iter(self.inbox.extract_if(.., |mail| mail.0 <= now)) {
            let handling = self.club.office.receive(&raw, arrived, system_time).unwrap();
            assert!(
                !matches!(handling, Handling::Failed { .. }),
                "seed {}: {handling:?}",
                self.seed
            );
            self.handled.extend(self.backup.is_some().then_some((arrived, raw)));
        }
        self.club.office.tick(system_time).unwrap();
        self.club.office.note_inbox_read(system_time).unwrap();
        let room = match now {
            _ if now < self.smtp_down_until => 0,
            _ if now < self.quota_until => usize::from(self.dice.u8(..8) == 0),
            _ => usize::MAX,
        };
        let sent = outbox::sent_in_last_day(self.club.office.database(), system_time).unwrap();
        for _ in 0..room.min(self.mails_a_day.saturating_sub(sent) as usize) {
            let Some(queued) = self.club.office.sendable(system_time, 1, [].into()).unwrap().pop()
            else {
                break;
            };
            self.club.office.record(&[(queued.id, Delivery::Taken)], system_time).unwrap();
            let mail = Mail::parse(queued.bytes, now);
            let bounces = now < self.bouncing_until;
            if bounces {
                self.inbox.push((now + hours(self.dice.i64(0..=STEP)), mail.report("failed")));
            }
            self.sent.push((mail, !bounces));
        }
    }

    /// The operator may forget to put the handled mail back.
    fn restore(&mut self, backup: NamedTempFile) {
        println!("{} the backup is restored", self.club.now);
        self.club.restore(backup.path());
        self.files.push(backup);
        self.restored = self.club.now;
        if self.dice.bool() {
            self.inbox.append(&mut self.handled);
        }
    }
}
