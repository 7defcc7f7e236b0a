//! Writing a score.

use super::Language;
use super::write::Speller;
use crate::rules::{Color, Game, Memory, Outcome, Part, Position, State, Step, Turn};

/// `1-0`, `0-1`, `1/2-1/2`, or `*` for a game that goes on.
pub fn result_of(outcome: Option<Outcome>) -> &'static str {
    match outcome.map(|outcome| outcome.winner) {
        Some(Some(Color::White)) => "1-0",
        Some(Some(Color::Black)) => "0-1",
        Some(None) => "1/2-1/2",
        None => "*",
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
        if position.side == Color::White || self.text.is_empty() {
            self.add(&position.move_number.to_string());
            self.text += if position.side == Color::White { "." } else { "..." };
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
