//! What a clock does while our own mail is late.

use jiff::{SignedDuration, Timestamp};

use super::time::Clock;
use super::wait::{Resend, Warning};
use crate::model::DAY;

/// Mail is read, and sent, within this time when all is well.
const USUAL_DELAY: SignedDuration = SignedDuration::from_mins(15);
const MOST_DAYS_LENT: usize = 3;

/// A mail that the clock waits for the mail server to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    YourTurn,
    FinalWarning,
    /// Or a question: its reader may think that they have played.
    Rejection,
}

impl Clock {
    pub fn await_rejection(&mut self, written: Timestamp) {
        if !self.wait.was_held {
            self.wait.rejected.get_or_insert(written);
        }
    }

    /// Stands still from when a digest with its board was `due`, until the mail server has taken that.
    pub fn await_digest(&mut self, due: Timestamp) {
        self.wait.resend.get_or_insert(Resend::InThePost(due));
    }

    /// Leaves a day in which to answer a question about a turn. A warning that is yet to be taken does so anyway.
    pub fn lend_a_day(&mut self, now: Timestamp) {
        let (side, asked) = (self.wait.side, now + USUAL_DELAY);
        let is_short = self.deadline(now).is_some_and(|deadline| deadline < now + DAY);
        let lent = self.days_lent.iter().filter(|&&to| to == side).count();
        if let Warning::Taken(at) | Warning::Outlasted(at) = &mut self.wait.warning
            && is_short
            && lent < MOST_DAYS_LENT
        {
            *at = asked;
            self.days_lent.push(side);
        }
    }

    /// Lets a gentle game's flag fall once more, so that what waits for it is done.
    pub fn raise_flag(&mut self) {
        if let Warning::Outlasted(at) = self.wait.warning {
            self.wait.warning = Warning::Taken(at);
        }
    }

    pub fn mail_taken(&mut self, mail: Awaited, at: Timestamp) {
        if let (Awaited::YourTurn, Some(Resend::InThePost(due))) = (mail, self.wait.resend) {
            self.wait.resend = None;
            self.excuse(due, at);
        }
        match mail {
            Awaited::YourTurn if self.wait.started.is_none() => {
                self.wait.started = Some(at);
                if self.is_timed() && self.budget() <= DAY {
                    self.wait.warning = Warning::Taken(at);
                }
            }
            Awaited::FinalWarning if self.wait.warning == Warning::InThePost => {
                self.wait.warning = Warning::Taken(at)
            }
            Awaited::Rejection => {
                if let Some(written) = self.wait.rejected.take() {
                    self.wait.was_held = at.duration_since(written) > USUAL_DELAY;
                    self.excuse(written, at);
                }
            }
            Awaited::YourTurn | Awaited::FinalWarning => {}
        }
    }

    /// Gives back the time for which we kept the player from mending a faulty mail, if that was longer than usual.
    pub fn excuse(&mut self, since: Timestamp, now: Timestamp) {
        let is_late = now.duration_since(since) > USUAL_DELAY;
        let Some(started) = self.wait.started.filter(|_| is_late) else { return };
        let delay = self.running_between(since.max(started).max(self.wait.excused_until), now);
        self.postpone(delay, now);
    }

    /// Moves the deadline back, for a delay that lasts `until` then.
    pub(super) fn postpone(&mut self, delay: SignedDuration, until: Timestamp) {
        self.wait.excused += delay;
        self.wait.excused_until = self.wait.excused_until.max(until);
        if let Warning::Taken(at) = &mut self.wait.warning {
            *at += delay;
        }
    }
}
