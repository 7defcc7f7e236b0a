//! "Which game?": the orders wait, so that a reply has only to name the game.

use crate::club::context::Context;
use crate::club::lists;
use crate::club::post::drafts::Asks;
use crate::club::post::replies::Replies;
use crate::command::{GameOrder, Order, Question, Topic, excerpt};
use crate::model::{GameId, Player, ReplyContext};
use crate::notice::{Answer, Rejection};
use crate::store::Result;

/// An order whose game is not clear, and the games that it may be for.
pub type Unplaced = (GameOrder, Vec<GameId>);

/// Lists the player's games, which people know by the opponent, and keeps the orders if one game can take them all.
pub fn ask(
    cx: Context,
    player: &Player,
    reply: &ReplyContext,
    unplaced: Vec<Unplaced>,
    replies: &mut Replies,
) -> Result<()> {
    let orders: Vec<Order> = unplaced.iter().map(|(order, _)| order.into()).collect();
    if orders.iter().all(Order::is_chat) {
        return Ok(());
    }
    let mut games = unplaced[0].1.clone();
    games.retain(|game| unplaced.iter().all(|(_, games)| games.contains(game)));
    if orders.iter().filter(|order| order.is_turn()).count() <= 1 && !games.is_empty() {
        replies.answers.push(Answer::NameTheGame { games: games.clone() });
        let reply = ReplyContext { informed: reply.informed.min(cx.now), ..reply.clone() };
        let topic = Topic::WhichGame { games, orders };
        replies.unplaced = Some(Asks::new(Question::new(&player.address, topic, &reply, cx.now)));
    }
    replies.answers.push(lists::games(cx, player)?);
    Ok(())
}

/// For a reply that settles nothing.
pub fn ask_again(cx: Context, player: &Player, asks: Asks, replies: &mut Replies) -> Result<()> {
    let Topic::WhichGame { games, orders } = &asks.question.topic else { return Ok(()) };
    for order in orders.iter().filter(|order| !order.is_chat()) {
        replies
            .answers
            .push(Rejection::WhichGame { sent: excerpt(&order.text), games: games.clone() }.into());
    }
    replies
        .answers
        .extend([Answer::NameTheGame { games: games.clone() }, lists::games(cx, player)?]);
    replies.unplaced = Some(asks);
    Ok(())
}
