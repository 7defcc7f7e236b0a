//! The list of games, and one game.

use minijinja::{Value, context};

use super::{ending, events, listing, titles};
use crate::archive::{self, SearchError};
use crate::model::{Filter, GameNumber, Viewer};
use crate::notation;
use crate::rules::Game;
use crate::store::archive::games::Archived;
use crate::store::archive::results;
use crate::web::error::{Error, Result};
use crate::web::page::{Fields, PageContext};
use crate::web::replay;
use crate::web::route::{Outlet, Route, encoded};

const PAGE_LENGTH: usize = 50;
const MOST_RUNNING: u32 = 200;
const FILTERS: [&str; 10] = [
    "player", "white", "black", "variant", "event", "result", "since", "until", "opening",
    "position",
];

pub fn list(page: &PageContext, number: usize, query: &Fields) -> Result<String> {
    let (variant, letters) = (titles::to_name(page, query.get("variant"))?, page.letters_of(query));
    let given: Vec<(&str, &str)> = FILTERS
        .into_iter()
        .map(|key| (key, if key == "variant" { &variant } else { query.get(key) }))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let filter = Filter::of_pairs(given.iter().copied()).map_err(SearchError::from);
    let found =
        filter.and_then(|it| archive::find(page.db, &it, letters, Viewer::Anyone, &page.budget));
    let (hits, fault) = match found {
        Ok(hits) => (hits, None),
        Err(SearchError::Filter(why)) => (Vec::new(), Some(page.words(why)?)),
        Err(SearchError::Store(error)) => return Err(error.into()),
    };
    let (total, pages) = (hits.len(), hits.len().div_ceil(PAGE_LENGTH));
    let number = query.get("page").parse().unwrap_or(number).min(pages).max(1);
    let to_page = |other: usize| {
        if given.is_empty() {
            return page.link(Route::Games(other));
        }
        let (letters, other) = (letters.to_string(), other.to_string());
        let more = [("letters", &*letters), ("page", &other)];
        page.links.with_query(Route::Games(1), &[&given[..], &more].concat())
    };
    let running = if number == 1 && given.is_empty() {
        listing::running(page, None, MOST_RUNNING)?
    } else {
        Vec::new()
    };
    let has_filters = page.links.outlet == Outlet::Server;
    page.whole(
        "games",
        context! {
            has_filters,
            is_filtered => !given.is_empty(),
            query => Value::from_pairs(FILTERS.map(|key| (key, query.get(key)))),
            rule_sets => has_filters.then(|| titles::of_finished_games(page)).transpose()?,
            at_position => Some(query.get("position")).filter(|fen| !fen.is_empty()).map(encoded),
            fault, total, number, pages, running,
            finished => listing::finished(page, archive::newest(hits, number, PAGE_LENGTH))?,
            newer => (number > 1).then(|| to_page(number - 1)),
            older => (number < pages).then(|| to_page(number + 1)),
        },
    )
}

fn public_game(page: &PageContext, number: GameNumber) -> Result<Archived> {
    archive::game(page.db, number, Viewer::Anyone, &page.budget)?.ok_or(Error::Missing)
}

/// It is replayed from its public score, so no secret of a running game can show.
pub fn one(page: &PageContext, number: GameNumber, query: &Fields) -> Result<String> {
    let archived = public_game(page, number)?;
    let game = archive::replay(&archived)?;
    let annotations = archive::annotations(page.db, &archived)?.unwrap_or_default();
    let tag = |name| archived.tags.get(name).filter(|text| !["", "?", "-"].contains(text));
    let event = tag("Event").filter(|event| !event.ends_with(&number.to_string()));
    let ending = match number.in_club() {
        Some(id) => results::ending(page.db, id)?.map(|it| ending::of_club_game(&game, it)),
        None => Some(ending::of_import(&game, &archived.tags)),
    };
    page.whole(
        "game",
        context! {
            number => number.to_string(),
            white => listing::player(page, number, archived.tags.or_unknown("White")),
            black => listing::player(page, number, archived.tags.or_unknown("Black")),
            ending,
            date => tag("Date").map(listing::date),
            event => event.map(|name| Result::Ok(context! { name, link => events::link(page, number, name)? })).transpose()?,
            round => tag("Round"),
            rules => listing::rules(page, &archived.rules)?,
            pgn => page.link(Route::Pgn(number)),
            opens_at => turns_to(&game, query.get("position")),
            replay => replay::of(page, &game, &annotations)?,
        },
    )
}

/// After how many turns the game first had this position.
fn turns_to(game: &Game, fen: &str) -> Option<usize> {
    let wanted = notation::hash_of_fen(fen).ok()?;
    let positions =
        game.played().map(|(state, _)| state).chain([game.state()]).map(|it| it.position());
    positions.map(|it| it.board.hash(it.side)).position(|hash| hash == wanted)
}

pub fn pgn(page: &PageContext, number: GameNumber) -> Result<String> {
    let game = public_game(page, number)?;
    Ok(archive::annotated_pgn(page.db, &game)?.map_or_else(|| archive::pgn(page.db, &game), Ok)?)
}
