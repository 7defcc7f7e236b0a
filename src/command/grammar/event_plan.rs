//! The arguments of `event open`.

use serde::{Deserialize, Serialize};

use super::challenge::{self, Opponent};
use super::time::{self, CalendarDay};
use crate::command::words::excerpt;
use crate::model::{EventKind, EventName, RoundRobin, TeamMatch, Terms, Tiebreak};
use crate::notice::{ClubFault, Rejection};

const OPTIONS: [&str; 7] =
    ["double", "size", "at-once", "starts", "repeat", "tiebreaks", "opening"];
/// A challenge may have these, but every game of an event is alike.
const NOT_FOR_EVENTS: [&str; 9] =
    ["level", "easy", "medium", "hard", "private", "unrated", "fen", "white", "black"];
/// Each player has fewer games than this in the largest section.
const MOST_AT_ONCE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventPlan {
    pub name: EventName,
    pub terms: Terms,
    pub kind: EventKind,
    pub starts: Option<CalendarDay>,
    /// As written. Reading it is work that only a confirmed line earns.
    pub opening: Option<String>,
}

pub fn name(word: &str) -> Result<EventName, Rejection> {
    let fault = || ClubFault::BadEventName { sent: excerpt(word), most: EventName::LONGEST }.into();
    EventName::parse(word.trim_end_matches([',', ':'])).ok_or_else(fault)
}

pub fn parse(words: &[&str]) -> Result<EventPlan, Rejection> {
    let spelt = usual_spelling(words);
    let mut words: Vec<&str> = spelt.iter().map(String::as_str).collect();
    if words.get(1).is_some_and(|word| keyword(word) == "double") && words.len() > 2 {
        words.swap(1, 2);
    }
    let (is_ladder, is_match) = match words.get(1).map(|word| keyword(word)).as_deref() {
        Some("ladder") => (true, false),
        Some("round-robin" | "roundrobin") => (false, false),
        Some("match") => (false, true),
        Some("swiss") => return Err(ClubFault::NoSwiss.into()),
        _ => return Err(ClubFault::BadFormat.into()),
    };
    let mut options = Options::default();
    options.round_robin.tiebreaks = Tiebreak::USUAL.to_vec();
    let mut of_the_game = Vec::new();
    // Each option comes with the words up to the next. What it does not take is about the game.
    for words in words[2..].chunk_by(|_, next| !is_option(next)) {
        match words {
            [option, ..] if is_option(option) && is_ladder => {
                return Err(ClubFault::NotForLadders { word: keyword(option) }.into());
            }
            [option, ..] if is_option(option) && is_match && keyword(option) != "double" => {
                return Err(ClubFault::NotForMatches { word: keyword(option) }.into());
            }
            [option, values @ ..] if is_option(option) => {
                of_the_game.extend(&values[options.take(&keyword(option), values)?..]);
            }
            _ => of_the_game.extend(words),
        }
    }
    let Options { round_robin, starts, opening } = options;
    if round_robin.repeat && round_robin.size.is_none() {
        return Err(ClubFault::RepeatNeedsSize.into());
    }
    let kind = match (is_ladder, is_match) {
        (true, _) => EventKind::Ladder,
        (_, true) => {
            EventKind::Match(TeamMatch { double: round_robin.double, ..TeamMatch::default() })
        }
        _ => EventKind::RoundRobin(round_robin),
    };
    Ok(EventPlan { name: name(words[0])?, terms: terms(&of_the_game)?, kind, starts, opening })
}

/// Joins `round robin` and `at once`, and parts `size=8`.
fn usual_spelling(words: &[&str]) -> Vec<String> {
    let is_one_word = |one: &&str, next: &&str| {
        ["round-robin", "at-once"].contains(&format!("{}-{}", keyword(one), keyword(next)).as_str())
    };
    let part = |word: String| match word.split_once('=') {
        Some((option, value)) if is_option(option) => vec![option.to_owned(), value.to_owned()],
        _ => vec![word],
    };
    words.chunk_by(is_one_word).map(|words| words.join("-")).flat_map(part).collect()
}

fn keyword(word: &str) -> String {
    word.trim_end_matches([',', ':']).to_lowercase()
}

pub fn is_option(word: &str) -> bool {
    OPTIONS.contains(&keyword(word).as_str())
}

fn terms(words: &[&str]) -> Result<Terms, Rejection> {
    let mut lower = words.iter().map(|word| keyword(word));
    if let Some(word) = lower.find(|word| NOT_FOR_EVENTS.contains(&word.as_str())) {
        return Err(ClubFault::NotForEvents { word }.into());
    }
    let words: Vec<&str> = words.iter().map(|word| word.trim_end_matches(',')).collect();
    Ok(Terms { rated: true, ..challenge::options_of(Opponent::Anyone, &words)?.terms })
}

#[derive(Default)]
struct Options {
    round_robin: RoundRobin,
    starts: Option<CalendarDay>,
    opening: Option<String>,
}

impl Options {
    /// Returns how many of the values belong to the option.
    fn take(&mut self, option: &str, values: &[&str]) -> Result<usize, Rejection> {
        let number = |option, least, most| {
            let number = values.first().and_then(|value| keyword(value).parse().ok());
            let fault = ClubFault::BadNumber { option, least, most };
            number.filter(|number| (least..=most).contains(number)).map(Some).ok_or(fault)
        };
        match option {
            "double" => self.round_robin.double = true,
            "repeat" => self.round_robin.repeat = true,
            "size" => self.round_robin.size = number("size", 2, RoundRobin::LARGEST_SECTION)?,
            "at-once" => self.round_robin.at_once = number("at-once", 1, MOST_AT_ONCE)?,
            "starts" => {
                let fault = || Rejection::BadDate { sent: excerpt(&values.join(" ")) };
                let (date, taken) = longest(values, time::date).ok_or_else(fault)?;
                self.starts = Some(date);
                return Ok(taken);
            }
            "tiebreaks" => {
                let list = longest(values, Tiebreak::parse_list).ok_or(ClubFault::BadTiebreaks)?;
                self.round_robin.tiebreaks = list.0;
                return Ok(list.1);
            }
            _ if values.is_empty() => return Err(ClubFault::Unreadable.into()),
            _ => {
                self.opening = Some(values.join(" "));
                return Ok(values.len());
            }
        }
        Ok(usize::from(["size", "at-once"].contains(&option)))
    }
}

/// The value of up to three words, and how many it has.
fn longest<T>(words: &[&str], read: impl Fn(&str) -> Option<T>) -> Option<(T, usize)> {
    let value = |count: usize| read(words[..count].join(" ").trim_end_matches(','));
    (1..=words.len().min(3)).rev().find_map(|count| Some((value(count)?, count)))
}
