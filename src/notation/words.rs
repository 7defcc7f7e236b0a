//! Cuts a text into move numbers and words. What a word means is left to `pattern`.

use std::borrow::Cow;

use super::language::betza_names;
use crate::phrases::clipped;
use crate::rules::{Kind, Pieces};

pub const MOST_STEPS: usize = 256;
/// Room for that many steps in any spelling.
pub const MOST_BYTES: usize = 32 * MOST_STEPS;

/// What may follow a move without changing it.
pub const MARKS: [char; 5] = ['+', '#', '!', '?', '.'];
const SEPARATORS: [char; 3] = [',', '/', ';'];
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item<'a> {
    Number(Number),
    Word(Word<'a>),
    /// A result, or `Resigns`.
    End(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u16,
    /// Written with dots that say that Black plays.
    pub blacks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    pub role: WordRole,
    /// Without the keyword or the brackets that gave the role.
    pub text: &'a str,
    /// What stands between the word before and this one.
    pub gap: Spacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordRole {
    Plain,
    Bracketed,
    Undo,
    Pick,
    Or,
    Else,
    Change(u16),
    Refuse,
    Accept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    Nothing,
    Space,
    Separator,
}

/// Replaces typographic characters by the plain ones that they stand for.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => {
                plain.push('-')
            }
            '×' => plain.push('x'),
            '…' => plain.push_str("..."),
            '†' | '‡' => plain.push('+'),
            // Invisible: a soft hyphen, zero widths, direction marks, emoji selectors, a BOM.
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{feff}' => {}
            _ => plain.push(c),
        }
    }
    plain.into()
}

/// The items of a [`plain`] text. Whatever is not understood comes out as a word.
pub struct Scanner<'a> {
    rest: &'a str,
    after_word: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner { rest: text, after_word: false }
    }

    /// How many bytes of the text are not yet scanned.
    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn skip_spaces(&mut self) -> Spacing {
        if self.take_while(char::is_whitespace).is_empty() {
            Spacing::Nothing
        } else {
            Spacing::Space
        }
    }

    /// Takes a whole word in any letter case, with the marks after it.
    #[inline(always)]
    fn keyword(&mut self, keyword: &str) -> Option<&'a str> {
        // Each word of a score is tried against fifteen, and nearly all differ at once.
        let begins_alike =
            self.rest.as_bytes().first()?.eq_ignore_ascii_case(&keyword.as_bytes()[0]);
        if begins_alike { self.whole_keyword(keyword) } else { None }
    }

    fn whole_keyword(&mut self, keyword: &str) -> Option<&'a str> {
        let (head, tail) = self.rest.split_at_checked(keyword.len())?;
        let is_whole = || !tail.starts_with(|c: char| c.is_alphanumeric() || c == '-');
        (head.eq_ignore_ascii_case(keyword) && is_whole()).then(|| {
            self.rest = tail.trim_start_matches(MARKS);
            head
        })
    }

    fn gap(&mut self) -> Spacing {
        let mut gap = self.skip_spaces();
        if self.after_word && self.rest.starts_with(SEPARATORS) {
            self.take(1);
            self.skip_spaces();
            gap = Spacing::Separator;
        }
        let before = self.rest;
        if self.after_word && self.keyword("and").is_some() {
            self.skip_spaces();
            gap = Spacing::Separator;
            // A closing "and" promises more than was written.
            if self.rest.is_empty() {
                self.rest = before;
            }
        }
        gap
    }

    fn number(&mut self) -> Option<Number> {
        let tail = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - tail.len()];
        let value = digits.parse().ok().filter(|_| !digits.starts_with('0'))?;
        let after = tail.trim_start_matches(|c: char| c == '.' || c.is_whitespace());
        let between = &tail[..tail.len() - after.len()];
        let dots = between.matches('.').count();
        // Four digits are a move in numeric notation, unless a dot and a move follow.
        let is_number =
            if digits.len() < 4 { !between.is_empty() } else { dots > 0 && !after.is_empty() };
        is_number.then(|| {
            self.rest = after;
            Number { value, blacks: dots > 1 }
        })
    }

    fn role(&mut self) -> WordRole {
        let keywords = [
            ("undo", WordRole::Undo),
            ("pick", WordRole::Pick),
            ("or", WordRole::Or),
            ("else", WordRole::Else),
            ("push", WordRole::Plain),
        ];
        let before = self.rest;
        if let Some((_, role)) = keywords.into_iter().find(|(word, _)| self.keyword(word).is_some())
        {
            self.skip_spaces();
            return role;
        }
        if self.keyword("change").is_some() {
            self.skip_spaces();
            if let Some(number) = self.number() {
                return WordRole::Change(number.value);
            }
        }
        self.rest = before;
        WordRole::Plain
    }

    /// The inside of brackets that hold more than a piece's name.
    fn bracketed(&mut self) -> Option<(WordRole, &'a str)> {
        if !self.rest.starts_with('(') || inner_bracket(self.rest).is_some() {
            return None;
        }
        let mut depth = 0;
        let (close, _) = self.rest.char_indices().take(60).find(|&(_, c)| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        let mut inside = Scanner::new(self.take(close + 1)[1..close].trim());
        self.take_while(|c| MARKS.contains(&c));
        let role =
            if inside.keyword("undo").is_some() { WordRole::Undo } else { WordRole::Bracketed };
        Some((role, inside.rest.trim()))
    }

    /// One move, with what belongs to it across a space: `e2 - e4`, `exd6 e.p.`, `Qh5 +`.
    fn text(&mut self) -> &'a str {
        let mut length = run_length(self.rest);
        loop {
            let next = self.rest[length..].trim_start();
            let run = &next[..run_length(next)];
            let end = self.rest.len() - next.len() + run.len();
            if matches!(run, "-" | "x" | "X" | ":" | "=") {
                let after = self.rest[end..].trim_start();
                length = self.rest.len() - after.len() + run_length(after);
            } else if !run.is_empty() && without_marks(run).is_empty() {
                length = end;
            } else {
                break;
            }
        }
        // A stray separator or bracket is a word of its own, which no pattern reads.
        self.take(length.max(usize::from(self.rest.starts_with([',', '/', ';', '(']))))
    }
}

