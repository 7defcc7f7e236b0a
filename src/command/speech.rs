//! A line in the player's own language. It is put into English, and then read like any other.

use std::borrow::Cow;
use std::collections::HashSet;

use super::grammar::account::AccountCommand;
use super::grammar::command::{Command, page_for};
use super::grammar::game::GameCommand;
use super::grammar::learn::Learn;
use super::grammar::setting::Setting;
use super::line::{Line, parse_line, split_draw_offer};
use super::order::Order;
use super::variant_names::spelt_out;
use super::words::{excerpt, first_word, shows_doubt, without_closing_marks};
use crate::model::{ClubVariant, GameId, Preferences};
use crate::notation::Language;
use crate::notice::{Hint, Rejection};
use crate::phrases::{Glossary, Languages, Lexicon, folded};

/// No command that has words of a language in it is longer, but for one with free text.
const LONGEST_TRANSLATED: usize = 2_000;

/// How somebody writes.
#[derive(Clone, Copy)]
pub struct Speech<'a> {
    pub letters: Language,
    pub words: &'a Lexicon,
    pub languages: &'a Languages,
    pub variants: &'a [ClubVariant],
}

impl<'a> Speech<'a> {
    pub fn of(preferences: &Preferences, languages: &'a Languages) -> Speech<'a> {
        Speech {
            letters: preferences.letters,
            words: &languages.get(&preferences.language).words,
            languages,
            variants: &[],
        }
    }

    /// Judges one line by itself. An order keeps the writer's own words as its text.
    pub fn line(&self, line: &str) -> Line {
        let mended = self.with_usual_colon(line);
        let line = mended.as_deref().unwrap_or(line);
        let judged = self
            .after_no(line)
            .or_else(|| self.with_club_game(line))
            .unwrap_or_else(|| self.near_miss(line));
        match judged {
            Line::Order(order) => {
                let mut order = self.with_known_language(order);
                if let Command::Faulty(fault) = order.command {
                    order.command = Command::Faulty(fault.quoting(excerpt(&order.text)));
                }
                Line::Order(Order { letters: self.letters, ..order })
            }
            other => other,
        }
    }

    /// The orders of a line that has more than one.
    pub(super) fn several_orders(&self, line: &str) -> Option<Vec<Order>> {
        self.turns_in_several_games(line).or_else(|| self.two_orders(line).map(Vec::from))
    }

    /// `#1 e4, #2 d5 and #3 Nf3,Nc3`.
    fn turns_in_several_games(&self, line: &str) -> Option<Vec<Order>> {
        let words = Vec::from_iter(line.split(' ').filter(|_| line.len() <= LONGEST_TRANSLATED));
        let parts = Vec::from_iter(words.chunk_by(|_, next| number_of(next).is_none()));
        let is_and = |word: &str| self.words.inside.get(word).unwrap_or(word) == "and";
        let orders = |part: &[&str]| {
            let part = part.split_last().filter(|(last, _)| is_and(last)).map_or(part, |it| it.1);
            let part = part.join(" ");
            let part = part.trim_end_matches([',', ';']);
            let orders =
                self.two_orders(part).map(Vec::from).or_else(|| match self.line(part) {
                    Line::Order(order) => Some(vec![order]),
                    _ => None,
                })?;
            (orders[0].is_turn() && orders[0].game.is_some()).then_some(orders)
        };
        let all: Option<Vec<_>> =
            (parts.len() > 1).then(|| parts.into_iter().map(orders).collect())?;
        Some(all?.concat())
    }

    /// A turn, and a draw offer or a plan behind it.
    fn two_orders(&self, line: &str) -> Option<[Order; 2]> {
        split_draw_offer(line, self.letters)
            .or_else(|| self.with_own_draw_offer(line))
            .or_else(|| split_plan(line, *self))
    }

    /// `Sf3 und Remis`. The offer keeps the writer's words, as an answer may quote them.
    fn with_own_draw_offer(&self, line: &str) -> Option<[Order; 2]> {
        let [turn, mut offer] = split_draw_offer(&self.in_english(line)?, self.letters)?;
        if let Some((_, words)) = line.split_once(&turn.text) {
            offer.text = words.trim_start_matches([' ', ',', '-']).to_owned();
        }
        Some([turn, offer])
    }

    /// The line with each word in English that we know, if there is any. It is for finding moves and commands in a sentence.
    pub fn in_english(&self, line: &str) -> Option<String> {
        replaced(line, &[&self.words.inside, &self.words.lines]).filter(|english| english != line)
    }

    /// The same, or the line as it stands.
    pub(super) fn english<'l>(&self, line: &'l str) -> Cow<'l, str> {
        self.in_english(line).map_or(Cow::Borrowed(line), Cow::Owned)
    }

    /// The first word in lower case, and in English if it is one of our verbs, with its colon or without.
    pub(super) fn opening_verb(&self, line: &str) -> String {
        let word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let verbs = &self.words.verbs;
        let english = verbs.get(word).or_else(|| verbs.get(&format!("{word}:")));
        english.unwrap_or(word).trim_end_matches(':').to_lowercase()
    }

    pub(super) fn means_no(&self, text: &str) -> bool {
        self.words.lines.get(text).unwrap_or(text).eq_ignore_ascii_case("no")
    }

    /// "No, that was a slip."
    pub fn opens_with_no(&self, line: &str) -> bool {
        line.split([',', '.', '!', ':', ';', '-'])
            .next()
            .is_some_and(|first| self.means_no(first.trim()))
    }

    pub(super) fn objects(&self, text: &str) -> bool {
        has_word_of(text, &self.languages.courtesies.objections)
    }

    /// "I am on holiday until Monday."
    pub(super) fn is_away(&self, line: &str) -> bool {
        let says_how_long = |word: &str| {
            ["until", "till", "from", "days", "week", "weeks", "month", "months"]
                .contains(&without_closing_marks(word).to_lowercase().as_str())
        };
        has_word_of(line, &self.languages.courtesies.absences)
            && self.english(line).split(' ').any(says_how_long)
    }

    /// The lines below a change of language are read in the new one.
    pub fn follow(&mut self, command: &Command) {
        match command {
            Command::Account(AccountCommand::Set(Setting::Letters(letters))) => {
                self.letters = *letters
            }
            Command::Account(AccountCommand::Set(Setting::Language(code))) => {
                self.words = &self.languages.get(code).words;
                self.letters = self.words.letters.parse().unwrap_or_default();
            }
            _ => {}
        }
    }

    /// `note:text` and `note : text` as `note: text`.
    fn with_usual_colon(&self, line: &str) -> Option<String> {
        let (head, text) = line.split_once(':')?;
        let head = head.trim_end();
        let verb = head.split_once(' ').filter(|(first, _)| number_of(first).is_some());
        let verb = verb.map_or(head, |(_, verb)| verb);
        let has_free_text = verb.chars().all(char::is_alphabetic)
            && ["say", "note", "report"].contains(&self.opening_verb(verb).as_str());
        has_free_text.then(|| format!("{head}: {}", text.trim_start()).trim_end().to_owned())
    }

    /// Commas do not count in a line, but `No, acepto` may be the opposite of `no acepto`.
    fn after_no(&self, line: &str) -> Option<Line> {
        let (_, rest) = line.split_once(',').filter(|(first, _)| self.means_no(first))?;
        let meant = self.words.lines.get(without_closing_marks(rest))?;
        let is_reversed = self.words.lines.get(without_closing_marks(line)) != Some(meant);
        (is_reversed && !self.means_no(meant))
            .then(|| Line::NearMiss(None, Hint::SendAlone { meant: meant.to_owned() }))
    }

    /// The club's name for a game is tried only where the line fails as it stands.
    fn with_club_game(&self, line: &str) -> Option<Line> {
        let as_written = self.command(line);
        let fails = |it: &Line| matches!(it, Line::Order(order) if is_unsatisfying(order));
        if !as_written.as_ref().is_none_or(fails) {
            return as_written;
        }
        let spelt = spelt_out(line, self.variants).and_then(|line| self.command(&line));
        // A sentence that speaks of the game does not become a faulty command.
        spelt.filter(|it| as_written.is_some() || !fails(it)).or(as_written)
    }

    fn command(&self, line: &str) -> Option<Line> {
        let (number, text) = line
            .split_once(' ')
            .filter(|(first, _)| number_of(first).is_some())
            .unwrap_or(("", line));
        let read = |english: &str| match parse_line(&format!("{number} {english}"), self.letters) {
            Line::Order(order) if order.game.is_none() || !number.is_empty() => {
                Line::Order(Order { text: text.to_owned(), ..order })
            }
            // Its number stood among the words, and is not to be repeated.
            Line::Order(order) if shows_doubt(text) => Line::Order(Order {
                text: format!("{}?", order.text.trim_end_matches('?')),
                ..order
            }),
            other => other,
        };
        let bare = without_closing_marks(text).trim_start_matches(['¡', '¿']);
        let (bare, behind) = bare
            .rsplit_once(' ')
            .filter(|(_, last)| number_of(last).is_some())
            .unwrap_or((bare, ""));
        let whole = self.words.lines.get(bare).map(|english| read(&format!("{english} {behind}")));
        let as_written = || Some(parse_line(line, self.letters));
        let mut faulty = None;
        let by_words =
            std::iter::once_with(|| self.by_words(text)).flatten().map(|english| read(&english));
        for reading in whole.into_iter().chain(as_written()).chain(by_words) {
            match &reading {
                Line::Order(order) if is_unsatisfying(order) => faulty = Some(reading),
                Line::Order(_) | Line::Heading(_) => return Some(reading),
                Line::NearMiss(..) | Line::Prose => {}
            }
        }
        faulty
    }

    /// The ways in which a verb, or a turn, and the words after it can be English. Free text is tried untouched first.
    fn by_words(&self, text: &str) -> Vec<String> {
        let Lexicon { verbs, inside, lines, .. } = self.words;
        let words: Vec<&str> = text.splitn(9, ' ').collect();
        let (verb, rest) = match verbs
            .at_start(&words.iter().map(|word| folded(word)).collect::<Vec<_>>())
        {
            Some((verb, count)) if count < words.len() || text.ends_with(':') => {
                (verb.to_owned(), words[count..].join(" "))
            }
            _ if page_for(&first_word(text).0).is_some() => {
                (first_word(text).0, first_word(text).1.to_owned())
            }
            _ => {
                let is_turn = |english: &String| matches!(parse_line(english, self.letters), Line::Order(order) if order.is_turn());
                return Vec::from_iter(replaced(text, &[inside]).filter(is_turn));
            }
        };
        let with_colon = format!("{}:", rest.trim_end_matches(':'));
        if let Some(topic) = verbs.get(&with_colon).filter(|_| verb == "help") {
            return vec![format!("help {topic}")];
        }
        // `Hilfe Remis` names a command, and `Partie 12 aufgeben` has one.
        let glossaries: &[&Glossary] =
            if ["help", "game", "show", "pgn", "review"].contains(&verb.as_str()) {
                &[lines, verbs, inside]
            } else {
                &[inside]
            };
        let translated = replaced(&rest, glossaries).map(|rest| {
            match verb == "leave" && self.words.is_day_first {
                true => rest.split(' ').map(with_dots).collect::<Vec<_>>().join(" "),
                false => rest,
            }
        });
        // In a plan, a word that is left untouched would pass for part of a turn.
        let untouched = Some(rest).filter(|_| verb != "if" || translated.is_none());
        untouched
            .into_iter()
            .chain(translated)
            .map(|rest| match verb.as_str() {
                "report" => format!("report: {rest}"),
                _ => format!("{verb} {rest}"),
            })
            .collect()
    }

    fn near_miss(&self, line: &str) -> Line {
        let meant = |order: Order| {
            Line::NearMiss(
                order.game,
                Hint::SendAlone { meant: without_closing_marks(&order.text).to_owned() },
            )
        };
        let in_another_language = || {
            self.languages
                .iter()
                .find_map(|other| other.words.lines.get(without_closing_marks(line)))
        };
        let opening_with_a_verb = self.by_words(line).pop();
        let english =
            opening_with_a_verb.into_iter().chain(self.in_english(line)).chain([line.to_owned()]);
        let judged = english
            .map(|english| parse_line(&english, self.letters))
            .find(|judged| *judged != Line::Prose);
        match judged.or_else(|| Some(parse_line(in_another_language()?, self.letters))) {
            Some(Line::Order(order)) => meant(order),
            Some(Line::NearMiss(game, Hint::Usage { verb, .. })) => {
                Line::NearMiss(game, Hint::Usage { sent: excerpt(line), verb })
            }
            Some(Line::NearMiss(game, Hint::Misspelt { meant, .. })) => {
                Line::NearMiss(game, Hint::Misspelt { sent: excerpt(line), meant })
            }
            Some(miss @ Line::NearMiss(..)) => miss,
            _ => Line::Prose,
        }
    }

    /// Only the club knows which languages it has.
    fn with_known_language(&self, order: Order) -> Order {
        let Command::Account(AccountCommand::Set(Setting::Language(name))) = &order.command else {
            return order;
        };
        let command = match self.languages.find(name.as_str()) {
            Some(language) => {
                Command::Account(AccountCommand::Set(Setting::Language(language.code.clone())))
            }
            None => Command::Faulty(Rejection::BadSetting {
                setting: "language",
                sent: excerpt(name.as_str()),
            }),
        };
        Order { command, ..order }
    }
}

