//! Scores: runs of turns, with or without move numbers.
//!
//! A score shows the moves that stand, each after the one that was refused or not picked:
//! `(Qf3)Qh5`. So one entry of a score can be several turns.

use super::read::{MOST_STEPS, Reader};
use super::words::{Gap, Item, Role, Scanner, Word, plain};
use super::write::Speller;
use super::{Language, Source, TurnError, TurnErrorKind};
use crate::rules::{Color, Game, Memory, Part, Position, RuleSet, State, Step, Turn};

/// Far beyond any real game. It bounds the time and memory that a score can ask for.
const MOST_TURNS: usize = 4_000;

/// A score that cannot be played. It displays where and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("At {actor}'s move {move_number}: {error}")]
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
    let mut sequel = Game::from(game.state().clone());
    play_score(&mut sequel, text, language)?;
    Ok(sequel.turns().to_vec())
}

/// Plays a score. On an error, the turns before the faulty one have been played.
pub fn play_score(game: &mut Game, text: &str, language: Language) -> Result<(), ScoreError> {
    let text = plain(text);
    let mut player = Player { game, language, entry: Vec::new(), picked: None, unread: text.len() };
    player.play_all(&text).map_err(|error| {
        let read = text.len() - text[text.len() - player.unread..].trim_start().len();
        let line = 1 + text[..read].matches('\n').count();
        ScoreError {
            line,
            move_number: player.game.move_number(),
            actor: player.game.actor(),
            error,
        }
    })
}

struct Player<'g, 't> {
    game: &'g mut Game,
    language: Language,
    /// The words of the entry in hand.
    entry: Vec<Word<'t>>,
    /// The move that the last entry shows as picked. The pick opens the next turn.
    picked: Option<Word<'t>>,
    /// How much of the text remained where the entry in hand began.
    unread: usize,
}

impl<'t> Player<'_, 't> {
    fn play_all(&mut self, text: &'t str) -> Result<(), TurnError> {
        let mut scanner = Scanner::new(text);
        let mut closed = false;
        loop {
            let unread = scanner.remaining();
            let Some(item) = scanner.next() else { break };
            if !matches!(item, Item::Word(word) if continues(self.game.rules(), &self.entry, &word))
            {
                self.play_entry()?;
                self.unread = unread;
            }
            match item {
                Item::End(_) => closed = true,
                _ if closed => {
                    return Err(unreadable("The score goes on after its result.".into()));
                }
                Item::Number(number) => self.reader().check_number(number)?,
                Item::Word(word) if self.entry.len() <= MOST_STEPS => self.entry.push(word),
                Item::Word(_) => break,
            }
        }
        self.play_entry()?;
        self.picked.take().map_or(Ok(()), |pick| self.play(&[pick]))
    }

    fn reader(&self) -> Reader<'_> {
        Reader { state: self.game.state(), language: self.language, source: Source::Score }
    }

    fn play(&mut self, words: &[Word]) -> Result<(), TurnError> {
        if self.game.turns().len() >= MOST_TURNS {
            return Err(unreadable(format!("A score can have at most {MOST_TURNS} turns.")));
        }
        let reader = self.reader();
        let plain_turn = match words {
            [Word { role: Role::Plain, text, .. }] => reader.plain_turn(text),
            _ => None,
        };
        let turn = plain_turn.map_or_else(|| reader.turn(words), Ok)?;
        self.game.play(&turn);
        Ok(())
    }

    fn play_entry(&mut self) -> Result<(), TurnError> {
        let entry = std::mem::take(&mut self.entry);
        let rules = self.game.rules();
        match entry[..] {
            [] => Ok(()),
            _ if rules.has_part(Part::Offer) => self.play_offers(&entry),
            [refused @ Word { role: Role::Bracketed, .. }, ref rest @ ..]
                if rules.has_part(Part::Refuse) =>
            {
                self.play(&[as_role(Role::Plain, refused)])?;
                self.play(&[Word { role: Role::Refuse, text: "refuse", gap: Gap::Space }])?;
                if rest.is_empty() { Ok(()) } else { self.play(rest) }
            }
            _ => self.play(&entry),
        }
    }

    /// `(e4)d4` and a sole `d4` were picked; `e4 or d4` and a sole `(d4)` are still on offer.
    fn play_offers(&mut self, entry: &[Word<'t>]) -> Result<(), TurnError> {
        if let [pick @ Word { role: Role::Pick, .. }] = *entry {
            self.picked = Some(pick);
            return Ok(());
        }
        let pick = self.picked.take().filter(|_| entry[0].role != Role::Pick);
        let (offers, picked) = match *entry {
            [other @ Word { role: Role::Bracketed, .. }, picked] => {
                (vec![as_role(Role::Plain, other), as_role(Role::Or, picked)], Some(picked))
            }
            [sole @ Word { role: Role::Bracketed, .. }] => (vec![as_role(Role::Plain, sole)], None),
            [sole @ Word { role: Role::Plain, .. }] => (vec![sole], Some(sole)),
            _ => (entry.to_vec(), None),
        };
        self.play(&pick.into_iter().chain(offers).collect::<Vec<_>>())?;
        self.picked = picked.map(|word| as_role(Role::Pick, word));
        Ok(())
    }
}

