//! A game as one of its players may see it.

use crate::model::{
    Clock, Ending, EventGame, GameId, Handle, Level, Match, Offer, Revision, Shown, Side, Terms,
};
use crate::rules::Game;

/// It has no place for an address, a plan or a replacement given in advance, so no mail can show one.
#[derive(Clone)]
pub struct GameView {
    pub id: GameId,
    pub you: Side,
    pub opponent: Handle,
    pub opponent_in_subject: Option<Handle>,
    /// The level, if the opponent is the house.
    pub house: Option<Level>,
    pub terms: Terms,
    pub event: Option<EventGame>,
    /// In how many turns it must be won, if it is a puzzle.
    pub puzzle: Option<u16>,
    pub revision: Revision,
    pub clock: Clock,
    pub ending: Option<Ending>,
    pub your_offers: Vec<Offer>,
    pub their_offers: Vec<Offer>,
    /// How many turns the reader has planned.
    pub planned: usize,
    board: Game,
}

impl GameView {
    pub fn of(game: &Match, you: Side) -> GameView {
        GameView {
            id: game.id,
            you,
            opponent: game.players[!you].handle.clone(),
            opponent_in_subject: game.began_as[!you].clone(),
            house: game.players[!you].house,
            terms: game.terms.clone(),
            event: game.event.clone(),
            puzzle: game.puzzle,
            revision: game.revision,
            clock: game.clock.clone(),
            ending: game.ending,
            your_offers: game.pending[you].offers(),
            their_offers: game.pending[!you].offers(),
            planned: game.pending[you].plans.own_turns(),
            board: game.board.without_secrets(),
        }
    }

    pub fn board(&self) -> &Game {
        &self.board
    }

    pub fn your_turn(&self) -> bool {
        self.ending.is_none() && self.board.actor() == self.you.color()
    }

    /// How many turns the player who solves a puzzle has yet to make, at most.
    pub fn puzzle_turns_left(&self) -> Option<u16> {
        let solver = self.board.start().actor();
        let made = self.board.played().filter(|(state, _)| state.actor() == solver).count();
        Some(self.puzzle?.saturating_sub(made as u16))
    }

    pub fn shown(&self) -> Shown {
        Shown { game: self.id, revision: self.revision, offers: self.their_offers.clone() }
    }
}
