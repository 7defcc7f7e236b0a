//! What the office does for secretaries unasked.

use jiff::Timestamp;

use super::problems::problems;
use super::{Office, Result};
use crate::club::secretary;
use crate::store::club::damage;

impl Office {
    pub(super) fn send_weekly_report(&self, now: Timestamp) -> Result<usize> {
        if self.club.secretaries.is_empty() {
            return Ok(0);
        }
        self.unhurried(|_| {
            Ok(self.queue(&secretary::weekly_report(self.context(now))?, now)?.len())
        })
    }

    /// Queues a mail to the secretaries if `status` has turned bad in a way that does not pass by itself.
    pub fn tell_of_trouble(&mut self, now: Timestamp) -> Result<()> {
        if self.club.secretaries.is_empty() {
            return Ok(());
        }
        self.unhurried(|db| {
            let problems = problems(db, &damage::noted(db)?, now)?;
            let mut troubles: Vec<_> = problems.iter().filter_map(|it| it.trouble).collect();
            troubles.dedup();
            self.queue(&secretary::tell_of_trouble(self.context(now), troubles)?, now).map(drop)
        })
    }
}
