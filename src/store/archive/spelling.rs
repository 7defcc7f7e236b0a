//! Names as they are typed without accents: Hübner as Hubner, or as Huebner.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that their own languages spell with two, and those that are more than a letter with an accent.
const SPELLINGS: [(char, [&str; 2]); 13] = [
    ('ä', ["a", "ae"]),
    ('ö', ["o", "oe"]),
    ('ü', ["u", "ue"]),
    ('å', ["a", "aa"]),
    ('ø', ["o", "oe"]),
    ('đ', ["d", "dj"]),
    ('æ', ["ae"; 2]),
    ('œ', ["oe"; 2]),
    ('ß', ["ss"; 2]),
    ('þ', ["th"; 2]),
    ('ð', ["d"; 2]),
    ('ł', ["l"; 2]),
    ('ı', ["i"; 2]),
];

/// One word of a name, in lower case: with its accents dropped, and with them spelt out.
pub struct NameWord([String; 2]);

impl NameWord {
    pub fn all_of(name: &str) -> Vec<NameWord> {
        let name: String = name.to_lowercase().nfc().collect();
        let words = name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c));
        words
            .filter(|word| !word.is_empty())
            .map(|word| NameWord([0, 1].map(|way| spelt(word, way))))
            .collect()
    }

    pub fn is_initial(&self) -> bool {
        self.0[0].chars().count() == 1
    }

    /// Whether a name has this word, or a word with this initial.
    pub fn is_in(&self, name: &str) -> bool {
        if name.is_ascii() {
            return name.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| self.fits(word));
        }
        NameWord::all_of(name).iter().flat_map(|word| &word.0).any(|word| self.fits(word))
    }

    fn fits(&self, word: &str) -> bool {
        let word =
            if self.is_initial() { word.get(..self.0[0].len()).unwrap_or_default() } else { word };
        self.0.iter().any(|own| own.eq_ignore_ascii_case(word))
    }
}

fn spelt(word: &str, way: usize) -> String {
    let mut text = String::new();
    for letter in word.chars() {
        match SPELLINGS.iter().find(|known| known.0 == letter) {
            Some((_, ways)) => text += ways[way],
            None => text.extend(letter.nfd().filter(|&part| !is_combining_mark(part))),
        }
    }
    text.nfc().collect()
}
