//! The list of games, and one game.

use minijinja::{Value, context};

use super::{events, listing};
use crate::archive::{self, SearchError};
use crate::model::{Filter, GameNumber, Viewer};
use crate::store::archive::games::{self as archived, Archived};
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, Page, value};
use crate::web::replay;
use crate::web::route::{Outlet, Route};

const PAGE_LENGTH: usize = 50;
const MOST_RUNNING: u32 = 200;
const FILTERS: [&str; 10] = [
    "player", "white", "black", "variant", "event", "result", "since", "until", "opening",
    "position",
];

pub fn list(page: &Page, number: usize, query: &Fields) -> Result<String> {
    let number = query.get("page").parse().unwrap_or(number).max(1);
    let given: Vec<(&str, &str)> = FILTERS
        .into_iter()
        .map(|key| (key, query.get(key)))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let filter = Filter::of_pairs(given.iter().copied()).map_err(SearchError::from);
    let (hits, fault) = match filter.and_then(|filter| {
        archive::find(page.db, &filter, page.settings.letters, Viewer::Anyone, &page.budget)
    }) {
        Ok(hits) => (hits, None),
        Err(SearchError::Filter(why)) => (Vec::new(), Some(page.words(why)?)),
        Err(SearchError::Store(error)) => return Err(error.into()),
    };
    let (total, pages) = (hits.len(), hits.len().div_ceil(PAGE_LENGTH));
    let to_page = |other: usize| match given.is_empty() {
        true => page.link(Route::Games(other)),
        false => page
            .links
            .with_query(Route::Games(1), &[&given[..], &[("page", &other.to_string())]].concat()),
    };
    let running = if number == 1 && given.is_empty() {
        listing::running(page, None, MOST_RUNNING)?
    } else {
        Vec::new()
    };
    page.whole(
        "games",
        context! {
            has_filters => page.links.outlet == Outlet::Server,
            is_filtered => !given.is_empty(),
            query => Value::from_pairs(FILTERS.map(|key| (key, query.get(key)))),
            rule_sets => archived::rule_sets(page.db, Viewer::Anyone)?,
            fault, total, number, pages, running,
            finished => listing::finished(page, hits, number, PAGE_LENGTH)?,
            newer => (number > 1).then(|| to_page(number - 1)),
            older => (number < pages).then(|| to_page(number + 1)),
        },
    )
}

fn public_game(page: &Page, number: GameNumber) -> Result<Archived> {
    archive::game(page.db, number, Viewer::Anyone, &page.budget)?.ok_or(Error::Missing)
}

/// It is replayed from its public score, so no secret of a running game can show.
pub fn one(page: &Page, number: GameNumber) -> Result<String> {
    let archived = public_game(page, number)?;
    let (game, annotations) =
        (archive::replay(&archived)?, archive::annotations(page.db, &archived)?);
    let tag = |name| archived.tags.get(name).filter(|text| !["", "?", "-"].contains(text));
    let event = tag("Event").filter(|event| !event.ends_with(&number.to_string()));
    page.whole(
        "game",
        context! {
            number => number.to_string(),
            white => listing::player(page, number, archived.tags.or_unknown("White")),
            black => listing::player(page, number, archived.tags.or_unknown("Black")),
            result => archived.tags.or_unknown("Result"),
            is_running => archived.is_running(),
            reason => game.outcome().map(|outcome| value(outcome.reason)),
            termination => tag("Termination"),
            date => tag("Date").map(listing::date),
            event => event.map(|name| Result::Ok(context! { name, link => events::link(page, number, name)? })).transpose()?,
            round => tag("Round"),
            rules => listing::rules(page, &archived.rules)?,
            pgn => page.link(Route::Pgn(number)),
            replay => replay::of(page, &game, |turns| annotations.as_ref()?.comment_after(turns))?,
        },
    )
}

pub fn pgn(page: &Page, number: GameNumber) -> Result<String> {
    let game = public_game(page, number)?;
    Ok(archive::annotated_pgn(page.db, &game)?.map_or_else(|| archive::pgn(page.db, &game), Ok)?)
}
