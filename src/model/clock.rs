//! A game's clock: what it charges, when it reminds, and when the flag may fall.
//!
//! The clock never acts by itself. [`Clock::next_alarm`] says what is due when, and the club does it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{BySide, DAY, Days, Leave, Side, TimeControl};

const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);
/// Mail is read, and sent, within this time when all is well.
const USUAL_DELAY: SignedDuration = SignedDuration::from_mins(15);
/// Gifts of time stop here, so that no deadline leaves the calendar.
const MOST_TIME: Days = Days(3650);

/// Stored as JSON: a field may be added with a default, but not renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    time_out: TimeOut,
    /// Each side's time at the start of its present or next turn.
    left: BySide<SignedDuration>,
    turns_made: BySide<u32>,
    leave: BySide<Option<Leave>>,
    wait: Wait,
}

/// What happens when a player's time is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeOut {
    #[default]
    Loses,
    /// The opponent may claim the win or give time.
    Gentle,
}

/// The wait for one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Wait {
    side: Side,
    /// When the mail server took the "your turn" mail. Until then the clock stands.
    started: Option<Timestamp>,
    /// Time that does not count: earlier leave, and our own delays.
    excused: SignedDuration,
    excused_until: Timestamp,
    /// The time used when the last reminder was due.
    reminded: SignedDuration,
    warning: Warning,
    /// A leave has come between the final warning and the flag, and a reminder has followed it.
    #[serde(default)]
    recalled: bool,
    /// Since when the rejection of a turn has been in the post. Its reader thinks that they have played.
    rejected: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Warning {
    NotWritten,
    InThePost,
    Taken(Timestamp),
    /// A gentle game's time is up, and both players have been told.
    Outlasted(Timestamp),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Reminder,
    FinalWarning,
    TimeUp,
    /// Nobody has played for [`Clock::IDLE`] in a game that no flag ends.
    Idle,
}

/// A mail that the clock waits for the mail server to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    YourTurn,
    FinalWarning,
    /// The first on this board. Further ones would be a way to stall.
    Rejection,
}

impl Wait {
    fn new(side: Side, now: Timestamp) -> Wait {
        let zero = SignedDuration::ZERO;
        Wait {
            side,
            started: None,
            excused: zero,
            excused_until: now,
            reminded: zero,
            warning: Warning::NotWritten,
            recalled: false,
            rejected: None,
        }
    }
}

impl Clock {
    pub const IDLE: Days = Days(90);

    pub fn new(control: TimeControl, time_out: TimeOut, first: Side, now: Timestamp) -> Clock {
        Clock {
            control,
            time_out,
            left: BySide::from_fn(|_| control.opening_time()),
            turns_made: BySide::default(),
            leave: BySide::default(),
            wait: Wait::new(first, now),
        }
    }

    pub fn time_out(&self) -> TimeOut {
        self.time_out
    }

    pub fn waits_for(&self) -> Side {
        self.wait.side
    }

    pub fn is_timed(&self) -> bool {
        self.control != TimeControl::NoClock
    }

    pub fn leave(&self, side: Side, now: Timestamp) -> Option<Leave> {
        self.leave[side].filter(|leave| leave.covers(now))
    }

    pub fn time_left(&self, side: Side, now: Timestamp) -> SignedDuration {
        let used = if side == self.wait.side { self.used(now) } else { SignedDuration::ZERO };
        (self.left[side] - used).max(SignedDuration::ZERO)
    }

    /// The deadline to show: as if whatever is still in the post were taken now, so the real one is never earlier.
    pub fn deadline(&self, now: Timestamp) -> Option<Timestamp> {
        let time_up = self.when_used(self.wait.started.unwrap_or(now), self.budget());
        let warned = match self.wait.warning {
            Warning::NotWritten => return self.is_timed().then_some(time_up),
            Warning::InThePost => now,
            Warning::Taken(at) | Warning::Outlasted(at) => at,
        };
        Some(time_up.max(self.after(warned, DAY)))
    }

    /// When the flag falls: never before a day after the mail server took a final warning.
    pub fn flag(&self) -> Option<Timestamp> {
        match self.wait.warning {
            _ if self.wait.rejected.is_some() => None,
            Warning::Taken(at) | Warning::Outlasted(at) => self.deadline(at),
            Warning::NotWritten | Warning::InThePost => None,
        }
    }

