//! Counters for the daily limits. A day starts when its first event is counted.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use crate::model::{Address, DAY, GameId, PlayerId, Revision};
use crate::store::Result;
use crate::store::columns::{Time, execute, one};

#[derive(Clone, Copy)]
pub enum DailyCount<'a> {
    UnprovenAnswers(&'a Address),
    AllUnprovenAnswers,
    NoCommandAnswers(&'a Address),
    ProvenAnswers(&'a Address),
    /// `say`, `nudge` and the like, sent without a turn.
    Talk(GameId, PlayerId),
    NearMisses(GameId, Revision),
    LeaveNews(PlayerId),
    HouseTurns(PlayerId),
    HouseMails(&'a Address),
    Reports(PlayerId),
    /// From the one to the other.
    Letters(PlayerId, PlayerId),
    /// Challenges of every kind, rematches included.
    Challenges(PlayerId),
    InvitationsFrom(PlayerId),
    InvitationsTo(&'a Address),
}

impl DailyCount<'_> {
    fn subject_and_kind(self) -> (String, &'static str) {
        // Plus-tags cost nothing, so all of an address's count as one.
        let mailbox = |address: &Address| address.untagged().to_string();
        match self {
            DailyCount::UnprovenAnswers(address) => (mailbox(address), "unproven"),
            DailyCount::AllUnprovenAnswers => (String::new(), "unproven"),
            DailyCount::NoCommandAnswers(address) => (mailbox(address), "no command"),
            DailyCount::ProvenAnswers(address) => (address.to_string(), "proven"),
            DailyCount::Talk(game, player) => (format!("{} in {game}", player.0), "talk"),
            DailyCount::NearMisses(game, revision) => {
                (format!("{game} at {}", revision.0), "near miss")
            }
            DailyCount::HouseTurns(player) => (player.0.to_string(), "house turns"),
            DailyCount::HouseMails(address) => (mailbox(address), "house mails"),
            DailyCount::LeaveNews(player) => (player.0.to_string(), "leave news"),
            DailyCount::Reports(player) => (player.0.to_string(), "reports"),
            DailyCount::Letters(from, to) => (format!("{} to {}", from.0, to.0), "letters"),
            DailyCount::Challenges(player) => (player.0.to_string(), "challenges"),
            DailyCount::InvitationsFrom(player) => (player.0.to_string(), "invitations from"),
            DailyCount::InvitationsTo(address) => (mailbox(address), "invitations to"),
        }
    }
}

pub fn count(db: &Connection, tally: DailyCount, now: Timestamp) -> Result<u32> {
    let (subject, kind) = tally.subject_and_kind();
    let sql = "SELECT count FROM tallies WHERE subject = ? AND kind = ? AND expires > ?";
    Ok(one(db, sql, params![subject, kind, Time(now)], |row| row.get(0))?.unwrap_or(0))
}

pub fn add(db: &Connection, tally: DailyCount, now: Timestamp) -> Result<()> {
    let (subject, kind) = tally.subject_and_kind();
    let sql = "INSERT INTO tallies (subject, kind, count, expires) VALUES (?1, ?2, 1, ?4)
               ON CONFLICT DO UPDATE SET count = iif(expires > ?3, count + 1, 1), expires = iif(expires > ?3, expires, ?4)";
    execute(db, sql, params![subject, kind, Time(now), Time(now + DAY)])
}

pub fn clear(db: &Connection, tally: DailyCount) -> Result<()> {
    execute(db, "DELETE FROM tallies WHERE subject = ? AND kind = ?", tally.subject_and_kind())
}

pub fn expire(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM tallies WHERE expires <= ?", [Time(now)])
}

/// Counts one more, unless there have been `most` today. Says whether it did.
pub fn admit(db: &Connection, tally: DailyCount, most: u32, now: Timestamp) -> Result<bool> {
    Ok(count(db, tally, now)? < most && add(db, tally, now).map(|()| true)?)
}
