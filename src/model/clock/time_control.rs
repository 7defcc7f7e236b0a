//! How much time a game allows.

use std::fmt;
use std::str::FromStr;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

pub const DAY: SignedDuration = SignedDuration::from_hours(24);

/// Whole days of 24 hours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Days(pub u16);

impl Days {
    pub fn duration(self) -> SignedDuration {
        DAY * i32::from(self.0)
    }

    /// The fewest days that cover the duration.
    pub fn covering(duration: SignedDuration) -> Days {
        let days =
            duration.as_secs().max(0).cast_unsigned().div_ceil(DAY.as_secs().cast_unsigned());
        Days(u16::try_from(days).unwrap_or(u16::MAX))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TimeControl {
    PerTurn {
        days: Days,
    },
    Bank {
        days: Days,
        increment: Days,
        cap: Option<Days>,
    },
    /// So many days for each so many turns, as at the ICCF.
    Blocks {
        turns: u16,
        days: Days,
    },
    NoClock,
}

/// A [`TimeControl`] is stored under its own tag, so this names its phrase.
#[derive(Clone, Debug, Serialize)]
pub struct ClockInWords {
    #[serde(rename = "phrases/terms")]
    phrase: &'static str,
    #[serde(flatten)]
    control: TimeControl,
}

impl From<TimeControl> for ClockInWords {
    fn from(control: TimeControl) -> ClockInWords {
        ClockInWords { phrase: control.into(), control }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BadClock {
    Unreadable,
    UnderADay,
    OverAYear,
    NoTurns,
    CapBelowBank,
}

impl Default for TimeControl {
    fn default() -> Self {
        TimeControl::PerTurn { days: Days(7) }
    }
}

impl TimeControl {
    /// What each player starts with.
    pub fn opening_time(self) -> SignedDuration {
        match self {
            TimeControl::PerTurn { days }
            | TimeControl::Bank { days, .. }
            | TimeControl::Blocks { days, .. } => days.duration(),
            TimeControl::NoClock => SignedDuration::ZERO,
        }
    }
}

fn number(text: &str) -> Result<u16, BadClock> {
    if text.is_empty() || !text.bytes().all(|b| b.is_ascii_digit()) {
        return Err(BadClock::Unreadable);
    }
    text.parse().ok().filter(|&n| n <= 365).ok_or(BadClock::OverAYear)
}

fn days(text: &str) -> Result<Days, BadClock> {
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    match unit {
        "d" | "day" | "days" => number(&text[..text.len() - unit.len()]).map(Days),
        "h" | "m" | "min" | "s" => Err(BadClock::UnderADay),
        _ => Err(BadClock::Unreadable),
    }
}

fn at_least_one(days: Days) -> Result<Days, BadClock> {
    if days.0 == 0 { Err(BadClock::UnderADay) } else { Ok(days) }
}

impl FromStr for TimeControl {
    type Err = BadClock;

    fn from_str(text: &str) -> Result<Self, BadClock> {
        let text = text.to_ascii_lowercase();
        if text == "no-clock" {
            return Ok(TimeControl::NoClock);
        }
        if let Some((turns, block)) = text.split_once('/') {
            let turns = Some(number(turns)?).filter(|&turns| turns > 0).ok_or(BadClock::NoTurns)?;
            let block = Days(number(block.strip_suffix('d').unwrap_or(block))?);
            return Ok(TimeControl::Blocks { turns, days: at_least_one(block)? });
        }
        let Some((bank, rest)) = text.split_once('+') else {
            return Ok(TimeControl::PerTurn { days: at_least_one(days(&text)?)? });
        };
        let bank = at_least_one(days(bank)?)?;
        let (increment, cap) = match rest.split_once('<') {
            Some((increment, cap)) => (days(increment)?, Some(days(cap)?)),
            None => (days(rest)?, None),
        };
        if cap.is_some_and(|cap| cap < bank) {
            return Err(BadClock::CapBelowBank);
        }
        Ok(TimeControl::Bank { days: bank, increment, cap })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TimeControl::PerTurn { days } => write!(f, "{}d", days.0),
            TimeControl::Bank { days, increment, cap } => {
                write!(f, "{}d+{}d", days.0, increment.0)?;
                cap.map_or(Ok(()), |cap| write!(f, "<{}d", cap.0))
            }
            TimeControl::Blocks { turns, days } => write!(f, "{turns}/{}", days.0),
            TimeControl::NoClock => f.write_str("no-clock"),
        }
    }
}
