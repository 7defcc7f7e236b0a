//! One game of a file, and playing it.

use super::fault::BadTurn;
use super::movetext::{Dialect, Movetext};
use super::{
    Annotations, BadPgn, Mend, PgnFault, PgnWarning, Tags, read_date, result, signs, start,
};
use crate::notation::score::{ScorePlace, play_marking};
use crate::notation::words::shortened;
use crate::notation::{Cause, Language, Mistake, ScoreError, play_score, write_fen};
use crate::phrases::clipped;
use crate::rules::{Color, Game, Tweak};

const LONGEST_QUOTE: usize = 100;
/// A game with more false capture signs is more likely wrong than careless.
const MOST_FALSE_CAPTURES: usize = 3;
/// A first turn of the wrong length shows within so many turns.
const FIRST_TURNS: usize = 3;

/// One game as it stands in a file, not yet checked against the rules.
pub struct Record {
    pub(super) source: Source,
    pub(super) tags: Tags,
    pub(super) moves: Movetext,
}

/// A game whose main line is legal.
pub struct SoundGame {
    pub game: Game,
    /// With the result in its standard spelling.
    pub tags: Tags,
    pub annotations: Annotations,
    pub warnings: Vec<PgnWarning>,
}

/// A game's text, from which a fault is quoted.
pub struct Source {
    pub first_line: u64,
    last_line: u64,
    text: String,
}

impl Source {
    pub fn new(line: u64) -> Source {
        Source { first_line: line, last_line: line, text: String::with_capacity(1024) }
    }

    pub fn add(&mut self, line: u64, text: &str) {
        self.text.extend((self.last_line..line).map(|_| '\n'));
        self.text.push_str(text);
        self.last_line = line;
    }

    pub fn size(&self) -> usize {
        self.text.len()
    }

    /// Of a long line, the part around `word` is quoted.
    pub fn fault(&self, line: u64, word: &str, cause: BadPgn) -> PgnFault {
        let text = self.text.lines().nth((line - self.first_line) as usize).unwrap_or_default();
        let at = text.find(word).filter(|_| text.len() > LONGEST_QUOTE).unwrap_or(0);
        let start = text.floor_char_boundary(at.saturating_sub(LONGEST_QUOTE / 2));
        let dots = if start > 0 { "..." } else { "" };
        PgnFault { line, cause, quote: dots.to_owned() + &clipped(&text[start..], LONGEST_QUOTE) }
    }

    /// The line of a tag, or else the first.
    fn line_of(&self, tag: &str) -> u64 {
        let opening = format!("[{tag}").to_lowercase();
        let index = self.text.lines().position(|line| line.to_lowercase().contains(&opening));
        self.first_line + index.unwrap_or(0) as u64
    }
}

impl Record {
    pub fn play(mut self) -> Result<SoundGame, PgnFault> {
        let (start, mends) = start::opening(&self.tags).map_err(|cause| {
            let tag = if matches!(cause, BadPgn::Variant(_)) { "Variant" } else { "FEN" };
            self.source.fault(self.source.line_of(tag), "", cause)
        })?;
        mends.into_iter().for_each(|mend| self.moves.warn(self.source.line_of("FEN"), mend));
        if let Some(line) = self.moves.null_move {
            return Err(self.source.fault(line, "--", BadPgn::NullMove));
        }
        let start = self.rebalanced(&start).unwrap_or(start);
        self.check_date();
        self.take_off_double_forfeit(&start);
        self.take_off_forfeit();
        let (game, marks) = self.main_line(&start)?;
        let result = self.result();
        self.tags.set("Result", result);
        let annotations = self.moves.notes.placed(&marks, game.turns().len());
        Ok(SoundGame { game, tags: self.tags, annotations, warnings: self.moves.warnings })
    }

    /// Many books and sites give White's first turn another length than we do, under the same name.
    fn rebalanced(&mut self, start: &Game) -> Option<Game> {
        let rules = start.rules();
        let option =
            [Tweak::Unbalanced, Tweak::Balanced].into_iter().find(|&it| rules.allows(it))?;
        let turns_read = |start: &Game| {
            let mut game = start.clone();
            play_score(&mut game, &self.moves.words, self.moves.language)
                .map_or(game.turns().len(), |()| usize::MAX)
        };
        let as_tagged = Some(turns_read(start)).filter(|&turns| turns < FIRST_TURNS)?;
        let mut tags = self.tags.clone();
        tags.set("Variant", &format!("{rules} {}", option.name()));
        let (other, _) =
            start::opening(&tags).ok().filter(|it| turns_read(&it.0) > as_tagged + 1)?;
        self.moves
            .warn(self.source.line_of("Variant"), Mend::OtherBalance(other.rules().to_string()));
        Some(other)
    }

    fn check_date(&mut self) {
        let date = self.tags.date();
        if date.contains(char::is_alphanumeric) && !date.contains('?') && read_date(date).is_none()
        {
            self.moves.warn(self.source.line_of("Date"), Mend::NoDate(shortened(date)));
        }
    }

