//! The house's part of the day's mail, and each player's part of that.

use jiff::Timestamp;

use crate::model::{Address, DAY};
use crate::store::club::tallies::{self, DailyCount};
use crate::store::columns::{Time, execute, one};
use crate::store::{Connection, Result};

/// How many more mails the house may send, if it has `most` a day.
pub fn left(db: &Connection, most: Option<u64>, now: Timestamp) -> Result<u64> {
    let Some(most) = most else { return Ok(u64::MAX) };
    let sql =
        "SELECT coalesce(sum(house_mails), 0) FROM sent_counts WHERE second BETWEEN ?1 - ?2 AND ?1";
    let sent = one(db, sql, (Time(now), DAY.as_secs()), |row| row.get::<_, u32>(0))?;
    Ok(most.saturating_sub(sent.unwrap_or(0).into()))
}

/// A player gets no more once they have had more than is `left`. So each leaves about half to the next.
pub fn has_room(db: &Connection, to: &Address, left: u64, now: Timestamp) -> Result<bool> {
    Ok(left > 0 && u64::from(tallies::count(db, DailyCount::HouseMails(to), now)?) <= left)
}

/// Counts a mail of the house's that has just been noted as taken.
pub fn count(db: &Connection, to: &Address, now: Timestamp) -> Result<()> {
    let sql = "UPDATE sent_counts SET house_mails = house_mails + 1 WHERE second = ?";
    execute(db, sql, [Time(now)])?;
    tallies::add(db, DailyCount::HouseMails(to), now)
}
