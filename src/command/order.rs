//! A command as a letter proposes it: with the games that it may be for, and our doubts.

use serde::{Deserialize, Serialize};

use super::doubts::doubt::{Doubt, Doubts};
use super::grammar::command::Command;
use super::grammar::game::GameCommand;
use crate::model::{GameId, LineHash, Signature};
use crate::notation::Language;
use crate::notice::{Alternative, Effect};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order<C = Command> {
    /// The game that the writer named.
    pub game: Option<GameId>,
    /// If none was named: a game that the lines around it speak of, and that it may be meant for.
    pub rival: Option<Rival>,
    pub command: C,
    /// The line without the game's number, to quote. It is never read again.
    pub text: String,
    /// The piece letters in which it was written.
    pub letters: Language,
    pub doubts: Doubts,
    /// It comes of an answer to our question.
    pub is_chosen: bool,
    /// What an `Ask` puts before the writer.
    #[serde(skip)]
    pub choices: Vec<Choice>,
}

pub type GameOrder = Order<GameCommand>;

/// One answer to a question, with the orders that it releases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub effect: Effect,
    /// The first has the effect.
    pub orders: Vec<Order>,
}

/// How the lines around an order speak of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rival {
    Numbered(GameId),
    /// By the name of its opponent, so any game against them may be meant.
    ByOpponent(GameId),
}

impl Rival {
    pub fn game(self) -> GameId {
        let (Rival::Numbered(game) | Rival::ByOpponent(game)) = self;
        game
    }
}

impl<C> Order<C> {
    pub fn new(command: C, text: &str) -> Self {
        let (text, letters, doubts) = (text.to_owned(), Language::default(), Doubts::default());
        let choices = Vec::new();
        Order { game: None, rival: None, command, text, letters, doubts, is_chosen: false, choices }
    }

    /// The same line with another command.
    pub fn with<D>(&self, command: D) -> Order<D> {
        let Order { game, rival, letters, is_chosen, .. } = *self;
        let (text, doubts) = (self.text.clone(), self.doubts.clone());
        Order {
            game,
            rival,
            command,
            text,
            letters,
            doubts,
            is_chosen,
            choices: self.choices.clone(),
        }
    }

    pub fn is_guess(&self) -> bool {
        self.doubts.guess().is_some()
    }

    /// As it would be typed.
    pub fn line(&self) -> String {
        self.game.map_or_else(|| self.text.clone(), |game| format!("{game} {}", self.text))
    }
}

impl Order {
    pub fn in_game(&self) -> Option<GameOrder> {
        let Command::Game(command) = &self.command else { return None };
        Some(self.with(command.clone()))
    }

    /// `yes`, `no` or a number.
    pub fn is_short_answer(&self) -> bool {
        matches!(self.command, Command::Game(GameCommand::Agree) | Command::No | Command::Choose(_))
    }

    /// Whether it may play a turn, end a game, or be as hard to undo.
    pub fn is_weighty(&self) -> bool {
        let may_end =
            matches!(self.command, Command::Game(GameCommand::Draw | GameCommand::Accept(_)));
        self.is_turn() || may_end || self.command.properties().is_final
    }

    /// It means something only to whoever asked.
    pub fn only_answers(&self) -> bool {
        let takes_a_side = matches!(
            self.command,
            Command::Game(GameCommand::Accept(None) | GameCommand::Decline(None))
        );
        self.game.is_none() && (takes_a_side || self.is_short_answer())
    }

    pub fn is_turn(&self) -> bool {
        matches!(self.command, Command::Game(GameCommand::Turn(..) | GameCommand::StoredTurn(_)))
    }

    pub fn is_chat(&self) -> bool {
        matches!(self.command, Command::Game(GameCommand::Chat(_)))
    }

    /// Takes out what has since turned out to be the writer's signature.
    pub fn disregard(&mut self, signature: &Signature) {
        self.doubts.disregard(signature);
        if let Command::Game(GameCommand::Chat(words)) = &mut self.command {
            words.lines.retain(|line| !signature.has(LineHash::of(line)));
        }
    }
}

impl GameOrder {
    pub fn is_turn(&self) -> bool {
        matches!(self.command, GameCommand::Turn(..) | GameCommand::StoredTurn(_))
    }

    pub fn is_written_turn(&self) -> bool {
        self.is_turn() && !self.is_guess()
    }
}

impl From<&GameOrder> for Order {
    fn from(order: &GameOrder) -> Order {
        order.with(Command::Game(order.command.clone()))
    }
}

impl Choice {
    pub fn new(effect: Effect, order: Order) -> Choice {
        Choice { effect, orders: vec![settled(order)] }
    }

    /// A guess is asked about in its turn.
    pub fn add(&mut self, order: Order) {
        self.orders.push(if order.is_guess() {
            Order { is_chosen: true, ..order }
        } else {
            settled(order)
        });
    }

    pub fn shown(&self) -> Alternative {
        let also = self
            .orders
            .iter()
            .skip(1)
            .filter(|it| !it.text.is_empty() && !it.is_guess() && !it.is_turn());
        Alternative::new(self.effect.clone(), also.map(|it| it.text.clone()).collect())
    }
}

/// Whoever chooses an order settles the doubts about what they meant.
fn settled(order: Order) -> Order {
    let doubts = order.doubts.unless(|doubt| *doubt != Doubt::Unproven);
    Order { doubts, rival: None, is_chosen: true, ..order }
}
