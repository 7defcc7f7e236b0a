//! The standings of a club's event, or of imported games with the same `Event` tag. They only read.

use std::collections::{BTreeMap, HashMap};

use super::editions;
use crate::events::ladder;
use crate::events::standings::{self, Encounter, Entrant};
use crate::model::{
    BoardResult, BySide, ClubEvent, Handle, MatchSheet, Pairing, PlayerId, RealName, Section, Side,
    Standings, Table, TableRow, TeamMatch, TeamScore, Tiebreak, Verdict, Viewer,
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
    let (name, is_ladder) = (event.name.to_string(), event.is_ladder());
    let mut standings = Standings { event: name, is_ladder, ..Standings::default() };
    if let Some(team_match) = event.team_match() {
        let table = Table { crosstable: None, ..of_section(db, event, TeamMatch::SECTION, &[])? };
        standings.tables.extend((!table.rows.is_empty()).then_some(table));
        return Ok(Standings { sheet: Some(sheet(db, event, team_match)?), ..standings });
    }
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
    with_real_names(db, standings::round_robin(&entrants, &games, tiebreaks), event)
}

/// A name that two players have tells nobody apart. On a ladder the handle stays too, as a challenge needs it.
fn with_real_names(db: &Connection, mut table: Table, event: &ClubEvent) -> Result<Table> {
    let real = |row: &TableRow| players::real_name(db, &Handle::stored(row.name.clone()));
    let names = table.rows.iter().map(real).collect::<Result<Vec<_>>>()?;
    for (row, name) in table.rows.iter_mut().zip(&names) {
        let Some(own) = name.as_ref().map(RealName::as_str) else { continue };
        if names.iter().filter(|&other| other == name).count() == 1 {
            row.display_name =
                if event.is_ladder() { format!("{} ({own})", row.name) } else { own.to_owned() };
        }
    }
    Ok(table)
}

/// A game counts for the teams only if it is between the two.
pub fn sheet(db: &Connection, event: &ClubEvent, team_match: &TeamMatch) -> Result<MatchSheet> {
    let name = |&id: &PlayerId| {
        let handle = players::get(db, id)?.handle;
        Ok(players::real_name(db, &handle)?.map_or(handle.to_string(), |it| it.as_str().to_owned()))
    };
    let (mut teams, mut boards) = (Vec::new(), Vec::new());
    for team in &team_match.teams {
        let players = team.players.iter().map(name).collect::<Result<_>>()?;
        teams.push(TeamScore { name: team.name.clone(), points: 0.0, players });
    }
    for Pairing { players, progress, round, .. } in pairings::of(db, event.id, TeamMatch::SECTION)?
    {
        let seats = team_match.seat(players.white).zip(team_match.seat(players.black));
        let seats = seats.filter(|(white, black)| white.0 != black.0);
        let (result, points) = match (progress.verdict(), progress.is_forfeit()) {
            (Some(Verdict::Win(Side::White)), true) => (Some("+/-"), Some(1.0)),
            (Some(Verdict::Win(Side::Black)), true) => (Some("-/+"), Some(0.0)),
            (verdict, _) => {
                (verdict.map(Verdict::score), verdict.and_then(Verdict::points_of_white))
            }
        };
        if let Some((((white, _), (black, _)), points)) = seats.zip(points) {
            teams[white].points += points;
            teams[black].points += 1.0 - points;
        }
        let is_of_start =
            |board| board < team_match.boards && round <= 1 + u32::from(team_match.double);
        let board = seats.filter(|(white, black)| white.1 == black.1 && is_of_start(white.1));
        let (white, black) = (name(&players.white)?, name(&players.black)?);
        boards.push(BoardResult {
            board: board.map(|(it, _)| it.1 + 1),
            game: progress.game(),
            white,
            black,
            result,
        });
    }
    boards.sort_by_key(|it| it.board.unwrap_or(usize::MAX));
    Ok(MatchSheet { teams, boards })
}

/// The players on a ladder, from the top down.
pub fn rungs(db: &Connection, event: &ClubEvent) -> Result<Vec<PlayerId>> {
    Ok(ladder::order(&pairings::ladder_steps(db, event.id)?))
}

fn of_ladder(db: &Connection, event: &ClubEvent) -> Result<Table> {
    let mut players = rungs(db, event)?;
    let rungs = players.len();
    let games = encounters(&pairings::of(db, event.id, Section::NONE)?, &mut players);
    with_real_names(db, standings::ladder(&entrants_of(db, &players)?, rungs, &games), event)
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
    let event = first.tags.or_unknown("Event").to_owned();
    Ok(Some(Standings { event, tiebreaks: tiebreaks.to_vec(), tables, ..Standings::default() }))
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
