//! What secretaries are told without asking: the week's report, and that the server is in trouble.

use jiff::Timestamp;

use super::overview;
use crate::club::context::Context;
use crate::club::post::{bulletins, outgoing};
use crate::model::Days;
use crate::notice::{Bulletin, Notice, Trouble, WeeklyReport};
use crate::store::Result;
use crate::store::club::{changes, oversight};

const WEEK: Days = Days(7);
const MOST_RESULTS: usize = 30;

/// Writes nothing to the database until a week is over.
pub fn weekly_report(cx: Context) -> Result<Vec<Notice>> {
    let since = oversight::digest_at(cx.db)?.filter(|&since| since <= cx.now + WEEK.duration());
    if since.is_some_and(|since| cx.now < since + WEEK.duration()) {
        return Ok(Vec::new());
    }
    oversight::note_digest(cx.db, cx.now)?;
    let Some(week) = since.map_or(Ok(None), |since| week(cx, since))? else {
        return Ok(Vec::new());
    };
    outgoing::send(cx, bulletins::to_secretaries(cx, &Bulletin::Digest { week })?)
}

/// Nothing if nothing has happened.
fn week(cx: Context, since: Timestamp) -> Result<Option<WeeklyReport>> {
    let (begun, played_in) = oversight::activity_since(cx.db, since)?;
    let mut finished = oversight::finished_since(cx.db, since)?;
    let changes = changes::count_since(cx.db, since)?;
    if begun + played_in + finished.len() + changes == 0 {
        return Ok(None);
    }
    finished.sort_by_key(|game| !game.on_time);
    let more_finished = finished.drain(MOST_RESULTS.min(finished.len())..).count();
    let mut slow = Vec::new();
    for game in overview::slow(cx)? {
        slow.extend((!slow.contains(&game.due) && slow.len() < MOST_RESULTS).then_some(game.due));
    }
    let failing = overview::member_lines(cx)?.into_iter().filter(|member| member.mail_fails);
    let mail_fails = failing.map(|member| member.handle).take(MOST_RESULTS).collect();
    Ok(Some(WeeklyReport { begun, played_in, finished, more_finished, changes, slow, mail_fails }))
}

/// One mail when trouble begins, and no other until all was well in between.
pub fn tell_of_trouble(cx: Context, troubles: Vec<Trouble>) -> Result<Vec<Notice>> {
    let is_bad = !troubles.is_empty();
    if oversight::told_of_trouble(cx.db)? == is_bad {
        return Ok(Vec::new());
    }
    oversight::note_told_of_trouble(cx.db, is_bad)?;
    if !is_bad {
        return Ok(Vec::new());
    }
    outgoing::send(cx, bulletins::to_secretaries(cx, &Bulletin::Trouble { troubles })?)
}
