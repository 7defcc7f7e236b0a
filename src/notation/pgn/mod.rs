//! PGN: read as people have it, written as the standard asks.
//!
//! A [`Reader`] only splits a stream into [`Record`]s, which is quick; [`Record::game`] plays one.
//! Games other than orthodox chess carry their rule set in `Variant` and use our notation.

mod lines;
mod movetext;
mod reader;
mod tags;

use std::io;

use super::{FenError, Language, ScoreError};
use crate::rules::{Game, RuleSet, RuleSetError};
use movetext::Movetext;
pub use reader::Reader;
pub use tags::{ROSTER, Tags};

const WIDTH: usize = 79;

/// One game as it stands in a file, not yet checked against the rules.
pub struct Record {
    line: u64,
    pub tags: Tags,
    moves: Movetext,
}

#[derive(Debug)]
pub struct Fault {
    pub line: u64,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("this is not a tag like [White \"Name\"]")]
    BadTag,
    #[error("the game has more than {0} tags")]
    TooManyTags(usize),
    #[error("the comment that opens here is never closed")]
    OpenComment,
    #[error("the variation that opens here is never closed")]
    OpenVariation,
    #[error("a \")\" closes no variation")]
    StrayBracket,
    #[error("variations are nested more than {0} deep")]
    TooDeep(usize),
    #[error("the game, comment or variation that begins here runs on for more than {0} MiB")]
    TooLong(usize),
    #[error("no game begins in {0} MiB, so the rest of the file is not read")]
    NoGame(usize),
    #[error("Variant: {0}")]
    Variant(#[from] RuleSetError),
    #[error("FEN: {0}")]
    Fen(#[from] FenError),
    #[error("{0}")]
    Score(ScoreError),
    #[error("{0}")]
    Io(io::Error),
}

impl Record {
    pub fn game(&self) -> Result<Game, Fault> {
        let mut game = self.opening().map_err(|cause| Fault { line: self.line, cause })?;
        super::play_score(&mut game, &self.moves.words, Language::default()).map_err(|error| {
            let first = self.moves.lines.map_or(self.line, |(first, _)| first);
            Fault { line: first + error.line() as u64 - 1, cause: Cause::Score(error) }
        })?;
        Ok(game)
    }

    fn opening(&self) -> Result<Game, Cause> {
        let rules = variant(&self.tags)?;
        match self.tags.get("FEN").filter(|fen| !fen.is_empty()) {
            Some(fen) => Ok(super::read_fen(&rules, fen)?),
            None => Ok(Game::new(&rules)),
        }
    }

    /// The tag's, unless only the end of the moves gives one.
    pub fn result(&self) -> &'static str {
        let tagged = self.tags.get("Result").and_then(movetext::result);
        tagged.filter(|&result| result != "*").or(self.moves.result).unwrap_or("*")
    }

    /// About how much memory it holds.
    pub fn size(&self) -> usize {
        self.moves.words.len() + self.tags.size()
    }
}

fn variant(tags: &Tags) -> Result<RuleSet, RuleSetError> {
    let name = tags.get("Variant").unwrap_or_default();
    let orthodox = ["", "?", "standard", "normal", "orthodox", "from position"];
    if orthodox.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        return Ok(RuleSet::default());
    }
    name.parse()
}

/// Sets the tags that say how the game is played and from where.
pub fn describe_start(tags: &mut Tags, game: &Game) {
    ["Variant", "SetUp", "FEN"].into_iter().for_each(|name| tags.remove(name));
    if *game.rules() != RuleSet::default() {
        tags.set("Variant", &game.rules().to_string());
    }
    let start = game.rewound(0);
    if start != Game::new(game.rules()) {
        tags.set("SetUp", "1");
        tags.set("FEN", &super::write_fen(&start));
    }
}

/// One game in the export format, with the blank line after it.
pub fn write(tags: &Tags, score: &str) -> String {
    let mut text = format!("{tags}\n");
    let mut column = 0;
    // Broken over two lines, `(undo O-O)` would read as a variation.
    let mut depth = 0;
    let words = score.split(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ' ' && depth == 0
    });
    for word in words.filter(|word| !word.is_empty()).chain([tags.or_unknown("Result")]) {
        if column > 0 {
            let fits = column + 1 + word.len() <= WIDTH;
            text.push(if fits { ' ' } else { '\n' });
            column = if fits { column + 1 } else { 0 };
        }
        text.push_str(word);
        column += word.len();
    }
    text + "\n\n"
}
