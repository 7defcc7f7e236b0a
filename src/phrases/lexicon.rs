//! A language's `words.txt`: its words for the English ones that the program reads.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::sections::parts;

/// Far longer than any entry. Folding is slow, and a line may be a megabyte.
const LONGEST_LOOKED_UP: usize = 1_000;

/// No entry has more words.
const LONGEST: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// Its own comes first.
    pub names: Vec<String>,
    /// The code of the language whose piece letters it has.
    pub letters: String,
    pub is_day_first: bool,
    pub lines: Glossary,
    pub verbs: Glossary,
    pub inside: Glossary,
    pub secretary: Glossary,
    pub courtesies: Courtesies,
}

/// The English for each entry, which is [`folded`].
#[derive(Clone, Debug, Default)]
pub struct Glossary {
    english: HashMap<String, String>,
    /// The first entry for each English one, as it was written.
    native: HashMap<String, String>,
}

/// Words that are no commands, [`folded`].
#[derive(Clone, Debug, Default)]
pub struct Courtesies {
    pub greetings: HashSet<String>,
    /// Thanks and farewells. A signature may follow them.
    pub closings: HashSet<String>,
    /// They say nothing alone.
    pub fillers: HashSet<String>,
    pub objections: HashSet<String>,
    pub first_person: HashSet<String>,
    /// Under a turn, they take it back or only ask about it. An entry may have several words.
    pub second_thoughts: HashSet<String>,
    /// Above a turn, as the end of their line, they only ask about it or deny it.
    pub wonderings: HashSet<String>,
    /// They stand before an opponent's name.
    pub against: HashSet<String>,
    /// They say that the writer is away.
    pub absences: HashSet<String>,
    /// They show that words may be a plan, a note or a complaint, and not for the opponent.
    pub private: HashSet<String>,
}

/// The text in lower case, with no accents or commas, and one kind of apostrophe. German also writes `ü` as `ue`.
pub fn folded(text: &str) -> String {
    let (mut plain, mut last, mut is_apart) = (String::with_capacity(text.len()), ' ', false);
    let mut add = |sign: char| {
        let sign = if matches!(sign, '’' | '‘' | '`' | '´') { '\'' } else { sign };
        match (std::mem::replace(&mut last, sign), sign) {
            ('a' | 'o' | 'u', 'e') | ('\'', ' ') => {}
            _ if sign == ',' || sign.is_whitespace() => is_apart = !plain.is_empty(),
            _ => {
                plain.extend(std::mem::take(&mut is_apart).then_some(' '));
                if sign == 'ß' { plain.push_str("ss") } else { plain.push(sign) }
            }
        }
    };
    let lower = text.to_lowercase();
    if lower.is_ascii() {
        lower.chars().for_each(&mut add);
    } else {
        lower
            .nfd()
            .filter(|&c| !is_combining_mark(c) && !matches!(c, '¡' | '¿'))
            .for_each(&mut add);
    }
    plain
}

fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

impl Lexicon {
    /// Adds the words of a file. The error says what is wrong with it.
    pub fn read(&mut self, text: &str) -> Result<(), String> {
        for (name, text) in parts(text) {
            let (known, words) = (&mut self.courtesies, items(&text).map(folded));
            match name.as_str() {
                "names" => self.names.extend(items(&text).map(str::to_owned)),
                "letters" => self.letters = folded(&text),
                "dates" => self.is_day_first = folded(&text) == "day first",
                "lines" => self.lines.read(&text)?,
                "verbs" => self.verbs.read(&text)?,
                "inside" => self.inside.read(&text)?,
                "secretary" => self.secretary.read(&text)?,
                "greetings" => known.greetings.extend(words),
                "closings" => known.closings.extend(words),
                "fillers" => known.fillers.extend(words),
                "objections" => known.objections.extend(words),
                "first-person" => known.first_person.extend(words),
                "second-thoughts" => known.second_thoughts.extend(words),
                "wonderings" => known.wonderings.extend(words),
                "against" => known.against.extend(words),
                "private" => known.private.extend(words),
                "absences" => known.absences.extend(words),
                _ => return Err(format!("it has a part `## {name}`, which we do not know")),
            }
        }
        Ok(())
    }

    /// An English command in this language's first words for it, as far as it has any.
    pub fn native(&self, line: &str) -> String {
        let (number, line) = line.split_at(if line.starts_with('#') {
            line.find(' ').map_or(0, |at| at + 1)
        } else {
            0
        });
        let by_verb = || {
            line.split_once(' ')
                .and_then(|(verb, rest)| Some(format!("{} {rest}", self.verbs.native.get(verb)?)))
        };
        let whole =
            self.lines.native.get(line).filter(|_| line.starts_with(char::is_lowercase)).cloned();
        format!("{number}{}", whole.or_else(by_verb).as_deref().unwrap_or(line))
    }
}

impl Glossary {
    fn read(&mut self, text: &str) -> Result<(), String> {
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let (english, entries) =
                line.split_once('=').ok_or_else(|| format!("the line {line:?} has no `=`"))?;
            for entry in items(entries) {
                self.add(entry, english.trim());
            }
        }
        Ok(())
    }

    pub fn add(&mut self, entry: &str, english: &str) {
        self.english.insert(folded(entry), english.to_owned());
        self.native.entry(english.to_owned()).or_insert_with(|| entry.to_owned());
    }

    pub fn get(&self, text: &str) -> Option<&str> {
        if text.len() > LONGEST_LOOKED_UP {
            return None;
        }
        self.english.get(&folded(text)).map(String::as_str)
    }

    /// The first entry for this English one.
    pub fn native(&self, english: &str) -> Option<&str> {
        self.native.get(english).map(String::as_str)
    }

    /// The English for the longest entry that the words begin with, and how many words that has.
    pub fn at_start(&self, words: &[String]) -> Option<(&str, usize)> {
        (1..=words.len().min(LONGEST))
            .rev()
            .find_map(|count| Some((self.english.get(&words[..count].join(" "))?.as_str(), count)))
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty()
    }
}

impl Courtesies {
    pub fn add(&mut self, other: &Courtesies) {
        self.greetings.extend(other.greetings.iter().cloned());
        self.closings.extend(other.closings.iter().cloned());
        self.fillers.extend(other.fillers.iter().cloned());
        self.objections.extend(other.objections.iter().cloned());
        self.first_person.extend(other.first_person.iter().cloned());
        self.second_thoughts.extend(other.second_thoughts.iter().cloned());
        self.wonderings.extend(other.wonderings.iter().cloned());
        self.against.extend(other.against.iter().cloned());
        self.private.extend(other.private.iter().cloned());
        self.absences.extend(other.absences.iter().cloned());
    }
}
