//! A secretary's lines with the operator's authority, which needs no `confirm`.

use super::authority::Authority;
use super::obey::obey;
use crate::club::context::Context;
use crate::club::events;
use crate::club::post::outgoing;
use crate::command::{ClubCommand, Command, Desk, Speech, excerpt};
use crate::model::Viewer;
use crate::notice::{Answer, ClubFault, Notice, SecretaryReport};
use crate::store::Result;
use crate::store::club::{players, variants};

/// Returns the operator's answers, and the mail for everybody else.
pub fn manage(cx: Context, text: &str) -> Result<(Vec<Answer>, Vec<Notice>)> {
    let lines = text.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned());
    let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
    let variants = &variants::all(cx.db)?;
    let speech = Speech { variants, ..cx.settings.speech(&cx.settings.newcomer()) };
    let (orders, rest) = Desk::new(speech, players::names(cx.db)?).split(&lines);
    let (mut answers, mut drafts) = (Vec::new(), Vec::new());
    for order in &orders {
        answers.push(obey(cx, &Authority::Operator, order, &mut drafts)?);
    }
    drafts.extend(events::advance(cx)?);
    for line in &rest {
        answers.push(look_up(cx, line)?);
    }
    Ok((answers, outgoing::send(cx, drafts)?))
}

fn look_up(cx: Context, line: &str) -> Result<Answer> {
    let report = match Command::of_line(line) {
        Some(Command::Club(ClubCommand::Events)) => Ok(events::list(cx, Viewer::Operator)?),
        Some(Command::Club(ClubCommand::Standings(name))) => {
            events::standings(cx, &name, Viewer::Operator)
        }
        _ if line.eq_ignore_ascii_case("help") => return Ok(SecretaryReport::Help.into()),
        _ => {
            let rejection = ClubFault::Unreadable.into();
            return Ok(Answer::WrongLine { sent: excerpt(line), rejection, verb: "look" });
        }
    };
    report.map(Answer::from).or_else(|error| Ok(error.into_rejection()?.into()))
}
