//! Turns as a visitor reads and types them: with their piece letters, and their words for `refuse` or `pick`.

use crate::notation::{self, Language, Speller};
use crate::phrases::{Lexicon, folded};
use crate::rules::{Game, State, Step};

/// The words of the notation that are a whole turn, and those that stand inside one.
const TURNS: [&str; 2] = ["refuse", "accept"];
const JOINTS: [&str; 5] = ["or", "else", "pick", "change", "undo"];

#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub letters: Language,
    pub words: &'a Lexicon,
}

impl Spelling<'_> {
    pub fn step(self, before: &State, step: Step) -> String {
        self.native(&Speller::short(self.letters).step(before, step))
    }

    /// Each with what joins it to the one before.
    pub fn each_step(self, before: &State, steps: &[Step]) -> Vec<String> {
        let written = Speller::short(self.letters).each_step(before, steps);
        written.map(|text| self.native(&text)).collect()
    }

    pub fn score(self, game: &Game) -> String {
        self.native(&notation::write_score(game, self.letters))
    }

    pub fn native(self, text: &str) -> String {
        let native = |piece| {
            let word = str::trim_end_matches(piece, [' ', '(']);
            let found = match word {
                _ if TURNS.contains(&word) => self.words.lines.native(word),
                _ if JOINTS.contains(&word) => self.words.inside.native(word),
                _ => None,
            };
            [found.unwrap_or(word), &piece[word.len()..]]
        };
        text.split_inclusive([' ', '(']).flat_map(native).collect()
    }

    /// What was typed, with the words that the notation reads.
    pub fn english(self, typed: &str) -> String {
        match self.words.lines.get(typed) {
            // Where there is nothing else to decline, it is the move.
            Some("decline") => return "refuse".to_owned(),
            Some(turn) if TURNS.contains(&turn) => return turn.to_owned(),
            _ => {}
        }
        let typed = typed.replace(',', ", ").replace('(', "( ");
        let words: Vec<&str> = typed.split_whitespace().collect();
        let keys: Vec<String> = words.iter().map(|word| folded(word)).collect();
        let (mut english, mut at) = (Vec::new(), 0);
        while at < words.len() {
            let joint = self.words.inside.at_start(&keys[at..]).filter(|it| JOINTS.contains(&it.0));
            let (word, count) = joint.unwrap_or((words[at], 1));
            english.push(word);
            at += count;
        }
        english.join(" ").replace("( ", "(")
    }
}
