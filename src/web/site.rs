//! A request to its reply.

use std::cell::OnceCell;
use std::sync::Arc;

use jiff::Timestamp;
use minijinja::context;

use super::assets;
use super::error::{Error, Result};
use super::links::Links;
use super::page::{Fields, PageContext};
use super::pages::{
    events, explore, game, games, home, invent, own_board, players, puzzle, rules, try_board,
};
use super::route::{Outlet, Route};
use super::settings::Settings;
use crate::phrases::{LanguageCode, Languages};
use crate::rules::Budget;
use crate::store::archive::Slot;
use crate::store::{self, Connection};

const HTML: &str = "text/html; charset=utf-8";

pub struct Site {
    db: Connection,
    settings: Settings,
    languages: Arc<Languages>,
    /// Of the visitor in hand.
    language: LanguageCode,
    outlet: Outlet,
    /// Sorted once for all the pages of an export.
    all_games: OnceCell<Vec<Slot>>,
}

pub struct Reply {
    pub status: u16,
    pub content_type: &'static str,
    pub body: String,
}

impl Site {
    pub fn new(
        db: Connection,
        settings: Settings,
        languages: Arc<Languages>,
        outlet: Outlet,
    ) -> Site {
        Site {
            db,
            language: settings.language.clone(),
            settings,
            languages,
            outlet,
            all_games: OnceCell::new(),
        }
    }

    /// Takes the first language of an `Accept-Language` that we have, or else the club's. Browsers list the best first.
    pub fn speak(&mut self, accepted: &str) {
        let tags = accepted
            .split(',')
            .filter(|entry| !entry.trim().ends_with("q=0"))
            .filter_map(|entry| entry.split(';').next());
        let mut names = tags.flat_map(|tag| [Some(tag), tag.split('-').next()]).flatten();
        let found = names.find_map(|name| self.languages.find(name)).map(|language| &language.code);
        self.language = found.unwrap_or(&self.settings.language).clone();
    }

    pub fn get(&self, path: &str, query: &str) -> Reply {
        self.answer(path, |page, route| self.read(page, route, &Fields::parse(query.as_bytes())))
    }

    /// What a board in a browser asks. Nothing is stored.
    pub fn post(&self, path: &str, body: &[u8], now: Timestamp) -> Reply {
        self.answer(path, |page, route| match route {
            Route::Try(name) => Ok((HTML, try_board::panel(page, &name, &Fields::parse(body))?)),
            Route::Puzzle(name) => Ok((HTML, puzzle::panel(page, &name, &Fields::parse(body))?)),
            Route::Play(game) => {
                Ok((HTML, own_board::panel(page, game, &Fields::parse(body), now)?))
            }
            _ => Err(Error::Missing),
        })
    }

    pub(super) fn at_one_moment<T>(&self, read: impl FnOnce() -> Result<T>) -> Result<T> {
        store::at_one_moment(&self.db, read)
    }

    /// A file of the export, and the pages that it links to.
    pub(super) fn file(&self, route: Route) -> Result<(String, Vec<Route>)> {
        let links = Links::from(&route.path(self.outlet), self.outlet);
        let (_, body) = self.read(&self.page(&links), route, &Fields::default())?;
        Ok((body, links.into_routes()))
    }

    /// All that a file is made from, if it is one that takes long to make.
    pub(super) fn sources(&self, route: &Route) -> Result<Option<String>> {
        let Route::Game(number) = *route else { return Ok(None) };
        let facts = game::Facts::of(&self.page(&Links::from("", self.outlet)), number)?;
        let words = self.languages.get(&self.language).digest;
        Ok(Some(format!("{facts:?} {:?} {words}", self.settings)))
    }

    fn all_games(&self, page: &PageContext) -> Result<&[Slot]> {
        if let Some(all) = self.all_games.get() {
            return Ok(all);
        }
        let all = games::newest_first(page)?;
        Ok(self.all_games.get_or_init(|| all))
    }

    fn answer(
        &self,
        path: &str,
        make: impl FnOnce(&PageContext, Route) -> Result<(&'static str, String)>,
    ) -> Reply {
        let links = Links::from(path, self.outlet);
        let page = self.page(&links);
        let made = self.at_one_moment(|| make(&page, Route::parse(path).ok_or(Error::Missing)?));
        let status = match made {
            Ok((content_type, body)) => return Reply { status: 200, content_type, body },
            Err(Error::Missing) => 404,
            Err(Error::TooMuchWork) => 413,
            Err(error) => {
                tracing::error!("a web page failed: {error}");
                500
            }
        };
        Reply {
            status,
            content_type: HTML,
            body: page.whole("error", context! { status }).unwrap_or_default(),
        }
    }

    fn page<'a>(&'a self, links: &'a Links) -> PageContext<'a> {
        let language = self.languages.get(&self.language);
        let letters = self.settings.letters.filter(|_| self.language == self.settings.language);
        PageContext {
            db: &self.db,
            settings: &self.settings,
            languages: &self.languages,
            language,
            letters: letters.unwrap_or_else(|| language.words.letters.parse().unwrap_or_default()),
            links,
            budget: Budget::new(Budget::FOR_A_REQUEST),
        }
    }

    fn read(
        &self,
        page: &PageContext,
        route: Route,
        query: &Fields,
    ) -> Result<(&'static str, String)> {
        let html = match route {
            Route::Home => home::page(page)?,
            Route::Games(number) => match self.outlet {
                Outlet::Server => games::search(page, number, query)?,
                Outlet::Files => games::part_of(page, self.all_games(page)?, number)?,
            },
            Route::Game(number) => game::Facts::of(page, number)?.page(page, query)?,
            Route::Pgn(number) => {
                return Ok(("application/x-chess-pgn; charset=utf-8", game::pgn(page, number)?));
            }
            Route::Event(name) => events::page(page, &name)?,
            Route::Player(handle) => players::one(page, &handle)?,
            Route::Ratings => players::ratings(page)?,
            Route::AllRules => rules::all(page)?,
            Route::Rules(name) => rules::one(page, &name)?,
            Route::Explore => explore::page(page, query)?,
            Route::Invent => invent::page(page, query)?,
            Route::Try(name) => try_board::shell(page, &name)?,
            Route::Puzzle(name) => puzzle::shell(page, &name)?,
            Route::Play(_) => own_board::shell(page)?,
            Route::Asset(name) => return assets::find(&name).ok_or(Error::Missing),
            Route::Robots => {
                let closed = if self.settings.index {
                    &["/explore", "/invent", "/try/", "/puzzle", "/play/", "/games?"][..]
                } else {
                    &["/"]
                };
                let lines: String =
                    closed.iter().map(|path| format!("Disallow: {path}\n")).collect();
                return Ok(("text/plain; charset=utf-8", format!("User-agent: *\n{lines}")));
            }
        };
        Ok((HTML, html))
    }
}
