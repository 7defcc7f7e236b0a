//! What a clock does after a bounce, a restore, a move of the club, or a jump of the system time.

use jiff::{SignedDuration, Timestamp};

use super::time::Clock;
use super::wait::{Resend, ResendReason, Wait, Warning};
use crate::model::{DAY, Days, Jump, JumpKind};

/// Whoever has a mail's key can forge its bounce, so bounces hold a clock only for so long.
const BOUNCED_A_TURN: Days = Days(5);
const BOUNCED_A_GAME: Days = Days(10);
/// The wait for the next try is as long as all before it, up to a day.
const FIRST_PAUSE: SignedDuration = SignedDuration::from_hours(4);

impl Clock {
    /// Stops the clock from when a mail was `written` that never arrived, until the board is sent again.
    pub fn mail_bounced(&mut self, written: Timestamp, now: Timestamp) {
        let (side, wait) = (self.wait.side, &self.wait);
        let allowed = (BOUNCED_A_TURN.duration() - wait.bounced)
            .min(BOUNCED_A_GAME.duration() - self.bounced[side]);
        if wait.resend.is_some() || !allowed.is_positive() {
            return;
        }
        let since = written.max(wait.started.unwrap_or(now)).max(wait.excused_until);
        let lost = self.running_between(since, now).min(allowed);
        let pause = wait.bounced.clamp(FIRST_PAUSE, DAY).min(allowed - lost);
        self.postpone(lost + pause, now + pause);
        self.wait.bounced += lost + pause;
        self.bounced[side] += lost + pause;
        self.wait.resend = Some(Resend::Due(now + pause, ResendReason::Bounced));
    }

    /// Begins the present turn anew, when the mail server has taken the board again.
    pub fn begin_turn_anew(&mut self, reason: ResendReason, now: Timestamp) {
        let resend = Some(Resend::Due(now, reason));
        self.wait = Wait { resend, ..Wait::new(self.wait.side, now) };
    }

    /// We cannot tell which of the two times is the wrong one, so the player pays for neither.
    pub fn time_jumped(&mut self, Jump { kind, from, to, .. }: Jump) {
        match kind {
            JumpKind::Ahead => {
                self.wait.jump = Some((self.wait.jump.map_or(from, |(first, _)| first), to))
            }
            JumpKind::Back => self.pull_back(from, to),
            JumpKind::Return => self.excuse(from, to),
        }
    }

    /// Leaves nothing in the future, where it would keep the game from ever ending.
    fn pull_back(&mut self, from: Timestamp, to: Timestamp) {
        match self.wait.started {
            Some(started) if started > to => {
                self.wait.excused = -self.used(from);
                self.wait.started = Some(to);
            }
            Some(started) => {
                self.wait.excused = self.wait.excused.min(self.running_between(started, to))
            }
            None => {}
        }
        let used = self.used(to);
        let is_early = used < self.warning_mark();
        let wait = &mut self.wait;
        wait.warning = match wait.warning {
            _ if is_early => Warning::NotWritten,
            Warning::Taken(at) => Warning::Taken(at.min(to)),
            Warning::Outlasted(at) => Warning::Outlasted(at.min(to)),
            unsent => unsent,
        };
        if let Some(Resend::Due(at, _) | Resend::InThePost(at)) = &mut wait.resend {
            *at = to.min(*at);
        }
        wait.rejected = wait.rejected.map(|at| at.min(to));
        wait.excused_until = wait.excused_until.min(to);
        wait.reminded = wait.reminded.min(used);
        wait.jump = None;
    }
}
