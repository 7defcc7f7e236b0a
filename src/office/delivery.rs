//! A mail goes out, or fails to.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{Delivery, Office, QueuedMail, QueuedMailId, Result, redact};
use crate::club;
use crate::model::Address;
use crate::notice::MailKind;
use crate::store::club::membership;
use crate::store::post::health;
use crate::store::post::mail_log::{self, Fate};
use crate::store::post::outbox::{self, Failures, OutboxEntry};
use crate::store::{self, Connection};

const FIRST_RETRY: SignedDuration = SignedDuration::from_secs(5);
const LONGEST_RETRY: SignedDuration = SignedDuration::from_mins(30);
const GIVE_UP_AFTER: SignedDuration = SignedDuration::from_hours(5 * 24);

/// Mail that was under way as a fault began does not show that the fault is one recipient's.
const UNDER_WAY: SignedDuration = SignedDuration::from_hours(1);

impl Office {
    /// What can go now, "your turn" first, but for the recipients who are `busy` being sent to.
    /// One recipient's mails must be sent in this order, and none after one that fails.
    pub fn sendable(
        &self,
        now: Timestamp,
        limit: usize,
        busy: HashSet<String>,
    ) -> Result<Vec<QueuedMail>> {
        Ok(outbox::sendable(&self.db, now, limit, busy, self.club.house.mails_a_day())?)
    }

    /// Records what the server said of these mails. A server that is down says nothing of any.
    pub fn record(
        &mut self,
        deliveries: &[(QueuedMailId, Delivery)],
        now: Timestamp,
    ) -> Result<()> {
        self.note_time(now)?;
        self.unhurried(|db| {
            deliveries.iter().try_for_each(|(id, delivery)| record_one(db, *id, delivery, now))
        })
    }
}

/// What the server says, if it refuses several recipients alike and has taken no mail meanwhile.
/// Then the fault is the account's, whatever the words.
pub fn common_refusal(db: &Connection) -> store::Result<Option<String>> {
    let mut seen = HashSet::new();
    let mut refused = outbox::stuck(db)?.into_iter().filter(|stuck| stuck.none_taken);
    Ok(refused.find(|stuck| !seen.insert(codes(&stuck.cause))).map(|stuck| stuck.cause))
}

/// The `550 5.7.1` of a reply, or the `550` if it has no more.
fn codes(reply: &str) -> String {
    let is_code = |word: &&str| word.chars().all(|c| c.is_ascii_digit() || c == '.');
    reply.split_whitespace().take(2).take_while(is_code).collect()
}

/// Drops the queued mail for somebody who wants no more, except the answers to their own.
pub(super) fn drop_unasked(db: &Connection, to: &Address, now: Timestamp) -> Result<()> {
    const ANSWERS: [MailKind; 4] =
        [MailKind::Answer, MailKind::Confirm, MailKind::Receipt, MailKind::Rejected];
    let mut queued = outbox::queued_for(db, to)?;
    queued.retain(|(_, event)| !is_one_of(event, &ANSWERS));
    queued
        .into_iter()
        .try_for_each(|(id, _)| remove(db, id, (Fate::Dropped, "`stop` or a ban"), now))
}

fn record_one(
    db: &Connection,
    id: QueuedMailId,
    delivery: &Delivery,
    now: Timestamp,
) -> Result<()> {
    let (Delivery::NoSuchAddress(cause) | Delivery::TooLarge(cause) | Delivery::Failed(cause)) =
        delivery
    else {
        if let Some(OutboxEntry { to, .. }) = outbox::entry(db, id)? {
            membership::set_mail_fails(db, &to, false)?;
        }
        outbox::clear_failures(db, id)?;
        outbox::note_taken(db, now)?;
        outbox::count_if_the_houses(db, id, now)?;
        health::note_mail_taken(db, now)?;
        return remove(db, id, (Fate::Sent, ""), now);
    };
    outbox::note_refused(db, now)?;
    let Some(OutboxEntry { to, event, none_taken }) = outbox::entry(db, id)? else { return Ok(()) };
    membership::set_mail_fails(db, &to, true)?;
    let cause = redact(cause);
    let failures = outbox::note_failure(db, id, &cause, now)?;
    let is_final = match delivery {
        // A server that is set up wrongly says this of everybody, so the others are tried first.
        Delivery::NoSuchAddress(_) => {
            !none_taken || !outbox::has_untried_recipient(db, &to)? && common_refusal(db)?.is_none()
        }
        // A board is small, so there the server is at fault.
        Delivery::TooLarge(_) => !is_one_of(&event, &[MailKind::YourTurn, MailKind::Reminder]),
        _ => false,
    };
    let last_taken = health::read(db)?.last_taken;
    if is_final || is_hopeless(failures, last_taken, now) && common_refusal(db)?.is_none() {
        tracing::warn!("dropped {event} to {to}: {cause}");
        if matches!(delivery, Delivery::TooLarge(_)) {
            outbox::clear_failures(db, id)?;
        }
        return remove(db, id, (Fate::Dropped, &cause), now);
    }
    tracing::warn!("will retry {event} to {to}: {cause}");
    if let Some(key) = outbox::key(db, id)? {
        mail_log::update(db, &key, Fate::Queued, &cause)?;
    }
    Ok(outbox::postpone(db, id, now.checked_add(pause_after(failures)).unwrap_or(now))?)
}

/// Clocks start even for a mail that can never arrive, or a dead address could stall a game.
fn remove(
    db: &Connection,
    id: QueuedMailId,
    (fate, why): (Fate, &str),
    now: Timestamp,
) -> Result<()> {
    if let Some(key) = outbox::key(db, id)? {
        outbox::remove(db, id)?;
        mail_log::update(db, &key, fate, why)?;
        club::mail_taken(db, &key, now)?;
    }
    Ok(())
}

fn is_one_of(event: &str, events: &[MailKind]) -> bool {
    events.iter().any(|one| one.name() == event)
}

fn is_hopeless(failures: Failures, last_taken: Option<Timestamp>, now: Timestamp) -> bool {
    let others_flowed = last_taken.is_some_and(|at| at.duration_since(failures.since) >= UNDER_WAY);
    others_flowed && now.duration_since(failures.since) >= GIVE_UP_AFTER
}

fn pause_after(failures: Failures) -> SignedDuration {
    let doublings = failures.count.saturating_sub(1).min(16);
    (FIRST_RETRY * (1 << doublings)).min(LONGEST_RETRY)
}
