//! A line that may be a command, cut as each family needs it.

use crate::command::words::first_word;
use crate::notation::{self, Language, Shape};
use crate::notice::Rejection;

/// Nothing if the line is none of a family's commands, and a rejection if it plainly is one but has a fault.
pub type Parsed<T> = Option<Result<T, Rejection>>;

pub struct Written<'a> {
    pub text: &'a str,
    /// The whole in lower case, with single spaces.
    pub words: String,
    /// The first word in lower case.
    pub verb: String,
    pub rest: &'a str,
    pub letters: Language,
}

impl<'a> Written<'a> {
    pub fn new(text: &'a str, letters: Language) -> Written<'a> {
        let (verb, rest) = first_word(text);
        let words = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        Written { text, words, verb, rest, letters }
    }

    /// The verb, if something follows it.
    pub fn verb_with_rest(&self) -> Option<&str> {
        (!self.rest.is_empty()).then_some(&self.verb)
    }

    /// The rest, with `game 6` as `#6`.
    pub fn numbered_rest(&self) -> String {
        match first_word(self.rest) {
            (word, rest) if word == "game" => format!("#{}", rest.trim_start_matches('#')),
            _ => self.rest.to_owned(),
        }
    }

    pub fn is_turn(&self, text: &str) -> bool {
        notation::shape(text, self.letters) != Shape::Prose
    }
}
