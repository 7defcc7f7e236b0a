//! Leave, during which a player's clocks stand still.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp};
use serde::{Deserialize, Serialize};

use crate::model::Days;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leave {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl Leave {
    pub const ALLOWANCE: Days = Days(45);
    pub const YEAR: Days = Days(365);

    pub fn covers(self, moment: Timestamp) -> bool {
        (self.from..self.until).contains(&moment)
    }

    /// How much of the leave lies between two moments.
    pub fn within(self, from: Timestamp, until: Timestamp) -> SignedDuration {
        self.until.min(until).duration_since(self.from.max(from)).max(SignedDuration::ZERO)
    }

    /// The same days of the calendar, in the first year in which they are not over by `now`.
    pub fn next_on_its_dates(self, now: Timestamp) -> Option<Leave> {
        let dated = |time: Timestamp| time.to_zoned_datetime(TimeZone::UTC);
        let moved_by = |years: i16| {
            let span = Span::new().try_years(years).ok()?;
            let until = dated(self.until).checked_add(span).ok()?.timestamp();
            Some(Leave { from: dated(self.from).checked_add(span).ok()?.timestamp(), until })
        };
        let years = dated(now).year() - dated(self.until).year();
        (years..=years + 1).filter_map(moved_by).find(|leave| leave.until > now)
    }

    /// The days that these leaves take from the allowance of the year up to `end`. A day begun counts whole.
    pub fn days_used(leaves: &[Leave], end: Timestamp) -> Days {
        let start = end - Self::YEAR.duration();
        Days(
            leaves
                .iter()
                .map(|leave| Days::covering(leave.within(start, end)).0)
                .fold(0, u16::saturating_add),
        )
    }
}
