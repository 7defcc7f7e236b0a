//! What follows from an entry, a result or a date.

use jiff::Timestamp;

use super::{ladder, round_robin, team_match};
use crate::club::context::Context;
use crate::club::fairness::mishaps;
use crate::club::post::drafts::Draft;
use crate::model::{EventId, EventKind, Section};
use crate::store::club::events;
use crate::store::{Connection, Result};

pub fn next_due(db: &Connection) -> Result<Option<Timestamp>> {
    let at_once = events::next_changed(db)?.map(|_| Timestamp::UNIX_EPOCH);
    Ok(at_once.or(next_start(db)?.map(|(_, at)| at)))
}

/// A jump of the system time starts no event.
fn next_start(db: &Connection) -> Result<Option<(EventId, Timestamp)>> {
    let grace = mishaps::grace_ends(db)?.unwrap_or(Timestamp::MIN);
    Ok(events::next_start(db)?.map(|(id, at)| (id, at.max(grace))))
}

pub fn advance(cx: Context) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    while let Some((id, _)) = next_start(cx.db)?.filter(|&(_, at)| at <= cx.now) {
        events::clear_date(cx.db, id)?;
        if let Some(event) = events::get(cx.db, id)?
            && let Some(rules) = event.round_robin()
        {
            drafts.extend(round_robin::start_on_its_date(cx, &event, rules)?);
        }
    }
    while let Some((id, section)) = events::next_changed(cx.db)? {
        events::set_changed(cx.db, id, section, false)?;
        let Some(event) = events::get(cx.db, id)? else { continue };
        drafts.extend(match (&event.kind, section) {
            (EventKind::Ladder, _) => ladder::advance(cx, &event)?,
            (EventKind::Match(rules), _) => team_match::advance(cx, &event, rules)?,
            (EventKind::RoundRobin(rules), Section::NONE) => {
                round_robin::start_full_sections(cx, &event, rules)?
            }
            (EventKind::RoundRobin(rules), _) => round_robin::advance(cx, &event, rules, section)?,
        });
    }
    Ok(drafts)
}
