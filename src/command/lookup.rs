//! The commands that ask the archive.

use super::commands::{Command, Lookup};
use crate::model::{Filter, GameNumber, Handle, Rejection};
use crate::notation::{self, Language, Shape};
use crate::rules::RuleSet;

/// A game's name, and every option that it can have.
const MOST_WORDS_OF_RULES: usize = 16;
/// What is longer and names no game is a sentence.
const MOST_WORDS_OF_A_SLIP: usize = 3;

pub(super) fn parse(verb: &str, rest: &str, language: Language) -> Option<Command> {
    let words: Vec<&str> = rest.split_whitespace().collect();
    let lookup = match (verb, &words[..]) {
        ("search", _) => filter(&words)?.map(Lookup::Search),
        ("show", _) => Ok(show(&words)?),
        ("pgn", []) => Ok(Lookup::PgnOfGame(None)),
        ("pgn", [game]) if GameNumber::parse(game).is_some() => {
            Ok(Lookup::PgnOfGame(GameNumber::parse(game)))
        }
        ("pgn", _) => filter(&words)?.map(Lookup::PgnOfSearch),
        ("explore", [_, ..]) => explore(&words, language)?,
        ("ratings", []) => Ok(Lookup::Ratings(None)),
        ("ratings", _) => rules(&words)?.map(Some).map(Lookup::Ratings),
        ("player", [handle]) => Ok(Lookup::Player(Handle::parse(handle)?)),
        _ => return None,
    };
    Some(lookup.map_or_else(Command::Faulty, Command::Lookup))
}

/// With no condition it is about the sender's own games. A lone word is a player's name.
fn filter(words: &[&str]) -> Option<Result<Box<Filter>, Rejection>> {
    let filter = match words {
        [name] if !name.contains('=') => Filter::parse(["player=", name]),
        [first, ..] if !first.contains('=') => return None,
        _ => Filter::parse(words.iter().copied()).map(Filter::or_mine),
    };
    Some(filter.map(Box::new).map_err(Rejection::from))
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

fn rules(words: &[&str]) -> Option<Result<RuleSet, Rejection>> {
    let rules = words.join(" ").parse::<RuleSet>();
    let is_meant = rules.is_ok() || words.len() <= MOST_WORDS_OF_A_SLIP;
    is_meant.then(|| rules.map_err(|why| Rejection::BadRules { why }))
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
