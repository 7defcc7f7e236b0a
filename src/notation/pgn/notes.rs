//! Comments, glyphs and variations: gathered beside the main line, and put back into our spelling of it.

use serde::Serialize;

use super::signs;
use super::start::is_standard;
use crate::notation::score::{ScorePlace, play_marking};
use crate::notation::{Language, write_score};
use crate::phrases::printable;
use crate::rules::{Color, Game};

/// All that stands between two moves of the main line.
#[derive(Default)]
struct Note {
    /// How much of the main line comes before it: bytes as it is read, and turns once that is played.
    place: usize,
    /// As PGN.
    text: String,
    /// The words of the comments that are in no variation.
    comment: String,
}

/// The notes of a game that is being read.
#[derive(Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    fn at(&mut self, place: usize) -> &mut Note {
        if self.0.last().is_none_or(|last| last.place != place) {
            self.0.push(Note { place, ..Note::default() });
        }
        let last = self.0.len() - 1;
        &mut self.0[last]
    }

    /// Adds a glyph, a bracket, or a word of a variation.
    pub fn add(&mut self, place: usize, token: &str) {
        let text = &mut self.at(place).text;
        if token == ")" && text.ends_with('(') {
            text.truncate(text[..text.len() - 1].trim_end().len());
            return;
        }
        if !text.is_empty() && !text.ends_with('(') && token != ")" {
            text.push(' ');
        }
        text.push_str(token);
    }

    pub fn add_comment(&mut self, place: usize, words: &str, is_in_variation: bool) {
        let words = printable(words).replace('{', "(").replace('}', ")");
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        if words.is_empty() {
            return;
        }
        self.add(place, &format!("{{{words}}}"));
        if !is_in_variation {
            self.at(place).comment.extend([" ", &words]);
        }
    }

    /// Takes back the last token, if it is this one and nothing of the main line follows.
    pub fn take_off(&mut self, place: usize, token: &str) {
        if let Some(last) = self.0.last_mut().filter(|last| last.place == place)
            && let Some(before) = last.text.strip_suffix(token)
        {
            last.text.truncate(before.trim_end().len());
        }
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|note| size_of_val(note) + note.text.len() + note.comment.len()).sum()
    }

    /// `marks` tell where in the main line each turn was found, of `turns` in all.
    pub fn placed(mut self, marks: &[ScorePlace], turns: usize) -> Annotations {
        self.0.retain(|note| !note.text.is_empty());
        for note in &mut self.0 {
            let next = marks.partition_point(|mark| mark.offset < note.place);
            note.place = marks.get(next).map_or(turns, |mark| mark.turns);
        }
        Annotations(self.0)
    }
}

/// The notes of a game, each after a number of turns.
#[derive(Default)]
pub struct Annotations(Vec<Note>);

/// The words of a comment, or the signs and variations between comments.
#[derive(Serialize)]
pub struct NotePart {
    text: String,
    is_notation: bool,
}

/// Commands like `[%clk 0:03:00]` are for programs.
fn for_a_reader(comment: &str) -> String {
    let mut pieces = comment.split("[%");
    let first = pieces.next();
    let others = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, rest)| rest));
    Vec::from_iter(first.into_iter().chain(others).flat_map(str::split_whitespace)).join(" ")
}

impl Annotations {
    /// What the comments after so many turns say to a reader, without their variations.
    pub fn comment_after(&self, turns: usize) -> Option<String> {
        let here = self.0.iter().filter(|note| note.place == turns);
        Some(for_a_reader(&here.map(|note| note.comment.as_str()).collect::<String>()))
            .filter(|words| !words.is_empty())
    }

    /// All that stands after so many turns, in its order.
    pub fn remarks_after(&self, turns: usize) -> Vec<NotePart> {
        let first = self.0.partition_point(|note| note.place < turns);
        let here = self.0[first..].iter().take_while(|note| note.place == turns);
        // Comments have no braces inside, so every second piece is one.
        let pieces = here
            .flat_map(|note| note.text.split(['{', '}']).zip([true, false].into_iter().cycle()));
        let remark = |(piece, is_notation)| NotePart {
            text: if is_notation { signs::in_place_of_glyphs(piece) } else { for_a_reader(piece) },
            is_notation,
        };
        pieces.map(remark).filter(|remark| !remark.text.is_empty()).collect()
    }

    /// Adds a glyph, a comment and perhaps a better line to the turn with this index, after all earlier notes.
    pub fn judge(&mut self, index: usize, glyph: u8, comment: &str, variation: Option<&str>) {
        let (mut notes, place) = (Notes(std::mem::take(&mut self.0)), index + 1);
        notes.add(place, &format!("${glyph}"));
        notes.add_comment(place, comment, false);
        variation.into_iter().for_each(|line| notes.add(place, &format!("({line})")));
        self.0 = notes.0;
    }

    /// Those up to so many turns.
    pub(super) fn until(mut self, turns: usize) -> Annotations {
        self.0.retain(|note| note.place <= turns);
        self
    }

    /// With the other's notes after these, and what both have only once.
    pub fn joined(mut self, other: Annotations) -> Annotations {
        for note in other.0 {
            if !self.0.iter().any(|own| own.place == note.place && own.text.contains(&note.text)) {
                self.0.retain(|own| own.place != note.place || !note.text.contains(&own.text));
                self.0.push(note);
            }
        }
        self.0.sort_by_key(|note| note.place);
        self
    }

    /// The game's score, as `write_score` spells it, with the notes in their places. `None` if there are none.
    pub fn movetext(&self, game: &Game) -> Option<String> {
        self.0.first()?;
        let (score, mut marks) = (&write_score(game, Language::default()), Vec::new());
        play_marking(&mut game.rewound(0), score, Language::default(), &mut marks).ok()?;
        let (mut text, mut copied) = (String::new(), 0);
        for notes in self.0.chunk_by(|one, other| one.place == other.place) {
            let turns = notes[0].place;
            let next = marks.get(marks.partition_point(|mark| mark.turns < turns));
            let offset = next.map_or(score.len(), |mark| mark.offset);
            text.extend([score[copied..offset].trim(), " "]);
            text.extend(notes.iter().flat_map(|note| [note.text.as_str(), " "]));
            copied = offset;
            // The standard wants Black's number again after a comment or a variation.
            if let Some((state, _)) = game.played().nth(turns)
                && state.actor() == Color::Black
                && turns > 0
                && is_standard(game.rules())
                && text.trim_end().ends_with([')', '}'])
            {
                text += &format!("{}... ", state.move_number());
            }
        }
        Some((text + &score[copied..]).trim().to_owned())
    }
}
