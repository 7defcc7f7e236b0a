//! `announce`.

use super::authority::Authority;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::events::entries;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::EventName;
use crate::notice::{Bulletin, ClubFault, Recipient, SecretaryReport};
use crate::store::Result;
use crate::store::club::changes::Change;
use crate::store::club::{events, players};

const MOST_CHARACTERS: usize = 10_000;
/// A mail program has broken a line of this length that does not end a sentence.
const FULL_LINE: usize = 60;

pub fn announce(
    cx: Context,
    by: &Authority,
    event: Option<&EventName>,
    lines: &[String],
    drafts: &mut Vec<Draft>,
) -> CommandResult<SecretaryReport> {
    let event = event.map(|name| entries::find(cx, name)).transpose()?;
    reject_if(lines.is_empty(), ClubFault::NothingToAnnounce)?;
    let length: usize = lines.iter().map(|line| line.chars().count()).sum();
    reject_if(length > MOST_CHARACTERS, ClubFault::AnnouncementTooLong { most: MOST_CHARACTERS })?;

    let (mut readers, mut stopped) = (Vec::new(), 0);
    let players = match &event {
        Some(event) => {
            let ids = events::players(cx.db, event.id)?;
            ids.into_iter().map(|id| players::get(cx.db, id)).collect::<Result<_>>()?
        }
        None => {
            for address in members::unheard(cx)? {
                readers.push(members::recipient(cx, address)?);
            }
            members::all(cx)?
        }
    };
    for player in players {
        stopped += usize::from(player.stopped);
        if !player.stopped && members::may_play(cx, &player)? {
            readers.push(Recipient::from(&player));
        }
    }
    let event = event.map(|event| event.name);
    let bulletin = Bulletin::Announcement {
        by: by.secretary().map(|secretary| secretary.handle.clone()),
        event: event.clone(),
        paragraphs: paragraphs(lines),
    };
    by.record(cx, Change { verb: "announce", event, ..Change::default() })?;
    let report = SecretaryReport::Announced { readers: readers.len(), stopped };
    drafts.extend(readers.into_iter().map(|reader| bulletins::to(reader, bulletin.clone())));
    Ok(report)
}

fn paragraphs(lines: &[String]) -> Vec<String> {
    let runs_on = |line: &String, next: &String| {
        line.chars().count() >= FULL_LINE
            && !line.ends_with(['.', '!', '?', ':'])
            && !next.starts_with("- ")
    };
    lines.chunk_by(runs_on).map(|lines| lines.join(" ")).collect()
}
