//! Letters between a secretary and a member, who never see each other's address.

use super::members;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{Correspondent, Player};
use crate::notice::{Bulletin, ClubFault};
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{membership, players};

/// A mail program has broken a line of this length that does not end a sentence.
const FULL_LINE: usize = 60;

/// `from` is nobody for the operator.
pub fn send(
    cx: Context,
    from: Option<&Player>,
    to: &Player,
    lines: &[String],
) -> CommandResult<Draft> {
    let (handle, limits) = (to.handle.clone(), &cx.settings.limits);
    let is_by_secretary = from.is_none_or(|from| cx.settings.is_secretary(&from.address));
    // The role may have ended since the last letter.
    let has_a_secretary = is_by_secretary || cx.settings.is_secretary(&to.address);
    reject_if(
        to.stopped || !has_a_secretary || !members::may_play(cx, to)?,
        ClubFault::CannotBeWrittenTo { handle: handle.clone() },
    )?;

    reject_if(lines.is_empty(), ClubFault::NothingToAnnounce)?;
    let (length, most) =
        (lines.iter().map(|it| it.chars().count()).sum::<usize>(), 10 * limits.say_characters);
    reject_if(length > most, ClubFault::WordsTooLong { most })?;
    if let Some(from) = from {
        reject_if(membership::is_muted(cx.db, from.id)?, ClubFault::Muted)?;
        let (count, most) = (DailyCount::Letters(from.id, to.id), limits.talk);
        let is_admitted = tallies::admit(cx.db, count, most, cx.arrived)?;
        reject_if(!is_admitted, ClubFault::TooManyLetters { handle, most })?;
    }
    let by = from.map(|from| from.handle.clone());
    let name = by.as_ref().map_or(Ok(None), |handle| players::real_name(cx.db, handle))?;
    let letter =
        Bulletin::Letter { by, name, is_by_secretary, paragraphs: paragraphs(lines, from) };
    Ok(Draft { correspondent: answered_by(cx, from), ..bulletins::to(to, letter) })
}

/// A signature that we have not learnt yet may hold it.
pub fn without_address(text: &str, writer: Option<&Player>) -> String {
    let is_it =
        |word: &str| writer.is_some_and(|it| word.to_lowercase().contains(it.address.as_str()));
    Vec::from_iter(text.split(' ').map(|word| if is_it(word) { "..." } else { word })).join(" ")
}

/// Where the answer to this writer's words goes.
pub fn answered_by(cx: Context, writer: Option<&Player>) -> Option<Correspondent> {
    let secretaries = (!cx.settings.secretaries.is_empty()).then_some(Correspondent::Secretaries);
    writer.map(|writer| Correspondent::Player(writer.id)).or(secretaries)
}

pub fn paragraphs(lines: &[String], writer: Option<&Player>) -> Vec<String> {
    let runs_on = |line: &String, next: &String| {
        line.chars().count() >= FULL_LINE
            && !line.ends_with(['.', '!', '?', ':'])
            && !next.starts_with("- ")
    };
    lines.chunk_by(runs_on).map(|lines| without_address(&lines.join(" "), writer)).collect()
}
