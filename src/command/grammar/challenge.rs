//! `challenge`.

use serde::{Deserialize, Serialize};

use super::written::{Parsed, Written};
use crate::command::words::excerpt;
use crate::model::{Address, Handle, Level, Side, Terms, TimeControl, TimeOut};
use crate::notation;
use crate::notice::{HouseFault, Rejection};
use crate::rules::RuleSet;

pub const PAGES: &[&str] = &["challenge clock clocks"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub opponent: Opponent,
    /// The challenger's side, if they chose one.
    pub side: Option<Side>,
    /// Only the house has one.
    pub level: Option<Level>,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Anyone,
    Handle(Handle),
    Address(Address),
}

/// Returns nothing for words that name no opponent.
pub fn parse(line: &Written) -> Parsed<Proposal> {
    let text = Some(line.rest).filter(|_| line.verb == "challenge")?;
    let words: Vec<&str> = text.split_whitespace().map(|word| word.trim_end_matches(',')).collect();
    // A phone's address book pastes `Carol Costa <carol@example.com>`.
    let pasted = words.iter().take(5).position(|word| word.starts_with('<') && word.contains('@'));
    let pasted = pasted.filter(|_| !words[0].eq_ignore_ascii_case("accepted"));
    let names_the_house = |word| Handle::parse(word).is_some_and(|it| it.names_the_house());
    let has_article = matches!(words[..], [the, name, ..] if the.eq_ignore_ascii_case("the") && names_the_house(name));
    let (&first, options) = words[pasted.unwrap_or(has_article.into())..].split_first()?;
    let opponent = match first.to_lowercase().as_str() {
        "accepted" => return None,
        "anyone" | "anybody" => Opponent::Anyone,
        word if word.contains('@') => match address(word) {
            Ok(address) => Opponent::Address(address),
            Err(rejection) => return Some(Err(rejection)),
        },
        word => Opponent::Handle(Handle::parse(word)?),
    };
    Some(options_of(opponent, options))
}

/// Reads an address, also in the brackets that clients put around one.
pub fn address(word: &str) -> Result<Address, Rejection> {
    let bare = word.trim_start_matches('<').trim_start_matches("mailto:").trim_end_matches('>');
    let address = bare.parse().ok().filter(|address: &Address| {
        address.domain().contains('.') || address.domain() == "localhost"
    });
    address.ok_or_else(|| Rejection::BadAddress { sent: excerpt(word) })
}

pub fn options_of(opponent: Opponent, words: &[&str]) -> Result<Proposal, Rejection> {
    let fen_at =
        words.iter().position(|word| word.eq_ignore_ascii_case("fen")).unwrap_or(words.len());
    let (mut side, mut time_out, mut private, mut rated) = (None, TimeOut::Loses, false, true);
    let (mut rule_words, mut clock, mut fen_words) = (Vec::new(), Vec::new(), Vec::new());
    let (mut position, mut level) = (None, None);
    let mut rest = words.iter().copied().enumerate().filter(|&(at, _)| at != fen_at);
    while let Some((at, word)) = rest.next() {
        match word.to_lowercase().as_str() {
            "white" => side = Some(Side::White),
            "black" => side = Some(Side::Black),
            "gentle" => time_out = TimeOut::Gentle,
            "private" => private = true,
            "unrated" => rated = false,
            "position" => position = Some(rest.next().map_or("", |(_, number)| number)),
            _ if let Some(read) = level_in(word, || Some(rest.next()?.1)) => level = Some(read?),
            "as" | "at" | "to" | "" => {}
            _ if at > fen_at => fen_words.push(word),
            "960" => rule_words.push(word),
            // `10 moves in 50 days`.
            "moves" | "turns" if !clock.is_empty() => {
                clock.push(word);
                clock.extend(rest.next().map(|(_, word)| word));
            }
            "no-clock" | "day" | "days" => clock.push(word),
            lower if lower.starts_with(|c: char| c.is_ascii_digit() || c == '+' || c == '<') => {
                clock.push(word)
            }
            _ => rule_words.push(word),
        }
    }
    let control = match clock[..] {
        [] => Ok(TimeControl::default()),
        [turns, _, _, days, _] => format!("{turns}/{days}").parse(),
        _ => clock.concat().parse(),
    };
    let control =
        control.map_err(|fault| Rejection::BadClock { sent: excerpt(&clock.join(" ")), fault })?;
    let rules = rules(&rule_words)?;
    let fen = (fen_at < words.len()).then(|| opening(&rules, &fen_words.join(" "))).transpose()?;
    if let Some(kind) = rules.pieces().in_no_first_rank().filter(|_| fen.is_none()) {
        return Err(Rejection::PieceIsNowhere { letter: kind.letter() });
    }
    // A position of one player's choosing says little about either's strength.
    let rated = rated && control != TimeControl::NoClock && fen.is_none();
    let terms = Terms { rules, fen, control, time_out, private, rated };
    Ok(Proposal { opponent, side, level, terms: numbered(terms, position)? })
}

/// `level 2`, `level=2`, `level2`, or a word like `easy`. `next` takes the word after this one.
pub fn level_in<'a>(word: &str, next: impl FnOnce() -> Option<&'a str>) -> Parsed<Level> {
    let lower = word.to_lowercase();
    let Some(glued) = lower.strip_prefix("level") else { return Level::named(&lower).map(Ok) };
    let glued = glued.trim_start_matches(['=', ':']);
    let number = if glued.is_empty() { next().unwrap_or_default() } else { glued };
    Some(number.parse().map_err(|_| HouseFault::NoSuchLevel.into()))
}

fn numbered(terms: Terms, position: Option<&str>) -> Result<Terms, Rejection> {
    match position.map(|number| number.trim_start_matches('#').parse()) {
        None => Ok(terms),
        Some(Ok(number)) if terms.lacks_position() => Ok(terms.at_position(number)),
        Some(_) => Err(Rejection::BadPosition),
    }
}

pub fn rules(words: &[&str]) -> Result<RuleSet, Rejection> {
    match words {
        [] => Ok(RuleSet::default()),
        _ => words.join(" ").parse::<RuleSet>().map_err(|why| Rejection::BadRules { why }),
    }
}

fn opening(rules: &RuleSet, fen: &str) -> Result<String, Rejection> {
    let game = notation::read_fen(rules, fen).map_err(|why| Rejection::BadFen { why })?;
    match game.outcome() {
        Some(_) => Err(Rejection::FinishedPosition),
        None => Ok(notation::write_fen(&game)),
    }
}
