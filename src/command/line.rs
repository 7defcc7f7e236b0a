//! One line to a command.

use super::doubts::near_miss;
use super::grammar::club::ClubCommand;
use super::grammar::command::{Command, command};
use super::grammar::game::GameCommand;
use super::grammar::time;
use super::order::Order;
use super::words::{first_word, shows_doubt, without_closing_marks, without_emoji};
use crate::model::GameId;
use crate::notation::Language;
use crate::notice::Hint;

/// Longer than any command that the limits allow, and short enough to examine closely.
const LONGEST_LINE: usize = 16 * 1024;
/// `Flat #3` in a signature is no game.
const ADDRESS_PARTS: [&str; 7] = ["flat", "apt", "apartment", "suite", "unit", "room", "box"];
const DRAW_OFFERS: [&str; 9] = [
    "(=)",
    "(draw)",
    "(draw?)",
    " and i offer a draw",
    " and offer a draw",
    " i offer a draw",
    " and draw",
    " offer draw",
    " draw",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Order(Order),
    /// `#12` alone: the lines below it are about that game.
    Heading(GameId),
    /// With the game that the line names.
    NearMiss(Option<GameId>, Hint),
    Prose,
}

/// Judges one line by itself. The language decides which letters name pieces.
pub fn parse_line(line: &str, language: Language) -> Line {
    let (game, text) = split_game(line.trim());
    let (game, text) = if game.is_some() { (game, text) } else { split_game_behind_emoji(text) };
    if let Some(game) = game.filter(|_| without_closing_marks(text).is_empty()) {
        return Line::Heading(game);
    }
    let order = |command| Line::Order(Order { game, ..Order::new(command, text) });
    let (verb, rest) = first_word(text);
    if verb == "say" && !rest.is_empty() {
        return order(Command::Game(GameCommand::Say(rest.to_owned())));
    }
    // "Report any misdelivery to postmaster@…" is a firm's footer.
    let has_colon = text.get(verb.len()..=verb.len()) == Some(":");
    if verb == "report" && (has_colon || !rest.is_empty() && !rest.contains('@')) {
        return order(Command::Club(ClubCommand::Report(rest.to_owned())));
    }
    // "Note that I am away" is a sentence.
    if verb == "note" && has_colon {
        return order(Command::Game(GameCommand::Note(rest.to_owned())));
    }
    if text.len() > LONGEST_LINE {
        return Line::Prose;
    }
    let bare = without_closing_marks(text);
    // People also write `accept #12`.
    if let Some((head, named)) = split_last_game(bare).filter(|_| game.is_none())
        && let Line::Order(order) = parse_line(&format!("{named} {head}"), language)
        && matches!(order.command, Command::Game(_))
    {
        // A question mark behind the number still counts.
        let marks = if shows_doubt(text) && !shows_doubt(&order.text) { "?" } else { "" };
        return Line::Order(Order { text: order.text + marks, ..order });
    }
    if let Some(command) = command(bare, language) {
        return order(command);
    }
    let game = game.or_else(|| game_mentioned(bare));
    near_miss::hint(bare, language).map_or(Line::Prose, |hint| Line::NearMiss(game, hint))
}

/// A turn with a draw offer behind it: `Nf3 (=)`, as on a score sheet, or `Nf3 draw?`.
pub(super) fn split_draw_offer(line: &str, language: Language) -> Option<[Order; 2]> {
    let bare = without_closing_marks(line);
    let turn = DRAW_OFFERS.iter().find_map(|offer| {
        let (head, tail) = bare.split_at_checked(bare.len().checked_sub(offer.len())?)?;
        tail.eq_ignore_ascii_case(offer).then_some(head.trim_end_matches([' ', ',', '-']))
    })?;
    let Line::Order(turn) = parse_line(turn, language) else { return None };
    let text = if shows_doubt(line) { "draw?" } else { "draw" };
    let offer = Order { game: turn.game, ..Order::new(Command::Game(GameCommand::Draw), text) };
    let is_turn = turn.is_turn() && turn.text.contains(|c: char| c.is_ascii_digit() || c == '-');
    is_turn.then_some([turn, offer])
}

/// The game that a subject names. In "game 25 Dec" the number is a day.
pub fn game_in_subject(subject: &str) -> Option<GameId> {
    game_mentioned(subject).filter(|_| subject.contains('#') || !names_a_day(subject))
}

pub(super) fn names_a_day(subject: &str) -> bool {
    let lower = subject.to_lowercase();
    lower.split_once("game ").is_some_and(|(_, rest)| time::opens_with_a_day(rest))
}

/// The first game that a text names, however it is punctuated: `(#12)`, `Game 12:`, `game#12`.
pub(super) fn game_mentioned(text: &str) -> Option<GameId> {
    let spaced = text.replace('#', " # ");
    let words = spaced.split(|c: char| !c.is_alphanumeric() && c != '#');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_address = |at: usize| {
        words[..at].last().is_some_and(|word| ADDRESS_PARTS.contains(&word.to_lowercase().as_str()))
    };
    (words.windows(2).enumerate())
        .filter(|&(at, pair)| {
            pair[0] == "#" && !is_address(at) || pair[0].eq_ignore_ascii_case("game")
        })
        .find_map(|(_, pair)| GameId::parse(&format!("#{}", pair[1])))
}

/// Takes `#12` or `game 12` off the end.
fn split_last_game(text: &str) -> Option<(&str, GameId)> {
    let (head, last) = text.rsplit_once(' ')?;
    match head.rsplit_once(' ') {
        Some((head, word)) if word.eq_ignore_ascii_case("game") => {
            Some((head, GameId::parse(&format!("#{}", last.trim_start_matches('#')))?))
        }
        _ => Some((head, GameId::parse(last)?)),
    }
}

/// An emoji that shows doubt stays, and with it the line is a near miss at most.
fn split_game_behind_emoji(line: &str) -> (Option<GameId>, &str) {
    match split_game(without_emoji(line)) {
        (Some(game), rest) if !shows_doubt(line) => (Some(game), rest),
        _ => (None, line),
    }
}

/// Takes `#12`, `#12:` or `game 12` off the front.
fn split_game(line: &str) -> (Option<GameId>, &str) {
    let (word, rest) = first_word(line);
    let (number, rest) = match word.as_str() {
        "game" | "#" => {
            let (number, rest) = first_word(rest);
            (format!("#{}", number.trim_start_matches('#')), rest)
        }
        _ => (word, rest),
    };
    GameId::parse(number.trim_end_matches([',', '.']))
        .map_or((None, line), |game| (Some(game), rest))
}
