//! The doubts that a letter's other words cast on its commands.

use super::courtesy::{Courtesy, Tone};
use super::doubt::Doubt;
use super::near_miss::own_mention;
use super::remark::Remark;
use super::surroundings::{Neighbours, has_second_thoughts};
use crate::command::grammar::account::AccountCommand;
use crate::command::grammar::command::Command;
use crate::command::grammar::game::GameCommand;
use crate::command::order::Order;
use crate::command::speech::Speech;
use crate::command::words::{
    ends_in_question_mark, excerpt, is_crossed_out, shows_doubt, trails_off,
};
use crate::model::{GameId, LineHash, Signature};
use crate::notation;
use crate::notice::Hint;

/// Each is tried on the board.
const MOST_MOVES: usize = 50;

pub struct Prose<'a> {
    pub remarks: Vec<Remark>,
    pub moves: Vec<(Option<GameId>, String)>,
    pub courtesy: Courtesy<'a>,
    surroundings: Neighbours,
}

impl<'a> Prose<'a> {
    pub fn new(courtesy: Courtesy<'a>) -> Self {
        Prose {
            courtesy,
            remarks: Vec::new(),
            moves: Vec::new(),
            surroundings: Neighbours::default(),
        }
    }

    /// Takes note of the last of the orders.
    pub fn pass(&mut self, orders: &mut [Order], speech: Speech) {
        self.surroundings.take_order(orders, speech);
        let Some(order) = orders.last_mut() else { return };
        if order.is_turn() && self.courtesy.has_signed() && notation::may_be_a_place(&order.text) {
            order.doubts.add(Doubt::TakenBack);
        }
        self.courtesy.pass_command();
        // Nobody signs above their command.
        let below_last =
            self.remarks.iter_mut().rev().take_while(|it| it.orders_above + 1 == orders.len());
        below_last
            .filter(|it| it.tone == Tone::Signature)
            .for_each(|it| it.tone = Tone::OtherWords);
    }

    /// Takes a line, and the game that it is about, if it says.
    pub fn take(
        &mut self,
        line: &str,
        hint: Option<&Hint>,
        game: Option<GameId>,
        orders: &mut [Order],
        speech: Speech,
    ) {
        let mut tone = self.courtesy.judge(line);
        let is_second_thought = tone == Tone::OtherWords && has_second_thoughts(line, speech);
        let mention = own_mention(&speech.english(line), speech.letters);
        let moves = mention
            .into_iter()
            .flat_map(|it| it.is_sure.then_some(it.turn).into_iter().chain(it.moves));
        // "Castle kingside".
        let castling = hint.and_then(Hint::meant).filter(|meant| meant.starts_with("O-O"));
        let is_signature = tone == Tone::Signature;
        for text in moves.chain(castling.map(str::to_owned)) {
            if is_signature && notation::may_be_a_place(&text) {
                continue;
            }
            tone = Tone::OtherWords;
            if self.moves.len() < MOST_MOVES && !self.moves.contains(&(game, text.clone())) {
                self.moves.push((game, text));
            }
        }
        let (text, hash, is_near_miss) = (line.to_owned(), LineHash::of(line), hint.is_some());
        let remark = Remark {
            text,
            hash,
            tone,
            is_near_miss,
            is_second_thought,
            orders_above: orders.len(),
            game: None,
        };
        self.surroundings.take_remark(&remark, orders, speech);
        self.remarks.push(remark);
    }

    /// Gives each order the doubts that come of its own marks, and of the letter as a whole.
    pub fn cast_doubts(&self, orders: &mut [Order], speech: Speech) {
        let others: Vec<&Remark> =
            self.remarks.iter().filter(|it| it.tone == Tone::OtherWords).collect();
        let objects =
            self.remarks.iter().any(|it| speech.objects(&it.text) || shows_doubt(&it.text));
        for order in orders {
            // The sentence that a guess was made from is not other than it.
            let source = order.doubts.guess().map(|guess| guess.sent.clone());
            let others =
                others.iter().filter(|it| source.is_none() || source != Some(excerpt(&it.text)));
            let mut lines: Vec<LineHash> =
                others.take(Signature::MOST_LINES + 1).map(|it| it.hash).collect();
            lines.iter_mut().skip(Signature::MOST_LINES).for_each(|line| *line = LineHash::NONE);
            // Alone, `Nf3?` is a player's opinion of their move.
            let is_marked = match order.is_turn() {
                true => ends_in_question_mark(&order.text) && !lines.is_empty(),
                false => shows_doubt(&order.text) || trails_off(&order.text),
            };
            let weighs_moves = order.is_turn() || order.is_short_answer();
            let found = [
                is_marked.then_some(Doubt::QuestionMark),
                (order.is_turn() && is_crossed_out(&order.text)).then_some(Doubt::TakenBack),
                (!lines.is_empty()).then_some(Doubt::OtherWords(lines)),
                (objects && is_an_answer(order)).then_some(Doubt::Objection),
                (weighs_moves && !self.moves.is_empty())
                    .then(|| Doubt::OtherMoves(self.moves.clone())),
                (order.command == Command::Account(AccountCommand::Stop)).then_some(Doubt::Outcry),
            ];
            found.into_iter().flatten().for_each(|doubt| order.doubts.add(doubt));
        }
    }
}

fn is_an_answer(order: &Order) -> bool {
    matches!(order.command, Command::Confirm | Command::Game(GameCommand::Accept(None)))
}
