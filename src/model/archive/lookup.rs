//! What is asked of the archive, and what it answers.

use serde::Serialize;
use std::str::FromStr;

use crate::model::{GameId, PlayerId, Side, Verdict};

/// Written `#12` for a game of the club, and `#i12` for an imported one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum GameNumber {
    #[strum(to_string = "{0}")]
    Club(GameId),
    #[strum(to_string = "#i{0}")]
    Imported(u32),
}

/// Who asks. A private game exists only for its players and the operator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Anyone,
    Player(PlayerId),
    Operator,
}

/// One line in a list of games. `archive search --json` shows these fields.
#[derive(Clone, Debug, Serialize)]
pub struct Listing {
    pub number: GameNumber,
    pub white: String,
    pub black: String,
    pub result: String,
    pub date: String,
    pub event: String,
    pub variant: String,
    pub turns: u32,
}

/// Some of the games that a search found, the newest first.
#[derive(Clone, Debug, Serialize)]
pub struct SearchPage {
    pub total: usize,
    pub page: usize,
    pub pages: usize,
    pub games: Vec<Listing>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub games: u32,
    pub white_wins: u32,
    pub draws: u32,
    pub black_wins: u32,
}

/// What was played in a position.
#[derive(Clone, Debug, Serialize)]
pub struct Exploration {
    pub tally: Tally,
    /// The commonest first.
    pub next: Vec<(String, Tally)>,
    /// How many rarer turns are left out.
    pub more: usize,
}

/// How a player has done under one rule set.
#[derive(Clone, Debug, Serialize)]
pub struct PlayerRecord {
    pub handle: String,
    pub rules: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub rating: Option<i32>,
    /// Too few games have been rated to trust the rating.
    pub provisional: bool,
}

impl GameNumber {
    pub fn in_club(self) -> Option<GameId> {
        match self {
            GameNumber::Club(id) => Some(id),
            GameNumber::Imported(_) => None,
        }
    }

    pub fn parse(text: &str) -> Option<GameNumber> {
        let bare = text.strip_prefix('#').unwrap_or(text);
        match bare.strip_prefix(['i', 'I']) {
            Some(digits) => {
                digits.parse().ok().filter(|&number| number > 0).map(GameNumber::Imported)
            }
            None => GameId::parse(&format!("#{bare}")).map(GameNumber::Club),
        }
    }
}

impl FromStr for GameNumber {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameNumber, &'static str> {
        GameNumber::parse(text).ok_or("no game's number")
    }
}

impl Tally {
    pub fn add(&mut self, verdict: Verdict) {
        self.games += 1;
        match verdict {
            Verdict::Win(Side::White) => self.white_wins += 1,
            Verdict::Win(Side::Black) => self.black_wins += 1,
            Verdict::Draw => self.draws += 1,
            Verdict::NoResult => {}
        }
    }
}
