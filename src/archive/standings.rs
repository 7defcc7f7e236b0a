//! The standings of a club's event, or of imported games with the same `Event` tag. They only read.

use std::collections::{BTreeMap, HashMap};

use super::editions;
use crate::events::ladder;
use crate::events::standings::{self, Encounter, Entrant};
use crate::model::{
    BySide, ClubEvent, Pairing, PlayerId, Section, Standings, Table, Tiebreak, Verdict, Viewer,
};
use crate::store::archive::events::{self as archived, ImportedResult};
use crate::store::club::{events, pairings, players};
use crate::store::{Connection, Result};

/// The club's event of this name, or else the imported one. `tiebreaks` replace its own.
pub fn named(
    db: &Connection,
    name: &str,
    tiebreaks: Option<&[Tiebreak]>,
    viewer: Viewer,
) -> Result<Option<Standings>> {
    match events::by_name(db, name)? {
        Some(event) => of_event(db, &event, tiebreaks).map(Some),
        None => imported(db, name, tiebreaks.unwrap_or(&Tiebreak::USUAL), viewer),
    }
}

pub fn of_event(
    db: &Connection,
    event: &ClubEvent,
    tiebreaks: Option<&[Tiebreak]>,
) -> Result<Standings> {
    let mut standings = Standings {
        event: event.name.to_string(),
        is_ladder: event.is_ladder(),
        tiebreaks: Vec::new(),
        tables: Vec::new(),
        waiting: Vec::new(),
    };
    let Some(round_robin) = event.round_robin() else {
        return Ok(Standings { tables: vec![of_ladder(db, event)?], ..standings });
    };
    standings.tiebreaks = tiebreaks.unwrap_or(&round_robin.tiebreaks).to_vec();
    for (section, is_numbered) in events::sections(db, event.id)? {
        let table = of_section(db, event, section, &standings.tiebreaks)?;
        standings.tables.push(Table { section: is_numbered.then_some(section), ..table });
    }
    let waiting = events::entries(db, event.id, Section::NONE)?;
    standings.waiting = waiting.iter().map(|entry| entry.handle.to_string()).collect();
    Ok(standings)
}

pub fn of_section(
    db: &Connection,
    event: &ClubEvent,
    section: Section,
    tiebreaks: &[Tiebreak],
) -> Result<Table> {
    let entries = events::entries(db, event.id, section)?;
    let mut players = entries.iter().map(|entry| entry.player).collect();
    let games = encounters(&pairings::of(db, event.id, section)?, &mut players);
    let entrant = |entry: events::Entry| Entrant {
        name: entry.handle.to_string(),
        withdrawn: entry.withdrawn,
    };
    let mut entrants: Vec<_> = entries.into_iter().map(entrant).collect();
    entrants.extend(entrants_of(db, &players[entrants.len()..])?);
    Ok(standings::round_robin(&entrants, &games, tiebreaks))
}

/// The players on a ladder, from the top down.
pub fn rungs(db: &Connection, event: &ClubEvent) -> Result<Vec<PlayerId>> {
    Ok(ladder::order(&pairings::ladder_steps(db, event.id)?))
}

fn of_ladder(db: &Connection, event: &ClubEvent) -> Result<Table> {
    let mut players = rungs(db, event)?;
    let rungs = players.len();
    let games = encounters(&pairings::of(db, event.id, Section::NONE)?, &mut players);
    Ok(standings::ladder(&entrants_of(db, &players)?, rungs, &games))
}

fn entrants_of(db: &Connection, players: &[PlayerId]) -> Result<Vec<Entrant>> {
    let entrant =
        |&id| Ok(Entrant { name: players::get(db, id)?.handle.to_string(), withdrawn: false });
    players.iter().map(entrant).collect()
}

/// Whoever is not among `players` yet is added.
fn encounters(pairings: &[Pairing], players: &mut Vec<PlayerId>) -> Vec<Encounter> {
    let mut places: HashMap<PlayerId, usize> = players.iter().copied().zip(0..).collect();
    let encounter = |pairing: &Pairing| Encounter {
        players: BySide::from_fn(|side| {
            *places.entry(pairing.players[side]).or_insert_with_key(|&player| {
                players.push(player);
                players.len() - 1
            })
        }),
        verdict: pairing.progress.verdict(),
        is_forfeit: pairing.progress.is_forfeit(),
    };
    pairings.iter().map(encounter).collect()
}

fn imported(
    db: &Connection,
    name: &str,
    tiebreaks: &[Tiebreak],
    viewer: Viewer,
) -> Result<Option<Standings>> {
    let games = archived::imported(db, name, viewer)?;
    let Some(first) = games.first() else { return Ok(None) };
    let mut tables = Vec::new();
    for (edition, games) in editions::of(&games) {
        let mut sections: BTreeMap<Option<Section>, Vec<&ImportedResult>> = BTreeMap::new();
        for game in games.into_iter().filter(|game| game.names.white != game.names.black) {
            let section = game.tags.get("Section").and_then(|number| number.parse().ok());
            sections.entry(section.map(Section)).or_default().push(game);
        }
        for (section, games) in sections {
            tables.push(Table {
                edition: edition.clone(),
                section,
                ..of_imported(&games, tiebreaks)
            });
        }
    }
    Ok(Some(Standings {
        event: first.tags.or_unknown("Event").to_owned(),
        is_ladder: false,
        tiebreaks: tiebreaks.to_vec(),
        tables,
        waiting: Vec::new(),
    }))
}

fn of_imported(games: &[&ImportedResult], tiebreaks: &[Tiebreak]) -> Table {
    let mut names: Vec<_> =
        games.iter().flat_map(|game| [&game.names.white, &game.names.black]).collect();
    names.sort_unstable();
    names.dedup();
    let encounter = |game: &&ImportedResult| Encounter {
        players: BySide::from_fn(|side| names.partition_point(|name| **name < game.names[side])),
        verdict: Some(game.verdict).filter(|&verdict| verdict != Verdict::NoResult),
        is_forfeit: game.is_forfeit(),
    };
    let games: Vec<_> = games.iter().map(encounter).collect();
    let entrant = |name: &String| Entrant { name: name.clone(), withdrawn: false };
    standings::round_robin(&Vec::from_iter(names.into_iter().map(entrant)), &games, tiebreaks)
}
