//! What needs the operator's attention. `status` lists it, and the secretaries get one mail.

use jiff::{SignedDuration, Timestamp};

use super::delivery::common_refusal;
use super::redact::redact;
use crate::model::{DAY, Jump, JumpKind};
use crate::notice::Trouble;
use crate::store::club::bounces::{self, Bounced};
use crate::store::club::{house, system_time};
use crate::store::post::{failed_mail, health, outbox};
use crate::store::{Connection, Error, Result};

/// Longer than the longest `poll_seconds`.
const INBOX_STALE: SignedDuration = SignedDuration::from_mins(15);
const OUTBOX_STALE: SignedDuration = SignedDuration::from_hours(1);

/// This many mails in a row that count as a machine's may be players' mails that we misjudge.
const SUSPECT_SKIPS: u32 = 3;

pub struct Problem {
    /// For the operator. They may name an address.
    pub words: String,
    /// Nothing for what may pass by itself, like one failed connection.
    pub trouble: Option<Trouble>,
}

fn lasting(trouble: Trouble, words: impl Into<String>) -> Problem {
    Problem { words: words.into(), trouble: Some(trouble) }
}

fn passing(words: String) -> Problem {
    Problem { words, trouble: None }
}

pub fn everyone_refused(words: &str) -> String {
    format!("outbox: the server refuses every recipient alike: {words}")
}

/// `damage` is what is wrong with the games that cannot be read.
pub fn problems(db: &Connection, damage: &[Error], now: Timestamp) -> Result<Vec<Problem>> {
    let (health, backlog) = (health::read(db)?, outbox::backlog(db)?);
    let is_older = |time: Timestamp, age| now.duration_since(time) > age;

    let mut problems = Vec::from_iter(health.inbox_trouble.map(passing));
    if health.inbox_read.is_none_or(|read| is_older(read, INBOX_STALE)) {
        let words = "the inbox has not been read lately, so no clock runs out";
        problems.push(lasting(Trouble::InboxUnread, words));
    }
    problems.extend(health.outbox_trouble.filter(|_| backlog.mails > 0).map(passing));
    problems.extend(common_refusal(db)?.map(|words| passing(everyone_refused(&words))));
    if let Some((mails @ SUSPECT_SKIPS.., kind)) = health::recently_skipped(db, now)? {
        let words = format!(
            "the last {mails} mails were all skipped, the newest as {kind}: \
             if players wrote them, run `doublepost doctor`"
        );
        problems.push(lasting(Trouble::MailSkipped, words));
    }
    if let Some(oldest) = backlog.oldest.filter(|oldest| is_older(*oldest, OUTBOX_STALE)) {
        let words = format!("mail has been waiting to be sent since {oldest}");
        problems.push(lasting(Trouble::MailWaits, words));
        problems.extend(outbox::stuck(db)?.into_iter().map(|stuck| {
            passing(format!(
                "{} is refused since {}: {}",
                stuck.recipient, stuck.since, stuck.cause
            ))
        }));
    }
    if !failed_mail::all(db)?.is_empty() {
        let words = "mail was set aside: see `doublepost aside list`";
        problems.push(lasting(Trouble::MailSetAside, words));
    }
    problems.extend(damage.iter().map(|damage| {
        let advice = "Its clock stands still: restore a backup, or end it with `doublepost decide`";
        lasting(Trouble::GameDamaged, redact(&format!("{damage}. {advice}")))
    }));
    let boards = bounces::all(db)?.into_iter().filter(|bounce| bounce.was_board);
    problems.extend(boards.map(|Bounced { address, reason, .. }| {
        lasting(Trouble::BoardBounced, format!("a board for {address} came back: {reason}"))
    }));
    problems.extend(health.site_trouble.map(|words| lasting(Trouble::SiteDown, words)));
    problems.extend(house::failures(db)?.into_iter().map(|(errand, cause)| {
        lasting(Trouble::HouseFailed, format!("the house failed in {errand}: {cause}"))
    }));
    problems.extend(of_time(db, now)?);
    Ok(problems)
}

fn of_time(db: &Connection, now: Timestamp) -> Result<Vec<Problem>> {
    let time = system_time::get(db)?;
    let mut problems = Vec::new();
    if let Some(seen) = time.seen.filter(|seen| seen.duration_since(now) > Jump::TOLERANCE) {
        let words = format!("the club has already run at {seen}: check the system clock");
        problems.push(lasting(Trouble::WrongTime, words));
    } else if let Some(jump @ Jump { kind, from, to, .. }) = time.jump
        && jump.grace_ends() > now
    {
        let is_outage = kind == JumpKind::Ahead;
        let cause = if is_outage { "an outage, or a wrong" } else { "a wrong" };
        let words = format!(
            "the time jumped from {from:.0} to {to:.0}, through {cause} system clock: \
             nothing ends or lapses until {:.0}",
            jump.grace_ends()
        );
        problems.push(Problem { words, trouble: (!is_outage).then_some(Trouble::WrongTime) });
    }
    if time.behind_mail.is_some_and(|at| now.duration_since(at) < DAY) {
        let words = "a mail's time of arrival lay in the future: check the system clock";
        problems.push(lasting(Trouble::WrongTime, words));
    }
    Ok(problems)
}
