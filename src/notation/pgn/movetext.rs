//! Parts the main line of one game from its comments, variations and glyphs, a line at a time.

use super::notes::Notes;
use super::{BadPgn, Mend, PgnWarning, result, signs};
use crate::notation::Language;
use crate::notation::words::{plain, shortened};
use crate::phrases::printable;

const DEEPEST_VARIATION: usize = 200;
/// `(undo O-O-O)` and `((HFD)c8-c5)` fit.
const LONGEST_BRACKET: usize = 24;
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "<>"];
/// One game can be mended in any number of places, and the first few tell enough.
const MOST_WARNINGS: usize = 10;

/// Our own notation has a use for brackets, and needs its move numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Standard,
    Ours,
}

#[derive(Default)]
pub struct Movetext {
    pub dialect: Dialect,
    pub language: Language,
    /// The main line, with its line breaks, so that an error in it can be placed.
    pub words: String,
    /// The lines of the first and the last of `words`.
    pub lines: Option<(u64, u64)>,
    /// The line of the first null move in the main line.
    pub null_move: Option<u64>,
    pub result: Option<&'static str>,
    /// Set if the moves end in a result that cannot be scored.
    pub unscored: Option<String>,
    /// Where in `words` the last move number stood.
    pub last_number: Option<usize>,
    pub notes: Notes,
    pub warnings: Vec<PgnWarning>,
    /// Whether there has been anything but comments.
    pub has_begun: bool,
    /// The line on which the open comment began, and its words so far.
    comment: Option<(u64, String)>,
    /// Where in `words` the last comment stood.
    last_comment: Option<usize>,
    /// The lines on which the open variations began.
    variations: Vec<u64>,
}

impl Movetext {
    pub fn new(language: Language) -> Movetext {
        Movetext { language, ..Movetext::default() }
    }

    pub fn is_in_comment(&self) -> bool {
        self.comment.is_some()
    }

    /// What is still open, and since which line.
    pub fn unclosed(&self) -> Option<(u64, BadPgn)> {
        let comment = self.comment.as_ref().map(|&(line, _)| (line, BadPgn::OpenComment));
        comment.or(self.variations.first().map(|&line| (line, BadPgn::OpenVariation)))
    }