fn as_role(role: Role, word: Word) -> Word {
    Word { role, ..word }
}

fn unreadable(explanation: String) -> TurnError {
    TurnError::new(TurnErrorKind::Unreadable, explanation)
}

/// Whether a word belongs to the entry before it.
fn continues(rules: &RuleSet, entry: &[Word], word: &Word) -> bool {
    let Some(last) = entry.last() else { return false };
    let brackets_lead = rules.has_part(Part::Refuse) || rules.has_part(Part::Offer);
    match (last.role, word.role) {
        _ if word.gap == Gap::Separator => true,
        (_, Role::Bracketed) => !brackets_lead,
        (_, Role::Undo | Role::Or | Role::Else) | (Role::Change(_), _) => true,
        (Role::Bracketed, Role::Plain) => brackets_lead,
        _ => false,
    }
}

/// The whole game on one line. Secret replacements are left out.
pub fn write_score(game: &Game, language: Language) -> String {
    let mut score = Sheet::default();
    let speller = Speller::short(language);
    let mut played = game.played().peekable();
    // An offer that came with the FEN is no entry of the score, so only its pick is.
    if let Some((start, turn)) = played.next_if(|(_, turn)| turn.steps()[0].part() == Part::Pick) {
        score.add(&speller.step(start, turn.steps()[0]));
    }
    while let Some((state, turn)) = played.next() {
        let position = state.position();
        if played.peek().is_some_and(|(_, next)| next.steps() == [Step::Refuse]) {
            score.begin(position, &format!("({})", speller.steps(state, turn.steps())));
            played.next();
        } else if let Memory::Refused(_) = state.memory()
            && score.text.ends_with(')')
        {
            score.text += &speller.steps(state, turn.steps());
        } else if game.rules().has_part(Part::Offer) {
            score.write_pick(speller, state, turn);
        } else if matches!(turn.steps(), [Step::Accept | Step::Refuse]) {
            score.add(&speller.steps(state, turn.steps()));
        } else {
            score.begin(position, &speller.steps(state, turn.steps()));
        }
    }
    if !game.turns().is_empty() {
        score.write_open_offers(speller, game.state());
    }
    score.text
}

/// A score being written.
#[derive(Default)]
pub struct Sheet {
    pub text: String,
}

impl Sheet {
    fn add(&mut self, token: &str) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += token;
    }

    /// Adds the entry for the side to move, with its number if one is due.
    pub fn begin(&mut self, position: &Position, entry: &str) {
        match position.side {
            Color::White => self.add(&format!("{}.", position.move_number)),
            Color::Black if self.text.is_empty() => {
                self.add(&format!("{}...", position.move_number))
            }
            Color::Black => {}
        }
        self.add(entry);
    }

    fn write_pick(&mut self, speller: Speller, state: &State, turn: &Turn) {
        let (&Memory::Offered(first, second), Some(&Step::Pick(picked))) =
            (state.memory(), turn.steps().first())
        else {
            return;
        };
        let spell = |mv| speller.lone_move(state.position(), mv);
        let other = if picked == first { second } else { Some(first) };
        let passed_over = other.map(|mv| format!("({})", spell(mv))).unwrap_or_default();
        self.begin(state.position(), &(passed_over + &spell(picked)));
    }

    fn write_open_offers(&mut self, speller: Speller, state: &State) {
        let spell = |mv| speller.lone_move(state.position(), mv);
        match *state.memory() {
            Memory::Offered(sole, None) => {
                self.begin(state.position(), &format!("({})", spell(sole)))
            }
            Memory::Offered(first, Some(second)) => {
                self.begin(state.position(), &format!("{} or {}", spell(first), spell(second)));
            }
            _ => {}
        }
    }
}
