//! Each of a secretary's lines to the place that obeys it.

use super::authority::{Authority, Deed};
use super::{announce, events, games, members, overview, variants};
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::post::drafts::Draft;
use crate::command::{Desk, Overview, SecretaryCommand, SecretaryOrder, excerpt};
use crate::notice::{Answer, ClubFault, Rejection, SecretaryReport};
use crate::rules::Budget;
use crate::store::club::players;
use crate::store::{self, Result};

/// A line that is rejected changes nothing, and adds no draft. No budget of work applies.
pub fn obey(
    cx: Context,
    by: &Authority,
    order: &SecretaryOrder,
    drafts: &mut Vec<Draft>,
) -> Result<Answer> {
    let order = &with_new_members(cx, by, order)?;
    let mut deed =
        Deed { cx: Context { budget: Budget::unlimited(), ..cx }, by, drafts: Vec::new() };
    match store::keep_if(cx.db, || carry_out(&mut deed, order), |outcome| outcome.is_ok())? {
        Ok(report) => {
            drafts.extend(deed.drafts);
            Ok(report.into())
        }
        Err(error) => Ok(wrong_line(order, error.into_rejection()?)),
    }
}

/// A line may give the real name of somebody whom a line above it has only just invited.
fn with_new_members(cx: Context, by: &Authority, order: &SecretaryOrder) -> Result<SecretaryOrder> {
    let mut is_sound = order.command.is_ok();
    for handle in order.handles() {
        is_sound &= players::by_handle(cx.db, handle)?.is_some();
    }
    let Some(line) = order.lines.first().filter(|_| !is_sound) else { return Ok(order.clone()) };
    let preferences =
        by.secretary().map_or_else(|| cx.settings.newcomer(), |it| it.preferences.clone());
    let again = Desk::new(cx.settings.speech(&preferences), players::names(cx.db)?).read(line);
    let command = again.filter(|it| !it.handles().is_empty()).map(|it| it.command);
    Ok(SecretaryOrder {
        command: command.unwrap_or_else(|| order.command.clone()),
        ..order.clone()
    })
}

pub fn wrong_line(order: &SecretaryOrder, rejection: Rejection) -> Answer {
    let sent = order.lines.first().map(|line| excerpt(line)).unwrap_or_default();
    // The words for players speak of their challenge or their leave.
    let rejection = match rejection {
        Rejection::BadClock { sent, .. } => ClubFault::BadClock { sent }.into(),
        Rejection::BadDate { sent } => ClubFault::BadDate { sent }.into(),
        Rejection::DateIsPast => ClubFault::DateIsPast.into(),
        other => other,
    };
    Answer::WrongLine { sent, rejection, verb: order.verb }
}

fn carry_out(deed: &mut Deed, order: &SecretaryOrder) -> CommandResult<SecretaryReport> {
    match order.command.clone()? {
        SecretaryCommand::Look(Overview::Help) => Ok(SecretaryReport::help(order.verb)),
        SecretaryCommand::Look(what) => Ok(overview::of(deed.cx, what)?),
        SecretaryCommand::Member(handle, change) => members::change(deed, &handle, change),
        SecretaryCommand::Invite(address, name) => members::invite(deed, &address, name),
        SecretaryCommand::Game(game, change) => {
            games::change(deed, game, change, &order.lines[1..])
        }
        SecretaryCommand::Open(plan) => events::open(deed, *plan),
        SecretaryCommand::Event(name, change) => events::change(deed, &name, change),
        SecretaryCommand::Variant(change) => variants::change(deed, change),
        SecretaryCommand::Tell(handle) => announce::tell(deed, &handle, &order.lines[1..]),
        SecretaryCommand::Announce(event) => {
            announce::announce(deed, event.as_ref(), &order.lines[1..])
        }
    }
}
