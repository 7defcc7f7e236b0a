//! Each of a secretary's lines to the place that obeys it.

use super::authority::{Authority, Duty};
use super::{announce, events, games, members, overview, variants};
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::post::drafts::Draft;
use crate::command::{Overview, SecretaryCommand, SecretaryOrder, excerpt};
use crate::notice::{Answer, ClubFault, Rejection, SecretaryReport};
use crate::rules::Budget;
use crate::store::{self, Result};

/// A line that is rejected changes nothing, and adds no draft. No budget of work applies.
pub fn obey(
    cx: Context,
    by: &Authority,
    order: &SecretaryOrder,
    drafts: &mut Vec<Draft>,
) -> Result<Answer> {
    let mut duty =
        Duty { cx: Context { budget: Budget::unlimited(), ..cx }, by, drafts: Vec::new() };
    match store::keep_if(cx.db, || carry_out(&mut duty, order), |outcome| outcome.is_ok())? {
        Ok(report) => {
            drafts.extend(duty.drafts);
            Ok(report.into())
        }
        Err(error) => Ok(wrong_line(order, error.into_rejection()?)),
    }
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

fn carry_out(duty: &mut Duty, order: &SecretaryOrder) -> CommandResult<SecretaryReport> {
    match order.command.clone()? {
        SecretaryCommand::Look(Overview::Help) => Ok(SecretaryReport::help(order.verb)),
        SecretaryCommand::Look(what) => Ok(overview::of(duty.cx, what)?),
        SecretaryCommand::Member(handle, change) => members::change(duty, &handle, change),
        SecretaryCommand::Invite(address, name) => members::invite(duty, &address, name),
        SecretaryCommand::Game(game, change) => {
            games::change(duty, game, change, &order.lines[1..])
        }
        SecretaryCommand::Open(plan) => events::open(duty, *plan),
        SecretaryCommand::Event(name, change) => events::change(duty, &name, change),
        SecretaryCommand::Variant(change) => variants::change(duty, change),
        SecretaryCommand::Tell(handle) => announce::tell(duty, &handle, &order.lines[1..]),
        SecretaryCommand::Announce(event) => {
            announce::announce(duty, event.as_ref(), &order.lines[1..])
        }
    }
}
