//! Which games a search is about.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::model::{Side, Verdict};
use crate::notation::{self, FenError, ScoreError};
use crate::phrases::english;
use crate::rules::{RuleSet, RuleSetError};

const KEYS: [&str; 11] = [
    "player", "white", "black", "variant", "event", "result", "since", "until", "opening",
    "position", "page",
];
const MOST_NAMES: usize = 4;

/// A game must meet every condition that is given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// In lower case, each with the side that it must have played, if that matters.
    pub names: Vec<(Option<Side>, String)>,
    /// Leaves out the club's own games.
    pub is_imported: bool,
    pub rules: Option<RuleSet>,
    /// The whole `Event` tag, in any letter case.
    pub event: Option<String>,
    pub result: Option<Verdict>,
    pub since: Option<Day>,
    pub until: Option<Day>,
    /// As written: what the turns mean depends on each game's rules.
    pub opening: Option<String>,
    /// The hash of a placement and a side to move.
    pub position: Option<u64>,
    /// Counted from 1.
    pub page: Option<usize>,
}

/// A date as the number YYYYMMDD, with zeros for what is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "phrases/filters", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[error("{}", english(self))]
pub enum BadFilter {
    Unknown { word: String, keys: &'static [&'static str] },
    Repeated { key: &'static str },
    NoValue { key: &'static str },
    BadDate { key: &'static str },
    BadResult,
    BadPage,
    BadVariant { why: RuleSetError },
    BadOpening { why: ScoreError },
    BadPosition { why: FenError },
}

impl Filter {
    /// Stands for the player who asks. No handle can be this.
    pub const ME: &str = "me";

    /// Reads `player=bob opening=e4 e5`. A value runs on to the next key, and may be in quotes.
    pub fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Filter, BadFilter> {
        let mut pairs: Vec<(&'static str, String)> = Vec::new();
        for word in words {
            let known = word.split_once('=').and_then(|(key, value)| {
                Some((KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(key))?, value))
            });
            match (pairs.last_mut(), known) {
                (Some((key, value)), _) if goes_on(key, value, word) => {
                    value.extend([" ", word]);
                }
                (_, Some((key, value))) => pairs.push((key, value.to_owned())),
                _ => {
                    return Err(BadFilter::Unknown {
                        word: word.chars().filter(|c| !c.is_control()).take(40).collect(),
                        keys: &KEYS,
                    });
                }
            }
        }
        Filter::of_pairs(pairs.iter().map(|(key, value)| (*key, value.as_str())))
    }

    /// Each key is one of those that [`Filter::parse`] knows.
    pub fn of_pairs<'a>(
        pairs: impl Iterator<Item = (&'static str, &'a str)>,
    ) -> Result<Filter, BadFilter> {
        let mut filter = Filter::default();
        for (key, value) in pairs {
            filter.add(key, value.trim_matches(['"', ' ']))?;
        }
        Ok(filter)
    }

    /// The asker's own games, if it has no condition.
    pub fn or_mine(self) -> Filter {
        let everything = Filter { page: self.page, ..Filter::default() };
        if self == everything {
            Filter { names: vec![(None, Filter::ME.to_owned())], ..self }
        } else {
            self
        }
    }

    /// Whether it asks for all of the asker's games and no others.
    pub fn is_mine(&self) -> bool {
        *self == Filter { page: self.page, ..Filter::default() }.or_mine()
    }

    pub fn names_me(&self) -> bool {
        self.names.iter().any(|(_, name)| name == Filter::ME)
    }

    fn add(&mut self, key: &'static str, value: &str) -> Result<(), BadFilter> {
        let days = || Day::span(value).ok_or(BadFilter::BadDate { key });
        let was_given = match key {
            _ if value.is_empty() => return Err(BadFilter::NoValue { key }),
            "variant" => self
                .rules
                .replace(value.parse().map_err(|why| BadFilter::BadVariant { why })?)
                .is_some(),
            "result" => {
                let verdict = verdict(value).ok_or(BadFilter::BadResult)?;
                self.result.replace(verdict).is_some()
            }
            "event" => self.event.replace(value.to_owned()).is_some(),
            "since" => self.since.replace(days()?.start().widened()).is_some(),
            "until" => self.until.replace(*days()?.end()).is_some(),
            "opening" => self.opening.replace(value.to_owned()).is_some(),
            "position" => {
                let hash =
                    notation::hash_of_fen(value).map_err(|why| BadFilter::BadPosition { why })?;
                self.position.replace(hash).is_some()
            }
            "page" => {
                let page = value.parse().ok().filter(|&page| page > 0);
                self.page.replace(page.ok_or(BadFilter::BadPage)?).is_some()
            }
            _ => {
                let side = [("white", Side::White), ("black", Side::Black)];
                let side = side.into_iter().find(|(name, _)| *name == key).map(|(_, side)| side);
                self.names.push((side, value.to_lowercase()));
                self.names.len() > MOST_NAMES
            }
        };
        if was_given { Err(BadFilter::Repeated { key }) } else { Ok(()) }
    }
}

/// Whether the word belongs to the value before it, as in `variant=echo black=rookies`.
fn goes_on(key: &str, value: &str, word: &str) -> bool {
    let Some((word_key, _)) = word.split_once('=') else { return true };
    let is_key = KEYS.iter().any(|known| known.eq_ignore_ascii_case(word_key));
    value.matches('"').count() == 1
        || key == "variant" && format!("{value} {word}").parse::<RuleSet>().is_ok()
        || ["opening", "position"].contains(&key) && !is_key
}

/// Reads a result as PGN writes it, or in a word.
pub fn verdict(text: &str) -> Option<Verdict> {
    match text.to_lowercase().as_str() {
        "1-0" | "white" => Some(Verdict::Win(Side::White)),
        "0-1" | "black" => Some(Verdict::Win(Side::Black)),
        "1/2-1/2" | "1/2" | "½-½" | "draw" => Some(Verdict::Draw),
        "*" | "none" | "void" => Some(Verdict::NoResult),
        _ => None,
    }
}

impl Day {
    /// As much as can be read of a PGN date like `1984.07.??`.
    pub fn of_tag(date: &str) -> Day {
        let [year, month, day] = notation::pgn::read_date(date).unwrap_or_default();
        Day(year * 10_000 + month * 100 + day)
    }

    /// An unknown month or day counts as the first, so `1984.??.??` is not before 1 January.
    fn widened(self) -> Day {
        match (self.0 % 10_000, self.0 % 100) {
            (rest @ (100 | 101), _) | (_, rest @ 1) => Day(self.0 - rest),
            _ => self,
        }
    }

    /// The days of a year, a month or one day.
    fn span(text: &str) -> Option<RangeInclusive<Day>> {
        let numbers = text.split(['.', '-', '/']).map(|number| number.parse::<u32>().ok());
        let (first, length) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [year @ 1000..=9999] => (year * 10_000, 9999),
            [year @ 1000..=9999, month @ 1..=12] => (year * 10_000 + month * 100, 99),
            [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => {
                (year * 10_000 + month * 100 + day, 0)
            }
            _ => return None,
        };
        Some(Day(first)..=Day(first + length))
    }
}
