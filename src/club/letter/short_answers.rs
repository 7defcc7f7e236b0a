//! What `yes` and `no` mean where no question waits for them.

use super::trust::Sender;
use crate::club::context::Context;
use crate::command::{AccountCommand, Command, Doubt, GameCommand, Guess, Order, Script, Slip};
use crate::model::{GameId, Offer};
use crate::notice::Hint;
use crate::store::Result;
use crate::store::club::{challenges, players};

const YES: Command = Command::Game(GameCommand::Agree);

/// Leaves a `yes` that an invitation waits for, and spells them out for an offer. Anywhere else they are prose.
pub fn interpret(cx: Context, sender: &Sender, script: &mut Script) -> Result<()> {
    let said: Vec<Order> =
        script.orders.iter().filter(|order| order.is_short_answer()).cloned().collect();
    let Some(first) = said.first() else { return Ok(()) };
    let word = said.iter().all(|order| order.command == first.command).then_some(&first.command);
    let (is_yes, is_no) = (word == Some(&YES), word == Some(&Command::No));
    if is_yes && accepts_invitation(cx, sender, script)? {
        return Ok(());
    }
    let is_alone = said.len() == script.written().count();
    let draw = Command::Game(GameCommand::Draw);
    // Under `resign` or `accept`, a `no` may be about that line.
    let is_plain = said
        .iter()
        .all(|it| it.doubts.other_words().is_none() && !it.doubts.has(&Doubt::QuestionMark))
        && script.written().all(|it| it.command == draw || !it.doubts.has(&Doubt::Contradicted));
    let offers = match &sender.reply.shown[..] {
        [shown] if !script.written().any(|order| order.is_turn()) => &shown.offers[..],
        _ => &[],
    };
    let is_invited =
        is_alone && invitations(cx, sender)?.iter().any(|&it| sender.reply.shown(it).is_some());
    let (command, text, is_sure) = match offers {
        _ if is_no && is_invited => (GameCommand::Decline(None), "decline", is_plain),
        &[offer] if is_no => (GameCommand::Decline(Some(offer)), "decline", is_plain),
        // It is too easily said in passing to end a game.
        [Offer::Draw] if is_yes && is_alone => {
            (GameCommand::Accept(Some(Offer::Draw)), "accept draw", false)
        }
        [Offer::Takeback] if is_yes => {
            (GameCommand::Accept(Some(Offer::Takeback)), "accept takeback", is_plain)
        }
        _ => {
            let has_offer = sender.reply.shown.iter().any(|shown| !shown.offers.is_empty());
            if is_alone && sender.reply.question.is_some() {
                script.hints.push(Hint::QuestionIsClosed);
            } else if is_alone && is_yes && has_offer {
                script.hints.push(Hint::SayWhich { meant: "accept".into() });
            }
            script.take_short_answers_as_prose();
            return Ok(());
        }
    };
    // "Draw? No." makes no offer of its own.
    let declines_draw = command == GameCommand::Decline(Some(Offer::Draw));
    script
        .orders
        .retain(|order| !(order.is_short_answer() || declines_draw && order.command == draw));
    let mut order = Order::new(Command::Game(command), text);
    if !is_sure {
        let guess = Guess { sent: first.text.clone(), meant: text.into(), slip: Slip::Vague };
        order.doubts.add(Doubt::NearMiss(guess));
    }
    script.orders.push(order);
    Ok(())
}

fn accepts_invitation(cx: Context, sender: &Sender, script: &Script) -> Result<bool> {
    let declines = |order: &Order| {
        matches!(
            order.command,
            Command::Game(GameCommand::Decline(_)) | Command::Account(AccountCommand::Stop)
        )
    };
    let is_meant = |game| {
        sender.letter.keys.is_empty() && script.written().all(|order| order.command == YES)
            || sender.reply.shown(game).is_some()
            || script.orders.iter().any(|order| order.command == YES && order.game == Some(game))
    };
    Ok(!script.written().any(declines) && invitations(cx, sender)?.into_iter().any(is_meant))
}

fn invitations(cx: Context, sender: &Sender) -> Result<Vec<GameId>> {
    let Some(player) = players::by_address(cx.db, sender.speaks_for())? else {
        return Ok(Vec::new());
    };
    Ok(challenges::made_to(cx.db, player.id)?.iter().map(|invitation| invitation.id).collect())
}
