//! If a text has exactly one reading that is a legal, complete turn, that is the turn.

use super::pattern::{Reading, WrittenStep, plain_move, readings};
use super::search::{Candidate, DeadEnd, Findings, Trail};
use super::words::{
    Item, MOST_BYTES, MOST_STEPS, Number, Scanner, Spacing, Word, WordRole, shortened,
};
use super::{Language, Mistake, TurnError};
use crate::rules::{Budget, Color, Game, Move, Part, State, Step, Turn, Wing};

/// Where a turn was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnSource {
    /// Typed on a line of its own: `e2 e4` is read, and a phone may have set the first capital.
    Mail,
    /// Typed after a word like `move`: as `Mail`, but a capital is the writer's own.
    Command,
    /// Recorded in a score, which may run past a draw by count or material.
    Score,
}

/// How far a text got that is no turn. `explain` makes a [`TurnError`] of it.
pub enum Unresolved {
    Known(TurnError),
    Unreadable(String),
    Ambiguous(Box<[Trail; 2]>),
    Unfinished(Box<Trail>),
    DeadEnd(Box<DeadEnd>),
}

impl From<Mistake> for Unresolved {
    fn from(mistake: Mistake) -> Unresolved {
        Unresolved::Known(mistake.into())
    }
}

#[derive(Clone, Copy)]
pub struct TurnReader<'a> {
    /// The state before the turn.
    pub state: &'a State,
    pub language: Language,
    pub source: TurnSource,
    pub budget: &'a Budget,
}

impl<'a> TurnReader<'a> {
    pub fn new(game: &'a Game, language: Language, source: TurnSource) -> Self {
        TurnReader { state: game.state(), language, source, budget: game.budget() }
    }

    /// The fast path, for a whole turn that is one move in short algebraic. `None` decides nothing.
    pub fn plain_turn(&self, text: &str) -> Option<Turn> {
        let step = Step::Move(self.plain_move(text)?);
        self.state.open_parts().contains(&Part::Move).then_some(())?;
        let is_whole = || self.state.is_single_step() || self.state.after(step).may_end();
        (self.state.check(step).is_ok() && is_whole()).then(|| Turn::new(&[step]))
    }

    fn plain_move(&self, text: &str) -> Option<Move> {
        let position = self.state.position();
        let pattern = match text {
            "O-O" => return position.check_castling(Wing::King).ok(),
            _ => plain_move(text, self.language, &position.pieces)?,
        };
        let movers = pattern.from & position.board.all(pattern.kind?);
        let (mut found, mut count) = (None, 0);
        position.for_each_move(movers, pattern.to, |mv| {
            if pattern.matches(mv) {
                (found, count) = (Some(mv), count + 1);
            }
        });
        found.filter(|_| count == 1)
    }