    /// A last sign like `-/+` that repeats the tag is the result, and judges no position.
    fn take_off_forfeit(&mut self) {
        let glyph = self.tags.get("Result").and_then(signs::glyph);
        if let Some(glyph) = glyph.filter(|_| self.moves.result.is_none()) {
            self.moves.notes.take_off(self.moves.words.len(), &format!("${glyph}"));
        }
    }

    /// A last word `0-0` is castling only where it has to be a move, or where it can and nothing says otherwise.
    fn take_off_double_forfeit(&mut self, start: &Game) {
        let moves = &mut self.moves;
        let Some(before) = moves.words.strip_suffix("0-0 ") else { return };
        let stands_alone = before.chars().next_back().is_none_or(char::is_whitespace)
            && !before.trim_end().ends_with([',', '/', '.'])
            && moves.last_number.is_none_or(|at| at < before.trim_end().len());
        if moves.result.is_some() || !stands_alone {
            return;
        }
        let mut game = start.clone();
        let is_castling = self.tags.get("Result").is_none_or(|tag| result::of_tag(tag).is_some())
            && play_score(&mut game, &moves.words, moves.language).is_ok()
            // White's move would have had a number.
            && (game.actor() == Color::White || moves.last_number.is_none());
        if !is_castling {
            moves.words.truncate(before.len());
            moves.unscored = Some("0-0".into());
        }
    }

    fn main_line(&mut self, start: &Game) -> Result<(Game, Vec<ScorePlace>), PgnFault> {
        let mut mended = 0;
        loop {
            let (mut game, mut marks) = (start.clone(), Vec::new());
            let (words, language) = (&self.moves.words, self.moves.language);
            let Err(error) = play_marking(&mut game, words, language, &mut marks) else {
                return Ok((game, marks));
            };
            let first = self.moves.lines.map_or(self.source.first_line, |(first, _)| first);
            let (line, at) =
                (first + error.line() as u64 - 1, marks.last().map_or(0, |it| it.offset));
            let word = words[at..].split(' ').next().unwrap_or_default().to_owned();
            let sign = word.find(['x', ':']).filter(|_| self.is_false_capture(&error, &word));
            match sign.filter(|_| mended < MOST_FALSE_CAPTURES) {
                // A dash is as long, so the notes keep their places.
                Some(sign) => self.moves.words.replace_range(at + sign..=at + sign, "-"),
                None => {
                    return Err(self.source.fault(line, &word, self.bad_turn(start, &game, error)));
                }
            }
            self.moves.warn(line, Mend::NoCapture(shortened(&word)));
            mended += 1;
        }
    }

    /// A pawn's capture is another move without its sign, but a piece's is the same.
    fn is_false_capture(&self, error: &ScoreError, word: &str) -> bool {
        let Mistake::Illegal(step) = &*error.turn_error().0 else { return false };
        matches!(step.cause, Cause::NothingToCapture { .. })
            && self.moves.dialect == Dialect::Standard
            && word.bytes().next().is_some_and(|first| self.moves.language.officer(first).is_some())
    }

    fn bad_turn(&self, start: &Game, game: &Game, error: ScoreError) -> BadPgn {
        let is_readable = |&language: &Language| {
            language != self.moves.language
                && play_score(&mut start.clone(), &self.moves.words, language).is_ok()
        };
        BadPgn::Turn(Box::new(BadTurn {
            actor: game.actor(),
            number: game.move_number(),
            mistake: (*error.turn_error().0).clone(),
            fen: write_fen(game),
            readable_in: Language::ALL.into_iter().filter(is_readable).collect(),
        }))
    }

    /// The tag's, unless only the end of the moves gives one.
    fn result(&mut self) -> &'static str {
        let (tag, ending) = (self.tags.get("Result").unwrap_or_default(), self.moves.result);
        let (result, mend) = match (result::of_tag(tag), ending.filter(|&it| it != result::UNKNOWN))
        {
            (None | Some(result::UNKNOWN), Some(ending))
                if tag != "0-0" && !result::is_unscored(tag) =>
            {
                (ending, None)
            }
            (None, _) => (result::UNKNOWN, Some(Mend::Unscored(shortened(tag)))),
            (Some(result::UNKNOWN), _) => {
                (result::UNKNOWN, self.moves.unscored.take().map(Mend::Unscored))
            }
            (Some(tagged), Some(ending)) if tagged != ending => {
                (tagged, Some(Mend::TwoResults { tagged, ending }))
            }
            (Some(tagged), _) => (tagged, None),
        };
        mend.into_iter().for_each(|mend| self.moves.warn(self.source.line_of("Result"), mend));
        result
    }

    /// About how much memory it holds.
    pub fn size(&self) -> usize {
        self.source.size() + self.moves.words.len() + self.moves.notes.size() + self.tags.size()
    }
}
