//! What the passing of time does: reminders, flags, idle games, lapsed challenges and the steps of events.

use jiff::{SignedDuration, Timestamp};

use super::{leave, mishaps, unanswered};
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::game::GameUpdate;
use crate::club::letter::questions;
use crate::club::post::drafts::Draft;
use crate::club::post::{digest, holding, outgoing};
use crate::club::secretary::new_address;
use crate::club::{challenge, events};
use crate::model::{Alarm, EndReason, GameId, Mailing, PlayerId, ResendReason, TimeOut, Verdict};
use crate::notice::{Body, ChallengeStatus, Happening, MailKind, Notice};
use crate::store::club::{
    bounces, challenges, digests, games, keys, leaves, questions as stored, tallies,
};
use crate::store::{Connection, Result};

/// How many games, and how many challenges, one tick looks at.
const BATCH: u32 = 100;
/// Games that began together fall due seconds apart. A reminder that is this near goes along with one that is due.
const GATHERING: SignedDuration = SignedDuration::from_hours(1);

pub fn next_due(db: &Connection) -> Result<Option<Timestamp>> {
    let grace = mishaps::grace_ends(db)?.unwrap_or(Timestamp::MIN);
    let [lapse, leave] = [challenges::next_lapse(db)?, leaves::next_booked(db)?]
        .map(|due| due.map(|due| due.max(grace)));
    let others = [
        lapse,
        leave,
        events::next_due(db)?,
        new_address::next_due(db)?,
        digests::next_due(db)?.map(|(_, due)| due),
    ];
    Ok(others.into_iter().flatten().chain(games::next_alarm(db)?).min())
}

/// Clears away what is too old to be of use. It mails nobody, so nothing is ever due for it.
pub fn expire(cx: Context) -> Result<()> {
    if mishaps::is_in_grace(cx)? {
        return Ok(());
    }
    bounces::expire(cx.db, cx.now)?;
    keys::expire(cx.db, cx.now)?;
    stored::expire(cx.db, cx.now)?;
    tallies::expire(cx.db, cx.now)
}

/// Does a batch of what is due. Flags fall here, so all mail that arrived before `now` must have been handled.
pub fn tick(cx: Context) -> Result<Vec<Notice>> {
    // An overdue digest stops clocks, so it comes before their alarms.
    if let Some(digest) = digest::next(cx)? {
        return outgoing::send(cx, digest);
    }
    // A wrong time must not use up booked leave. It counts from its own day, however late it is begun.
    let (mut drafts, most) = match mishaps::is_in_grace(cx)? {
        true => (Vec::new(), 0),
        false => (leave::begin_booked(cx, cx.now)?, BATCH),
    };
    for id in challenges::lapsed(cx.db, cx.now, most)? {
        if let Some(challenge) = challenges::open(cx.db, id)? {
            drafts.push(challenge::to_challenger(cx, &challenge, ChallengeStatus::Lapsed)?);
        }
        challenges::close(cx.db, id)?;
    }
    for player in games::keeping_others_waiting(cx.db, cx.now, BATCH)? {
        drafts.extend(ring_alarms(cx, player)?);
    }
    drafts.extend(new_address::finish_due(cx)?);
    drafts.extend(events::advance(cx)?);
    outgoing::send(cx, drafts)
}

fn ring_alarms(cx: Context, player: PlayerId) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    for game in games::with_alarm_by(cx.db, player, cx.now + GATHERING)? {
        drafts.extend(ring(cx, game)?);
    }
    let is_sent_now = |draft: &Draft| {
        draft.to.preferences.mail == Mailing::Each || holding::weight(&draft.body).is_none()
    };
    let (reminders, mut others): (Vec<Draft>, Vec<Draft>) = drafts.into_iter().partition(|draft| {
        draft.body.kind() == MailKind::Reminder && draft.asks.is_none() && is_sent_now(draft)
    });
    match &reminders[..] {
        [first, _, ..] => {
            let mut reports: Vec<_> =
                reminders.iter().flat_map(|draft| draft.body.games()).cloned().collect();
            reports
                .sort_by_key(|report| report.game.clock.deadline(cx.now).unwrap_or(Timestamp::MAX));
            let mut gathered = Draft::new(first.to.clone(), Body::Reminders(reports));
            gathered.holds_clocks =
                reminders.into_iter().flat_map(|draft| draft.holds_clocks).collect();
            others.push(gathered);
        }
        _ => others.extend(reminders),
    }
    Ok(others)
}

fn ring(cx: Context, id: GameId) -> Result<Vec<Draft>> {
    let Some(mut update) = unless_rejected(GameUpdate::open(cx, id))?.flatten() else {
        return Ok(Vec::new());
    };
    let clock = &mut update.game.clock;
    let due_by = match clock.next_alarm() {
        Some((at, Alarm::Reminder | Alarm::FinalWarning)) if at <= cx.now + GATHERING => {
            at.max(cx.now)
        }
        _ => cx.now,
    };
    let (late, time_out) = (clock.waits_for(), clock.time_out());
    let due = clock.flag().unwrap_or(cx.now);
    let is_left_in_peace = clock.has_reminded() && update.game.players[!late].house.is_some();
    let alarm = clock.ring(due_by).filter(|&alarm| alarm != Alarm::Reminder || !is_left_in_peace);
    if let Some(Alarm::TimeUp | Alarm::Idle) = alarm
        && let Some(until) = mishaps::end_held_until(cx, &update.game, due)?
    {
        // The operator may dismiss the mail that holds it, so we look again soon.
        games::put_off_alarm(cx.db, id, until.min(cx.now + GATHERING))?;
        return Ok(Vec::new());
    }
    let asks = match alarm {
        Some(Alarm::Reminder | Alarm::FinalWarning | Alarm::TimeUp) => {
            questions::standing(cx, &update.game)?
        }
        _ => None,
    };
    let asks = match asks {
        // The alarm stays due, and rings again unless this stops the clock.
        Some(asks) if alarm == Some(Alarm::TimeUp) => {
            return unanswered::obey(cx, asks, &update.game);
        }
        asks => asks,
    };
    let repeated = asks.as_ref().and_then(|asks| questions::repeated(asks, &update.game));
    update.answers[late].extend(repeated);
    match alarm {
        Some(Alarm::Resend(ResendReason::Bounced)) => update.tell(late, Happening::SentAgain),
        Some(Alarm::Resend(ResendReason::Restored)) => update.tell(late, Happening::Restored),
        Some(Alarm::Resend(ResendReason::Moved)) => update.tell(late, Happening::ClubMoved),
        Some(Alarm::Reminder) => update.tell(late, Happening::Reminded),
        Some(Alarm::FinalWarning) => update.tell(late, Happening::Warned),
        Some(Alarm::TimeUp) if time_out == TimeOut::Gentle => {
            update.tell(late, Happening::RanOutOfTime)
        }
        Some(Alarm::TimeUp) => update.game.end_on_time(cx.now),
        Some(Alarm::Idle) => update.game.end(Verdict::NoResult, EndReason::Idle, cx.now),
        None => {}
    }
    update.commit_asking(cx, late, asks)
}
