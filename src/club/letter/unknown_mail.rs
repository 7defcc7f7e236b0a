//! A reply to a mail whose key is unknown or expired, or a fresh mail from before a restore.
//! We cannot tell which board its writer saw.

use std::collections::BTreeSet;

use super::trust::Sender;
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::fairness::mishaps;
use crate::club::game::GameUpdate;
use crate::club::lists;
use crate::club::post::replies::Replies;
use crate::command::{Command, Order, excerpt};
use crate::notice::{Answer, Rejection};
use crate::store::Result;
use crate::store::club::{games, keys, system_time};

/// Takes out the orders that depend on a board, if the letter is such a reply, and answers them with the present one.
pub fn refuse(
    cx: Context,
    sender: &Sender,
    orders: &mut Vec<Order>,
    replies: &mut Replies,
) -> Result<()> {
    let letter = sender.letter;
    let answered =
        letter.keys.first().map_or(Ok(None), |nearest| keys::find_even_expired(cx.db, nearest))?;
    // An address book may have kept an expired key, beside which the reply has a good one.
    let is_known = letter.keys.is_empty()
        || answered.is_some() && mishaps::sent_with(cx.db, &letter.keys, letter.arrived)?.is_some();
    // Its `resign` may have been for a game that the backup does not have.
    let is_about_a_lost_past = sender.reply.shown.is_empty()
        && system_time::get(cx.db)?.restored.is_some_and(|restored| letter.arrived < restored);
    if is_known && !is_about_a_lost_past {
        return Ok(());
    }
    let acts = |order: &mut Order| matches!(&order.command, Command::Game(command) if !command.properties().only_looks);
    let refused: Vec<Order> = orders.extract_if(.., acts).collect();
    let Some(first) = refused.first() else { return Ok(()) };
    let answer = Answer::from(Rejection::UnknownMail { sent: excerpt(&first.text) });
    let Some(player) = &sender.player else {
        replies.answers.push(answer);
        return Ok(());
    };

    let mut meant = BTreeSet::from_iter(refused.iter().filter_map(|order| order.game));
    if meant.is_empty() {
        let shown = answered.map(|sent| sent.shown.iter().map(|shown| shown.game).collect());
        meant = shown.unwrap_or_else(|| sender.reply.subject_game.into_iter().collect());
    }
    let mut boards = Vec::new();
    for (game, side) in
        games::seats(cx.db, player.id)?.into_iter().filter(|seat| meant.contains(&seat.0))
    {
        let Some(mut update) = unless_rejected(GameUpdate::open(cx, game))?.flatten() else {
            continue;
        };
        update.answers[side].push(answer.clone());
        boards.extend(update.commit(cx)?);
    }
    if boards.is_empty() {
        replies.answers.extend([answer, lists::games(cx, player)?]);
    }
    replies.drafts.extend(boards);
    Ok(())
}
