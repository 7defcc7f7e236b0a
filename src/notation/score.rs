//! Reading scores: runs of turns, with or without move numbers.
//!
//! A score shows the moves that stand, each after the one that was refused or not picked:
//! `(Qf3)Qh5`. So one entry of a score can be several turns.

use serde::Serialize;

use super::explain::explain;
use super::resolve::{TurnReader, Unresolved};
use super::words::{Item, MOST_STEPS, Scanner, Spacing, Word, WordRole, plain};
use super::{Language, Mistake, TurnError, TurnSource};
use crate::phrases::english;
use crate::rules::{Color, Game, Part, RuleSet, Turn};

/// Far beyond any real game. It bounds the time and memory that a score can ask for.
const MOST_TURNS: usize = 4_000;

/// A score that cannot be played. It displays where and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "phrases/turns", rename = "in_score")]
#[error("{}", english(self))]
pub struct ScoreError {
    line: usize,
    move_number: u32,
    actor: Color,
    error: TurnError,
}

impl ScoreError {
    /// The line of the text on which the faulty turn stands, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with that turn.
    pub fn turn_error(&self) -> &TurnError {
        &self.error
    }
}

/// The turns of a score that goes on from the present state of `game`.
pub fn read_turns(game: &Game, text: &str, language: Language) -> Result<Vec<Turn>, ScoreError> {
    let mut sequel = game.starting_at(game.state());
    play_score(&mut sequel, text, language)?;
    Ok(sequel.turns().to_vec())
}

/// Plays a score. On an error, the turns before the faulty one have been played.
pub fn play_score(game: &mut Game, text: &str, language: Language) -> Result<(), ScoreError> {
    play_marking(game, &plain(text), language, &mut Vec::new())
}

/// Where an entry or a move number begins in a score.
#[derive(Clone, Copy)]
pub struct ScorePlace {
    pub offset: usize,
    /// How many turns the game had by then.
    pub turns: usize,
}

/// Plays a score that is [`plain`], and notes where in it the turns are. On an error, the last mark is the faulty turn's.
pub fn play_marking(
    game: &mut Game,
    text: &str,
    language: Language,
    marks: &mut Vec<ScorePlace>,
) -> Result<(), ScoreError> {
    game.reserve(MOST_TURNS.min(text.len() / "Nf3 ".len()));
    let mut score = ScoreReader { game, language, entry: Vec::new(), picked: None };
    score.play_all(text, marks).map_err(|failure| {
        let read = marks.last().map_or(0, |mark| mark.offset);
        let line = 1 + text[..read].matches('\n').count();
        ScoreError {
            line,
            move_number: score.game.move_number(),
            actor: score.game.actor(),
            error: explain(score.reader(), failure),
        }
    })
}

struct ScoreReader<'g, 't> {
    game: &'g mut Game,
    language: Language,
    /// The words of the entry in hand.
    entry: Vec<Word<'t>>,
    /// The move that the last entry shows as picked. The pick opens the next turn.
    picked: Option<Word<'t>>,
}

impl<'t> ScoreReader<'_, 't> {
    fn play_all(&mut self, text: &'t str, marks: &mut Vec<ScorePlace>) -> Result<(), Unresolved> {
        let mut scanner = Scanner::new(text);
        let mut closed = false;
        loop {
            let unread = scanner.remaining();
            let Some(item) = scanner.next() else { break };
            if !matches!(item, Item::Word(word) if continues(self.game.rules(), &self.entry, &word))
            {
                self.play_entry()?;
                let offset = text.len() - text[text.len() - unread..].trim_start().len();
                marks.push(ScorePlace { offset, turns: self.game.turns().len() });
            }
            match item {
                Item::End(_) => closed = true,
                _ if closed => {
                    return Err(Mistake::AfterResult.into());
                }
                Item::Number(number) => self.reader().check_number(number)?,
                Item::Word(word) if self.entry.len() <= MOST_STEPS => self.entry.push(word),
                Item::Word(_) => break,
            }
        }
        self.play_entry()?;
        self.picked.take().map_or(Ok(()), |pick| self.play(&[pick]))
    }

    fn reader(&self) -> TurnReader<'_> {
        TurnReader::new(self.game, self.language, TurnSource::Score)
    }

    fn play(&mut self, words: &[Word]) -> Result<(), Unresolved> {
        if self.game.turns().len() >= MOST_TURNS {
            return Err(Mistake::TooManyTurns { most: MOST_TURNS }.into());
        }
        let reader = self.reader();
        reader.check_budget()?;
        let plain_turn = match words {
            [Word { role: WordRole::Plain, text, .. }] => reader.plain_turn(text),
            _ => None,
        };
        let turn = plain_turn.map_or_else(|| reader.turn(words), Ok)?;
        self.game.play(&turn);
        Ok(())
    }

    fn play_entry(&mut self) -> Result<(), Unresolved> {
        let mut entry = std::mem::take(&mut self.entry);
        let played = self.play_words(&entry);
        entry.clear();
        self.entry = entry;
        played
    }

    fn play_words(&mut self, entry: &[Word<'t>]) -> Result<(), Unresolved> {
        let rules = self.game.rules();
        match *entry {
            [] => Ok(()),
            _ if rules.has_part(Part::Offer) => self.play_offers(entry),
            [refused @ Word { role: WordRole::Bracketed, .. }, ref rest @ ..]
                if rules.has_part(Part::Refuse) =>
            {
                self.play(&[as_role(WordRole::Plain, refused)])?;
                self.play(&[Word { role: WordRole::Refuse, text: "refuse", gap: Spacing::Space }])?;
                if rest.is_empty() { Ok(()) } else { self.play(rest) }
            }
            _ => self.play(entry),
        }
    }

    /// `(e4)d4` and a sole `d4` were picked; `e4 or d4` and a sole `(d4)` are still on offer.
    fn play_offers(&mut self, entry: &[Word<'t>]) -> Result<(), Unresolved> {
        if let [pick @ Word { role: WordRole::Pick, .. }] = *entry {
            self.picked = Some(pick);
            return Ok(());
        }
        let pick = self.picked.take().filter(|_| entry[0].role != WordRole::Pick);
        let (offers, picked) = match *entry {
            [other @ Word { role: WordRole::Bracketed, .. }, picked] => {
                (vec![as_role(WordRole::Plain, other), as_role(WordRole::Or, picked)], Some(picked))
            }
            [sole @ Word { role: WordRole::Bracketed, .. }] => {
                (vec![as_role(WordRole::Plain, sole)], None)
            }
            [sole @ Word { role: WordRole::Plain, .. }] => (vec![sole], Some(sole)),
            _ => (entry.to_vec(), None),
        };
        self.play(&pick.into_iter().chain(offers).collect::<Vec<_>>())?;
        self.picked = picked.map(|word| as_role(WordRole::Pick, word));
        Ok(())
    }
}

fn as_role(role: WordRole, word: Word) -> Word {
    Word { role, ..word }
}

/// Whether a word belongs to the entry before it.
fn continues(rules: &RuleSet, entry: &[Word], word: &Word) -> bool {
    let Some(last) = entry.last() else { return false };
    let brackets_lead = rules.has_part(Part::Refuse) || rules.has_part(Part::Offer);
    match (last.role, word.role) {
        _ if word.gap == Spacing::Separator => true,
        (_, WordRole::Bracketed) => !brackets_lead,
        (_, WordRole::Undo | WordRole::Or | WordRole::Else) | (WordRole::Change(_), _) => true,
        (WordRole::Bracketed, WordRole::Plain) => brackets_lead,
        _ => false,
    }
}