    pub fn next_alarm(&self) -> Option<(Timestamp, Alarm)> {
        let started = self.wait.started.filter(|_| self.wait.rejected.is_none())?;
        let at = |used| self.when_used(started, used);
        let reminder = self.next_reminder().map(|used| (at(used), Alarm::Reminder));
        let idle = at(Self::IDLE.duration());
        let end = match self.wait.warning {
            _ if !self.is_timed() => Some((idle, Alarm::Idle)),
            Warning::NotWritten => Some((at(self.warning_mark()), Alarm::FinalWarning)),
            Warning::InThePost => None,
            Warning::Taken(_) => self.flag().map(|flag| (flag, Alarm::TimeUp)),
            // On a very long clock the opponent still gets a week in which to claim.
            Warning::Outlasted(_) => self.flag().map(|flag| (idle.max(flag + WEEK), Alarm::Idle)),
        };
        let recall = self.recall().map(|at| (at, Alarm::Reminder));
        [end, reminder, recall].into_iter().flatten().min_by_key(|&(at, _)| at)
    }

    /// Takes the alarm that is due by `now`. After an outage only the most pressing of those missed rings.
    pub fn ring(&mut self, now: Timestamp) -> Option<Alarm> {
        let mut rung = None;
        while let Some((at, alarm)) = self.next_alarm().filter(|&(at, _)| at <= now) {
            self.wait.reminded = self.wait.reminded.max(self.used(at));
            match (alarm, self.wait.warning) {
                (Alarm::Reminder, _) => {
                    self.wait.recalled |= self.recall() == Some(at);
                    rung = rung.or(Some(alarm));
                }
                (Alarm::FinalWarning, _) => {
                    self.wait.warning = Warning::InThePost;
                    rung = Some(alarm);
                }
                (Alarm::TimeUp, Warning::Taken(at)) => {
                    self.wait.warning = Warning::Outlasted(at);
                    return Some(alarm);
                }
                (Alarm::TimeUp | Alarm::Idle, _) => return Some(alarm),
            }
        }
        rung
    }

    pub fn await_rejection(&mut self, written: Timestamp) {
        self.wait.rejected = Some(written);
    }

