//! Asking what a mail means.

use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::drafts::Asks;
use crate::command::{
    AccountCommand, Choice, ClubCommand, Command, Doubt, GameCommand, Order, Question, Topic,
};
use crate::model::{Address, GameId, Match, ReplyContext};
use crate::notation;
use crate::notice::{Answer, Effect, WhyAsked};
use crate::store::Result;
use crate::store::club::questions as stored;

/// The question of one mail. A mail has only one, so that `yes` can mean only one thing.
#[derive(Default)]
pub struct Asking {
    whys: Vec<WhyAsked>,
    pub choices: Vec<Choice>,
}

impl Asking {
    pub fn add(&mut self, why: Option<WhyAsked>, choices: Vec<Choice>) {
        self.whys.extend(why.filter(|why| !self.whys.contains(why)));
        for choice in choices {
            self.choices.extend((!self.choices.contains(&choice)).then_some(choice));
        }
    }

    /// Asks whether the order is to be obeyed as it stands.
    pub fn add_order(&mut self, order: Order, doubt: &Doubt) {
        let effect = match &order.command {
            Command::Account(AccountCommand::Stop) => Effect::Stop,
            Command::Account(AccountCommand::Leave(_)) => {
                Effect::Leave { line: order.text.clone() }
            }
            Command::Club(ClubCommand::Withdraw(event)) => {
                Effect::Withdraw { event: event.to_string() }
            }
            Command::Game(GameCommand::Chat(_)) => Effect::PassToOpponent,
            Command::Game(_) => Effect::Command { line: order.text.clone() },
            _ => Effect::Command { line: order.line() },
        };
        self.add(Some(doubt.why(&order.text)), vec![Choice::new(effect, order)]);
    }

    /// Asks again, or offers to pass on words that we could not read.
    pub fn add_choices(&mut self, choices: &[Choice]) {
        self.add((!is_an_offer(choices)).then_some(WhyAsked::Unanswered), choices.to_vec());
    }

    /// Lets an order share the fate of the turns that are asked about.
    pub fn add_to_turns(&mut self, order: &Order) {
        let turns = self.choices.iter_mut().filter(|choice| choice.effect.is_turn());
        turns.for_each(|choice| choice.add(order.clone()));
    }

    /// Beside a single turn, offers to play it and to pass on the other words, now and from now on.
    pub fn offer_chat(&mut self, words: Option<Order>) {
        let [Choice { effect: Effect::Play { turn, .. }, orders }] = &self.choices[..] else {
            return;
        };
        let mut choice =
            Choice { effect: Effect::PlayAndChat { turn: turn.clone() }, orders: orders.clone() };
        choice.add(Order::new(Command::Game(GameCommand::StartChat), ""));
        // Words that look private are still asked about.
        choice.orders.extend(words.map(|words| Order { is_chosen: true, ..words }));
        self.choices.push(choice);
    }

    /// What the mail says, and what is stored under its key. `is_timed` if a flag can fall while it waits.
    pub fn finish(
        self,
        cx: Context,
        (owner, reply): (&Address, &ReplyContext),
        game: Option<GameId>,
        is_timed: bool,
    ) -> Option<(Answer, Asks)> {
        let choices = Some(self.choices).filter(|choices| !choices.is_empty())?;
        let mut question = Question::new(owner, Topic::Meaning { game, choices }, reply, cx.now);
        // The turns of several games are each saved by a question of their own, which knows its board.
        let is_saving = |choice: &Choice| game.is_some() || !choice.effect.is_turn();
        question.stands = is_timed && question.topic.saving_choice().is_some_and(is_saving);
        Some((shown(&question, self.whys)?, Asks::new(question)))
    }
}

/// Whether nothing is lost if it gets no answer.
pub fn is_an_offer(choices: &[Choice]) -> bool {
    choices.iter().all(|it| matches!(it.effect, Effect::PassToOpponent | Effect::PassToSecretary))
}

/// The choice that `yes` makes.
pub fn default_of(choices: &[Choice]) -> Option<&Choice> {
    match choices {
        [only] | [only, Choice { effect: Effect::PlayAndChat { .. }, .. }] => Some(only),
        _ => None,
    }
}

pub fn shown(question: &Question, doubts: Vec<WhyAsked>) -> Option<Answer> {
    let Topic::Meaning { choices, .. } = &question.topic else { return None };
    let choices = choices.iter().map(Choice::shown).collect();
    Some(Answer::Question { doubts, choices, stands: question.stands, board: None })
}

/// Gives a question about one turn the board that the turn would make.
pub fn with_board(mut answer: Answer, question: &Question, game: &Match) -> Answer {
    if let (Answer::Question { board, .. }, Topic::Meaning { choices, .. }) =
        (&mut answer, &question.topic)
        && let Some(first) = default_of(choices).and_then(|choice| choice.orders.first())
        && let Command::Game(GameCommand::StoredTurn(stored)) = &first.command
        && let Ok(turn) = notation::decode_turn(&game.board, stored)
    {
        let mut after = game.board.clone();
        after.play(&turn);
        *board = Some(Box::new(after.without_secrets()));
    }
    answer
}

/// The order that puts these choices before their reader.
pub fn again(game: Option<GameId>, choices: Vec<Choice>) -> Order {
    let command = if game.is_some() { Command::Game(GameCommand::Ask) } else { Command::Ask };
    Order { game, choices, ..Order::new(command, "") }
}

/// The question of the player whom the game waits for, about a turn in it or about leave.
pub fn standing(cx: Context, game: &Match) -> Result<Option<Asks>> {
    let player = &game.players[game.clock.waits_for()];
    let Some((id, question)) = stored::standing(cx.db, &player.address, game.id)? else {
        return Ok(None);
    };
    Ok(members::may_play(cx, player)?.then(|| Asks { id: Some(id), question: Box::new(question) }))
}

pub fn repeated(asks: &Asks, game: &Match) -> Option<Answer> {
    let answer = shown(&asks.question, vec![WhyAsked::StillOpen])?;
    Some(with_board(answer, &asks.question, game))
}
