//! Lists of games.

use minijinja::{Value, context};

use crate::archive;
use crate::model::{GameNumber, Listing, PlayerId};
use crate::notation;
use crate::rules::RuleSet;
use crate::store::archive::games as archived;
use crate::store::archive::{Slot, results};
use crate::store::club::games;
use crate::web::error::Result;
use crate::web::page::PageContext;
use crate::web::route::Route;

/// A name, with a link if it is a member's.
pub fn player(page: &PageContext, game: GameNumber, name: &str) -> Value {
    context! { name, link => game.in_club().map(|_| page.link(Route::Player(name.to_owned()))) }
}

/// The title of a rule set, and a link to its rules.
pub fn rules(page: &PageContext, name: &str) -> Result<Value> {
    let Ok(rules) = name.parse::<RuleSet>() else { return Ok(context! { name, link => () }) };
    Ok(
        context! { name => page.words(notation::title(&rules))?, link => page.link(Route::Rules(rules.to_string())) },
    )
}

/// PGN's `2027.01.??` as `2027-01`.
pub fn date(tag: &str) -> String {
    tag.split('.').take_while(|part| !part.contains('?')).collect::<Vec<_>>().join("-")
}

/// A running game has no result, and a void one has `*`.
fn row(page: &PageContext, game: Listing, is_running: bool) -> Result<Value> {
    Ok(context! {
        number => game.number.to_string(),
        link => page.link(Route::Game(game.number)),
        white => player(page, game.number, &game.white),
        black => player(page, game.number, &game.black),
        result => (!is_running).then_some(game.result),
        date => date(&game.date),
        rules => rules(page, &game.variant)?,
    })
}

pub fn finished(page: &PageContext, slots: &[Slot]) -> Result<Vec<Value>> {
    let row = |&slot| row(page, archive::listing(archived::load(page.db, slot)?), false);
    slots.iter().map(row).collect()
}

/// The club's games or one player's that ended last, each with that day.
pub fn latest(page: &PageContext, player: Option<PlayerId>, most: u32) -> Result<Vec<Value>> {
    let row = |slot| {
        let game = archived::load(page.db, slot)?;
        let date = game.tags.or_unknown("EndDate").to_owned();
        row(page, Listing { date, ..archive::listing(game) }, false)
    };
    results::latest(page.db, player, most)?.into_iter().map(row).collect()
}

pub fn running(page: &PageContext, player: Option<PlayerId>, most: u32) -> Result<Vec<Value>> {
    let games = games::public_running(page.db, player, most)?;
    games.into_iter().map(|game| row(page, game, true)).collect()
}
