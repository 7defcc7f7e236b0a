//! One game in the reading: where its tags end, and where the next game begins.

use super::movetext::{Dialect, Movetext, is_space};
use super::record::Source;
use super::start::{is_standard, variant};
use super::{BadPgn, LONGEST_TAG, Mend, PgnFault, Record, Tags, tags};
use crate::notation::Language;
use crate::notation::words::shortened;
use crate::rules::RuleSet;

pub const LONGEST_GAME: usize = 1 << 20;
const MOST_TAGS: usize = 200;

#[derive(Default)]
pub struct PartialRecord {
    /// Once the game has begun.
    source: Option<Source>,
    tags: Tags,
    /// The tags since the last blank line, and the first one's line. They may turn out to be the next game's.
    block: Option<(u64, Tags)>,
    /// A tag whose value was not closed on its line.
    open_tag: Option<String>,
    moves: Movetext,
    fault: Option<(u64, BadPgn)>,
}

impl PartialRecord {
    pub fn new(language: Language) -> PartialRecord {
        PartialRecord { moves: Movetext::new(language), ..PartialRecord::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.source.is_some()
    }

    pub fn fail(&mut self, line: u64, cause: BadPgn) {
        self.fault.get_or_insert((line, cause));
    }

    /// Takes in a line. If the game ends in it, gives back the rest.
    pub fn read<'a>(&mut self, text: &'a str, line: u64) -> Result<Option<&'a str>, (u64, BadPgn)> {
        let source = self.source.get_or_insert_with(|| Source::new(line));
        if source.size() + text.len() >= LONGEST_GAME {
            let line = self.moves.unclosed().map_or(source.first_line, |(line, _)| line);
            return Err((line, BadPgn::TooLong(LONGEST_GAME >> 20)));
        }
        let rest = self.read_tags_and_moves(text, line);
        let own = text.len() - rest.as_ref().map_or(0, |rest| rest.map_or(0, str::len));
        self.source.iter_mut().for_each(|source| source.add(line, &text[..own]));
        rest.map_err(|cause| (line, cause))
    }

    fn read_tags_and_moves<'a>(
        &mut self,
        mut text: &'a str,
        line: u64,
    ) -> Result<Option<&'a str>, BadPgn> {
        if text.is_empty() {
            self.close_block();
        }
        let open_tag = self.open_tag.take();
        while let Some((name, _)) = tags::opening(text) {
            if self.moves.is_in_comment() && !name.eq_ignore_ascii_case("Event") {
                break;
            }
            if self.belongs_to_next_game(name) {
                return Ok(Some(text));
            }
            text = self.read_tag(text, line).trim_start_matches(is_space);
        }
        let is_in_comment = self.moves.is_in_comment();
        if text.is_empty() || text.starts_with('%') && !is_in_comment {
            return Ok(None);
        }
        if let Some((name, more)) = open_tag.zip(text.trim_end().strip_suffix("\"]")) {
            let start = self.block.as_ref().and_then(|(_, block)| block.get(&name));
            self.add_tag(&name, &format!("{} {more}", start.unwrap_or_default()), line);
            return Ok(None);
        }
        if text.starts_with('[') && !is_in_comment && !self.moves.has_begun {
            self.read_loose_tag(text, line);
            return Ok(None);
        }
        self.close_block();
        if self.starts_over(text) {
            return Ok(Some(text));
        }
        let rest = self.moves.read(text, line)?;
        Ok(self.moves.result.map(|_| rest))
    }

    /// Move numbers are otherwise ignored, and a game with no result would run on into one with no tags.
    fn starts_over(&self, text: &str) -> bool {
        text.starts_with("1.")
            && !self.moves.words.is_empty()
            && self.moves.unclosed().is_none()
            && self.tags.get("FEN").is_none()
            && is_first_move(text)
    }

    /// Some programs write a tag twice, so only a second of the roster's begins a game.
    fn belongs_to_next_game(&mut self, name: &str) -> bool {
        if self.moves.has_begun || self.moves.is_in_comment() {
            return true;
        }
        if !tags::is_in_roster(name) {
            return false;
        }
        let block = self.block.as_ref().map(|(_, block)| block);
        let in_block = block.is_some_and(|block| block.get(name).is_some());
        let is_repeated = in_block || self.tags.get(name).is_some();
        // Event comes first of the roster, so where it is repeated the others before it are this game's.
        let has_roster = || block.is_some_and(|block| block.names().any(tags::is_in_roster));
        if in_block || is_repeated && name.eq_ignore_ascii_case("Event") && has_roster() {
            self.close_block();
        }
        is_repeated
    }

    fn read_tag<'a>(&mut self, text: &'a str, line: u64) -> &'a str {
        let Some((name, value, rest)) = tags::split_tag(text) else {
            self.read_loose_tag(text, line);
            return "";
        };
        self.add_tag(name, &value, line);
        rest
    }

    fn read_loose_tag(&mut self, text: &str, line: u64) {
        let Some((name, value)) = tags::loose_tag(text) else {
            return self.moves.warn(line, Mend::NoTag(shortened(text)));
        };
        self.moves.warn(line, Mend::LooseTag(shortened(name)));
        self.add_tag(name, value, line);
        self.open_tag = Some(name.to_owned()).filter(|_| !text.trim_end().ends_with([']', '"']));
    }

    fn add_tag(&mut self, name: &str, value: &str, line: u64) {
        let (_, block) = self.block.get_or_insert_with(|| (line, Tags::default()));
        if self.tags.count() + block.count() >= MOST_TAGS {
            return self.fail(line, BadPgn::TooManyTags(MOST_TAGS));
        }
        let mut kept = [name, value]
            .map(|text| text.char_indices().nth(LONGEST_TAG).map_or(text, |(end, _)| &text[..end]));
        // Our own text of an invented game can be longer, and all of it is needed to play the game.
        let is_ours = || value.parse::<RuleSet>().is_ok_and(|rules| rules.to_string() == value);
        if kept[1] != value && name.eq_ignore_ascii_case("Variant") && is_ours() {
            kept[1] = value;
        }
        block.set(kept[0], kept[1]);
        if kept != [name, value] {
            self.moves.warn(line, Mend::LongTag(shortened(name), LONGEST_TAG));
        }
    }

    fn close_block(&mut self) {
        let Some((_, block)) = self.block.take() else { return };
        self.tags.extend(block);
        let is_standard = variant(&self.tags).is_ok_and(|rules| is_standard(&rules));
        self.moves.dialect = if is_standard { Dialect::Standard } else { Dialect::Ours };
    }

    pub fn blank(&self) -> PartialRecord {
        PartialRecord::new(self.moves.language)
    }

    /// The next game, with the tags that this one turned out not to own.
    pub fn successor(&mut self) -> PartialRecord {
        let source = self.block.as_ref().map(|&(line, _)| Source::new(line));
        PartialRecord { source, block: self.block.take(), ..self.blank() }
    }

    pub fn finish(mut self) -> Option<Result<Record, PgnFault>> {
        self.close_block();
        match (self.fault.or(self.moves.unclosed()), self.source) {
            (Some((line, cause)), Some(source)) => Some(Err(source.fault(line, "", cause))),
            (Some((line, cause)), None) => {
                Some(Err(PgnFault { line, cause, quote: String::new() }))
            }
            (None, source) => {
                source.map(|source| Ok(Record { source, tags: self.tags, moves: self.moves }))
            }
        }
    }
}

/// `1. e4` and `Nf3` begin a game that has no tags; `1. Round` and `B44 Sicilian` do not.
pub fn is_first_move(text: &str) -> bool {
    let numbered = text.strip_prefix("1.").or(text.strip_prefix("1 ")).map(str::trim_start);
    let word = numbered.unwrap_or(text).split(is_space).next().unwrap_or_default();
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h', b'3' | b'4']);
    match numbered {
        Some(_) => word.to_ascii_lowercase().as_bytes().windows(2).any(is_square),
        None => {
            word.len() <= "Ng1-f3".len()
                && word.as_bytes().last_chunk::<2>().is_some_and(|end| is_square(end))
        }
    }
}