/// A turn with a plan behind it: `4. Bd3 (if Bxd3, then 5. Qxd3)`.
fn split_plan(line: &str, speech: Speech) -> Option<[Order; 2]> {
    let (turn, plan) = without_closing_marks(line).strip_suffix(')')?.split_once(" (")?;
    let (Line::Order(turn), Line::Order(plan)) = (speech.line(turn), speech.line(plan)) else {
        return None;
    };
    let is_plan = matches!(plan.command, Command::Game(GameCommand::Plan(_)));
    let plan = Order { game: turn.game, ..plan };
    (turn.is_turn() && is_plan).then_some([turn, plan])
}

fn has_word_of(text: &str, list: &HashSet<String>) -> bool {
    folded(text).split(|c: char| !c.is_alphabetic()).any(|word| list.contains(word))
}

pub fn number_of(word: &str) -> Option<GameId> {
    GameId::parse(word.trim_end_matches([':', ',', '.']))
}

/// Another reading may do better than a fault, or than the first page of `help` for a topic.
fn is_unsatisfying(order: &Order) -> bool {
    matches!(order.command, Command::Faulty(_))
        || order.command == Command::Learn(Learn::Help) && order.text.contains(' ')
}

/// `10/1` and `10-1-2027` as `10.1` and `10.1.2027`.
fn with_dots(word: &str) -> String {
    let parts: Vec<&str> = word.split(['/', '-']).collect();
    let is_date = parts.len() > 1
        && parts[0].len() <= 2
        && parts.iter().all(|part| part.starts_with(|c: char| c.is_ascii_digit()));
    if is_date { parts.join(".") } else { word.to_owned() }
}

/// The text with the longest entries of the glossaries put into English, if any of them has entries.
fn replaced(text: &str, glossaries: &[&Glossary]) -> Option<String> {
    if text.len() > LONGEST_TRANSLATED || glossaries.iter().all(|glossary| glossary.is_empty()) {
        return None;
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let bare = |word: &'_ str| word.trim_end_matches([',', '.', '!', '?', ':', ';']).len();
    let keys: Vec<String> = words.iter().map(|word| folded(&word[..bare(word)])).collect();
    let (mut english, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let found = glossaries
            .iter()
            .rev()
            .filter_map(|glossary| glossary.at_start(&keys[at..]))
            .max_by_key(|&(_, count)| count);
        let (word, count) = found.unwrap_or((&words[at][..bare(words[at])], 1));
        at += count;
        english.push(format!("{word}{}", &words[at - 1][bare(words[at - 1])..]));
    }
    english.retain(|word| !word.is_empty());
    Some(english.join(" "))
}
