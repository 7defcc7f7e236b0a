//! The first page.

use minijinja::{Value, context};

use super::{events, listing, puzzle};
use crate::archive;
use crate::model::Viewer;
use crate::notation::{self, Language};
use crate::rules::Game;
use crate::store::archive::search::{self, Criteria};
use crate::web::arrows;
use crate::web::board::BoardView;
use crate::web::error::{Error, Result};
use crate::web::page::{PageContext, value};
use crate::web::route::Route;

const MOST_GAMES: u32 = 8;
/// The board on the first page shows a turn of two moves.
const SHOWN: (&str, &str) = ("bennekom", "1. e4 Nc6,Nd4 2. Bc4,Bb3 Nf6,Nxe4");

pub fn page(page: &PageContext) -> Result<String> {
    let opponent = if page.settings.has_house { "house" } else { "anyone" };
    page.whole(
        "home",
        context! {
            address => page.settings.address.as_str(),
            is_members_only => page.settings.is_members_only,
            has_house => page.settings.has_house,
            mailto => page.mail_with(&format!("challenge {opponent}")),
            try_it => page.link(Route::Try(SHOWN.0.to_owned())),
            shown => shown(page)?,
            puzzle => puzzle::sample(page)?,
            events => events::all(page)?,
            running => listing::running(page, None, MOST_GAMES)?,
            finished => recent(page)?,
        },
    )
}

fn shown(page: &PageContext) -> Result<Value> {
    let mut game = Game::new(&SHOWN.0.parse().map_err(|_| Error::Missing)?);
    notation::play_score(&mut game, SHOWN.1, Language::En).map_err(|_| Error::Missing)?;
    Ok(context! {
        board => value(BoardView::of(&game)),
        arrows => value(arrows::of_last_turn(&game)),
        description => page.words(notation::describe(&game))?,
        rules => listing::rules(page, SHOWN.0)?,
        rule => page.words(notation::one_line(game.rules()))?,
    })
}

/// Imported games stand in until one of the club's has ended.
fn recent(page: &PageContext) -> Result<Vec<Value>> {
    let own = listing::latest(page, None, MOST_GAMES)?;
    if !own.is_empty() {
        return Ok(own);
    }
    let hits = search::hits(page.db, &Criteria::default(), Viewer::Anyone)?;
    listing::finished(page, &archive::newest(hits, 1, MOST_GAMES as usize))
}
