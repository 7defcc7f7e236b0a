//! What is asked of the archive, and what it answers.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{GameId, Handle, PlayerId, Side, Verdict};
use crate::notation::{Fact, RuleText};
use crate::rules::Game;

/// Written `#12` for a game of the club, and `#i12` for an imported one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameNumber {
    Club(GameId),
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
pub struct Page {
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
pub struct Standing {
    pub handle: String,
    pub rules: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub rating: Option<i32>,
    /// Too few games have been rated to trust the rating.
    pub provisional: bool,
}

/// The answer to a look-up by mail. Each case has a phrase of its name in `phrases/archive.txt`.
#[derive(Clone, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/archive", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Found {
    Search {
        page: Page,
        mine: bool,
    },
    Game {
        game: Listing,
        title: RuleText,
        has_ended: bool,
        /// How many turns are shown, if not all.
        after: Option<usize>,
        score: String,
        facts: Vec<Fact>,
        /// What the annotator says at this point.
        comment: Option<String>,
        #[serde(skip)]
        position: Game,
    },
    Pgn {
        games: usize,
        total: usize,
        file: Option<Attachment>,
        /// There was no room for those of the last games.
        lacks_annotations: bool,
    },
    Explored {
        title: RuleText,
        score: String,
        played: Exploration,
        #[serde(skip)]
        position: Game,
    },
    Ratings {
        rules: Option<String>,
        lists: Vec<Vec<Standing>>,
    },
    Player {
        handle: Handle,
        standings: Vec<Standing>,
    },
}

/// A PGN file.
#[derive(Clone, Serialize)]
pub struct Attachment {
    pub name: String,
    #[serde(skip)]
    pub text: String,
}

impl Found {
    pub fn board(&self) -> Option<&Game> {
        match self {
            Found::Game { position, .. } | Found::Explored { position, .. } => Some(position),
            _ => None,
        }
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        match self {
            Found::Pgn { file, .. } => file.as_ref(),
            _ => None,
        }
    }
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

impl fmt::Display for GameNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            GameNumber::Club(id) => id.fmt(f),
            GameNumber::Imported(number) => write!(f, "#i{number}"),
        }
    }
}

impl Serialize for GameNumber {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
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
