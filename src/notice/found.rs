//! What the archive answers by mail.

use serde::Serialize;

use crate::model::{Exploration, Handle, Listing, PlayerRecord, SearchPage};
use crate::notation::{Fact, RuleText};
use crate::rules::Game;

/// The answer to a look-up by mail. Each case has a phrase of its name in `phrases/archive.txt`.
#[derive(Clone, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/archive", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Found {
    Search {
        page: SearchPage,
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
        lists: Vec<Vec<PlayerRecord>>,
    },
    Player {
        handle: Handle,
        standings: Vec<PlayerRecord>,
    },
}

/// A PGN file.
#[derive(Clone, Serialize)]
pub struct Attachment {
    pub name: String,
    #[serde(skip)]
    pub text: String,
}
