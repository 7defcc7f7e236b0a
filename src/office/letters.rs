//! A mail comes in.

use jiff::Timestamp;

use super::delivery::drop_unasked;
use super::{Error, FailedMailId, Office, Result, contained, redact};
use crate::club;
use crate::club::fairness::mishaps;
use crate::mail::read::{self, Bounce, Incoming, Machine};
use crate::mail::write::Outgoing;
use crate::model::{Address, EndReason, Jump, Letter, Sent};
use crate::notice::{MailKind, Notice};
use crate::store::club::{players, system_time};
use crate::store::post::failed_mail::{self, FailedMail};
use crate::store::post::mail_log::{self, Fate};
use crate::store::post::{handled_mail, health, left_mail};

/// What became of a mail. In each case it may now leave the inbox.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Handling {
    /// A person wrote it, and it caused this many mails.
    Answered {
        from: Address,
        mails: usize,
    },
    /// It has been handled before.
    Repeat,
    Machine(Machine),
    /// It changed nothing, and is set aside for the operator.
    Failed {
        id: FailedMailId,
        cause: String,
    },
}

/// Where a mail stands among those that have arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceInInbox {
    InOrder,
    /// An earlier one has not been read, and may be a turn. So no game may end on time.
    PastGap,
}

impl Office {
    /// An error is never the mail's fault: nothing has changed, and the mail must wait.
    #[cfg(feature = "internals")]
    pub fn receive(&mut self, raw: &[u8], arrived: Timestamp, now: Timestamp) -> Result<Handling> {
        self.receive_at(PlaceInInbox::InOrder, raw, arrived, now)
    }

    pub fn receive_at(
        &mut self,
        place: PlaceInInbox,
        raw: &[u8],
        arrived: Timestamp,
        now: Timestamp,
    ) -> Result<Handling> {
        self.note_time(now)?;
        let attempt =
            self.atomically(|db| match handled_mail::claim(db, &read::fingerprint(raw))? {
                true => self.obey(place, raw, arrived, now),
                false => Ok(Handling::Repeat),
            });
        attempt.or_else(|error| self.give_up(raw, arrived, blame_mail(error)?, now))
    }

    /// Sets a mail aside without reading it.
    pub fn give_up(
        &mut self,
        raw: &[u8],
        arrived: Timestamp,
        cause: String,
        now: Timestamp,
    ) -> Result<Handling> {
        self.atomically(|db| {
            if !handled_mail::claim(db, &read::fingerprint(raw))? {
                return Ok(Handling::Repeat);
            }
            let id = failed_mail::add(db, raw, arrived, &cause, now)?;
            // The mail is set aside even if what failed in it fails here again.
            let note = || {
                self.hold_flags(id, raw, arrived)?;
                self.log_unread(
                    raw,
                    arrived.min(now),
                    Fate::SetAside,
                    &format!("as number {}", id.0),
                )
            };
            match contained(note).flatten() {
                Err(error) if error.means_wait() => Err(error),
                _ => Ok(Handling::Failed { id, cause }),
            }
        })
    }

    fn hold_flags(&self, id: FailedMailId, raw: &[u8], arrived: Timestamp) -> Result<()> {
        let keys = read::reply_keys(raw, &self.reading);
        if let Some(sent) = mishaps::sent_with(&self.db, &keys, arrived)? {
            mishaps::mail_set_aside(&self.db, id, &sent)?;
        }
        Ok(())
    }

    /// The mail of ours that has come back, if one has.
    fn bounced(&self, raw: &[u8], arrived: Timestamp) -> Result<Option<(Sent, Bounce)>> {
        let Some(bounce) = contained(|| read::read_bounce(raw, &self.reading))? else {
            return Ok(None);
        };
        Ok(mishaps::sent_with(&self.db, &bounce.keys, arrived)?.zip(Some(bounce)))
    }

    /// Whether a mail answers one of ours, or sends it back. Nothing else is taken from Junk.
    pub fn is_keyed(&self, raw: &[u8], arrived: Timestamp) -> Result<bool> {
        match contained(|| read::read(raw, arrived, &self.reading)) {
            Ok(Incoming::Letter(letter)) => {
                Ok(mishaps::sent_with(&self.db, &letter.keys, arrived)?.is_some())
            }
            Ok(Incoming::Machine(_)) => Ok(matches!(self.bounced(raw, arrived), Ok(Some(_)))),
            _ => Ok(false),
        }
    }

