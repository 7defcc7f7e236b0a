//! The list of games.

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::{listing, titles};
use crate::archive::{self, SearchError};
use crate::model::{Filter, Viewer};
use crate::store::archive::Slot;
use crate::store::archive::search::{self, Criteria};
use crate::web::error::Result;
use crate::web::page::{Fields, PageContext};
use crate::web::route::{Route, encoded};

const PAGE_LENGTH: usize = 50;
const MOST_RUNNING: u32 = 200;
const FILTERS: [&str; 10] = [
    "player", "white", "black", "variant", "event", "result", "since", "until", "opening",
    "position",
];

/// Which page of a list this is.
#[derive(Clone, Copy)]
struct Place {
    number: usize,
    pages: usize,
    total: usize,
}

impl Place {
    fn nearest(number: usize, total: usize) -> Place {
        let pages = total.div_ceil(PAGE_LENGTH);
        Place { number: number.min(pages).max(1), pages, total }
    }
}

/// With the form and its filters.
pub fn search(page: &PageContext, number: usize, query: &Fields) -> Result<String> {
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
    let place = Place::nearest(query.get("page").parse().unwrap_or(number), hits.len());
    let to_page = |other: usize| {
        if given.is_empty() {
            return page.link(Route::Games(other));
        }
        let (letters, other) = (letters.to_string(), other.to_string());
        let more = [("letters", &*letters), ("page", &other)];
        page.links.with_query(Route::Games(1), &[&given[..], &more].concat())
    };
    let form = context! {
        has_filters => true,
        query => Value::from_pairs(FILTERS.map(|key| (key, query.get(key)))),
        rule_sets => titles::of_finished_games(page)?,
        at_position => Some(query.get("position")).filter(|fen| !fen.is_empty()).map(encoded),
        fault,
    };
    let slots = archive::newest(hits, place.number, PAGE_LENGTH);
    let list = list(page, &slots, place, !given.is_empty(), to_page)?;
    page.whole("games", merge_maps([list, form]))
}

pub fn newest_first(page: &PageContext) -> Result<Vec<Slot>> {
    let hits = search::hits(page.db, &Criteria::default(), Viewer::Anyone)?;
    Ok(archive::newest(hits, 1, usize::MAX))
}

/// One page of `all`, with no form.
pub fn part_of(page: &PageContext, all: &[Slot], number: usize) -> Result<String> {
    let place = Place::nearest(number, all.len());
    let slots = all.chunks(PAGE_LENGTH).nth(place.number - 1).unwrap_or_default();
    let list = list(page, slots, place, false, |other| page.link(Route::Games(other)))?;
    let no_form = context! { has_filters => false, at_position => (), fault => () };
    page.whole("games", merge_maps([list, no_form]))
}

fn list(
    page: &PageContext,
    slots: &[Slot],
    Place { number, pages, total }: Place,
    is_filtered: bool,
    to_page: impl Fn(usize) -> Value,
) -> Result<Value> {
    let most_running = if number == 1 && !is_filtered { MOST_RUNNING } else { 0 };
    Ok(context! {
        is_filtered, total, number, pages,
        running => listing::running(page, None, most_running)?,
        finished => listing::finished(page, slots)?,
        newer => (number > 1).then(|| to_page(number - 1)),
        older => (number < pages).then(|| to_page(number + 1)),
    })
}
