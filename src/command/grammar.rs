//! The words of each command.

use super::commands::{Account, Command, GameCommand, Learn};
use super::words::first_word;
use super::{challenge, club, lookup, plan, setting, time, verbs};
use crate::model::{GameNumber, Handle, Offer, Rejection};
use crate::notation::{self, Language, Shape, TurnSource};

/// The command that all of the text is, if it is one.
pub(super) fn command(text: &str, language: Language) -> Option<Command> {
    let (verb, rest) = first_word(text);
    let numbered = ["show", "pgn", "review"].contains(&verb.as_str()).then(|| with_sign(rest));
    let rest = numbered.as_deref().unwrap_or(rest);
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    phrase(&words)
        .or_else(|| short_answer(&words.replace(',', "")))
        .or_else(|| club::parse(&verb, rest).map(Command::Club))
        .or_else(|| lookup::parse(&verb, rest, language))
        .or_else(|| with_arguments(&verb, rest, language).filter(|_| !rest.is_empty()))
        .or_else(|| {
            is_turn(text, language)
                .then(|| Command::Game(GameCommand::Turn(text.to_owned(), TurnSource::Mail)))
        })
        .or_else(|| move_in_words(&verb, text, language))
}

/// `game 6` as `#6`.
fn with_sign(text: &str) -> String {
    match first_word(text) {
        (word, rest) if word == "game" => format!("#{}", rest.trim_start_matches('#')),
        _ => text.to_owned(),
    }
}

/// `knight to f3`, and nothing else.
fn move_in_words(first: &str, text: &str, language: Language) -> Option<Command> {
    let names_a_piece = ["king", "queen", "rook", "bishop", "knight", "pawn"].contains(&first);
    let mention = names_a_piece.then(|| notation::mention(text, language))??;
    (mention.is_sure && mention.is_alone)
        .then_some(Command::Game(GameCommand::Turn(mention.turn, TurnSource::Command)))
}

/// The commands that are the same words every time.
fn phrase(words: &str) -> Option<Command> {
    let game = match words {
        "accept" => GameCommand::Accept(None),
        "accept draw" => GameCommand::Accept(Some(Offer::Draw)),
        "accept takeback" => GameCommand::Accept(Some(Offer::Takeback)),
        "decline" => GameCommand::Decline(None),
        "decline draw" => GameCommand::Decline(Some(Offer::Draw)),
        "decline takeback" => GameCommand::Decline(Some(Offer::Takeback)),
        "cancel" => GameCommand::Cancel,
        "rematch" => GameCommand::Rematch,
        "hint" => GameCommand::Hint,
        "board" => GameCommand::Board,
        "rules" => GameCommand::Rules,
        "moves" => GameCommand::Moves(String::new()),
        "plans" => GameCommand::Plans,
        "clear plans" => GameCommand::ClearPlans,
        "clear notes" => GameCommand::ClearNotes,
        "resign" => GameCommand::Resign,
        "draw" | "claim draw" | "claim a draw" | "offer draw" => GameCommand::Draw,
        "takeback" => GameCommand::Takeback,
        "abort" => GameCommand::Abort,
        "nudge" => GameCommand::Nudge,
        "claim win" => GameCommand::ClaimWin,
        _ => return general_phrase(words),
    };
    Some(Command::Game(game))
}

fn general_phrase(words: &str) -> Option<Command> {
    Some(match words {
        "help" => Command::Learn(Learn::Help),
        "variants" => Command::Learn(Learn::Variants),
        "games" => Command::Games,
        "challenges" => Command::Challenges,
        "review" => Command::Review(None),
        "notes" => Command::Notes,
        "confirm" => Command::Confirm,
        "settings" => Command::Account(Account::Settings),
        "back" => Command::Account(Account::Back),
        "stop" | "unsubscribe" => Command::Account(Account::Stop),
        "start" => Command::Account(Account::Start),
        "forget me" => Command::ForgetMe,
        _ => return None,
    })
}

fn short_answer(words: &str) -> Option<Command> {
    let word = [" please", " thanks", " thank you"]
        .iter()
        .find_map(|polite| words.strip_suffix(polite))
        .unwrap_or(words);
    match word {
        "yes" | "ok" | "okay" | "y" | "yep" | "yeah" => Some(Command::Game(GameCommand::Agree)),
        "no" | "nope" => Some(Command::No),
        _ if word.len() == 1 => word.parse().ok().map(Command::Choose),
        _ => None,
    }
}

fn with_arguments(verb: &str, rest: &str, language: Language) -> Option<Command> {
    let or_fault = |parsed: Result<Command, Rejection>| parsed.unwrap_or_else(Command::Faulty);
    let game = |command| Some(Command::Game(command));
    let has_digit = rest.contains(|c: char| c.is_ascii_digit());
    let has_move = || is_turn(rest, language) || notation::mention(rest, language).is_some();
    match verb {
        "help" => help(rest).map(Command::Learn),
        "rules" => rules(rest),
        "review" => GameNumber::parse(rest).map(|game| Command::Review(Some(game))),
        "challenge" => challenge::parse(rest)
            .map(|parsed| or_fault(parsed.map(Box::new).map(Command::Challenge))),
        "move" | "play" if is_turn(rest, language) => {
            game(GameCommand::Turn(rest.to_owned(), TurnSource::Command))
        }
        "moves" if is_turn(rest, language) => game(GameCommand::Moves(rest.to_owned())),
        "preview" if has_move() => game(GameCommand::Preview(rest.to_owned())),
        "if" | "plan" | "conditional" => {
            plan::parse(rest, language).and_then(|parts| game(GameCommand::Plan(parts)))
        }
        "give" if has_digit && rest.len() < 12 => {
            Some(or_fault(time::days(rest).map(GameCommand::Give).map(Command::Game)))
        }
        "leave" => leave(time::without_time_of_day(rest))
            .map(|leave| or_fault(leave.map(Command::Account))),
        "set" => setting::parse(rest).map(|setting| or_fault(setting.map(Command::Account))),
        "block" => Handle::parse(rest).map(Account::Block).map(Command::Account),
        "unblock" => Handle::parse(rest).map(Account::Unblock).map(Command::Account),
        _ => None,
    }
}

fn leave(when: &str) -> Option<Result<Account, Rejection>> {
    if let Some(span) = time::span(when) {
        return Some(span.map(|(first, last)| Account::BookLeave { first, last }));
    }
    Some(time::leave(when)?.map(Account::Leave).map_err(|fault| match fault {
        // It may as well have been meant as a date.
        Rejection::BadDays { sent } => Rejection::BadLeave { sent },
        other => other,
    }))
}

fn is_turn(text: &str, language: Language) -> bool {
    notation::shape(text, language) != Shape::Prose
}

fn help(topic: &str) -> Option<Learn> {
    let (word, _) = first_word(topic);
    match verbs::page_for(&word) {
        _ if topic.split_whitespace().count() > 2 => None,
        Some(page) => Some(Learn::HelpOn(page.to_owned())),
        None => Some(topic.parse().map_or(Learn::Help, Learn::Rules)),
    }
}

fn rules(name: &str) -> Option<Command> {
    match name.parse() {
        Ok(rules) => Some(Command::Learn(Learn::Rules(rules))),
        Err(_) if name.split_whitespace().count() > 3 && !name.contains('=') => None,
        Err(why) => Some(Command::Faulty(Rejection::BadRules { why })),
    }
}
