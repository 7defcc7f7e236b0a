//! What becomes of a letter's near misses: a second turn, a guess to ask about, or a hint.

use std::collections::BTreeMap;

use super::doubt::{Doubt, Guess, Slip};
use crate::command::grammar::command::Command;
use crate::command::grammar::game::GameCommand;
use crate::command::grammar::properties::Need;
use crate::command::line::{Line, parse_line};
use crate::command::order::Order;
use crate::model::GameId;
use crate::notation::{Language, TurnSource};
use crate::notice::Hint;

const MOST_ANSWERED: usize = 3;

/// A line that did nothing, though it may have been meant to.
pub struct Miss {
    pub game: Option<GameId>,
    pub hint: Hint,
    pub sent: String,
    /// Its moves, if it holds nothing else: `and d3`.
    pub moves: Option<String>,
    pub orders_above: usize,
}

/// `and d3` beside a turn counts as a second one, so that half a turn is not played.
pub fn add_second_turns(orders: &mut Vec<Order>, misses: &mut Vec<Miss>) {
    let mut seconds = BTreeMap::new();
    let turns: Vec<usize> = (0..orders.len()).filter(|&at| orders[at].is_turn()).collect();
    misses.retain_mut(|miss| {
        let Some(moves) = miss.moves.take() else { return true };
        let fits = |at: &&usize| miss.game.is_none() || orders[**at].game == miss.game;
        let above = turns.iter().filter(fits).rfind(|&&at| at < miss.orders_above);
        let nearest = above.or_else(|| turns.iter().find(fits));
        if let Some(&at) = nearest.filter(|&&at| orders[at].text != moves) {
            seconds.entry(at).or_insert(moves);
        }
        nearest.is_none()
    });
    for (at, text) in seconds.into_iter().rev() {
        let command = Command::Game(GameCommand::Turn(text.clone(), TurnSource::Mail));
        orders.insert(at + 1, Order { command, text, ..orders[at].clone() });
    }
}

pub fn hints_and_guesses(
    misses: Vec<Miss>,
    orders: &[Order],
    language: Language,
) -> (Vec<Hint>, Vec<Order>) {
    let (mut seen, mut hints, mut guesses) = (Vec::new(), Vec::new(), Vec::new());
    for Miss { game, hint, sent, .. } in misses {
        let is_beside_turn =
            orders.iter().any(|order| order.is_turn() && (game.is_none() || order.game == game));
        if is_beside_turn && !hint.matters_beside_a_turn()
            || seen.len() == MOST_ANSWERED
            || seen.contains(&hint)
        {
            continue;
        }
        seen.push(hint.clone());
        // Beside a turn, "You should resign" is banter, and an `ok` to the receipt must not end the game.
        let is_banter =
            |order: &Order| is_beside_turn && order.command == Command::Game(GameCommand::Resign);
        match meant(&hint, language).filter(|order| !is_banter(order)) {
            Some(order) if orders.iter().any(|written| written.command == order.command) => {}
            Some(mut order) => {
                let is_misspelt = matches!(hint, Hint::Misspelt { .. });
                let slip = if is_misspelt { Slip::Misspelt } else { Slip::InSentence };
                let meant = hint.meant().unwrap_or_default().to_owned();
                order.doubts.add(Doubt::NearMiss(Guess { sent, meant, slip }));
                guesses.push(Order { letters: language, ..order })
            }
            None => hints.push(hint),
        }
    }
    (hints, guesses)
}

/// The command that a hint proposes, if a `yes` may stand for it.
fn meant(hint: &Hint, language: Language) -> Option<Order> {
    let Line::Order(order) = parse_line(hint.meant()?, language) else { return None };
    let needs_its_word = matches!(order.command, Command::Confirm | Command::Faulty(_))
        || order.command.properties().need == Need::Confirmation;
    (!needs_its_word && !order.is_short_answer()).then_some(order)
}
