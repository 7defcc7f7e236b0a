//! The pages, and where each one is.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sha2::{Digest, Sha256};

use crate::model::{GameId, GameNumber};

const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// File systems take 255 bytes, and `.html` follows.
const LONGEST_FILE_NAME: usize = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlet {
    Server,
    Files,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    /// With the number of the page, from 1.
    Games(usize),
    Game(GameNumber),
    Pgn(GameNumber),
    Event(String),
    Player(String),
    Ratings,
    AllRules,
    Rules(String),
    Explore,
    Invent,
    Try(String),
    Puzzle(String),
    Play(GameId),
    Asset(String),
    Robots,
}

impl Route {
    pub fn parse(path: &str) -> Option<Route> {
        let path = path.trim_matches('/');
        let (folder, name) = path.split_once('/').unwrap_or((path, ""));
        let name = percent_decode_str(name).decode_utf8().ok()?.into_owned();
        Some(match (folder, name.is_empty()) {
            ("", true) => Route::Home,
            ("games", true) => Route::Games(1),
            ("ratings", true) => Route::Ratings,
            ("rules", true) => Route::AllRules,
            ("explore", true) => Route::Explore,
            ("invent", true) => Route::Invent,
            ("robots.txt", true) => Route::Robots,
            ("games", false) => match name.strip_suffix(".pgn") {
                Some(number) => Route::Pgn(GameNumber::parse(number)?),
                None => Route::Game(GameNumber::parse(&name)?),
            },
            ("events", false) => Route::Event(name),
            ("players", false) => Route::Player(name),
            ("rules", false) => Route::Rules(name.replace('+', " ")),
            ("try", false) => Route::Try(name.replace('+', " ")),
            ("puzzle", true) => Route::Puzzle("chess".to_owned()),
            ("puzzle", false) => Route::Puzzle(name.replace('+', " ")),
            ("play", false) => Route::Play(GameNumber::parse(&name)?.in_club()?),
            ("assets", false) => Route::Asset(name),
            _ => return None,
        })
    }

    /// From the top of the site. It needs no escaping in HTML.
    pub fn path(&self, outlet: Outlet) -> String {
        let (is_file, digits) =
            (outlet == Outlet::Files, |number: &GameNumber| number.to_string().replace('#', ""));
        let named = |folder: &str, name: &str| match outlet {
            Outlet::Server => format!("{folder}/{}", encoded(name)),
            Outlet::Files => format!("{folder}/{}.html", file_name(name)),
        };
        let either = |served: &str, file: &str| if is_file { file } else { served }.to_owned();
        match self {
            Route::Home => either("", "index.html"),
            Route::Games(1) => either("games", "games/index.html"),
            Route::Games(page) => {
                either(&format!("games?page={page}"), &format!("games/page-{page}.html"))
            }
            Route::Game(number) => named("games", &digits(number)),
            Route::Pgn(number) => format!("games/{}.pgn", digits(number)),
            Route::Event(name) if is_file => named("events", &name.to_lowercase()),
            Route::Event(name) => named("events", name),
            Route::Player(handle) => named("players", handle),
            Route::Ratings => either("ratings", "ratings.html"),
            Route::AllRules => either("rules", "rules/index.html"),
            Route::Rules(name) => named("rules", name),
            Route::Explore => "explore".to_owned(),
            Route::Invent => "invent".to_owned(),
            Route::Try(name) => named("try", name),
            Route::Puzzle(name) => named("puzzle", name),
            Route::Play(game) => format!("play/{}", game.0),
            Route::Asset(name) => format!("assets/{name}"),
            Route::Robots => "robots.txt".to_owned(),
        }
    }

    pub fn needs_server(&self) -> bool {
        matches!(
            self,
            Route::Explore
                | Route::Invent
                | Route::Try(_)
                | Route::Puzzle(_)
                | Route::Play(_)
                | Route::Robots
        )
    }
}

pub fn encoded(text: &str) -> String {
    utf8_percent_encode(text, ENCODED).to_string()
}

/// Any name becomes one that every file system takes, and keeps apart from the others.
fn file_name(name: &str) -> String {
    let escaped = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' => char::from(byte).to_string(),
        _ => format!("_{byte:02x}"),
    };
    let whole: String = name.bytes().map(escaped).collect();
    if whole.len() <= LONGEST_FILE_NAME {
        return whole;
    }
    let digest: String = Sha256::digest(&whole)[..8].iter().map(|it| format!("{it:02x}")).collect();
    format!("{}.{digest}", &whole[..LONGEST_FILE_NAME / 2])
}
