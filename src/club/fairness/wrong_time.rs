//! Keeps a wrong system clock from costing anybody a game or their leave.

use jiff::{SignedDuration, Timestamp};

use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::game::{GameUpdate, correct};
use crate::club::people::members;
use crate::club::post::drafts::Draft;
use crate::club::post::outgoing;
use crate::model::{DAY, Gap, Jump, JumpKind, Leave, PlayerId};
use crate::notice::Notice;
use crate::store::club::{games, leaves, system_time};
use crate::store::{Connection, Result};

/// The time is written down this often, and not at every look into the inbox.
const NOTED_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// Whether [`note_time`] has anything to write.
pub fn time_has_moved(cx: Context) -> Result<bool> {
    let seen = system_time::get(cx.db)?.seen;
    Ok(seen.is_none_or(|seen| cx.now.duration_since(seen).abs() >= NOTED_EVERY))
}

/// Comes before all else that is done at this time.
pub fn note_time(cx: Context) -> Result<Vec<Notice>> {
    let Context { db, now, .. } = cx;
    let before = system_time::get(db)?;
    system_time::note_seen(db, now)?;
    let Some(seen) = before.seen else { return Ok(Vec::new()) };
    let gap = Gap { from: seen, to: now };
    if gap.outdoes(before.gap) {
        system_time::note_gap(db, Some(gap))?;
    }
    let Some(jump) = Jump::between(seen, now, before.jump) else { return Ok(Vec::new()) };
    if !jump.is_habit {
        tracing::warn!("the time went from {seen:.0} to {now:.0}: nothing ends for 24 hours");
    }
    match (jump.kind, before.jump) {
        (JumpKind::Back, _) => system_time::pull_back(db, now)?,
        (JumpKind::Return, Some(back)) => {
            system_time::catch_up(db, back.to, jump)?;
            system_time::note_gap(db, None)?;
        }
        _ => {}
    }
    games::change_all_clocks(db, |clock| clock.time_jumped(jump))?;
    if let Some(earlier) = before.jump {
        correct_leave(db, earlier, jump)?;
    }
    system_time::note_jump(db, jump)?;
    let undone = before.gap.filter(|_| jump.kind == JumpKind::Back);
    let Some(since) = undone.and_then(|gap| gap.wrong_since(jump)) else { return Ok(Vec::new()) };
    system_time::note_gap(db, None)?;
    outgoing::send(cx, reopen_time_outs(cx, since)?)
}

fn reopen_time_outs(cx: Context, since: Timestamp) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    for id in games::timed_out_since(cx.db, since)? {
        if let Some(mut update) = unless_rejected(GameUpdate::open(cx, id))?.flatten()
            && members::may_play(cx, &update.game.players.white)?
            && members::may_play(cx, &update.game.players.black)?
            && unless_rejected(correct::reopen(cx, &mut update))?.is_some()
        {
            drafts.extend(update.commit(cx)?);
        }
    }
    Ok(drafts)
}

/// Gives the right dates to leave that was taken or booked since the `earlier` jump, if this one may set that right.
fn correct_leave(db: &Connection, earlier: Jump, jump: Jump) -> Result<()> {
    let begun = earlier.to - Jump::TOLERANCE..=jump.from + Jump::TOLERANCE;
    match (earlier.kind, jump.kind) {
        (JumpKind::Back, JumpKind::Return) => {
            rebook(db, jump.to, |booked| booked.until <= earlier.from)?;
            set_clocks(db, leaves::put_off(db, begun, jump.to.duration_since(jump.from))?)
        }
        (JumpKind::Ahead, JumpKind::Back) if jump.to >= earlier.from - Jump::TOLERANCE => {
            rebook(db, jump.to, |booked| booked.from > jump.to + Leave::YEAR.duration() + DAY)?;
            set_clocks(db, leaves::carry_over(db, begun, jump)?)
        }
        _ => Ok(()),
    }
}

/// A booking seldom names its year, so we took that from the wrong time.
fn rebook(db: &Connection, now: Timestamp, is_misdated: impl Fn(Leave) -> bool) -> Result<()> {
    for (player, booked) in leaves::all_booked(db)? {
        if let Some(leave) = booked.next_on_its_dates(now).filter(|_| is_misdated(booked)) {
            leaves::book(db, player, leave)?;
        }
    }
    Ok(())
}

fn set_clocks(db: &Connection, moved: Vec<(PlayerId, Leave)>) -> Result<()> {
    for (player, leave) in moved {
        for game in games::running(db, player)? {
            games::change_clock(db, game.id, game.revision, |clock| {
                clock.set_leave(game.side, leave)
            })?;
        }
    }
    Ok(())
}
