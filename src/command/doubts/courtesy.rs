//! Tells greetings, thanks, names and signatures from words that could change what a command means.
//!
//! A wrong "these are other words" costs one question. A wrong "this is only courtesy" can end a game.

use std::collections::HashSet;

use crate::command::words::shows_doubt;
use crate::phrases::{Courtesies, folded};

const CONTACTS: [&str; 4] = ["@", "www.", "http:", "https:"];
const MOST_UNKNOWN_NAMES: usize = 2;
/// Nobody greets or signs at such length.
const MOST_WORDS: usize = 100;
const MOST_WORDS_OF_A_SIGNATURE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A greeting, thanks, a farewell or a name.
    Courtesy,
    Signature,
    OtherWords,
}

/// Reads a letter's lines of prose in order, as what is a signature depends on what stands above it.
pub struct Courtesy<'a> {
    known: &'a Courtesies,
    /// Folded, word by word.
    own_names: Vec<String>,
    other_names: Vec<String>,
    has_closed: bool,
    has_signed: bool,
    is_below_command: bool,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_capitalised(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// A mail address, a link or a phone number.
pub fn has_contact(line: &str) -> bool {
    CONTACTS.iter().any(|sign| line.contains(sign))
        || line.matches(|c: char| c.is_ascii_digit()).count() >= 5
}

impl<'a> Courtesy<'a> {
    pub fn new(known: &'a Courtesies, own_names: &str, other_names: &str) -> Self {
        let list = |names| words(names).map(folded).collect();
        Courtesy {
            known,
            own_names: list(own_names),
            other_names: list(other_names),
            has_closed: false,
            has_signed: false,
            is_below_command: false,
        }
    }

    pub fn has_closed(&self) -> bool {
        self.has_closed
    }

    pub fn has_signed(&self) -> bool {
        self.has_signed
    }

    /// Takes a line that is known to be the writer's signature, and returns whether it is a courtesy too.
    pub fn pass_signature(&mut self, line: &str) -> bool {
        let is_courtesy = self.judge(line) == Tone::Courtesy;
        self.has_signed |= !is_courtesy;
        is_courtesy
    }

    /// What follows a command is no longer under the farewell above that.
    pub fn pass_command(&mut self) {
        (self.has_closed, self.has_signed, self.is_below_command) = (false, false, true);
    }

    pub fn judge(&mut self, line: &str) -> Tone {
        let written: Vec<&str> = words(line).take(MOST_WORDS + 1).collect();
        if written.len() > MOST_WORDS {
            return Tone::OtherWords;
        }
        let lower: Vec<String> = written.iter().map(|word| folded(word)).collect();
        let Courtesies { greetings, closings, fillers, objections, first_person, .. } = self.known;
        let has = |list: &HashSet<String>| lower.iter().any(|word| list.contains(word));
        let is_own_name = |word: &String| self.own_names.contains(word);
        // `Alice T.` and `t-online.de` are no denial.
        let objects = |word: &String| {
            objections.contains(word) && !is_own_name(word) && (word != "t" || line.contains("'t"))
        };
        if shows_doubt(line) || lower.iter().any(objects) {
            return Tone::OtherWords;
        }
        // `A.` or `Ali`.
        let is_shortened = |word: &String| self.own_names.iter().any(|name| name.starts_with(word));
        let is_known = |word: &String| {
            is_own_name(word)
                || is_shortened(word)
                || self.other_names.contains(word)
                || [greetings, closings, fillers].iter().any(|list| list.contains(word))
        };
        let unknown: Vec<usize> = (0..lower.len()).filter(|&at| !is_known(&lower[at])).collect();
        // German nouns have capitals too: `Lieber Sieg` and `Danke für das Angebot` name nobody.
        let is_opening = has(greetings) && !self.is_below_command;
        let may_be_a_name = |&at: &usize| {
            at > 0
                && is_capitalised(written[at])
                && !first_person.contains(&lower[at])
                && (is_opening
                    || !fillers.contains(&lower[at - 1]) && (has(closings) || !has(greetings)))
        };
        let are_names = unknown.len() <= MOST_UNKNOWN_NAMES && unknown.iter().all(may_be_a_name);
        let signs =
            lower.iter().any(is_own_name) || !lower.is_empty() && lower.iter().all(is_shortened);
        let names_somebody = signs || lower.iter().any(|word| self.other_names.contains(word));
        if !has_contact(line)
            && (lower.is_empty()
                || are_names && (has(greetings) || has(closings) || names_somebody))
        {
            self.has_closed |= has(closings);
            self.has_signed |= signs;
            return Tone::Courtesy;
        }
        let is_short = line.split(' ').count() <= MOST_WORDS_OF_A_SIGNATURE;
        let is_title = written.iter().all(|word| is_capitalised(word) || word.chars().count() <= 3);
        let is_signature = has_contact(line)
            || (self.has_closed || self.has_signed) && is_title && is_capitalised(line);
        if is_short
            && is_signature
            && !line.contains('!')
            && (has_contact(line) || !has(first_person))
        {
            self.has_signed = true;
            return Tone::Signature;
        }
        Tone::OtherWords
    }
}
