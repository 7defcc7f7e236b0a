//! `events` and `standings`.

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::command::excerpt;
use crate::model::{Section, Standings, Table, Viewer};
use crate::notice::{ClubFault, EventLine, EventReport};
use crate::store::Result;
use crate::store::archive::events as archived;
use crate::store::club::{events, pairings, players};
use crate::{archive, notation};

const MOST_FINISHED: usize = 10;
const MOST_SECTIONS: usize = 20;
/// Of imported games. A dump of an online server has one `Event` for all of them.
const MOST_GAMES: u32 = 10_000;
const MOST_ROWS: usize = 300;

pub fn list(cx: Context, viewer: Viewer) -> Result<EventReport> {
    let (mut lines, mut over) = (Vec::new(), Vec::new());
    for event in events::all(cx.db)? {
        let unfinished = pairings::unfinished(cx.db, event.id)?;
        let is_to_start = !event.is_ladder() && events::sections(cx.db, event.id)?.is_empty();
        let players = events::players(cx.db, event.id)?;
        if !event.takes_entries
            && unfinished == 0
            && (!is_to_start || players.len() < 2 && event.team_match().is_none())
        {
            over.extend((over.len() < MOST_FINISHED).then_some(event.name));
            continue;
        }
        lines.push(EventLine {
            title: notation::title(&event.terms.rules),
            control: event.terms.control.to_string(),
            is_ladder: event.is_ladder(),
            is_match: event.team_match().is_some(),
            takes_entries: event.takes_entries,
            starts: event.starts,
            players: players.len(),
            unfinished,
            has_you: players.iter().any(|&player| viewer == Viewer::Player(player)),
            name: event.name,
        });
    }
    Ok(EventReport::List { events: lines, over })
}

/// `words` are an event's name, which the number of a section or the year of an edition may follow.
pub fn standings(cx: Context, words: &str, viewer: Viewer) -> CommandResult<EventReport> {
    let named = |name| {
        let is_huge = events::by_name(cx.db, name)?.is_none()
            && archived::has_more_games_than(cx.db, name, MOST_GAMES)?;
        reject_if(is_huge, ClubFault::EventTooLarge { most: MOST_GAMES })?;
        CommandResult::Ok(archive::standings::named(cx.db, name, None, viewer)?)
    };
    if let Some(standings) = named(words)? {
        return Ok(cut_to_fit(cx, standings, viewer)?);
    }
    let unknown = || ClubFault::NoSuchEvent { name: excerpt(words) };
    let (name, number) = words.rsplit_once(' ').ok_or_else(unknown)?;
    let section = Section(number.parse().map_err(|_| unknown())?);
    let mut standings = named(name.trim_end_matches(" section"))?.ok_or_else(unknown)?;
    let sections = standings.tables.len();
    let is_of_year = |table: &Table| {
        table.edition.as_ref().is_some_and(|name| name.split([' ', '-']).any(|it| it == number))
    };
    standings.tables.retain(|it| it.section.unwrap_or(Section(1)) == section || is_of_year(it));
    if standings.tables.is_empty() {
        return Err(ClubFault::NoSuchSection { event: standings.event, sections }.into());
    }
    Ok(cut_to_fit(cx, standings, viewer)?)
}

/// The reader's own sections come first. Of the others, the newest are kept.
fn cut_to_fit(cx: Context, mut standings: Standings, viewer: Viewer) -> Result<EventReport> {
    let tables = &mut standings.tables;
    if let Viewer::Player(player) = viewer {
        let handle = players::get(cx.db, player)?.handle;
        let is_own = |table: &Table| table.rows.iter().any(|row| row.name == handle.as_str());
        tables.sort_by_key(|table| !is_own(table));
        let own = tables.iter().filter(|table| is_own(table)).count();
        let surplus = tables.len().saturating_sub(MOST_SECTIONS).min(tables.len() - own);
        tables[own..].rotate_left(surplus);
    } else {
        let surplus = tables.len().saturating_sub(MOST_SECTIONS);
        tables.rotate_left(surplus);
    }
    let more_sections = tables.drain(MOST_SECTIONS.min(tables.len())..).count();
    let cut = |table: &mut Table| table.rows.drain(MOST_ROWS.min(table.rows.len())..).count();
    let more_rows = tables.iter_mut().map(cut).sum();
    Ok(EventReport::Standings { standings, more_sections, more_rows })
}
