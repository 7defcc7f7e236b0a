//! Lines that are nearly commands.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::command::grammar::command::{Command, command, page_for, verbs};
use crate::command::words::{excerpt, first_word, nearest};
use crate::notation::{self, Language, Mention, Shape};
use crate::notice::Hint;

/// A longer line that starts with a verb of ours is most likely a sentence.
const MOST_WORDS: usize = 4;

/// What people write for a command, and the command.
const IN_OTHER_WORDS: [(&str, &str); 21] = [
    ("kingside", "O-O"),
    ("castle short", "O-O"),
    ("queenside", "O-O-O"),
    ("castle long", "O-O-O"),
    ("resigns", "resign"),
    ("resign", "resign"),
    ("give up", "resign"),
    ("draw", "draw"),
    ("remis", "draw"),
    ("take back", "takeback"),
    ("takeback", "takeback"),
    ("undo", "takeback"),
    ("accepted", "accept"),
    ("accept", "accept"),
    ("sure", "accept"),
    ("yes", "accept"),
    ("decline", "decline"),
    ("declined", "decline"),
    ("i refuse", "refuse"),
    ("confirmed", "confirm"),
    ("confirm", "confirm"),
];

/// Words that turn the next one round. `t` is the end of "don't".
const DENIALS: [&str; 4] = ["no", "not", "t", "never"];
const REFUSALS: [&str; 5] = ["decline", "declined", "refuse", "reject", "rejected"];

/// What the writer of a line that is no command may have meant.
pub fn hint(line: &str, language: Language) -> Option<Hint> {
    let (word, rest) = first_word(line);
    if let Some(meant) = with_right_verb(&word, rest, language) {
        return Some(Hint::Misspelt { sent: excerpt(line), meant: excerpt(&meant) });
    }
    if let Some(meant) =
        in_latin_letters(line).filter(|meant| notation::shape(meant, language) == Shape::Turn)
    {
        return Some(Hint::SendAlone { meant: excerpt(&meant) });
    }
    let short = line.split_whitespace().count() <= MOST_WORDS;
    let usage = |verb| Hint::Usage { sent: excerpt(line), verb };
    let alone = |meant: &str| Hint::SendAlone { meant: excerpt(meant) };
    match (page_for(&word), own_mention(line, language)) {
        (Some("if"), mention) => mention.map(|_| usage("if")),
        (Some("leave"), _) if rest.contains(|c: char| c.is_ascii_digit()) => Some(usage("leave")),
        (_, Some(mention)) if mention.is_sure => Some(alone(&mention.turn)),
        // People send back what a hint says, so it never guesses at a move.
        (_, Some(_)) => Some(usage("move")),
        _ if claims_a_draw(line) => Some(alone("draw")),
        _ if !short => None,
        (page, None) => {
            let castles = word.starts_with("castl").then_some("move");
            command_within(line).map(alone).or(page.or(castles).map(usage))
        }
    }
}

/// "I claim a draw by threefold repetition." A claim that is missed cannot be made a turn later.
fn claims_a_draw(line: &str) -> bool {
    let has = |wanted: &str| {
        line.split(|c: char| !c.is_alphabetic()).any(|it| it.eq_ignore_ascii_case(wanted))
    };
    has("claim") && has("draw") && !DENIALS.into_iter().any(has)
}

/// The moves that a line speaks of, but for those that it calls the opponent's.
pub fn own_mention(line: &str, language: Language) -> Option<Mention> {
    let mut is_theirs = false;
    let is_own =
        |word: &&str| !std::mem::replace(&mut is_theirs, word.eq_ignore_ascii_case("your"));
    notation::mention(
        &line.split_whitespace().filter(is_own).collect::<Vec<_>>().join(" "),
        language,
    )
}

/// A Cyrillic `е` looks like ours, and a keyboard may be left on it. A French phone makes `é` of `e`.
fn in_latin_letters(line: &str) -> Option<String> {
    let latin = |c: char| match c.is_ascii() {
        true => c.to_string(),
        false => unicode_security::skeleton(&c.to_string()).collect(),
    };
    (!line.is_ascii()).then(|| line.nfd().filter(|&c| !is_combining_mark(c)).map(latin).collect())
}

/// The line with its verb put right, if that makes it a command.
fn with_right_verb(word: &str, rest: &str, language: Language) -> Option<String> {
    // `John Smith` under a mail is no slip for `join`.
    let verb = nearest(word, verbs()).filter(|&verb| verb != "join")?;
    let line = format!("{verb} {rest}").trim_end().to_owned();
    command(&line, language)
        .is_some_and(|command| !matches!(command, Command::Faulty(_)))
        .then_some(line)
}

fn command_within(line: &str) -> Option<&'static str> {
    let words: Vec<String> = line
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect();
    let spaced = format!(" {} ", words.join(" "));
    let has = |phrase: &str| spaced.contains(&format!(" {phrase} "));
    let (phrase, command) = IN_OTHER_WORDS.into_iter().find(|(phrase, _)| has(phrase))?;
    let is_denied = REFUSALS.into_iter().any(has)
        || DENIALS.into_iter().any(|denial| has(&format!("{denial} {phrase}")));
    match command {
        "decline" | "refuse" => Some(command),
        "draw" | "takeback" | "accept" if is_denied => Some("decline"),
        // "Draw? No" and "Yes, can't wait" are beyond us.
        _ if is_denied || DENIALS.into_iter().any(has) => None,
        _ => Some(command),
    }
}
