//! A player's record, and the rating lists.

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::listing;
use crate::model::{Handle, PlayerRecord, Viewer};
use crate::store::archive::{games, ratings};
use crate::store::club::players;
use crate::web::error::{Error, Result};
use crate::web::page::{PageContext, value};
use crate::web::route::{Outlet, Route};

const MOST_GAMES: u32 = 30;
const MOST_RATED: u32 = 200;
/// The size of a plot, in the units of its SVG.
const PLOT: (usize, i32) = (400, 100);

fn row(page: &PageContext, standing: &PlayerRecord) -> Result<Value> {
    let link = page.link(Route::Player(standing.handle.clone()));
    Ok(merge_maps([
        value(standing),
        context! { link, rules => listing::rules(page, &standing.rules)? },
    ]))
}

pub fn ratings(page: &PageContext) -> Result<String> {
    let mut lists = Vec::new();
    for rules in games::rule_sets(page.db, Viewer::Anyone)? {
        let best = ratings::best(page.db, &rules, MOST_RATED, Viewer::Anyone)?;
        lists.push(best.iter().map(|standing| row(page, standing)).collect::<Result<Vec<_>>>()?);
    }
    lists.retain(|list| !list.is_empty());
    lists.sort_by_key(|list| std::cmp::Reverse(list.len()));
    page.whole("ratings", context! { lists })
}

pub fn one(page: &PageContext, handle: &str) -> Result<String> {
    let player = players::by_handle(page.db, &Handle::parse(handle).ok_or(Error::Missing)?)?;
    let player = player.filter(|player| !player.stranger).ok_or(Error::Missing)?;
    let (handle, mut records) = (player.handle.as_str(), Vec::new());
    for standing in ratings::of_player(page.db, player.id, Viewer::Anyone)? {
        let plot = plot(&ratings::history(page.db, &standing.rules, player.id)?);
        records.push(merge_maps([row(page, &standing)?, context! { plot }]));
    }
    page.whole(
        "player",
        context! {
            handle, records,
            name => value(players::real_name(page.db, &player.handle)?),
            running => listing::running(page, Some(player.id), MOST_GAMES)?,
            finished => listing::latest(page, Some(player.id), MOST_GAMES)?,
            all_games => (page.links.outlet == Outlet::Server).then(|| page.links.with_query(Route::Games(1), &[("player", handle)])),
        },
    )
}

fn plot(ratings: &[i32]) -> Option<Value> {
    let (&low, &high) = (ratings.iter().min()?, ratings.iter().max()?);
    let gaps = Some(ratings.len() - 1).filter(|&gaps| gaps > 0)?;
    let point = |(at, rating): (usize, &i32)| {
        format!("{},{}", at * PLOT.0 / gaps, (high - rating) * PLOT.1 / (high - low).max(1))
    };
    let points: Vec<String> = ratings.iter().enumerate().map(point).collect();
    Some(
        context! { low, high, first => ratings[0], last => ratings[gaps], games => gaps, points => points.join(" ") },
    )
}