    /// Remembers a mail that stays in Junk, under its `name` there.
    pub fn leave_in_junk(
        &self,
        name: &str,
        raw: &[u8],
        arrived: Timestamp,
        now: Timestamp,
    ) -> Result<()> {
        self.atomically(|db| {
            left_mail::note_spam(db, name, now)?;
            self.log_unread(raw, arrived.min(now), Fate::Skipped, "it is in Junk, and is no reply")
        })
    }

    /// For the daemon's log.
    pub fn sender(&self, raw: &[u8]) -> Option<Address> {
        contained(|| read::sender(raw, &self.reading)).ok()?
    }

    /// Handles a failed mail again, as of when it arrived. If that fails too, it stays.
    pub fn retry(&mut self, mail: &FailedMail, now: Timestamp) -> Result<Handling> {
        self.note_time(now)?;
        let attempt = self.atomically(|db| {
            let Some(raw) = failed_mail::raw(db, mail.id)? else { return Ok(Handling::Repeat) };
            failed_mail::remove(db, mail.id)?;
            self.obey(PlaceInInbox::InOrder, &raw, mail.arrived, now)
        });
        attempt.or_else(|error| {
            let cause = blame_mail(error)?;
            failed_mail::change_cause(&self.db, mail.id, &cause)?;
            Ok(Handling::Failed { id: mail.id, cause })
        })
    }

    fn obey(
        &self,
        place: PlaceInInbox,
        raw: &[u8],
        arrived: Timestamp,
        now: Timestamp,
    ) -> Result<Handling> {
        // The mailbox's clock may run ahead of ours.
        if arrived.duration_since(now) > Jump::TOLERANCE {
            system_time::note_behind_mail(&self.db, now)?;
        }
        match read::read(raw, arrived.min(now), &self.reading) {
            Incoming::Letter(letter) => {
                health::note_person_wrote(&self.db)?;
                let mails = self.answer(place, &letter, now)?.len();
                Ok(Handling::Answered { from: letter.from, mails })
            }
            Incoming::Machine(kind) => {
                if let Some((sent, bounce)) = self.bounced(raw, arrived.min(now))? {
                    let (keys, reason) = (bounce.keys, redact(&bounce.reason));
                    tracing::warn!("a mail to {} came back: {reason}", sent.to);
                    let note = |key| mail_log::update(&self.db, key, Fate::Bounced, &reason);
                    keys.iter().map(note).find(|found| !matches!(found, Ok(false))).transpose()?;
                    mishaps::mail_bounced(self.context(now), &sent, reason)?;
                    return Ok(Handling::Machine(Machine::Bounce));
                }
                // These come back from our own mail, so they tell nothing about the players'.
                if !matches!(kind, Machine::Doublepost | Machine::Bounce) {
                    health::note_skipped(&self.db, &kind.to_string(), now)?;
                }
                self.log_unread(raw, arrived.min(now), Fate::Skipped, &format!("it is {kind}"))?;
                Ok(Handling::Machine(kind))
            }
            Incoming::Unreadable(cause) => Err(Error::Unreadable(cause.to_string())),
        }
    }

    pub(super) fn answer(
        &self,
        place: PlaceInInbox,
        letter: &Letter,
        now: Timestamp,
    ) -> Result<Vec<Outgoing>> {
        let wants_mail = || -> Result<_> {
            Ok(players::by_address(&self.db, &letter.from)?.filter(|player| !player.stopped))
        };
        let wanted_mail = wants_mail()?;
        let arrival = self.arrival(&letter.from, &letter.keys, letter.arrived)?;
        let notices = club::receive(self.context(now), letter)?;
        if place == PlaceInInbox::PastGap && notices.iter().any(tells_of_time_out) {
            return Err(Error::Premature);
        }
        self.log_letter(&arrival, letter, &notices)?;
        if let (Some(player), None) = (wanted_mail, wants_mail()?) {
            drop_unasked(&self.db, &player.address, now)?;
        }
        self.queue(&notices, now)
    }
}

fn tells_of_time_out(notice: &Notice) -> bool {
    notice.body.games().iter().any(|report| {
        report.kind == MailKind::GameOver
            && report.game.ending.is_some_and(|ending| ending.cause == EndReason::Time)
    })
}

/// The reason to set the mail aside, or the error again if the mail is not to blame.
fn blame_mail(error: Error) -> Result<String> {
    if error.means_wait() { Err(error) } else { Ok(redact(&error.to_string())) }
}
