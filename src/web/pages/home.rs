//! The first page.

use minijinja::context;

use super::{events, listing};
use crate::model::Filter;
use crate::web::error::Result;
use crate::web::page::Page;
use crate::web::route::Route;

const MOST_GAMES: u32 = 8;

pub fn page(page: &Page) -> Result<String> {
    let address = page.settings.address.as_str();
    page.whole(
        "home",
        context! {
            address,
            mailto => page.settings.address.mailto("help", "help"),
            try_it => page.link(Route::Try("bennekom".to_owned())),
            events => events::all(page)?,
            running => listing::running(page, None, MOST_GAMES)?,
            finished => listing::latest(page, &Filter::default(), MOST_GAMES as usize)?,
        },
    )
}
