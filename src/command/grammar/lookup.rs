//! The commands that ask the archive.

use serde::{Deserialize, Serialize};

use super::challenge;
use super::properties::{AFTER_GAMES, PUBLIC_LIST, Properties};
use super::written::{Parsed, Written};
use crate::model::{Filter, GameNumber, Handle};
use crate::notation::{self, Language, Shape};
use crate::notice::Rejection;
use crate::rules::RuleSet;

/// A game's name, and every option that it can have.
const MOST_WORDS_OF_RULES: usize = 16;
/// What is longer and names no game is a sentence.
const MOST_WORDS_OF_A_SLIP: usize = 3;

pub const PAGES: &[&str] = &["search", "show", "pgn", "explore", "ratings", "player"];

/// A game that is not named is the one in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lookup {
    Search(Box<Filter>),
    Show {
        game: Option<GameNumber>,
        turns: Option<usize>,
    },
    PgnOfGame(Option<GameNumber>),
    PgnOfSearch(Box<Filter>),
    /// All of the writer's own.
    PgnOfRunning,
    Explore {
        rules: RuleSet,
        turns: String,
    },
    Ratings(Option<RuleSet>),
    Player(Handle),
}

impl Lookup {
    pub fn properties(&self) -> Properties {
        match self {
            Lookup::Search(filter) | Lookup::PgnOfSearch(filter) if filter.names_me() => {
                AFTER_GAMES
            }
            Lookup::PgnOfRunning => AFTER_GAMES,
            _ => PUBLIC_LIST,
        }
    }
}

pub fn parse(line: &Written) -> Parsed<Lookup> {
    let rest =
        if ["show", "pgn"].contains(&&*line.verb) { &line.numbered_rest() } else { line.rest };
    let words: Vec<&str> = rest.split_whitespace().collect();
    Some(match (&*line.verb, &words[..]) {
        ("search", _) => filter(&words)?.map(Lookup::Search),
        ("show", _) => Ok(show(&words)?),
        ("pgn", []) => Ok(Lookup::PgnOfGame(None)),
        ("pgn", [word]) if word.eq_ignore_ascii_case("running") => Ok(Lookup::PgnOfRunning),
        ("pgn", [game]) if GameNumber::parse(game).is_some() => {
            Ok(Lookup::PgnOfGame(GameNumber::parse(game)))
        }
        ("pgn", _) => filter(&words)?.map(Lookup::PgnOfSearch),
        ("explore", [_, ..]) => explore(&words, line.letters)?,
        ("ratings", []) => Ok(Lookup::Ratings(None)),
        ("ratings", _) => rules(&words)?.map(Some).map(Lookup::Ratings),
        ("player", [handle]) => Ok(Lookup::Player(Handle::parse(handle)?)),
        _ => return None,
    })
}

/// With no condition it is about the sender's own games. A lone word is a player's name.
fn filter(words: &[&str]) -> Option<Result<Box<Filter>, Rejection>> {
    let filter = match words {
        [name] if !name.contains('=') => Filter::parse(["player=", name]),
        [first, ..] if !first.contains('=') => return None,
        _ => Filter::parse(words.iter().copied()).map(Filter::or_mine),
    };
    Some(filter.map(Box::new).map_err(|why| Rejection::BadFilter { why }))
}

fn show(words: &[&str]) -> Option<Lookup> {
    let is_count = |word: &str| word.eq_ignore_ascii_case("turn");
    let (game, rest) = match words {
        [first, rest @ ..] if !is_count(first) => (Some(GameNumber::parse(first)?), rest),
        _ => (None, words),
    };
    let turns = match rest {
        [] => None,
        [number] => Some(number.parse().ok()?),
        [word, number] if is_count(word) => Some(number.parse().ok()?),
        _ => return None,
    };
    Some(Lookup::Show { game, turns })
}

fn rules(words: &[&str]) -> Parsed<RuleSet> {
    Some(challenge::rules(words))
        .filter(|rules| rules.is_ok() || words.len() <= MOST_WORDS_OF_A_SLIP)
}

/// The rules end where the turns begin. With none named, the game is chess.
fn explore(words: &[&str], language: Language) -> Option<Result<Lookup, Rejection>> {
    let begins_turns = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_digit())
            || notation::shape(word, language) != Shape::Prose
    };
    let is_option =
        |word: &&str| *word == "960" || word.split_once('=').is_some_and(|(key, _)| key.len() > 4);
    let length = words.iter().take_while(|word| is_option(word) || !begins_turns(word)).count();
    let (name, turns) = words.split_at(length.min(MOST_WORDS_OF_RULES));
    let rules = if name.is_empty() { Ok(RuleSet::default()) } else { rules(name)? };
    Some(rules.map(|rules| Lookup::Explore { rules, turns: turns.join(" ") }))
}
