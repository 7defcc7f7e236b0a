//! An event's tables.

use std::collections::HashMap;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::listing;
use crate::archive::standings;
use crate::model::{ClubEvent, GameId, GameNumber, Section, Side, Table};
use crate::store::club::{events, pairings, players};
use crate::web::error::{Error, Result};
use crate::web::page::{Page, value};
use crate::web::route::Route;

const MOST_LADDER_GAMES: usize = 30;

/// The games of each pair, by their handles, in the order of the rounds. One that has not begun has no number.
type GamesOfPairs = HashMap<(String, String), Vec<Option<GameId>>>;

fn summary(page: &Page, event: &ClubEvent) -> Result<Value> {
    let join = format!("join {}", event.name);
    Ok(context! {
        name => event.name.to_string(),
        link => page.link(Route::Event(event.name.to_string())),
        is_ladder => event.is_ladder(),
        rules => listing::rules(page, &event.terms.rules.to_string())?,
        clock => event.terms.control.to_string(),
        join => event.takes_entries.then(|| page.settings.address.mailto(&join, &join)),
    })
}

/// Those that take entries come first.
pub fn all(page: &Page) -> Result<Vec<Value>> {
    let mut events = events::all(page.db)?;
    events.sort_by_key(|event| !event.takes_entries);
    events.iter().map(|event| summary(page, event)).collect()
}

/// A link to the event of a game, if it is one of the club's.
pub fn link(page: &Page, game: GameNumber, name: &str) -> Result<Option<Value>> {
    let event = game.in_club().map(|_| events::by_name(page.db, name)).transpose()?.flatten();
    Ok(event.map(|event| page.link(Route::Event(event.name.to_string()))))
}

pub fn page(page: &Page, name: &str) -> Result<String> {
    let event = events::by_name(page.db, name)?.ok_or(Error::Missing)?;
    let standings = standings::of_event(page.db, &event, None)?;
    let sections = events::sections(page.db, event.id)?.into_iter().map(|(section, _)| section);
    let mut tables = Vec::new();
    for (table, section) in standings.tables.iter().zip(sections.chain([Section::NONE])) {
        tables.push(self::table(page, table, &games_of_pairs(page, &event, section)?));
    }
    let player = |name: &String| context! { name, link => page.link(Route::Player(name.clone())) };
    let values = context! { event => summary(page, &event)?, tables, waiting => standings.waiting.iter().map(player).collect::<Vec<_>>() };
    page.whole("event", values)
}

fn games_of_pairs(page: &Page, event: &ClubEvent, section: Section) -> Result<GamesOfPairs> {
    let mut games = GamesOfPairs::new();
    for pairing in pairings::of(page.db, event.id, section)? {
        let game = pairing.progress.game();
        let handle = |side: Side| {
            Result::Ok(players::get(page.db, pairing.players[side])?.handle.to_string())
        };
        let (white, black) = (handle(Side::White)?, handle(Side::Black)?);
        games.entry((black.clone(), white.clone())).or_default().push(game);
        games.entry((white, black)).or_default().push(game);
    }
    Ok(games)
}

fn table(page: &Page, table: &Table, games: &GamesOfPairs) -> Value {
    let link = |game: GameId| page.link(Route::Game(GameNumber::Club(game)));
    let cell = |player: usize, opponent: usize| {
        let pair = (table.rows[player].name.clone(), table.rows[opponent].name.clone());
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
    let listed = games.iter().filter(|((one, other), _)| opponents == 0 && one < other);
    let mut listed: Vec<_> = listed
        .flat_map(|(pair, games)| games.iter().flatten().map(move |&game| (game, pair)))
        .collect();
    listed.sort_by_key(|&(game, _)| std::cmp::Reverse(game));
    let listed = listed.into_iter().take(MOST_LADDER_GAMES);
    context! {
        section => value(table.section),
        unfinished => table.unfinished,
        rows => rows.collect::<Vec<_>>(),
        games => listed.map(|(game, (one, other))| context! { number => game.to_string(), one, other, link => link(game) }).collect::<Vec<_>>(),
    }
}
