//! Moves that stand inside a sentence, or are spelt out in words.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::language::OFFICERS;
use super::words::MOST_BYTES;
use super::{Language, Shape, shape};
use crate::phrases::phrases_of;
use crate::rules::Kind;

/// What our own mails call the pieces: all of them in English, and the officers in each language.
static NAMES: LazyLock<HashMap<String, Kind>> = LazyLock::new(|| {
    let mut names = HashMap::new();
    for language in Language::ALL {
        let kinds = if language == Language::En { Kind::BUILT_IN } else { &OFFICERS };
        let phrases = phrases_of(&language.to_string());
        let name = |kind: Kind| phrases.get(&format!("names/{}", <&str>::from(kind)));
        names.extend(
            kinds.iter().filter_map(|&kind| Some((name(kind)?.trim().to_lowercase(), kind))),
        );
    }
    names
});

/// What a line that is no turn says about one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The moves in our notation.
    pub turn: String,
    pub moves: Vec<String>,
    /// No other word in the line could make it a different turn.
    pub is_sure: bool,
    /// The line speaks of nothing else.
    pub is_alone: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Move(&'a str),
    Piece(Kind),
    /// Leads to a square. It holds the sign for that, as in `g1-f3`.
    Towards(&'static str),
    /// Joins moves, or means nothing.
    Joint,
    /// Gives the move beside it another meaning.
    Keyword,
    Other,
}

pub fn mention(line: &str, language: Language) -> Option<Mention> {
    use Token::{Joint, Keyword, Move, Other, Piece, Towards};
    let line = &line[..line.floor_char_boundary(MOST_BYTES)];
    let tokens: Vec<Token> = line.split_whitespace().map(|word| token(word, language)).collect();
    let symbol = |kind| if kind == Kind::Pawn { String::new() } else { language.symbol(kind) };
    let mut moves = Vec::new();
    let (mut is_sure, mut run_has_ended) = (true, false);
    let mut rest = &tokens[..];
    while let [first, ..] = rest {
        let (piece, after) = match rest {
            [Piece(kind), after @ ..] => (Some(*kind), after),
            _ => (None, rest),
        };
        let (spelt, after) = match (piece, after) {
            (_, [Move(from), Towards(sign), Move(to), after @ ..])
                if from.len() == 2 && is_square(from) && is_square(to) =>
            {
                (format!("{from}{sign}{to}"), after)
            }
            (Some(Kind::Pawn), [Towards("x"), Move(to), after @ ..]) if is_square(to) => {
                is_sure = false;
                (to.to_string(), after)
            }
            (Some(_), [Towards(sign), Move(to), after @ ..]) if is_square(to) => {
                (format!("{}{to}", sign.trim_matches('-')), after)
            }
            (_, [Move(text), after @ ..]) if piece.is_none() || is_square(text) => {
                (text.to_string(), after)
            }
            _ => {
                is_sure &= !matches!(first, Piece(_) | Keyword | Towards("x"));
                run_has_ended |= *first != Joint && !moves.is_empty();
                rest = &rest[1..];
                continue;
            }
        };
        is_sure &= !run_has_ended;
        moves.push(piece.map_or(String::new(), symbol) + &spelt);
        rest = after;
    }
    let turn = moves.join(",");
    is_in_some_letters(&turn, language).then(|| Mention {
        turn,
        moves,
        is_sure,
        is_alone: !tokens.contains(&Other),
    })
}

/// Whether it is written like a turn. In another language's letters it looks like a mistyped one.
fn is_in_some_letters(text: &str, language: Language) -> bool {
    match shape(text, language) {
        Shape::NearMiss => Language::ALL.into_iter().any(|other| shape(text, other) == Shape::Turn),
        shape => shape == Shape::Turn,
    }
}

fn token(word: &str, language: Language) -> Token<'_> {
    let word = word
        .trim_start_matches(['"', '\'', '“', '‘', '*'])
        .trim_end_matches(|c: char| !c.is_alphanumeric() && !"+#)".contains(c));
    if word.contains(|c: char| c.is_ascii_digit() || c == '-') && is_in_some_letters(word, language)
    {
        return Token::Move(word);
    }
    let lower = word.to_lowercase();
    match lower.as_str() {
        "to" | "on" | "nach" | "naar" => Token::Towards("-"),
        "x" | "takes" | "captures" => Token::Towards("x"),
        "and" | "then" | "also" | "plus" | "push" | "check" => Token::Joint,
        "change" | "undo" | "pick" | "or" | "else" | "refuse" | "not" | "instead" => Token::Keyword,
        _ if !word.contains(char::is_alphabetic) => Token::Joint,
        _ => piece(word, &lower, language).map_or(Token::Other, Token::Piece),
    }
}

fn piece(word: &str, lower: &str, language: Language) -> Option<Kind> {
    if let &[letter] = word.as_bytes() {
        return language.officer(letter);
    }
    NAMES.get(lower).copied()
}

fn is_square(text: &str) -> bool {
    matches!(text.trim_end_matches(['+', '#']).as_bytes(), [b'a'..=b'h', b'1'..=b'8'])
}
