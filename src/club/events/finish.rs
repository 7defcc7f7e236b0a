//! The end of a section or a match, which its players are told once, and again if a result changes.

use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{ClubEvent, Section};
use crate::notice::Bulletin;
use crate::store::Result;
use crate::store::club::{events, pairings, players};

pub enum Finish {
    NotYet,
    Told,
    ToTell { is_corrected: bool },
}

/// From now on the results count as told.
pub fn of(cx: Context, event: &ClubEvent, section: Section) -> Result<Finish> {
    let pairings = pairings::of(cx.db, event.id, section)?;
    let results = pairings.iter().map(|pairing| Some(pairing.progress.verdict()?.score()));
    let Some(results) = results.collect::<Option<Vec<_>>>().map(|scores| scores.join(" ")) else {
        return Ok(Finish::NotYet);
    };
    Ok(match events::replace_told(cx.db, event.id, section, &results)? {
        Some(told) if told == results => Finish::Told,
        // A cup's next round only adds to them.
        told => {
            Finish::ToTell { is_corrected: told.is_some_and(|told| !results.starts_with(&told)) }
        }
    })
}

pub fn tell(
    cx: Context,
    event: &ClubEvent,
    section: Section,
    bulletin: &Bulletin,
) -> Result<Vec<Draft>> {
    let mut drafts = bulletins::to_secretaries(cx, bulletin)?;
    for entry in events::entries(cx.db, event.id, section)? {
        let player = players::get(cx.db, entry.player)?;
        if members::may_play(cx, &player)? && !cx.settings.is_secretary(&player.address) {
            drafts.push(bulletins::to(&player, bulletin.clone()));
        }
    }
    Ok(drafts)
}