impl<'a> Iterator for Scanner<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let gap = self.gap();
        self.after_word = false;
        if self.rest.is_empty() {
            return None;
        }
        if let Some(end) = RESULTS.iter().chain(&["resigns"]).find_map(|end| self.keyword(end)) {
            return Some(Item::End(end));
        }
        if let Some(number) = self.number() {
            return Some(Item::Number(number));
        }
        self.after_word = true;
        let (role, text) = if let Some(text) = self.keyword("refuse") {
            (WordRole::Refuse, text)
        } else if let Some(text) = self.keyword("accept") {
            (WordRole::Accept, text)
        } else {
            self.bracketed().unwrap_or_else(|| (self.role(), self.text()))
        };
        Some(Item::Word(Word { role, text, gap }))
    }
}

/// The length of the text up to a space, a separator, or a bracket that is a word of its own.
fn run_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| match c {
        '(' => inner_bracket(&text[at..]).is_none(),
        _ => c.is_whitespace() || SEPARATORS.contains(&c),
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// The inside of a bracket at the start of `text` that is part of a move: `(HFD)`, `(Q)`, `(e.p.)`.
pub fn inner_bracket(text: &str) -> Option<&str> {
    let text = text.strip_prefix('(')?;
    let inside = &text[..text.bytes().take(6).position(|byte| byte == b')')?];
    let is_letter = inside.len() == 1 && inside.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_mark = !inside.is_empty() && without_marks(inside).is_empty();
    (is_letter || is_mark || betza_named(inside).is_some()).then_some(inside)
}

/// The fairy piece with this letter or Betza name, in any case.
pub fn fairy_named(name: &str, pieces: &Pieces) -> Option<Kind> {
    let by_letter = name.parse().ok().and_then(|letter| pieces.kind_lettered(letter));
    by_letter.filter(|kind| kind.is_fairy()).or_else(|| betza_named(name))
}

fn betza_named(name: &str) -> Option<Kind> {
    let is_named =
        |&kind: &Kind| betza_names(kind).iter().any(|own| own.eq_ignore_ascii_case(name));
    Kind::BUILT_IN.iter().copied().find(is_named)
}

/// A move without the `+`, `!` and `e.p.` after it.
pub fn without_marks(mut text: &str) -> &str {
    loop {
        text = text.trim_end_matches(|c: char| MARKS.contains(&c) || c.is_whitespace());
        let strip = |mark: &&str| {
            let (head, tail) = text.split_at_checked(text.len().checked_sub(mark.len())?)?;
            tail.eq_ignore_ascii_case(mark).then_some(head)
        };
        match ["e.p", "ep", "(e.p.)", "(ep)", "(!)", "(?)", "(+)"].iter().find_map(strip) {
            Some(head) => text = head,
            None => return text,
        }
    }
}

/// A player's text, made short and harmless enough to be quoted.
pub fn shortened(text: &str) -> String {
    clipped(text, 24)
}
