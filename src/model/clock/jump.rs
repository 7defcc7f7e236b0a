//! Jumps of the system time, which come from a wrong clock or from an outage.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// The longest step forward that is no jump.
const LONGEST_STEP: SignedDuration = SignedDuration::from_hours(3 * 24);
const GRACE: SignedDuration = SignedDuration::from_hours(24);
const GAP_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Jump {
    pub kind: JumpKind,
    pub from: Timestamp,
    pub to: Timestamp,
    /// It is as long as the one just before it: the club runs that seldom.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_habit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JumpKind {
    Ahead,
    Back,
    /// Forward again, over the time that the last jump went back.
    Return,
}

impl Jump {
    /// Two clocks may differ by this much.
    pub const TOLERANCE: SignedDuration = SignedDuration::from_hours(1);

    /// The jump between two times that were seen one after the other, if there is one.
    pub fn between(from: Timestamp, to: Timestamp, last: Option<Jump>) -> Option<Jump> {
        let step = to.duration_since(from);
        let is_undone = |last: Jump| {
            last.kind == JumpKind::Back
                && from < last.from
                && step >= last.length() - Self::TOLERANCE
        };
        let kind = if step < -Self::TOLERANCE {
            JumpKind::Back
        } else if step > Self::TOLERANCE && last.is_some_and(is_undone) {
            JumpKind::Return
        } else if step > LONGEST_STEP {
            JumpKind::Ahead
        } else {
            return None;
        };
        let repeats = |last: Jump| {
            last.kind == JumpKind::Ahead && from < last.to + GRACE && step <= 2 * last.length()
        };
        Some(Jump {
            kind,
            from,
            to,
            is_habit: kind == JumpKind::Ahead && last.is_some_and(repeats),
        })
    }

    /// Until then nothing ends or lapses.
    pub fn grace_ends(self) -> Timestamp {
        if self.is_habit { self.to } else { self.to + GRACE }
    }

    fn length(self) -> SignedDuration {
        self.to.duration_since(self.from).abs()
    }
}

/// The longest recent time in which we did not run. It may be a jump that was too short to be noticed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gap {
    pub from: Timestamp,
    pub to: Timestamp,
}

impl Gap {
    pub fn outdoes(self, earlier: Option<Gap>) -> bool {
        self.length() > Jump::TOLERANCE
            && earlier.is_none_or(|it| it.length() <= self.length() || it.to + GAP_KEPT < self.from)
    }

    /// If this jump back may be the gap's correction: from when on the times that we stored were too late.
    /// Without such a gap it is the new time that is wrong.
    pub fn wrong_since(self, back: Jump) -> Option<Timestamp> {
        match self.length() - back.length() {
            rest if rest < -Jump::TOLERANCE => None,
            rest if rest <= Jump::TOLERANCE => Some(self.to.min(back.to)),
            _ => Some(back.to),
        }
    }

    fn length(self) -> SignedDuration {
        self.to.duration_since(self.from)
    }
}