    pub fn warn(&mut self, line: u64, mend: Mend) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(PgnWarning { line, mend });
        }
    }

    /// Reads to the end of the line or through the result, and returns what is left.
    pub fn read<'a>(&mut self, mut text: &'a str, line: u64) -> Result<&'a str, BadPgn> {
        while self.result.is_none() {
            if let Some((_, words)) = &mut self.comment {
                let Some((last, rest)) = text.split_once('}') else {
                    words.extend([text, " "]);
                    return Ok("");
                };
                let words = std::mem::take(words) + last;
                self.add_comment(&words);
                (self.comment, text) = (None, rest);
            }
            text = text.trim_start_matches(is_space);
            let Some(&first) = text.as_bytes().first() else { return Ok("") };
            text = &text[self.token(first, text, line)?..];
        }
        Ok(text)
    }

    /// Takes in the first token, and gives its length.
    fn token(&mut self, first: u8, text: &str, line: u64) -> Result<usize, BadPgn> {
        self.has_begun |= !matches!(first, b'{' | b';');
        match first {
            b'{' => self.comment = Some((line, String::new())),
            b';' => {
                self.add_comment(&text[1..]);
                return Ok(text.len());
            }
            // Words between the two braces may be moves, or the rest of a comment.
            b'}' if self.last_comment != Some(self.words.len()) => return Err(BadPgn::StrayBrace),
            b'}' => self.warn(line, Mend::StrayBrace),
            b')' if self.variations.pop().is_some() => self.notes.add(self.words.len(), ")"),
            b')' => self.warn(line, Mend::StrayBracket),
            b'$' => {
                let length = 1 + text[1..].bytes().take_while(u8::is_ascii_digit).count();
                self.add_glyphs([text[1..length].parse().ok()]);
                return Ok(length);
            }
            b'(' if self.own_bracket(text).is_none() => return self.open_bracket(text, line),
            _ => return Ok(self.word(text, line)),
        }
        Ok(1)
    }

    fn add_comment(&mut self, words: &str) {
        self.last_comment = Some(self.words.len());
        self.notes.add_comment(self.words.len(), words, !self.variations.is_empty());
    }

    fn add_glyphs(&mut self, glyphs: impl IntoIterator<Item = Option<u8>>) {
        for glyph in glyphs.into_iter().flatten() {
            self.notes.add(self.words.len(), &format!("${glyph}"));
        }
    }

    /// A bracket with no move in it, like `(=)` or `(forced)`, is a remark.
    fn open_bracket(&mut self, text: &str, line: u64) -> Result<usize, BadPgn> {
        let could_be_move = |inside: &&str| {
            inside.contains(|c: char| c.is_ascii_digit() || "{;".contains(c))
                || inside.contains("O-O")
        };
        if let Some(inside) = short_bracket(text).filter(|inside| !could_be_move(inside)) {
            if !["", "ep", "e.p.", "+"].contains(&inside.trim()) {
                self.add_comment(&format!("({inside})"));
            }
            return Ok(inside.len() + 2);
        }
        self.variations.push(line);
        self.notes.add(self.words.len(), "(");
        let is_too_deep = self.variations.len() > DEEPEST_VARIATION;
        if is_too_deep { Err(BadPgn::TooDeep(DEEPEST_VARIATION)) } else { Ok(1) }
    }

    /// The length of a bracket that belongs to a turn. A variation begins with a move number.
    fn own_bracket(&self, text: &str) -> Option<usize> {
        let inside = short_bracket(text)?;
        let is_ours = match self.dialect {
            Dialect::Standard => inside.len() == 1 && inside.starts_with(char::is_alphabetic),
            Dialect::Ours => inside.contains(char::is_alphanumeric) && !inside.contains(['.', '{']),
        };
        is_ours.then_some(inside.len() + 2)
    }

    fn word(&mut self, text: &str, line: u64) -> usize {
        if let Some((length, result)) = result::spaced(text).filter(|_| self.variations.is_empty())
        {
            self.result = Some(result);
            return length;
        }
        let mut length = 0;
        loop {
            let is_end = |c| matches!(c, '{' | '}' | '(' | ')' | ';' | '$') || is_space(c);
            length += text[length..].find(is_end).unwrap_or(text.len() - length);
            match self.own_bracket(&text[length..]) {
                Some(bracket) => length += bracket,
                None => break,
            }
        }
        match self.variations.is_empty() {
            true => self.keep(&text[..length], line),
            false => self.keep_in_variation(&text[..length]),
        }
        length
    }

    fn keep(&mut self, word: &str, line: u64) {
        self.result = result::plain(word);
        if self.result.is_none() && result::is_unscored(word) {
            (self.result, self.unscored) = (Some(result::UNKNOWN), Some(shortened(word)));
        }
        if self.result.is_some() {
            return;
        }
        let unnumbered = without_number(word);
        if unnumbered.len() < word.len() {
            self.last_number = Some(self.words.len());
        }
        let word = if self.dialect == Dialect::Standard { unnumbered } else { word };
        let (word, result) =
            result::glued(word).map_or((word, None), |(word, end)| (word, Some(end)));
        self.result = result;
        if NULL_MOVES.contains(&word) {
            self.null_move.get_or_insert(line);
        } else if !self.keep_as_sign(word) {
            let (word, glyphs) = signs::split(word);
            let (_, last) = self.lines.get_or_insert((line, line));
            self.words.extend((*last..line).map(|_| '\n'));
            self.words.extend([&plain(word), " "]);
            *last = line;
            self.add_glyphs(glyphs);
        }
    }

    /// Keeps the word if it is no move, but signs that stand alone. `/` parts the moves of a turn.
    fn keep_as_sign(&mut self, word: &str) -> bool {
        let is_signs =
            word != "/" && word.chars().all(signs::is_sign) || ["N", "TN"].contains(&word);
        match is_signs.then(|| signs::glyph(word)) {
            Some(None) if !["", "+", "-"].contains(&word) => self.add_comment(word),
            glyph => self.add_glyphs(glyph),
        }
        is_signs
    }

    /// Nobody checks these moves. They only get English letters, like the main line.
    fn keep_in_variation(&mut self, word: &str) {
        if result::plain(word).is_some() {
            self.add_comment(word);
        } else if NULL_MOVES.contains(&word) || !self.keep_as_sign(word) {
            let (word, glyphs) = signs::split(word);
            self.notes.add(self.words.len(), &self.language.translated(&printable(word)));
            self.add_glyphs(glyphs);
        }
    }
}

/// The inside of the bracket that the text begins with, if it soon closes.
fn short_bracket(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('(')?;
    let mut depth = 1;
    let end = inside.bytes().take(LONGEST_BRACKET).position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    })?;
    Some(&inside[..end])
}

/// DOS ends a file with a control character, and glued files have byte order marks inside.
pub fn is_space(c: char) -> bool {
    c <= ' ' || !c.is_ascii() && (c.is_whitespace() || c == '\u{feff}')
}

/// The standard lets a reader ignore move numbers, which after a set-up position are often wrong.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_bare_number = rest.is_empty() && word.len() <= 3 && !word.starts_with('0');
    if is_bare_number || rest.starts_with(['.', '…']) {
        rest.trim_start_matches(['.', '…'])
    } else {
        word
    }
}
