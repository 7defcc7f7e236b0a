//! Taking leave, and coming back.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::game::update::GameUpdate;
use crate::club::post::drafts::Draft;
use crate::command::{CalendarDay, LeaveEnd};
use crate::model::{Clock, DAY, Days, Leave, Player, PlayerId, Side};
use crate::notice::{Answer, Happening, Rejection};
use crate::store::Result;
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{games, leaves};

/// Each change of leave mails every opponent. Past this many in a day, they see it on their next board.
const MOST_NEWS: u32 = 5;

/// The days that are not yet spent or booked.
pub fn days_left(cx: Context, player: PlayerId, at: Timestamp) -> Result<Days> {
    let mut taken = leaves::of(cx.db, player)?;
    taken.extend(leaves::booked(cx.db, player)?);
    let used = taken
        .iter()
        .map(|leave| leave.until.max(at))
        .map(|end| Leave::days_used(&taken, end))
        .max();
    Ok(Days(Leave::ALLOWANCE.0.saturating_sub(used.map_or(0, |days| days.0))))
}

/// Begins leave from when the letter `arrived`, or moves the end of the present one.
pub fn take(
    cx: Context,
    player: &Player,
    end: LeaveEnd,
    arrived: Timestamp,
    drafts: &mut Vec<Draft>,
) -> CommandResult<Answer> {
    let days = end.days_from(today(player, arrived))?;
    let (present, mut others): (Vec<Leave>, Vec<Leave>) =
        leaves::of(cx.db, player.id)?.into_iter().partition(|leave| leave.covers(arrived));
    others.extend(leaves::booked(cx.db, player.id)?);
    let from = present.first().map_or(arrived, |leave| leave.from);
    let length = Days::covering(arrived.duration_since(from) + days.duration());
    let leave = within_allowance(from, length, others)
        .ok_or(Rejection::LeaveUsedUp { days_left: days_left(cx, player.id, arrived)? })?;
    leaves::end_granted(cx.db, player.id, arrived)?;
    leaves::save(cx.db, player.id, leave)?;
    drafts.extend(stop_clocks(cx, player.id, arrived, leave.until)?);
    Ok(Answer::OnLeave { until: leave.until, days_left: days_left(cx, player.id, arrived)? })
}

/// Books leave from the start of the first day to the end of the last, in place of an earlier booking.
pub fn book(
    cx: Context,
    player: &Player,
    (first, last): (CalendarDay, CalendarDay),
    arrived: Timestamp,
    drafts: &mut Vec<Draft>,
) -> CommandResult<Answer> {
    let today = today(player, arrived);
    let last = last.upcoming(today).ok_or(Rejection::DateIsPast)?;
    let first = first.on_or_before(last).ok_or(Rejection::DateIsPast)?;
    let length = Days::covering(last.duration_since(first.max(today)) + DAY);
    if first <= today {
        return take(cx, player, LeaveEnd::After(length), arrived, drafts);
    }
    reject_if(first.duration_since(today) > Leave::YEAR.duration(), Rejection::DateIsTooFar)?;
    let from = first
        .to_zoned_datetime(player.preferences.timezone.clone())
        .map_err(|_| Rejection::DateIsTooFar)?;
    let leave = within_allowance(from.timestamp(), length, leaves::of(cx.db, player.id)?)
        .ok_or(Rejection::LeaveUsedUp { days_left: days_left(cx, player.id, arrived)? })?;
    leaves::book(cx.db, player.id, leave)?;
    Ok(Answer::LeaveBooked { leave, days_left: days_left(cx, player.id, arrived)? })
}

