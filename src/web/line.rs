//! The steps that somebody has tried on a board. The page keeps them, and sends them all with each request.

use crate::notation;
use crate::rules::{Color, Game, State, Step, Turn};

/// Ends a turn that could go on. Any other turn ends by itself.
pub const END: &str = "end";
/// Begins the word that gives the turn before it a replacement, as the stored spelling does.
const ELSE: &str = "else:";

pub struct TriedLine {
    /// With the whole turns so far.
    pub game: Game,
    /// After the `steps` of the turn in hand.
    pub state: State,
    pub steps: Vec<Step>,
    /// Each step in the stored spelling, or [`END`].
    pub words: Vec<String>,
    /// Who gave each word.
    actors: Vec<Color>,
    /// The whole turns, with the replacements that `game` must not act on.
    turns: Vec<Turn>,
}

impl TriedLine {
    /// Follows the words for as long as they are legal.
    pub fn new(game: Game, words: &[&str]) -> TriedLine {
        let mut line = TriedLine {
            state: game.state().clone(),
            game,
            steps: Vec::new(),
            words: Vec::new(),
            actors: Vec::new(),
            turns: Vec::new(),
        };
        words.iter().try_for_each(|word| line.follow(word));
        line
    }

    fn follow(&mut self, word: &str) -> Option<()> {
        self.game.budget().spend(self.work_of(word));
        if self.game.budget().is_spent() {
            return None;
        }
        if word == END {
            return self.state.may_end().then(|| self.end_early());
        }
        if word.starts_with(ELSE) {
            return self.add_replacement(word);
        }
        let is_over = self.steps.is_empty() && self.state.verdict().is_some();
        notation::decode_step(&self.state, word).filter(|_| !is_over).map(|step| self.take(step))
    }

    /// A change of the past is looked for among those of all earlier moves.
    fn work_of(&self, word: &str) -> u64 {
        20 * if word.starts_with("change") { self.game.turns().len() as u64 } else { 1 }
    }

    /// Plays a turn in place of the steps in hand.
    pub fn play(&mut self, turn: &Turn) {
        self.words.truncate(self.words.len() - self.steps.len());
        self.actors.truncate(self.words.len());
        (self.state, self.steps) = (self.game.state().clone(), Vec::new());
        turn.steps().iter().for_each(|&step| self.take(step));
        if !self.steps.is_empty() {
            self.end_early();
        }
        if let Some(mv) = turn.reserve() {
            self.add_replacement(&format!("{ELSE}{}", notation::encode_step(Step::Move(mv))));
        }
    }

    fn add_replacement(&mut self, word: &str) -> Option<()> {
        let (before, turn) = self.turns().last().filter(|_| self.steps.is_empty())?;
        let (actor, before) = (before.actor(), Game::from(before.clone()));
        let stored = format!("{},{word}", notation::encode_turn(&before, turn));
        *self.turns.last_mut()? = notation::decode_turn(&before, &stored).ok()?;
        self.words.push(word.to_owned());
        self.actors.push(actor);
        Some(())
    }

    /// The whole turns that were tried, each with the state before it.
    pub fn turns(&self) -> impl Iterator<Item = (&State, &Turn)> {
        let states = self.game.played().skip(self.turns_before()).map(|(state, _)| state);
        states.zip(&self.turns)
    }

    /// How many of the game's turns were there before the line.
    pub fn turns_before(&self) -> usize {
        self.game.turns().len() - self.turns.len()
    }

    /// The steps in hand, or else those of the last turn, with the state before them.
    pub fn latest(&self) -> Option<(&State, &[Step])> {
        let last = || self.game.played().next_back().map(|(before, turn)| (before, turn.steps()));
        if self.steps.is_empty() { last() } else { Some((self.game.state(), &self.steps)) }
    }

    /// How many words stand before the last that this side, or either, gave.
    pub fn last_step_of(&self, side: Option<Color>) -> usize {
        self.actors.iter().rposition(|&actor| side.is_none_or(|side| side == actor)).unwrap_or(0)
    }

    fn add_word(&mut self, word: String) {
        self.words.push(word);
        self.actors.push(self.game.actor());
    }

    fn take(&mut self, step: Step) {
        self.add_word(notation::encode_step(step));
        self.steps.push(step);
        self.state.take(step);
        if self.state.may_end()
            && !self.state.open_parts().iter().any(|&part| self.state.has_step(part))
        {
            self.end_turn();
        }
    }

    fn end_early(&mut self) {
        self.add_word(END.to_owned());
        self.end_turn();
    }

    fn end_turn(&mut self) {
        let turn = Turn::new(&self.steps);
        self.game.play(&turn);
        self.turns.push(turn);
        (self.state, self.steps) = (self.game.state().clone(), Vec::new());
    }
}
