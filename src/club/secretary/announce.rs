//! `announce` and `tell`.

use super::authority::{self, Deed};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::events::entries;
use crate::club::people::{letters, members};
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{EventName, Handle};
use crate::notice::{Bulletin, ClubFault, Recipient, SecretaryReport};
use crate::store::Result;
use crate::store::club::changes::Change;
use crate::store::club::{events, players};

const MOST_CHARACTERS: usize = 10_000;

pub fn announce(
    deed: &mut Deed,
    event: Option<&EventName>,
    lines: &[String],
) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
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
    let to_join = if event.is_some() { Vec::new() } else { open_events(cx, lines)? };
    let event = event.map(|event| event.name);
    let bulletin = Bulletin::Announcement {
        by: deed.by.secretary().map(|secretary| secretary.handle.clone()),
        event: event.clone(),
        paragraphs: letters::paragraphs(lines, deed.by.secretary()),
        to_join,
    };
    deed.record(Change { verb: "announce", event, ..Change::default() })?;
    let report = SecretaryReport::Announced { readers: readers.len(), stopped };
    let correspondent = letters::answered_by(cx, deed.by.secretary());
    let draft = |reader| Draft { correspondent, ..bulletins::to(reader, bulletin.clone()) };
    deed.drafts.extend(readers.into_iter().map(draft));
    Ok(report)
}

pub fn tell(deed: &mut Deed, handle: &Handle, lines: &[String]) -> CommandResult<SecretaryReport> {
    let player = authority::known(deed.cx, handle)?;
    deed.drafts.push(letters::send(deed.cx, deed.by.secretary(), &player, lines)?);
    deed.record(Change { verb: "tell", player: Some(player.id), ..Change::default() })?;
    Ok(SecretaryReport::Told { handle: player.handle })
}

/// Those that the text names, or else the only one.
fn open_events(cx: Context, lines: &[String]) -> Result<Vec<EventName>> {
    let open = events::all(cx.db)?.into_iter().filter(|event| event.takes_entries);
    let (text, open) =
        (lines.join(" ").to_lowercase(), Vec::from_iter(open.map(|event| event.name)));
    let named = open.iter().filter(|name| text.contains(&name.as_str().to_lowercase()));
    let named: Vec<EventName> = named.cloned().collect();
    Ok(if open.len() == 1 { open } else { named })
}