/// Leave from the club, which takes nothing from the allowance. It replaces an earlier grant.
/// Returns when the player's leave now ends, which is later if they have taken more themselves.
pub fn grant(
    cx: Context,
    player: PlayerId,
    until: Timestamp,
    drafts: &mut Vec<Draft>,
) -> Result<Timestamp> {
    let before = leaves::at(cx.db, player, cx.now)?;
    leaves::grant(cx.db, player, Leave { from: cx.now, until })?;
    let until = leaves::at(cx.db, player, cx.now)?.map_or(until, |leave| leave.until);
    if before.is_none_or(|before| before.until != until) {
        drafts.extend(stop_clocks(cx, player, cx.now, until)?);
    }
    Ok(until)
}

/// Begins the leave that was booked for `now` or earlier. It comes before anything that looks at a clock.
pub fn begin_booked(cx: Context, now: Timestamp) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    for (player, booked) in leaves::take_due(cx.db, now)? {
        let own = leaves::of(cx.db, player)?.into_iter().find(|own| own.covers(booked.from));
        let own = own.map_or(booked, |own| Leave { until: own.until.max(booked.until), ..own });
        leaves::save(cx.db, player, own)?;
        let until = leaves::at(cx.db, player, booked.from)?.unwrap_or(own).until;
        drafts.extend(stop_clocks(cx, player, booked.from, until)?);
    }
    Ok(drafts)
}

fn today(player: &Player, at: Timestamp) -> Date {
    at.to_zoned_datetime(player.preferences.timezone.clone()).date()
}

fn within_allowance(from: Timestamp, length: Days, mut all: Vec<Leave>) -> Option<Leave> {
    let leave =
        (length <= Leave::ALLOWANCE).then(|| Leave { from, until: from + length.duration() })?;
    all.push(leave);
    let mut ends = all.iter().map(|other| other.until.max(leave.until));
    ends.all(|end| Leave::days_used(&all, end) <= Leave::ALLOWANCE).then_some(leave)
}

fn stop_clocks(
    cx: Context,
    player: PlayerId,
    at: Timestamp,
    until: Timestamp,
) -> Result<Vec<Draft>> {
    in_each_game(cx, player, |clock, side| {
        // Where a turn has restarted the clock, the days since then stay charged.
        let from = clock.leave(side, at).map_or(at, |resting| resting.from);
        clock.set_leave(side, Leave { from, until });
        Some(Happening::Left { until })
    })
}

/// Ends the present leave, or else cancels the one that is booked.
pub fn end(
    cx: Context,
    player: &Player,
    arrived: Timestamp,
    drafts: &mut Vec<Draft>,
) -> CommandResult<Answer> {
    if leaves::at(cx.db, player.id, arrived)?.is_none() {
        reject_if(!leaves::cancel_booking(cx.db, player.id)?, Rejection::NotOnLeave)?;
        return Ok(Answer::LeaveCancelled);
    }
    leaves::end(cx.db, player.id, arrived)?;
    let restart = |clock: &mut Clock, side| {
        clock.leave(side, arrived)?;
        clock.end_leave(side, arrived);
        Some(Happening::Returned)
    };
    drafts.extend(in_each_game(cx, player.id, restart)?);
    Ok(Answer::Back { days_left: days_left(cx, player.id, arrived)? })
}

/// Changes the clock of each of the player's games, and tells the opponents.
fn in_each_game(
    cx: Context,
    player: PlayerId,
    change: impl Fn(&mut Clock, Side) -> Option<Happening>,
) -> Result<Vec<Draft>> {
    let tells = tallies::count(cx.db, DailyCount::LeaveNews(player), cx.arrived)? < MOST_NEWS;
    tallies::add(cx.db, DailyCount::LeaveNews(player), cx.arrived)?;
    let mut drafts = Vec::new();
    for game in games::running(cx.db, player)? {
        let mut event = None;
        games::change_clock(cx.db, game.id, game.revision, |clock| {
            event = change(clock, game.side)
        })?;
        if let Some(event) = event.filter(|_| tells)
            && let Some(mut update) = unless_rejected(GameUpdate::open(cx, game.id))?.flatten()
        {
            update.tell(game.side, event);
            drafts.extend(update.commit(cx)?);
        }
    }
    Ok(drafts)
}
