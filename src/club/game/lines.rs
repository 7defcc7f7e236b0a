//! What one letter's lines for one game mean for each other, before any is obeyed.

use crate::command::{GameCommand, GameOrder, excerpt};
use crate::notation::{self, TurnSource};
use crate::notice::Rejection;
use crate::rules::Game;

/// Puts the orders into the order in which they are obeyed. Turns that cannot be told apart are taken out.
pub fn arrange(orders: &mut Vec<GameOrder>, board: &Game) -> Option<Rejection> {
    if orders.iter().any(GameOrder::is_written_turn) {
        orders.retain(|order| !order.is_turn() || !order.is_guess());
    }
    // "Knight to f6" under `Nf6`.
    orders.dedup_by(|one, other| {
        matches!((&one.command, &other.command), (GameCommand::Turn(a, how), GameCommand::Turn(b, else_how)) if a == b && how != else_how)
    });
    drop_repeated_turns(orders, board);
    let rejection = several_turns(orders).or_else(|| turn_below_takeback(orders));
    keep_last_preview(orders);
    orders.sort_by_key(|order| order.command.properties().phase);
    rejection
}

/// On a postcard, the last turns stand above the player's own.
fn drop_repeated_turns(orders: &mut Vec<GameOrder>, board: &Game) {
    let mut turns: Vec<(usize, &str)> = Vec::new();
    for (at, order) in orders.iter().enumerate() {
        if let GameCommand::Turn(text, _) = &order.command {
            turns.push((at, text));
        }
    }
    let [_, .., (last_at, last)] = turns[..] else { return };
    let joined = turns.iter().map(|&(_, text)| text).collect::<Vec<_>>().join(" ");
    let own = notation::after_repeated_turns(board, &joined, orders[last_at].letters)
        .filter(|own| last.ends_with(own));
    let Some(own) = own else { return };
    orders[last_at].command = GameCommand::Turn(own.to_owned(), TurnSource::Mail);
    orders.extract_if(..last_at, |order| order.is_turn()).for_each(drop);
}

/// With two turns for one game there is no telling which is meant, so both are taken out.
fn several_turns(orders: &mut Vec<GameOrder>) -> Option<Rejection> {
    let mut turns =
        orders.iter().filter(|order| order.is_written_turn()).map(|order| excerpt(&order.text));
    let rejection = Rejection::SeveralTurns { first: turns.next()?, second: turns.next()? };
    orders.retain(|order| !order.is_turn());
    Some(rejection)
}

/// Playing it would end the request, on a board that it was not meant for.
fn turn_below_takeback(orders: &mut Vec<GameOrder>) -> Option<Rejection> {
    let asked = orders.iter().position(|order| order.command == GameCommand::Takeback)?;
    let turn = orders.extract_if(asked.., |order| order.is_written_turn()).next()?;
    Some(Rejection::TurnBelowTakeback { sent: excerpt(&turn.text) })
}

/// One board beside the real one is as much as a reader can keep apart.
fn keep_last_preview(orders: &mut Vec<GameOrder>) {
    let is_preview = |order: &mut GameOrder| matches!(order.command, GameCommand::Preview(_));
    let last = orders.extract_if(.., is_preview).last();
    orders.extend(last);
}
