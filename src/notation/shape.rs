//! Whether a line is written like a turn, of any game and in any position.

use super::Language;
use super::pattern::{Reading, WrittenStep, readings};
use super::words::MOST_BYTES;
use super::words::{Item, Scanner, Spacing, Word, WordRole, plain, without_marks};
use crate::rules::{Kind, Pieces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Turn,
    /// It reads as a turn but names no square, so it may as well be a name: `Ed`, `de`, `ooo`.
    Word,
    /// It reads as a turn in numeric notation, so it may as well be a number: `5254`.
    Digits,
    /// A mistyped turn: `Nf9`, `Nf3,,`, `e4,Nff`.
    NearMiss,
    Prose,
}

/// `B4` is a move, but in a signature it is a room or a postcode.
pub fn may_be_a_place(text: &str) -> bool {
    text.len() == 2 && text.starts_with(char::is_uppercase)
}

/// The shape of a whole line.
pub fn shape(line: &str, language: Language) -> Shape {
    if line.len() > MOST_BYTES {
        return Shape::Prose;
    }
    let line = plain(line);
    let mut items = Scanner::new(&line).peekable();
    let numbered = items.next_if(|item| matches!(item, Item::Number(_))).is_some();
    let mut shapes = Vec::new();
    for item in items {
        shapes.push(match item {
            Item::Word(word) => word_shape(&word, &shapes, language),
            _ if shapes.contains(&Shape::Turn) => Shape::NearMiss,
            _ => Shape::Prose,
        });
        if shapes.last() == Some(&Shape::Prose) {
            return Shape::Prose;
        }
    }
    let strongest = [Shape::NearMiss, Shape::Turn, Shape::Word, Shape::Digits];
    match strongest.into_iter().find(|shape| shapes.contains(shape)) {
        Some(Shape::Word | Shape::Digits) if numbered => Shape::Turn,
        shape => shape.unwrap_or(Shape::Prose),
    }
}

fn word_shape(word: &Word, earlier: &[Shape], language: Language) -> Shape {
    let text = without_marks(word.text);
    if matches!(word.role, WordRole::Refuse | WordRole::Accept) {
        return Shape::Turn;
    }
    if let Some(shape) = move_shape(text, language) {
        return shape;
    }
    let follows_move = earlier.contains(&Shape::Turn);
    let is_stray = matches!(text, "" | "," | "/" | ";" | "(") || text.eq_ignore_ascii_case("and");
    // Without a digit or a dash, "Ben" is as close to Be4 as "Nff" is to Nf3.
    let has_sign = text.contains(|c: char| c.is_ascii_digit() || c == '-')
        && text.contains(|c: char| c.is_alphabetic() || c == '0');
    let is_suspect = has_sign || follows_move && word.gap == Spacing::Separator;
    if follows_move && is_stray || is_suspect && is_one_slip_away(text) {
        Shape::NearMiss
    } else {
        Shape::Prose
    }
}

fn move_shape(text: &str, language: Language) -> Option<Shape> {
    let names_square = |reading: &Reading| match reading.terms[0] {
        WrittenStep::Move(pattern) => pattern.to.len() == 1,
        WrittenStep::Castling(_) => !text.contains('o') || text.contains('-'),
        _ => true,
    };
    let readings = readings(text, language, &Pieces::default());
    Some(match readings.first()? {
        Reading { terms, .. }
            if matches!(terms[0], WrittenStep::Move(_)) && text.parse::<u32>().is_ok() =>
        {
            Shape::Digits
        }
        _ if readings.iter().any(names_square) => Shape::Turn,
        _ => Shape::Word,
    })
}

/// Whether dropping, changing or swapping one character gives a move.
fn is_one_slip_away(text: &str) -> bool {
    if !text.is_ascii() || !(2..=10).contains(&text.len()) {
        return false;
    }
    // With the letters that only an invented game has, "mp3" would be one slip from a move.
    let is_move = |text: String| {
        !text
            .starts_with(|letter| Kind::lettered(letter).is_some_and(Kind::is_own) && letter != 'x')
            && move_shape(&text, Language::En) == Some(Shape::Turn)
    };
    (0..text.len()).any(|at| {
        let (head, slip, tail) = (&text[..at], &text[at..=at], &text[at + 1..]);
        let swapped =
            tail.split_at_checked(1).map(|(next, tail)| format!("{head}{next}{slip}{tail}"));
        let changed = ["", "N", "e", "4"].map(|mended| format!("{head}{mended}{tail}"));
        changed.into_iter().chain(swapped).any(is_move)
    })
}
