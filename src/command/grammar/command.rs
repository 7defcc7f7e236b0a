//! What a line can ask for: the families of commands, and the few that belong to none.

use serde::{Deserialize, Serialize};

use super::account::{self, AccountCommand};
use super::challenge::{self, Proposal};
use super::club::{self, ClubCommand};
use super::game::{self, GameCommand};
use super::learn::{self, Learn};
use super::lookup::{self, Lookup};
use super::properties::{AFTER_GAMES, ANY_KEY, GENERAL, Need, PUBLIC, Properties};
use super::written::{Parsed, Written};
use crate::model::GameNumber;
use crate::notation::Language;
use crate::notice::Rejection;
use crate::rules::RuleSet;

/// Each is a verb that has a page of `help`, and then the other words which that page explains.
const PAGES: &[&str] = &[
    "games",
    "boards digest",
    "challenges",
    "review",
    "balance",
    "puzzle puzzles",
    "notes note",
    "confirm",
    "forget",
];
const ALL_PAGES: [&[&str]; 7] = [
    learn::PAGES,
    challenge::PAGES,
    game::PAGES,
    account::PAGES,
    lookup::PAGES,
    club::PAGES,
    PAGES,
];

/// Stored as JSON while a question waits: a case may be added, but not renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Learn(Learn),
    Challenge(Box<Proposal>),
    Games,
    Boards,
    Challenges,
    Lookup(Lookup),
    Club(ClubCommand),
    Game(GameCommand),
    Account(AccountCommand),
    ForgetMe,
    Confirm,
    No,
    /// The number of one of a question's choices.
    Choose(usize),
    /// Asks a question again that is about no game.
    #[serde(skip)]
    Ask,
    Notes,
    /// With no game named, the one in hand.
    Review(Option<GameNumber>),
    Balance(RuleSet),
    /// With no rules named, those of the game in hand, or else chess.
    Puzzle(Option<RuleSet>),
    /// Plainly a command, but with a fault that needs no database to see.
    #[serde(skip)]
    Faulty(Rejection),
}

/// The words that commands start with.
pub fn verbs() -> impl Iterator<Item = &'static str> {
    ALL_PAGES.into_iter().flatten().filter_map(|page| page.split(' ').next())
}

/// The page of `help` for a lower-case word.
pub fn page_for(word: &str) -> Option<&'static str> {
    let mut pages = ALL_PAGES
        .into_iter()
        .flatten()
        .chain(&["house computer bot level levels easy medium hard"]);
    pages.find(|page| page.split(' ').any(|other| other == word))?.split(' ').next()
}

/// The command that all of the text is, if it is one.
pub fn command(text: &str, letters: Language) -> Option<Command> {
    let line = &Written::new(text, letters);
    let parsed = (of_no_family(line).map(Ok))
        .or_else(|| puzzle(line))
        .or_else(|| Some(game::parse(line)?.map(Command::Game)))
        .or_else(|| Some(learn::parse(line, page_for)?.map(Command::Learn)))
        .or_else(|| {
            line.verb_with_rest().filter(|&verb| verb == "balance")?;
            Some(learn::rule_set(line.rest)?.map(Command::Balance))
        })
        .or_else(|| Some(account::parse(line)?.map(Command::Account)))
        .or_else(|| club::parse(&line.verb, line.rest).map(Command::Club).map(Ok))
        .or_else(|| Some(lookup::parse(line)?.map(Command::Lookup)))
        .or_else(|| Some(challenge::parse(line)?.map(Box::new).map(Command::Challenge)))
        .or_else(|| game::turn(line).map(Command::Game).map(Ok));
    Some(parsed?.unwrap_or_else(Command::Faulty))
}

fn of_no_family(line: &Written) -> Option<Command> {
    Some(match line.words.as_str() {
        "games" => Command::Games,
        "boards" => Command::Boards,
        "challenges" => Command::Challenges,
        "review" => Command::Review(None),
        "notes" => Command::Notes,
        "forget me" => Command::ForgetMe,
        _ if line.verb == "review" => {
            Command::Review(Some(GameNumber::parse(&line.numbered_rest())?))
        }
        words => return short_answer(&words.replace(',', "")),
    })
}

/// A sentence that begins with the word is no command.
fn puzzle(line: &Written) -> Parsed<Command> {
    if ["puzzle", "another puzzle", "next puzzle", "new puzzle"].contains(&line.words.as_str()) {
        return Some(Ok(Command::Puzzle(None)));
    }
    let words: Vec<&str> = line.rest.split_whitespace().collect();
    let rules = (line.verb == "puzzle").then(|| challenge::rules(&words))?;
    let first = words.first()?.to_lowercase();
    let is_near = |game: RuleSet| strsim::damerau_levenshtein(game.name(), &first) <= 2;
    let is_meant = rules.is_ok() || RuleSet::games().any(is_near);
    is_meant.then(|| rules.map(|rules| Command::Puzzle(Some(rules))))
}

fn short_answer(words: &str) -> Option<Command> {
    let word = [" please", " thanks", " thank you"]
        .iter()
        .find_map(|polite| words.strip_suffix(polite))
        .unwrap_or(words);
    match word {
        "yes" | "ok" | "okay" | "y" | "yep" | "yeah" => Some(Command::Game(GameCommand::Agree)),
        "confirm" => Some(Command::Confirm),
        "no" | "nope" => Some(Command::No),
        _ if word.len() == 1 => word.parse().ok().map(Command::Choose),
        _ => None,
    }
}

impl Command {
    /// The command that one of our own English lines is.
    pub fn of_line(line: &str) -> Option<Command> {
        command(line, Language::default())
    }

    pub fn properties(&self) -> Properties {
        match self {
            Command::Game(command) => command.properties(),
            Command::Account(command) => command.properties(),
            Command::Club(command) => command.properties(),
            Command::Lookup(command) => command.properties(),
            Command::Learn(_) | Command::Faulty(_) => PUBLIC,
            Command::Challenge(_) => GENERAL,
            Command::Puzzle(_) => ANY_KEY,
            Command::Games
            | Command::Boards
            | Command::Challenges
            | Command::Notes
            | Command::Review(_)
            | Command::Balance(_) => AFTER_GAMES,
            // It brings its own proof.
            Command::Confirm => Properties { is_open_to_all: true, ..PUBLIC },
            Command::No | Command::Choose(_) | Command::Ask => {
                Properties { enrols: false, is_open_to_all: true, ..ANY_KEY }
            }
            Command::ForgetMe => Properties {
                need: Need::Confirmation,
                is_open_to_all: true,
                passes_stop: true,
                ..GENERAL
            },
        }
    }
}
