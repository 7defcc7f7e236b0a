//! The answer to a letter in which we found nothing to do.

use super::reading::Heard;
use super::route::Router;
use super::trust::Sender;
use super::{dispatch, identity, which_game};
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::lists;
use crate::club::post::replies::Replies;
use crate::command::{Choice, ClubCommand, Command, Doubt, GameCommand, Order, Topic};
use crate::model::{GameId, Player};
use crate::notice::{Answer, Effect};
use crate::store::Result;
use crate::store::club::{games, players};

/// Asks an open question again, or shows what is due and offers to pass the words on.
pub fn answer(
    cx: Context,
    sender: &Sender,
    Heard { script, words, open, .. }: Heard,
) -> Result<Replies> {
    let mut replies = Replies::default();
    let player = sender.player.as_ref().filter(|_| sender.is_proven());
    let player = match (open, player) {
        (Some(asks), Some(player)) if matches!(asks.question.topic, Topic::WhichGame { .. }) => {
            return which_game::ask_again(cx, player, asks, &mut replies).map(|()| replies);
        }
        (Some(asks), _) => {
            let mut request = identity::request(cx, asks)?;
            request.answer(Answer::NoCommand);
            return Ok(Replies { drafts: vec![request], ..replies });
        }
        (None, Some(player)) => player,
        (None, None) => {
            return Ok(Replies { answers: vec![Answer::NoCommand, Answer::Help], ..replies });
        }
    };
    let board = Order::new(GameCommand::Board, "");
    let game = unless_rejected(Router::new(cx.db, player, &sender.reply, &[]).game_of(&board))?;
    let listener = game.map_or(Ok(None), |game| opponent(cx, player, game))?;
    let is_for_listener = listener.as_ref().is_some_and(|it| it.house.is_none())
        && script.hints.is_empty()
        && script.spoken_of.is_none_or(|other| Some(other.game()) == game);
    let words = words.filter(|_| is_for_listener);
    let is_its_mail = matches!(&sender.reply.shown[..], [only] if Some(only.game) == game);
    let chat = words.as_ref().and_then(Order::in_game);
    if let Some((game, chat)) = game.zip(chat)
        && is_its_mail
        && player.preferences.chat
        && !chat.doubts.has(&Doubt::Private)
        && sender.proves(&Order::from(&chat))
        && let Some(drafts) =
            unless_rejected(dispatch::obey_in_game(cx, player, &sender.reply, game, vec![chat]))?
    {
        return Ok(Replies { drafts, ..replies });
    }

    // Under an invitation or an offer, `yes` must go on meaning that.
    let is_free = game.is_some() == listener.is_some()
        && sender.reply.shown.iter().all(|it| it.offers.is_empty());
    let (mut choices, text) = (Vec::new(), script.other_words().join(" "));
    if is_free && !text.is_empty() && !player.stranger {
        choices.extend(words.map(|words| Choice::new(Effect::PassToOpponent, words)));
        if !cx.settings.secretaries.is_empty() && !cx.settings.is_secretary(&player.address) {
            let report = Order::new(Command::Club(ClubCommand::Report(text)), "");
            choices.push(Choice::new(Effect::PassToSecretary, report));
        }
    }
    let offer = (!choices.is_empty())
        .then(|| Order { choices: choices.clone(), ..Order::new(GameCommand::Ask, "") });
    let orders = [board].into_iter().chain(offer).collect();
    let shown = game.map(|game| {
        unless_rejected(dispatch::obey_in_game(cx, player, &sender.reply, game, orders))
    });
    match shown.transpose()?.flatten() {
        Some(mut drafts) => {
            for answers in drafts.iter_mut().filter_map(|draft| draft.body.answers_mut()) {
                answers.retain(|it| matches!(it, Answer::MayReport | Answer::Question { .. }));
                answers.insert(0, Answer::NoCommand);
            }
            replies.drafts = drafts;
        }
        None => {
            replies.answers.extend([Answer::NoCommand, lists::games(cx, player)?]);
            choices.retain(|choice| choice.effect == Effect::PassToSecretary);
            replies.asking.add(None, choices);
        }
    }
    Ok(replies)
}

/// Nobody, for a challenge.
fn opponent(cx: Context, player: &Player, game: GameId) -> Result<Option<Player>> {
    let both = games::players_of(cx.db, game)?.filter(|both| both.contains(&player.id));
    let other = both.into_iter().flatten().find(|&id| id != player.id);
    other.map(|id| players::get(cx.db, id)).transpose()
}
