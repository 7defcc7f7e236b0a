//! How much time each side has, and what a turn is charged.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::wait::{Wait, Warning};
use crate::model::{BySide, DAY, Days, Jump, Leave, Side, TimeControl};

/// Gifts of time stop here, so that no deadline leaves the calendar.
const MOST_TIME: Days = Days(3650);

/// Stored as JSON: a field may be added with a default, but not renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    time_out: TimeOut,
    /// Each side's time at the start of its present or next turn.
    pub(super) left: BySide<SignedDuration>,
    turns_made: BySide<u32>,
    pub(super) leave: BySide<Option<Leave>>,
    pub(super) wait: Wait,
    /// How long bounces have held each side's turns, in all.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) bounced: BySide<SignedDuration>,
    /// The side of each question that has put off a flag.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) days_lent: Vec<Side>,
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

impl Clock {
    pub fn new(control: TimeControl, time_out: TimeOut, first: Side, now: Timestamp) -> Clock {
        Clock {
            control,
            time_out,
            left: BySide::from_fn(|_| control.opening_time()),
            turns_made: BySide::default(),
            leave: BySide::default(),
            wait: Wait::new(first, now),
            bounced: BySide::default(),
            days_lent: Vec::new(),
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

    /// Whether the side has so little time for a turn that its mail cannot wait for a digest.
    pub fn is_hurried(&self, side: Side) -> bool {
        self.is_timed() && self.left[side] <= DAY * 2
    }

    /// How many turns the side's time must last for, with a clock like `10/50`.
    pub fn turns_to_control(&self, side: Side) -> Option<u32> {
        let TimeControl::Blocks { turns, .. } = self.control else { return None };
        Some(u32::from(turns) - self.turns_made[side] % u32::from(turns))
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
            _ if self.wait.rejected.is_some() || self.wait.resend.is_some() => None,
            Warning::Taken(at) | Warning::Outlasted(at) => self.deadline(at),
            Warning::NotWritten | Warning::InThePost => None,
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

    /// Starts to wait for `next`, and gives both sides at least the time that they began with.
    pub fn renew(&mut self, next: Side, now: Timestamp) {
        self.left = BySide::from_fn(|side| self.left[side].max(self.control.opening_time()));
        self.bounced = BySide::default();
        self.wait = Wait::new(next, now);
    }

    /// How long the present turn has taken, if that is over half of its time or over a week.
    /// Time for a block of turns is the player's to share out, so there only going over it is slow.
    pub fn slow_for(&self, now: Timestamp) -> Option<SignedDuration> {
        let usual = match self.control {
            TimeControl::Blocks { .. } => self.budget(),
            TimeControl::NoClock => DAY * 7,
            _ => (self.budget() / 2).min(DAY * 7),
        };
        Some(self.used(now)).filter(|&used| used > usual)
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

    fn charge(&mut self, arrived: Timestamp) {
        let mut used = (self.used(arrived) - self.jumped_before(arrived)).max(SignedDuration::ZERO);
        if let TimeControl::Blocks { .. } = self.control {
            used -= SignedDuration::from_secs(used.as_secs() % DAY.as_secs());
        }
        let left = &mut self.left[self.wait.side];
        *left = (*left - used).max(SignedDuration::ZERO);
    }

    /// A turn from after a jump may have its time of arrival from the same wrong clock.
    fn jumped_before(&self, arrived: Timestamp) -> SignedDuration {
        match self.wait.jump {
            Some((from, to)) if arrived >= to - Jump::TOLERANCE => self.used(to) - self.used(from),
            _ => SignedDuration::ZERO,
        }
    }

    /// The time for the present turn, which is never under a day.
    pub(super) fn budget(&self) -> SignedDuration {
        self.left[self.wait.side].max(DAY)
    }

    pub(super) fn used(&self, at: Timestamp) -> SignedDuration {
        let running = self
            .wait
            .started
            .map_or(SignedDuration::ZERO, |started| self.running_between(started, at));
        (running - self.wait.excused).max(SignedDuration::ZERO)
    }

    pub(super) fn when_used(&self, started: Timestamp, used: SignedDuration) -> Timestamp {
        self.after(started, used + self.wait.excused)
    }

    /// The time between two moments, leave aside.
    pub(super) fn running_between(&self, from: Timestamp, until: Timestamp) -> SignedDuration {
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

fn is_zero(durations: &BySide<SignedDuration>) -> bool {
    Side::BOTH.into_iter().all(|side| durations[side].is_zero())
}
