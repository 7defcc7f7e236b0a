//! `members`, `running`, `slow` and `log`.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::club::context::Context;
use crate::club::people::members;
use crate::command::Overview;
use crate::model::Days;
use crate::notice::{MemberLine, RunningLine, SecretaryReport};
use crate::store::Result;
use crate::store::club::{changes, games, leaves, membership, oversight, players};

const MOST_LINES: usize = 500;
const MOST_CHANGES: u32 = 100;
/// A secretary may want to give such a game back.
const TIME_OUTS_SHOWN: Days = Days(30);

pub fn of(cx: Context, what: Overview) -> Result<SecretaryReport> {
    Ok(match what {
        Overview::Help => SecretaryReport::Help,
        Overview::Members => {
            let (members, more) = cut(member_lines(cx)?);
            SecretaryReport::Members { members, more, unheard: members::unheard(cx)?.len() }
        }
        Overview::Running => {
            let mut games = oversight::running(cx.db, cx.now)?;
            games.sort_by_key(|game| game.deadline.unwrap_or(Timestamp::MAX));
            let (games, more) = cut(games);
            SecretaryReport::Running { games, more }
        }
        Overview::Slow => {
            let (games, more) = cut(slow(cx)?);
            let mut time_outs =
                oversight::finished_since(cx.db, cx.now - TIME_OUTS_SHOWN.duration())?;
            time_outs.retain(|game| game.on_time);
            SecretaryReport::Slow {
                games,
                more,
                time_outs: cut(time_outs).0,
                days: TIME_OUTS_SHOWN,
            }
        }
        Overview::Log => SecretaryReport::Log { changes: changes::newest(cx.db, MOST_CHANGES)? },
    })
}

fn cut<T>(mut lines: Vec<T>) -> (Vec<T>, usize) {
    let more = lines.drain(MOST_LINES.min(lines.len())..).count();
    (lines, more)
}

/// The longest wait first.
pub fn slow(cx: Context) -> Result<Vec<RunningLine>> {
    let mut games = oversight::running(cx.db, cx.now)?;
    games.retain(|game| game.slow_for.is_some() && !game.is_on_leave);
    games.sort_by_key(|game| Reverse(game.slow_for));
    Ok(games)
}

pub fn member_lines(cx: Context) -> Result<Vec<MemberLine>> {
    let mut lines = Vec::new();
    for player in members::all(cx)? {
        lines.push(MemberLine {
            name: players::real_name(cx.db, &player.handle)?,
            games: games::seats(cx.db, player.id)?.len(),
            is_secretary: cx.settings.is_secretary(&player.address),
            on_leave_until: leaves::at(cx.db, player.id, cx.now)?.map(|leave| leave.until),
            mail_fails: membership::mail_fails(cx.db, player.id)?,
            stopped: player.stopped,
            muted: membership::is_muted(cx.db, player.id)?,
            banned: players::is_banned(cx.db, &player.address)?,
            handle: player.handle,
        });
    }
    Ok(lines)
}
