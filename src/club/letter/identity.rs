//! Asking who wrote.

use super::route;
use super::trust::{Proof, Sender};
use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::drafts::{Asks, Draft};
use crate::command::{AccountCommand, Claim, Command, Order, Question, Setting, Topic, excerpt};
use crate::model::{Address, ReplyContext};
use crate::notice::{Body, Confirmation};
use crate::store::Result;
use crate::store::club::players;

/// Asks the owner of the orders whether they are theirs.
pub fn hold(cx: Context, sender: &Sender, mut orders: Vec<Order>) -> Result<Draft> {
    match players::by_address(cx.db, sender.speaks_for())? {
        Some(owner) => route::number(cx.db, &owner, &sender.reply, &mut orders)?,
        // A newcomer has no games, but the subject may name an open challenge.
        None => {
            for order in orders.iter_mut().filter(|it| matches!(it.command, Command::Game(_))) {
                order.game = order.game.or(sender.reply.subject_game);
            }
        }
    }
    let claim = match sender.proof {
        Proof::KeyOf(_) => Claim::WroteFrom(sender.letter.from.clone()),
        _ => Claim::Wrote,
    };
    ask_writer(cx, sender, Topic::Identity { claim, orders })
}

pub fn ask_writer(cx: Context, sender: &Sender, topic: Topic) -> Result<Draft> {
    let question = Question::new(sender.speaks_for(), topic, &sender.reply, cx.now);
    request(
        cx,
        Asks::new(Question { display_name: sender.letter.display_name.clone(), ..question }),
    )
}

/// Asks an address whether it is a player's.
pub fn ask_at(cx: Context, address: &Address, claim: Claim, reply: &ReplyContext) -> Result<Draft> {
    let reply =
        ReplyContext { shown: Vec::new(), question: None, lines: Vec::new(), ..reply.clone() };
    let topic = Topic::Identity { claim, orders: Vec::new() };
    let mut request = request(cx, Asks::new(Question::new(address, topic, &reply, cx.now)))?;
    // It may be an alias, whose mail otherwise goes to the player's present address.
    request.to.address = address.clone();
    Ok(request)
}

/// The mail that asks for `confirm`.
pub fn request(cx: Context, asks: Asks) -> Result<Draft> {
    let Question { owner, topic, reply, expires, .. } = &*asks.question;
    let (mut reader, orders) = (members::recipient(cx, owner)?, topic.orders());
    for order in &orders {
        // Its writer may not be able to read the present one.
        if let Command::Account(AccountCommand::Set(Setting::Language(language))) = &order.command {
            reader.preferences.language = language.clone();
        }
    }
    let written = orders.iter().filter(|order| !order.text.is_empty());
    let mut confirmation = Confirmation {
        forgets: orders.iter().any(|order| order.command == Command::ForgetMe),
        lines: written.map(|order| excerpt(&order.line())).collect(),
        until: *expires,
        ..Confirmation::default()
    };
    let handle = |&player| players::get(cx.db, player).map(|player| Some(player.handle));
    if let Topic::Identity { claim, .. } = topic {
        match claim {
            Claim::Wrote => {}
            Claim::WroteFrom(address) => confirmation.sent_from = Some(address.clone()),
            Claim::Moving(player) | Claim::OrderedMove(player) => {
                confirmation.moving = handle(player)?
            }
            Claim::AliasOf(player) => confirmation.alias_of = handle(player)?,
            // A secretary must see all that they confirm.
            Claim::Secretary(orders) => {
                confirmation.for_secretary = true;
                confirmation.lines = orders.iter().flat_map(|it| it.lines.clone()).collect();
            }
        }
    }
    let draft = Draft::new(reader, Body::Confirm(Box::new(confirmation)));
    Ok(Draft { also_shown: reply.shown.clone(), asks: Some(asks), ..draft })
}

pub fn may_confirm(sender: &Sender, claim: &Claim) -> bool {
    match &sender.proof {
        Proof::Full => true,
        Proof::Link(link) => link.answers.iter().any(|answer| answer == "confirm"),
        Proof::KeyOf(_) => {
            matches!(claim, Claim::WroteFrom(address) if *address == sender.letter.from)
        }
        Proof::ShownGames | Proof::None => false,
    }
}