    pub fn mail_taken(&mut self, mail: Awaited, at: Timestamp) {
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
                    self.excuse(written, at);
                }
            }
            Awaited::YourTurn | Awaited::FinalWarning => {}
        }
    }

    /// Charges the turn that `arrived`, and starts to wait for `next`.
    pub fn pass(&mut self, arrived: Timestamp, next: Side, now: Timestamp) {
        let side = self.wait.side;
        self.charge(arrived);
        self.turns_made[side] += 1;
        let left = self.left[side];
        self.left[side] = match self.control {
            TimeControl::Bank { increment, cap, .. } => {
                // A gift may lift a bank over its cap, and is kept.
                (left + increment.duration()).min(cap.unwrap_or(MOST_TIME).duration().max(left))
            }
            TimeControl::Blocks { turns, days }
                if self.turns_made[side].is_multiple_of(u32::from(turns)) =>
            {
                (left + days.duration()).min(MOST_TIME.duration())
            }
            TimeControl::Blocks { .. } => left,
            TimeControl::PerTurn { .. } | TimeControl::NoClock => self.control.opening_time(),
        };
        self.wait = Wait::new(next, now);
    }

    /// Starts to wait for `next` after a takeback, which earns and refunds nothing.
    pub fn rewind(&mut self, arrived: Timestamp, next: Side, now: Timestamp) {
        // With days for each turn there is nothing to carry over to a turn that the other player must make first.
        if next == self.wait.side || !matches!(self.control, TimeControl::PerTurn { .. }) {
            self.charge(arrived);
        }
        self.wait = Wait::new(next, now);
    }

    /// Adds to a side's time. If its time is up, the gift counts from now.
    pub fn give(&mut self, side: Side, days: Days, now: Timestamp) {
        let mut left = self.left[side];
        if side == self.wait.side {
            let remaining = self
                .deadline(now)
                .map_or(SignedDuration::ZERO, |deadline| self.running_between(now, deadline));
            left = self.budget();
            self.wait.excused += self.used(now) + remaining - left;
            self.wait.warning = Warning::NotWritten;
            self.wait.reminded = self.used(now);
        }
        self.left[side] = (left + days.duration()).min(MOST_TIME.duration());
    }

    /// Begins, lengthens or shortens a side's leave.
    pub fn set_leave(&mut self, side: Side, leave: Leave) {
        self.wait.recalled &= side != self.wait.side;
        let earlier = self.leave[side].replace(leave).filter(|earlier| earlier.from != leave.from);
        let (Some(earlier), Some(started)) = (earlier, self.wait.started) else { return };
        if side == self.wait.side {
            self.wait.excused += earlier.within(started, leave.from);
            if let Warning::Taken(at) = &mut self.wait.warning {
                *at += earlier.within(*at, leave.from);
            }
        }
    }

    /// Ends a side's leave for this game, if it is on leave.
    pub fn end_leave(&mut self, side: Side, at: Timestamp) {
        if let Some(leave) = self.leave[side].as_mut().filter(|leave| leave.covers(at)) {
            leave.until = at;
        }
    }

    /// Gives back the time for which we kept the player from mending a faulty mail, if that was longer than usual.
    pub fn excuse(&mut self, since: Timestamp, now: Timestamp) {
        let is_late = now.duration_since(since) > USUAL_DELAY;
        let Some(started) = self.wait.started.filter(|_| is_late) else { return };
        let delay = self.running_between(since.max(started).max(self.wait.excused_until), now);
        self.wait.excused += delay;
        self.wait.excused_until = now;
        if let Warning::Taken(at) = &mut self.wait.warning {
            *at += delay;
        }
    }

    fn charge(&mut self, arrived: Timestamp) {
        let mut used = self.used(arrived);
        if let TimeControl::Blocks { .. } = self.control {
            used -= SignedDuration::from_secs(used.as_secs() % DAY.as_secs());
        }
        let left = &mut self.left[self.wait.side];
        *left = (*left - used).max(SignedDuration::ZERO);
    }

    /// The time for the present turn, which is never under a day.
    fn budget(&self) -> SignedDuration {
        self.left[self.wait.side].max(DAY)
    }

    fn warning_mark(&self) -> SignedDuration {
        self.budget() - (self.budget() / 5).max(DAY)
    }

    /// The time used at which the next plain reminder is due: at half time, and a week after the last.
    fn next_reminder(&self) -> Option<SignedDuration> {
        let weekly = self.wait.reminded + WEEK;
        if !self.is_timed() {
            return Some(weekly);
        }
        let half = Some(self.budget() / 2).filter(|&half| half > DAY && half > self.wait.reminded);
        let next = half.map_or(weekly, |half| half.min(weekly));
        (next < self.budget()).then_some(next)
    }

    /// A warning from before a leave is long forgotten, so one more reminder comes a day before the flag.
    fn recall(&self) -> Option<Timestamp> {
        let Warning::Taken(warned) = self.wait.warning else { return None };
        let (flag, leave) = (self.flag()?, self.leave[self.wait.side]?);
        (!self.wait.recalled && leave.within(warned, flag) >= DAY).then_some(flag - DAY)
    }

    fn used(&self, at: Timestamp) -> SignedDuration {
        let running = self
            .wait
            .started
            .map_or(SignedDuration::ZERO, |started| self.running_between(started, at));
        (running - self.wait.excused).max(SignedDuration::ZERO)
    }

    fn when_used(&self, started: Timestamp, used: SignedDuration) -> Timestamp {
        self.after(started, used + self.wait.excused)
    }

    /// The time between two moments, leave aside.
    fn running_between(&self, from: Timestamp, until: Timestamp) -> SignedDuration {
        let resting = self.leave[self.wait.side]
            .map_or(SignedDuration::ZERO, |leave| leave.within(from, until));
        (until.duration_since(from) - resting).max(SignedDuration::ZERO)
    }

    /// The moment at which `running` time has passed since `from`, leave aside.
    fn after(&self, from: Timestamp, running: SignedDuration) -> Timestamp {
        let plain = from + running;
        match self.leave[self.wait.side] {
            Some(leave) if leave.from < plain => plain + leave.within(from, leave.until),
            _ => plain,
        }
    }
}
