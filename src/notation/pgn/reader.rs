//! Splits a stream into games, and finds the next one after a fault.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::Encoding;

use super::lines::Lines;
use super::movetext::is_space;
use super::partial::{LONGEST_GAME, PartialRecord, is_first_move};
use super::{BadPgn, PgnFault, Record, tags};
use crate::notation::Language;

/// After so many bytes without a game, the stream is taken not to be PGN, or never to end.
const LONGEST_GAP: usize = 16 << 20;

/// What a file cannot say about itself.
#[derive(Clone, Copy, Default)]
pub struct FileOptions {
    pub language: Language,
    pub encoding: Option<&'static Encoding>,
}

/// Yields each game, or what is wrong with it.
pub struct PgnReader<R> {
    lines: Lines<R>,
    /// Where to go on in the present line, if some of it is left.
    resume: Option<usize>,
    between: Between,
    draft: PartialRecord,
    has_read_latin_1: bool,
    is_done: bool,
}

/// The state of the text between two games.
enum Between {
    Clear,
    InComment,
    /// The last game broke off, so only tags can begin the next.
    Lost,
}

impl<R: Read> PgnReader<R> {
    pub fn new(source: R, options: FileOptions) -> Self {
        PgnReader {
            lines: Lines::new(source, options.encoding, LONGEST_GAME),
            resume: None,
            between: Between::Clear,
            draft: PartialRecord::new(options.language),
            has_read_latin_1: false,
            is_done: false,
        }
    }

    /// Whether a game so far had a line that was not UTF-8.
    pub fn has_read_latin_1(&self) -> bool {
        self.has_read_latin_1
    }

    /// Reads to the end of the draft. Returns whether the stream may have more.
    fn fill_draft(&mut self) -> io::Result<bool> {
        let (draft, mut gap) = (&mut self.draft, 0);
        while self.resume.is_some() || self.lines.advance()? {
            let (text, line) = (self.lines.text(), self.lines.number());
            let rest = text[self.resume.take().unwrap_or(0)..].trim_start_matches(is_space);
            let rest = if draft.has_begun() { Some(rest) } else { self.between.game_in(rest) };
            let Some(rest) = rest else {
                gap += text.len() + 1;
                if gap > LONGEST_GAP {
                    draft.fail(line, BadPgn::NoGame(LONGEST_GAP >> 20));
                    return Ok(false);
                }
                continue;
            };
            self.has_read_latin_1 |= matches!(text, Cow::Owned(_));
            match draft.read(rest, line) {
                Ok(None) => continue,
                Ok(Some(rest)) => self.resume = Some(text.len() - rest.len()),
                Err((line, cause)) => {
                    draft.fail(line, cause);
                    self.between = Between::Lost;
                }
            }
            return Ok(true);
        }
        Ok(false)
    }
}

impl<R: Read> Iterator for PgnReader<R> {
    type Item = Result<Record, PgnFault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.is_done {
            return None;
        }
        let has_more = self.fill_draft().unwrap_or_else(|error| {
            self.draft.fail(self.lines.number(), BadPgn::Io(error));
            false
        });
        self.is_done = !has_more;
        let next = if self.resume.is_some() { self.draft.successor() } else { self.draft.blank() };
        std::mem::replace(&mut self.draft, next).finish()
    }
}

impl Between {
    /// The text from where a game begins in it, if one does. All else is a title or a remark.
    fn game_in<'a>(&mut self, mut text: &'a str) -> Option<&'a str> {
        while tags::opening(text).is_none() {
            match self {
                Between::Lost => return None,
                Between::InComment => {
                    text = text.split_once('}')?.1.trim_start_matches(is_space);
                    *self = Between::Clear;
                }
                Between::Clear if text.starts_with('{') => *self = Between::InComment,
                Between::Clear => return is_first_move(text).then_some(text),
            }
        }
        *self = Between::Clear;
        Some(text)
    }
}
