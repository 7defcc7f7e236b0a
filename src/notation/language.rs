//! Piece letters in each language, and in Betza's notation.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Serialize;

use crate::phrases::english;
use crate::rules::{Kind, RuleSet};

/// Chooses the letters of the orthodox pieces. It is set, never guessed: French R is the king.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Language {
    /// English: K Q R B N.
    #[default]
    En,
    /// German: K D T L S.
    De,
    /// Dutch: K D T L P.
    Nl,
    /// French: R D T F C.
    Fr,
    /// Spanish: R D T A C.
    Es,
    /// Italian: R D T A C.
    It,
}

/// The kinds that a language has letters for, in the order of its letters.
pub const OFFICERS: [Kind; 5] = [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

impl Language {
    pub(crate) const ALL: [Language; 6] =
        [Language::En, Language::De, Language::Nl, Language::Fr, Language::Es, Language::It];

    /// Its code, its English and its own name, and its letters.
    fn entry(self) -> ([&'static str; 3], &'static [u8; 5]) {
        match self {
            Language::En => (["en", "english", "english"], b"KQRBN"),
            Language::De => (["de", "german", "deutsch"], b"KDTLS"),
            Language::Nl => (["nl", "dutch", "nederlands"], b"KDTLP"),
            Language::Fr => (["fr", "french", "français"], b"RDTFC"),
            Language::Es => (["es", "spanish", "español"], b"RDTAC"),
            Language::It => (["it", "italian", "italiano"], b"RDTAC"),
        }
    }

    /// The orthodox piece that a capital stands for.
    pub(super) fn officer(self, letter: u8) -> Option<Kind> {
        self.entry().1.iter().position(|&own| own == letter).map(|index| OFFICERS[index])
    }

    pub(super) fn letter(self, kind: Kind) -> char {
        let index = OFFICERS.iter().position(|&officer| officer == kind);
        index.map_or(kind.letter(), |index| self.entry().1[index].into())
    }

    /// How each piece is written, by its English letter.
    pub(crate) fn symbols(self) -> BTreeMap<String, String> {
        Kind::ALL.iter().map(|&kind| (kind.letter().to_string(), self.symbol(kind))).collect()
    }

    /// Whether a piece without a letter in this language finds its own letter taken.
    pub(super) fn shadows(self, kind: Kind) -> bool {
        !OFFICERS.contains(&kind) && self.officer(kind.letter() as u8).is_some()
    }

    /// A move that is written with this language's letters, with English ones.
    pub(super) fn translated(self, written: &str) -> String {
        let is_move = written.contains(|c: char| c.is_ascii_digit());
        let officer = |c: char| self.officer(u8::try_from(c).ok()?).filter(|_| is_move);
        written.chars().map(|c| officer(c).map_or(c, Kind::letter)).collect()
    }

    /// A piece as it is written in a move.
    pub(super) fn symbol(self, kind: Kind) -> String {
        let mut text = String::new();
        self.push_symbol(&mut text, kind);
        text
    }

    pub(super) fn push_symbol(self, text: &mut String, kind: Kind) {
        if self.shadows(kind) {
            text.extend(['(', kind.letter(), ')'])
        } else {
            text.push(self.letter(kind))
        }
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Language, LanguageError> {
        let text = text.trim().to_lowercase();
        let is_named = |language: &Language| language.entry().0.contains(&text.as_str());
        Language::ALL
            .into_iter()
            .find(is_named)
            .ok_or(LanguageError { choices: Language::ALL.map(|language| language.entry().0[0]) })
    }
}

/// A text that names no language. It displays the choices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "phrases/games", rename = "unknown_language")]
#[error("{}", english(self))]
pub struct LanguageError {
    choices: [&'static str; Language::ALL.len()],
}

/// How the pieces of one game are written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "phrases/games", rename = "letters")]
pub struct PieceLetters {
    pieces: Vec<(String, Kind)>,
}

pub fn piece_letters(rules: &RuleSet, language: Language) -> PieceLetters {
    let kinds = [Kind::King].into_iter().chain(rules.pieces().officers());
    PieceLetters { pieces: kinds.map(|kind| (language.symbol(kind), kind)).collect() }
}

/// The names in Betza's notation by which a built-in piece may be written in a move.
pub fn betza_names(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::ShortRook => &["R4"],
        Kind::WoodyRook => &["WD"],
        Kind::HalfDuck => &["HFD"],
        Kind::Chancellor => &["RN"],
        Kind::Bede => &["BD"],
        Kind::Waffle => &["WA"],
        Kind::Fad => &["FAD"],
        Kind::Cardinal => &["BN", "NB"],
        _ => &[],
    }
}
