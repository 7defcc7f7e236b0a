//! The translations: that they are whole, that their words are safe, and that people can play in them.

#[path = "../support/mod.rs"]
pub mod support;

mod choosing;
mod made_up;
mod playing;
mod templates;
mod words;

use doublepost::internals::command::{Command, Line, Speech};
use doublepost::internals::phrases::{LanguageCode, Languages, built_in_words};
use support::Club;

/// The built-in languages but English.
fn translations() -> Vec<&'static str> {
    built_in_words().into_iter().map(|(code, _)| code).filter(|&code| code != "en").collect()
}

fn club_in(code: &str) -> Club {
    Club::with(|settings| settings.club.language = LanguageCode::new(code))
}

/// What a line is to a player with this language and its letters.
fn command(code: &str, line: &str) -> Option<Command> {
    let languages = Languages::built_in();
    let words = &languages.get(&LanguageCode::new(code)).words;
    match (Speech {
        letters: words.letters.parse().unwrap(),
        words,
        languages: &languages,
        variants: &[],
    })
    .line(line)
    {
        Line::Order(order) => Some(order.command),
        _ => None,
    }
}

/// A template cut into what is text, and what is a tag.
fn pieces(mut source: &str) -> Vec<(bool, &str)> {
    let mut pieces = Vec::new();
    while let Some((start, close)) = [("{{", "}}"), ("{%", "%}"), ("{#", "#}")]
        .iter()
        .filter_map(|(open, close)| Some((source.find(open)?, close)))
        .min()
    {
        let end = start + source[start..].find(close).unwrap() + 2;
        pieces.extend([(false, &source[..start]), (true, &source[start..end])]);
        source = &source[end..];
    }
    pieces.push((false, source));
    pieces
}