    /// The words of a text that is to be one turn, after its move number is checked.
    pub fn words<'t>(&self, text: &'t str) -> Result<Vec<Word<'t>>, Unresolved> {
        if text.len() > MOST_BYTES {
            return Err(too_long());
        }
        let mut words = Vec::new();
        for item in Scanner::new(text) {
            match item {
                Item::Word(word) => words.push(word),
                Item::Number(number) if words.is_empty() => self.check_number(number)?,
                Item::Number(number) => Err(Mistake::StrayNumber { number: number.value })?,
                Item::End(end) => Err(Mistake::StrayWord { word: shortened(end) })?,
            }
        }
        Ok(words)
    }

    pub fn check_number(&self, written: Number) -> Result<(), Unresolved> {
        let (number, actor) = (self.state.move_number(), self.state.actor());
        let Number { value: written, blacks: says_black } = written;
        if written == number && (actor == Color::Black || !says_black) {
            return Ok(());
        }
        Err(Mistake::WrongNumber { written, says_black, actor, number }.into())
    }

    pub fn turn(&self, words: &[Word]) -> Result<Turn, Unresolved> {
        if words.is_empty() {
            return Err(Unresolved::Unreadable(String::new()));
        }
        self.follow(words, State::may_end).map(|trail| trail.turn())
    }

    /// All the ways to a state that is `wanted` which are as faithful to the written letters as any.
    pub fn all_trails(
        &self,
        words: &[Word],
        wanted: fn(&State) -> bool,
    ) -> Result<Vec<Trail>, Unresolved> {
        let findings = self.findings(words)?;
        let fitting =
            findings.trails.iter().filter(|trail| !trail.steps.is_empty() && wanted(&trail.state));
        let unpromoted = findings.unpromoted.map(|end| end.trail.recased);
        let fewest = fitting.clone().map(|trail| trail.recased).chain(unpromoted).min();
        let mut trails: Vec<Trail> = Vec::new();
        for trail in fitting.filter(|trail| Some(trail.recased) == fewest) {
            if trails.iter().all(|other| other.steps != trail.steps) {
                trails.push(trail.clone());
            }
        }
        Ok(trails)
    }

    /// The one way to take the written steps that leads to a state that is `wanted`.
    pub fn follow(&self, words: &[Word], wanted: fn(&State) -> bool) -> Result<Trail, Unresolved> {
        let Findings { mut trails, dead_end, unpromoted } = self.findings(words)?;
        trails.sort_by_key(|trail| trail.recased);
        let mut fitting = trails.iter().filter(|trail| wanted(&trail.state));
        let Some(best) = fitting.next() else {
            return Err(match (self.state.verdict(), unpromoted.or(dead_end), trails.first()) {
                (Some(outcome), ..) => Mistake::GameOver { reason: outcome.reason }.into(),
                (_, _, Some(unfinished)) => Unresolved::Unfinished(unfinished.clone().into()),
                (_, Some(end), _) => Unresolved::DeadEnd(end.into()),
                (None, None, None) => Unresolved::Unreadable(String::new()),
            });
        };
        // `bxc8` is a pawn that lacks its promotion, even if a bishop could take there too.
        if let Some(end) = unpromoted.filter(|end| end.trail.recased < best.recased) {
            return Err(Unresolved::DeadEnd(end.into()));
        }
        match fitting.find(|other| other.recased == best.recased && other.steps != best.steps) {
            Some(rival) => Err(Unresolved::Ambiguous([best.clone(), rival.clone()].into())),
            None => Ok(best.clone()),
        }
    }

    fn findings(&self, words: &[Word]) -> Result<Findings, Unresolved> {
        self.check_budget()?;
        self.budget.spend(words.len() as u64);
        Findings::of(self.state, &self.choices(words)?, self.budget).map_err(Unresolved::Known)
    }

    pub fn check_budget(&self) -> Result<(), Unresolved> {
        if self.budget.is_spent() { Err(Mistake::TooMuchWork.into()) } else { Ok(()) }
    }

    fn choices(&self, words: &[Word]) -> Result<Vec<Vec<Candidate>>, Unresolved> {
        if words.iter().map(|word| word.text.len()).sum::<usize>() > MOST_BYTES {
            return Err(too_long());
        }
        let mut all: Vec<Vec<Candidate>> = Vec::new();
        for (index, word) in words.iter().enumerate() {
            let choices = |text: String, words: usize| {
                let readings = self.readings(word.role, &text, index).into_iter();
                readings.map(move |reading| Candidate {
                    role: word.role,
                    text: text.clone(),
                    reading,
                    words,
                })
            };
            let mut here = Vec::new();
            if let Some(next) = words.get(index + 1).filter(|next| self.may_join(word, next)) {
                let joined = choices(format!("{} {}", word.text, next.text), 2);
                here.extend(joined.filter(|choice| choice.reading.terms.len() == 1));
            }
            here.extend(choices(word.text.to_owned(), 1));
            if here.is_empty() {
                return Err(Unresolved::Unreadable(word.text.into()));
            }
            all.push(here);
        }
        let fewest =
            |here: &Vec<Candidate>| here.iter().map(|choice| choice.reading.terms.len()).min();
        let steps: usize = all.iter().filter_map(fewest).sum();
        if steps > MOST_STEPS { Err(too_long()) } else { Ok(all) }
    }

    /// Whether two words may be the two squares of one move, as in `e2 e4`.
    fn may_join(&self, word: &Word, next: &Word) -> bool {
        let is_square =
            |text: &str| matches!(text.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', ..]);
        let ends_in_square =
            word.text.get(word.text.len().saturating_sub(2)..).is_some_and(is_square);
        self.source != TurnSource::Score
            && (next.role, next.gap) == (WordRole::Plain, Spacing::Space)
            && ends_in_square
            && is_square(next.text)
    }

    fn readings(&self, role: WordRole, text: &str, index: usize) -> Vec<Reading> {
        if matches!(role, WordRole::Refuse | WordRole::Accept) {
            return vec![WrittenStep::Keyword.into()];
        }
        let pieces = self.state.rules().pieces();
        let mut all = readings(text, self.language, pieces);
        let opens_line = self.source == TurnSource::Mail && index == 0 && role == WordRole::Plain;
        if opens_line && text.starts_with(|c| ('A'..='H').contains(&c)) {
            // A phone may have raised this letter, so the file is as faithful as the piece.
            let typed = text[..1].to_ascii_lowercase() + &text[1..];
            for as_file in
                readings(&typed, self.language, pieces).into_iter().filter(|r| !r.recased)
            {
                all.retain(|reading| reading.terms != as_file.terms);
                all.push(as_file);
            }
        }
        let in_play = |term: &WrittenStep| match term {
            WrittenStep::Move(pattern) => pattern.kind.is_none_or(|kind| pieces.include(kind)),
            _ => true,
        };
        all.retain(|reading| reading.terms.iter().all(in_play));
        all
    }
}

fn too_long() -> Unresolved {
    Mistake::TooManySteps { most: MOST_STEPS }.into()
}
