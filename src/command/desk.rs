//! A secretary's lines as they are written: in the secretary's language, with members' real names, and with words below them.
//!
//! They are taken out of a mail before the rest is read, so that no player's words become one.

use super::doubts::courtesy::{Courtesy, Tone};
use super::grammar::command::Command;
use super::grammar::secretary::{SecretaryCommand, SecretaryOrder, plain_words};
use super::grammar::time;
use super::grammar::variant::{self, VariantChange};
use super::line::Line;
use super::speech::Speech;
use super::variant_names::spelt_out;
use super::words::{first_word, nearest};
use crate::model::{Handle, RealName};
use crate::notice::{ClubFault, Rejection};
use crate::phrases::{Glossary, folded};

/// A line with a hundred members' names is no longer.
const LONGEST_WITH_NAMES: usize = 3_000;

pub struct Desk<'a> {
    speech: Speech<'a>,
    members: Vec<(Handle, Option<RealName>)>,
    /// What the secretary may sign with.
    pub own_names: &'a str,
    /// The handle for each real name of several words that only one member has.
    by_name: Glossary,
}

impl<'a> Desk<'a> {
    pub fn new(speech: Speech<'a>, members: Vec<(Handle, Option<RealName>)>) -> Desk<'a> {
        let named = members
            .iter()
            .filter_map(|(handle, name)| Some((folded(name.as_ref()?.as_str()), handle)));
        let mut named: Vec<_> = named.filter(|(name, _)| name.contains(' ')).collect();
        named.sort_by(|one, other| one.0.cmp(&other.0));
        let mut by_name = Glossary::default();
        for namesakes in named.chunk_by(|one, other| one.0 == other.0) {
            if let [(name, handle)] = namesakes {
                by_name.add(name, handle.as_str());
            }
        }
        Desk { speech, by_name, members, own_names: "" }
    }

    /// Parts lines into a secretary's orders and the rest.
    pub fn split(&self, lines: &[String]) -> (Vec<SecretaryOrder>, Vec<String>) {
        let (mut orders, mut rest) = (Vec::<SecretaryOrder>::new(), Vec::new());
        let mut courtesy = Courtesy::new(&self.speech.languages.courtesies, self.own_names, "");
        let mut is_below_ruling = false;
        let mut numbered = lines.iter().enumerate();
        while let Some((at, line)) = numbered.next() {
            match self.with_text_behind(line).or_else(|| self.read(line)) {
                Some(order) if order.takes_text() => {
                    let lines = [&order.lines[..], &lines[at + 1..]].concat();
                    orders.push(SecretaryOrder { lines, ..order });
                    break;
                }
                Some(order) if order.verb == "game add" => {
                    let order = self.described(order, &lines[at + 1..]);
                    numbered.by_ref().take(order.lines.len() - 1).for_each(drop);
                    is_below_ruling = false;
                    orders.push(order);
                }
                Some(order) => {
                    is_below_ruling = matches!(order.command, Ok(SecretaryCommand::Game(..)));
                    courtesy.pass_command();
                    orders.push(order);
                }
                None => {
                    let is_words =
                        is_below_ruling && !matches!(self.speech.line(line), Line::Order(_));
                    let is_reason = is_words && courtesy.judge(line) == Tone::OtherWords;
                    is_below_ruling = is_words && !courtesy.has_closed() && !courtesy.has_signed();
                    match orders.last_mut().filter(|_| is_reason) {
                        Some(ruling) => ruling.lines.push(line.clone()),
                        None => rest.push(line.clone()),
                    }
                }
            }
        }
        (orders, rest)
    }

    /// A `game add` takes the lines up to the next order.
    fn described(&self, mut order: SecretaryOrder, below: &[String]) -> SecretaryOrder {
        let is_order = |line: &String| {
            self.read(line).is_some_and(|it| it.command.is_ok() || it.verb.contains(' '))
        };
        let below = &below[..below.iter().position(is_order).unwrap_or(below.len())];
        let own = &below[..variant::own_lines(below, self.speech.languages)];
        order.lines.extend_from_slice(own);
        if let Ok(SecretaryCommand::Variant(VariantChange::Add(bare))) = order.command {
            order.command = variant::described(bare, own)
                .map(VariantChange::Add)
                .map(SecretaryCommand::Variant);
        }
        order
    }

    /// Handles count before real names, which members choose themselves. The order shows whom a name was taken for.
    pub fn read(&self, line: &str) -> Option<SecretaryOrder> {
        let is_sound = |order: &SecretaryOrder| {
            order.command.is_ok()
                && order
                    .handles()
                    .iter()
                    .all(|it| self.members.iter().any(|(handle, _)| handle == *it))
        };
        let as_written = self.in_any_language(line);
        if as_written.as_ref().is_some_and(is_sound) || line.len() > LONGEST_WITH_NAMES {
            return as_written.map(|order| self.with_namesakes_told_apart(order));
        }
        let with_handles = replaced(&Vec::from_iter(line.split_whitespace()), &self.by_name);
        let named = (with_handles != line).then(|| self.in_any_language(&with_handles)).flatten();
        let Some(order) = named.filter(|it| !it.handles().is_empty()) else { return as_written };
        let handles = Vec::from_iter(order.handles().into_iter().map(Handle::as_str)).join(", ");
        Some(SecretaryOrder { lines: vec![format!("{line} ({handles})")], ..order })
    }

    /// `hans` may be written for `hans2`, so the secretary sees the real name.
    fn with_namesakes_told_apart(&self, mut order: SecretaryOrder) -> SecretaryOrder {
        let has_namesake = |handle: &Handle| {
            self.members.iter().any(|(other, _)| {
                other.is_numbered() && other != handle && other.begins_like(handle)
            })
        };
        let named =
            self.members.iter().filter(|(it, _)| order.handles().contains(&it) && has_namesake(it));
        let names = Vec::from_iter(named.filter_map(|(_, name)| Some(name.as_ref()?.as_str())));
        if !names.is_empty() {
            order.lines[0] += &format!(" ({})", names.join(", "));
        }
        order
    }

    /// The fault of a line that begins like a command, and is none.
    pub fn attempted(line: &str, speech: Speech) -> Option<SecretaryOrder> {
        let keys = Vec::from_iter(line.split(' ').take(4).map(folded));
        let word = speech
            .words
            .secretary
            .at_start(&keys)
            .map_or_else(|| first_word(line).0, |(verb, _)| verb.to_owned());
        let verbs = SecretaryOrder::VERBS.into_iter().skip(1);
        let verb = verbs.clone().find(|&verb| verb == word).or_else(|| nearest(&word, verbs))?;
        Some(SecretaryOrder {
            lines: vec![line.to_owned()],
            verb,
            command: Err(ClubFault::Unreadable.into()),
        })
    }

    /// `tell anna: Can you play?`
    fn with_text_behind(&self, line: &str) -> Option<SecretaryOrder> {
        let (head, text) = line.split_once(": ")?;
        let mut order =
            self.read(head).filter(|it| matches!(it.command, Ok(SecretaryCommand::Tell(_))))?;
        order.lines.push(text.to_owned());
        Some(order)
    }

    fn in_any_language(&self, line: &str) -> Option<SecretaryOrder> {
        let as_written = SecretaryOrder::parse(line);
        if as_written.as_ref().is_some_and(|order| order.command.is_ok()) {
            return as_written;
        }
        let english = self.with_english_words(line)?;
        let english = with_english_times(&english, self.speech).unwrap_or(english);
        let order = self
            .with_club_games(&english)
            .map(|it| SecretaryOrder { lines: vec![line.to_owned()], ..it });
        // A secretary plays too, and `Urlaub 2 Wochen` is their own.
        let is_players = |order: &SecretaryOrder| match self.speech.line(line) {
            _ if order.only_looks() && order.verb != "look" => false,
            Line::Order(own) => {
                order.command.is_err() || !matches!(own.command, Command::Faulty(_))
            }
            _ => false,
        };
        order.filter(|order| as_written.is_some() || !is_players(order)).or(as_written)
    }

    fn with_club_games(&self, line: &str) -> Option<SecretaryOrder> {
        let order = SecretaryOrder::parse(line)?;
        if !matches!(order.command, Err(Rejection::BadRules { .. })) {
            return Some(order);
        }
        // The third word is the new name of an event or a game.
        let words = plain_words(line);
        let (head, rest) = words.split_at(words.len().min(3));
        let spelt = spelt_out(&rest.join(" "), self.speech.variants);
        spelt
            .and_then(|it| SecretaryOrder::parse(&format!("{} {it}", head.join(" "))))
            .or(Some(order))
    }

    /// The verb, and the words that stand where no handle or name does.
    fn with_english_words(&self, line: &str) -> Option<String> {
        let (lexicon, words) = (self.speech.words, plain_words(line));
        let keys =
            Vec::from_iter(words.iter().take(4).map(|word| folded(word.trim_end_matches(':'))));
        let (verb, count) = lexicon.secretary.at_start(&keys).unwrap_or((words.first()?, 1));
        let words = Vec::from_iter(verb.split(' ').chain(words[count..].iter().copied()));
        let (verb, second) = (first_word(words[0]).0, first_word(words.get(1).unwrap_or(&"")).0);
        let kept = match (verb.as_str(), second.as_str()) {
            ("leave", _) if keys[0] != "leave" && lexicon.inside.get(&second).is_some() => {
                return None;
            }
            ("help" | "decide" | "reopen" | "undo", _) => 1,
            ("event", "open" | "add" | "pair") => 3,
            ("event", "team") => 4,
            _ => words.len(),
        };
        let (head, rest) = words.split_at(kept.min(words.len()));
        Some(format!("{} {}", head.join(" "), replaced(rest, &lexicon.secretary)))
    }
}

/// The words with each entry of the glossary in English.
fn replaced(words: &[&str], glossary: &Glossary) -> String {
    let keys =
        Vec::from_iter(words.iter().map(|word| folded(word.trim_end_matches([':', '.', '!']))));
    let (mut english, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let (word, count) = glossary.at_start(&keys[at..]).unwrap_or((words[at], 1));
        english.push(word);
        at += count;
    }
    english.join(" ")
}

/// Puts only the part of a line into English that can hold a time: no handle, name of an event or opening.
fn with_english_times(line: &str, speech: Speech) -> Option<String> {
    let words = plain_words(line);
    let keyword = |word: &str| first_word(word).0;
    let (verb, second) = (keyword(words.first()?), keyword(words.get(1)?));
    let (head, rest) = words.split_at_checked(match (verb.as_str(), second.as_str()) {
        ("leave", _) => 2,
        ("give", _) | ("event", "open") => 3,
        _ => return None,
    })?;
    let opening = rest.iter().position(|word| keyword(word).starts_with("opening"));
    let (times, tail) = rest.split_at(opening.unwrap_or(rest.len()));
    let times = speech.in_english(&times.join(" ")).unwrap_or_else(|| times.join(" "));
    let mut english = vec![head.join(" ")];
    for word in times.split(' ') {
        // Elsewhere `10/50` is a clock.
        let is_date =
            verb == "leave" || english.last().is_some_and(|last| keyword(last) == "starts");
        let needs_dots = is_date && speech.words.is_day_first && time::date(word).is_none();
        english.push(if needs_dots { word.replace(['/', '-'], ".") } else { word.to_owned() });
    }
    english.extend(tail.iter().map(|&word| word.to_owned()));
    Some(english.join(" "))
}
