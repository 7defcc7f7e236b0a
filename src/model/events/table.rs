//! The standings of an event, as data.

use serde::{Deserialize, Serialize};

use crate::model::{GameId, Section};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tiebreak {
    Wins,
    /// Sonneborn-Berger: the points of those whom one beat, and half of those with whom one drew.
    Sb,
    /// The points in the games among those who are level.
    Mutual,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Standings {
    pub event: String,
    pub is_ladder: bool,
    pub tiebreaks: Vec<Tiebreak>,
    /// One for each section.
    pub tables: Vec<Table>,
    /// Those who have joined, and wait for their section to start.
    pub waiting: Vec<String>,
    /// Only a match has one.
    pub sheet: Option<MatchSheet>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "phrases/tables", rename = "sheet")]
pub struct MatchSheet {
    pub teams: Vec<TeamScore>,
    pub boards: Vec<BoardResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TeamScore {
    pub name: String,
    pub points: f64,
    /// In the order of the boards.
    pub players: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoardResult {
    /// A game that `event pair` added has none.
    pub board: Option<usize>,
    pub game: Option<GameId>,
    pub white: String,
    pub black: String,
    /// Nothing until it is over.
    pub result: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "phrases/tables", rename = "table")]
pub struct Table {
    /// Such as `1998`, where imported games of several editions have one `Event`.
    pub edition: Option<String>,
    /// Only where the event has several, or may get them.
    pub section: Option<Section>,
    /// The best first.
    pub rows: Vec<TableRow>,
    /// How many games are running or still to start.
    pub unfinished: usize,
    /// The results of each row's player against each row's. There is none for a ladder, a match or a huge field.
    pub crosstable: Option<Vec<Vec<Vec<Mark>>>>,
}

/// Points come in quarters, which an `f64` holds exactly.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TableRow {
    /// A member's handle, or the name in imported games.
    pub name: String,
    /// The real name, where there is one.
    pub display_name: String,
    /// Players who are level share it. On a ladder it is the rung.
    pub rank: usize,
    pub points: f64,
    /// Games with a result, forfeits included.
    pub played: u32,
    pub wins: u32,
    pub sonneborn_berger: f64,
    pub withdrawn: bool,
}

/// One game in a crosstable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Won,
    Drawn,
    Lost,
    WonByForfeit,
    LostByForfeit,
    NoResult,
    Unfinished,
}

impl Tiebreak {
    /// The order of the ICCF.
    pub const USUAL: [Tiebreak; 3] = [Tiebreak::Wins, Tiebreak::Sb, Tiebreak::Mutual];

    /// Reads `sb,wins`, or `none`.
    pub fn parse_list(text: &str) -> Option<Vec<Tiebreak>> {
        let (text, mut list) = (text.trim().to_lowercase(), Vec::new());
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            let tiebreak = match word {
                "wins" => Tiebreak::Wins,
                "sb" | "sonneborn-berger" => Tiebreak::Sb,
                "mutual" => Tiebreak::Mutual,
                _ => return (text == "none").then(Vec::new),
            };
            list.extend((!list.contains(&tiebreak)).then_some(tiebreak));
        }
        (!list.is_empty()).then_some(list)
    }
}
