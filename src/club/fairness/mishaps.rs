//! Keeps a bounce, a failed mail, an outage or a restore from costing anybody a game.

use jiff::{SignedDuration, Timestamp};

use crate::club::context::Context;
use crate::model::{Days, Jump, Match, ReplyKey, ResendReason, Sent, Summary};
use crate::store::club::bounces::{self, Bounced};
use crate::store::club::{games, keys, membership, numbers, players, set_aside, system_time};
use crate::store::post::failed_mail::FailedMailId;
use crate::store::post::health;
use crate::store::{Connection, Result};

const SET_ASIDE_HOLDS: Days = Days(5);

/// The first of our mails that one of these keys belongs to.
pub fn sent_with(db: &Connection, keys: &[ReplyKey], at: Timestamp) -> Result<Option<Sent>> {
    keys.iter().find_map(|key| keys::find(db, key, at).transpose()).transpose()
}

/// A request to confirm a fresh mail shows no game, and may be about any.
fn may_be_about_any(sent: &Sent) -> bool {
    sent.question.is_some() && sent.shown.is_empty()
}

/// The games that a mail was about, and in which it is now its reader's turn.
fn games_awaiting(db: &Connection, sent: &Sent) -> Result<Vec<Summary>> {
    let Some(player) = players::by_address(db, &sent.to)? else { return Ok(Vec::new()) };
    let mut running = games::running(db, player.id)?;
    let was_shown = |game: &Summary| sent.shown.iter().any(|shown| shown.game == game.id);
    running.retain(|game| game.my_turn() && (was_shown(game) || may_be_about_any(sent)));
    Ok(running)
}

/// A mail that a server took has come back. The clocks of its boards wait, and those are sent again.
pub fn mail_bounced(cx: Context, sent: &Sent, reason: String) -> Result<()> {
    let mut games = games_awaiting(cx.db, sent)?;
    games.retain(|game| {
        may_be_about_any(sent)
            || sent.shown.iter().any(|it| (it.game, it.revision) == (game.id, game.revision))
    });
    for game in &games {
        games::change_clock(cx.db, game.id, game.revision, |clock| {
            clock.mail_bounced(sent.written, cx.now)
        })?;
    }
    membership::set_mail_fails(cx.db, sent.to.as_str(), true)?;
    let was_board = !games.is_empty();
    bounces::add(cx.db, &Bounced { address: sent.to.clone(), at: cx.now, reason, was_board })
}

/// A reply to `sent` could not be handled, and may hold a turn.
pub fn mail_set_aside(db: &Connection, mail: FailedMailId, sent: &Sent) -> Result<()> {
    let games = games_awaiting(db, sent)?;
    games.iter().try_for_each(|game| set_aside::add(db, mail, game.id, game.revision))
}

/// Until when a game goes on that was `due` to end for want of a turn, if it does.
pub fn end_held_until(cx: Context, game: &Match, due: Timestamp) -> Result<Option<Timestamp>> {
    let most = SET_ASIDE_HOLDS.duration();
    let aside = set_aside::time(cx.db, game.id, game.revision, due - most..=due)?;
    let until = aside.map(|at| at + most).max(grace_ends(cx.db)?);
    Ok(until.filter(|&until| until > cx.now))
}

/// Until then nothing ends or lapses, as the time has jumped.
pub fn grace_ends(db: &Connection) -> Result<Option<Timestamp>> {
    Ok(system_time::get(db)?.jump.map(Jump::grace_ends))
}

pub fn is_in_grace(cx: Context) -> Result<bool> {
    Ok(grace_ends(cx.db)?.is_some_and(|end| end > cx.now))
}

/// Makes a backup fit to go on from. The boards are sent at the next tick.
pub fn restored(db: &Connection, now: Timestamp) -> Result<()> {
    // Past every number that was given since, also by an earlier restore of the same backup.
    let health = health::read(db)?;
    let hours = now.duration_since(health.inbox_read.unwrap_or(health.created)).as_hours();
    numbers::skip(db, 1000 + 10 * hours.max(0))?;
    games::touch_all(db, now)?;
    system_time::note_restored(db, now)?;
    send_all_boards(db, ResendReason::Restored, now)
}

/// The club has a new address. A turn that went to the old one may be lost.
pub fn moved(db: &Connection, now: Timestamp) -> Result<()> {
    send_all_boards(db, ResendReason::Moved, now)
}

fn send_all_boards(db: &Connection, reason: ResendReason, now: Timestamp) -> Result<()> {
    // Alarms are rounded up to the second, and a tick may follow within this one.
    let due = now - SignedDuration::from_secs(1);
    games::change_all_clocks(db, |clock| clock.begin_turn_anew(reason, due))
}
