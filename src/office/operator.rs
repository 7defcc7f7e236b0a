//! What the operator does by hand. The mail that it causes is queued like any other.

use jiff::Timestamp;

use super::delivery::drop_unasked;
use super::{Error, Office, PlaceInInbox, Result};
use crate::club::{self};
use crate::mail::read;
use crate::mail::write::Outgoing;
use crate::model::{Address, GameId, Preferences, Verdict};
use crate::notice::{Answer, Recipient};
use crate::phrases::LanguageCode;
use crate::store::Connection;
use crate::store::club::changes::{self, Change};
use crate::store::club::players;

impl Office {
    /// Hands in a fresh mail that counts as proven. Its text is read like any mail's.
    /// The house's answers to its sender are waited for.
    pub fn submit(&mut self, from: &Address, text: &str, now: Timestamp) -> Result<Vec<Outgoing>> {
        self.note_time(now)?;
        let letter = read::typed(from, text, now, &self.reading).map_err(|_| {
            Error::Unreadable(format!(
                "mail from {from} counts as a machine's, and those are never obeyed"
            ))
        })?;
        let mut mails = self.atomically(|_| {
            self.with_events(self.answer(PlaceInInbox::InOrder, &letter, now)?, now)
        })?;
        mails.extend(self.wait_for_house(Some(from), now)?);
        Ok(mails)
    }

    /// Obeys a secretary's lines. Returns the answers to them, and the mail that they caused.
    pub fn manage(&mut self, text: &str, now: Timestamp) -> Result<(Vec<Answer>, Vec<Outgoing>)> {
        self.note_time(now)?;
        self.atomically(|_| {
            let (answers, notices) = club::secretary::manage(self.context(now), text)?;
            Ok((answers, self.queue(&notices, now)?))
        })
    }

    /// The text that a mail with these answers would have.
    pub fn in_words(&self, answers: Vec<Answer>, now: Timestamp) -> Result<String> {
        // The command line is English.
        let preferences = Preferences { language: LanguageCode::default(), ..self.club.newcomer() };
        let reader = Recipient { address: self.reading.address.clone(), preferences };
        Ok(self.writer.text(&reader, answers, now)?)
    }

    fn with_events(&self, mut mails: Vec<Outgoing>, now: Timestamp) -> Result<Vec<Outgoing>> {
        mails.extend(self.queue(&club::advance_events(self.context(now))?, now)?);
        Ok(mails)
    }

    /// Returns `None` if no such game is running.
    pub fn decide(
        &mut self,
        game: GameId,
        decision: Verdict,
        now: Timestamp,
    ) -> Result<Option<Vec<Outgoing>>> {
        self.note_time(now)?;
        self.atomically(|_| {
            let notices = club::decide(self.context(now), game, decision)?;
            notices.map(|notices| self.with_events(self.queue(&notices, now)?, now)).transpose()
        })
    }

    /// Ignores all mail from an address, and sends it none. Says whether the ban is new.
    pub fn ban(&mut self, address: &Address, now: Timestamp) -> Result<bool> {
        self.atomically(|db| {
            drop_unasked(db, address, now)?;
            record(db, "ban", address, players::ban(db, address)?, now)
        })
    }

    /// Says whether there was a ban.
    pub fn unban(&mut self, address: &Address, now: Timestamp) -> Result<bool> {
        self.atomically(|db| record(db, "unban", address, players::unban(db, address)?, now))
    }
}

/// Notes a change that was `made`, and hands that back.
fn record(
    db: &Connection,
    verb: &'static str,
    address: &Address,
    made: bool,
    now: Timestamp,
) -> Result<bool> {
    if made {
        let player = players::by_address(db, address)?.map(|player| player.id);
        changes::add(db, None, Change { verb, player, ..Change::default() }, now)?;
    }
    Ok(made)
}
