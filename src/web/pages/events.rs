//! An event's tables.

use std::collections::HashMap;

use jiff::Timestamp;
use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::listing;
use crate::archive::standings;
use crate::model::{
    BoardResult, ClubEvent, GameId, GameNumber, Pairing, PairingState, Section, Table, Verdict,
};
use crate::notice::EventTerms;
use crate::store::archive::results;
use crate::store::club::{events, pairings, players};
use crate::web::error::{Error, Result};
use crate::web::page::{PageContext, value};
use crate::web::route::Route;

const MOST_LADDER_GAMES: usize = 30;

/// A pairing with the handles of White and Black.
type Paired = ([String; 2], PairingState);

fn summary(page: &PageContext, event: &ClubEvent) -> Result<Value> {
    Ok(context! {
        name => event.name.to_string(),
        link => page.link(Route::Event(event.name.to_string())),
        is_ladder => event.is_ladder(),
        is_match => event.team_match().is_some(),
        rules => listing::rules(page, &event.terms.rules.to_string())?,
        clock => event.terms.control.to_string(),
        join => event.takes_entries.then(|| page.mail_with(&format!("join {}", event.name))),
    })
}

/// Those that take entries come first.
pub fn all(page: &PageContext) -> Result<Vec<Value>> {
    let mut events = events::all(page.db)?;
    events.sort_by_key(|event| !event.takes_entries);
    events.iter().map(|event| summary(page, event)).collect()
}

pub fn page(page: &PageContext, name: &str) -> Result<String> {
    let event = events::by_name(page.db, name)?.ok_or(Error::Missing)?;
    let standings = standings::of_event(page.db, &event, None)?;
    let sections = events::sections(page.db, event.id)?.into_iter().map(|(section, _)| section);
    let mut tables = Vec::new();
    for (table, section) in standings.tables.iter().zip(sections.chain([Section::NONE])) {
        tables.push(self::table(page, table, &paired(page, &event, section)?));
    }
    let player = |name: &String| context! { name, link => page.link(Route::Player(name.clone())) };
    let board = |board: &BoardResult| {
        let link = board.game.map(|game| page.link(Route::Game(GameNumber::Club(game))));
        merge_maps([value(board), context! { link }])
    };
    let values = context! {
        event => summary(page, &event)?,
        terms => page.words(EventTerms::of(&event, page.letters))?,
        fen => event.terms.fen.clone(),
        // An exported page may be read in any year, so a date always has its own.
        now => Timestamp::UNIX_EPOCH.to_string(),
        timezone => page.settings.timezone.iana_name().unwrap_or("UTC"),
        started => value(results::first_start(page.db, event.id)?),
        tables,
        teams => value(standings.sheet.as_ref().map(|sheet| &sheet.teams)),
        boards => Vec::from_iter(standings.sheet.iter().flat_map(|sheet| &sheet.boards).map(board)),
        waiting => standings.waiting.iter().map(player).collect::<Vec<_>>(),
    };
    page.whole("event", values)
}

/// In the order of the rounds.
fn paired(page: &PageContext, event: &ClubEvent, section: Section) -> Result<Vec<Paired>> {
    let named = |pairing: Pairing| {
        let handle = |player| Result::Ok(players::get(page.db, player)?.handle.to_string());
        Ok(([handle(pairing.players.white)?, handle(pairing.players.black)?], pairing.progress))
    };
    pairings::of(page.db, event.id, section)?.into_iter().map(named).collect()
}

fn table(page: &PageContext, table: &Table, paired: &[Paired]) -> Value {
    let link = |game: GameId| page.link(Route::Game(GameNumber::Club(game)));
    let mut games: HashMap<[&str; 2], Vec<Option<GameId>>> = HashMap::new();
    for ([white, black], progress) in paired {
        games.entry([white, black]).or_default().push(progress.game());
        games.entry([black, white]).or_default().push(progress.game());
    }
    let cell = |player: usize, opponent: usize| {
        let pair = [player, opponent].map(|row| table.rows[row].name.as_str());
        let marks = table.crosstable.iter().flat_map(|rows| &rows[player][opponent]).enumerate();
        let game = |at: usize| games.get(&pair)?.get(at).copied().flatten();
        marks
            .map(|(at, mark)| context! { mark => value(mark), link => game(at).map(link) })
            .collect::<Vec<_>>()
    };
    let opponents = if table.crosstable.is_some() { table.rows.len() } else { 0 };
    let rows = table.rows.iter().enumerate().map(|(player, row)| {
        let cells: Vec<_> = (0..opponents).map(|opponent| cell(player, opponent)).collect();
        merge_maps([
            value(row),
            context! { cells, link => page.link(Route::Player(row.name.clone())) },
        ])
    });
    let listed = |([white, black], progress): &Paired| {
        Some(context! {
            number => progress.game()?.to_string(),
            link => link(progress.game()?),
            white => context! { name => white },
            black => context! { name => black },
            result => progress.verdict().map(Verdict::score),
            rules => (),
            date => (),
        })
    };
    let without_grid = paired.iter().rev().filter(|_| opponents == 0);
    context! {
        section => value(table.section),
        unfinished => table.unfinished,
        rows => rows.collect::<Vec<_>>(),
        games => without_grid.filter_map(listed).take(MOST_LADDER_GAMES).collect::<Vec<_>>(),
    }
}
