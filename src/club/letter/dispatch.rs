//! Proven commands, each to the place that obeys it.

use super::decide::{Stake, doubt_at};
use super::questions::Asking;
use super::request::Requester;
use super::route::Router;
use super::which_game;
use crate::club::challenge::{self, Answered};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::game::{self, GameUpdate, notes};
use crate::club::lookup::Inquiry;
use crate::club::people::{account, members};
use crate::club::post::digest;
use crate::club::post::drafts::Draft;
use crate::club::post::replies::Replies;
use crate::club::{events, help, house, lists};
use crate::command::{AccountCommand, Command, GameCommand, GameOrder, Learn, Need, Order, Phase};
use crate::model::{GameId, GameNumber, Player, ReplyContext};
use crate::notice::Body;
use crate::notice::{Answer, Hint, MailKind, Rejection};
use crate::store::Result;
use crate::store::club::{games, players};

/// Obeys the general orders as they were written, and those of each game together.
pub fn obey(
    cx: Context,
    requester: &Requester,
    orders: Vec<Order>,
    replies: &mut Replies,
) -> Result<()> {
    // Whoever only says `no` leaves no trace.
    let is_personal = |order: &Order| {
        order.command.properties().need != Need::Nothing && order.command != Command::No
    };
    let mut player = match requester.proven && orders.iter().any(is_personal) {
        true => Some(enrol(cx, requester, &orders)?),
        false => None,
    };
    let in_phase =
        |phase| orders.iter().filter(move |order| order.command.properties().phase == phase);
    obey_general(cx, requester, player.as_mut(), in_phase(Phase::BeforeGames), replies)?;
    if let Some(player) = &player {
        obey_in_games(cx, player, requester.reply, &orders, replies)?;
    }
    obey_general(cx, requester, player.as_mut(), in_phase(Phase::AfterGames), replies)?;
    let Some(player) = player else { return Ok(()) };
    replies.recipient = Some((&player).into());
    if orders.iter().any(|order| order.command == Command::ForgetMe) {
        account::forget(cx, &player, replies)?;
    }
    Ok(())
}

fn enrol(cx: Context, requester: &Requester, orders: &[Order]) -> Result<Player> {
    let mut player = members::find_or_add(cx, requester.address)?;
    let enrols = |order: &Order| order.command.properties().enrols && !order.is_guess();
    if player.stranger && orders.iter().any(enrols) {
        if let Some(language) = &requester.reply.language {
            player.preferences.language = language.clone();
        }
        members::welcome(cx, &mut player, requester.display_name)?;
    }
    if orders.iter().any(|order| order.command == Command::Game(GameCommand::StartChat)) {
        player.preferences.chat = true;
        players::save(cx.db, &player)?;
    }
    Ok(player)
}

fn obey_general<'o>(
    cx: Context,
    requester: &Requester,
    mut player: Option<&mut Player>,
    orders: impl Iterator<Item = &'o Order>,
    replies: &mut Replies,
) -> Result<()> {
    let mut inquiry = Inquiry::new(cx, requester)?;
    for order in orders {
        if ask_first(cx, player.as_deref(), order, &mut replies.asking)? {
            continue;
        }
        let game = order.game;
        inquiry.letters = order.letters;
        let outcome = match (order.command.clone(), &mut player) {
            (Command::Learn(Learn::Rules(_)), _) if cx.budget.is_spent() => {
                Err(Rejection::TooMuchWork.into())
            }
            (Command::Learn(topic), _) => Ok(Some(help::teach(cx, topic)?)),
            (Command::Lookup(lookup), _) => inquiry.answer(lookup, game).map(Some),
            (Command::Club(command), _) => events::obey(cx, requester, command, game, replies),
            (Command::Faulty(rejection), _) => Err(rejection.into()),
            (Command::No, _) => Ok(Some(Answer::Dropped)),
            (Command::Choose(_), _) => Ok(Some(Hint::QuestionIsClosed.into())),
            (Command::Confirm | Command::ForgetMe | Command::Game(_) | Command::Ask, _)
            | (_, None) => Ok(None),
            (Command::Notes, Some(player)) => Ok(Some(notes::list(cx, player, game)?)),
            (Command::Review(named), Some(player)) => {
                let in_hand = game.or(requester.reply.game_in_hand()).map(GameNumber::Club);
                house::requests::review(cx, player, named.or(in_hand)).map(Some)
            }
            (Command::Balance(rules), Some(player)) => {
                house::requests::balance(cx, player, rules).map(Some)
            }
            (Command::Boards, Some(player)) => {
                if !replies.drafts.iter().any(|draft| matches!(draft.body, Body::Digest(_))) {
                    replies.drafts.push(digest::compose(cx, player)?);
                }
                Ok(None)
            }
            (Command::Puzzle(rules), Some(player)) => {
                let in_hand = game.or(requester.reply.game_in_hand());
                house::requests::puzzle(cx, player.id, rules, in_hand).map(Some)
            }
            (Command::Games, Some(player)) => Ok(Some(lists::games(cx, player)?)),
            (Command::Challenges, Some(player)) => Ok(Some(lists::challenges(cx, player)?)),
            (Command::Challenge(proposal), Some(player)) => challenge::make(cx, player, *proposal)
                .map(|drafts| replies.drafts.extend(drafts))
                .map(|()| None),
            (Command::Account(command), Some(player)) => {
                account::obey(cx, player, command, requester.reply, replies).map(|()| None)
            }
        };
        match outcome {
            Ok(answer) => replies.answers.extend(answer),
            Err(error) => replies.answers.push(error.into_rejection()?.into()),
        }
    }
    replies.looked_up.extend(inquiry.looked_up);
    Ok(())
}

/// Asks about a general order in place of obeying it, if it is in doubt. Returns whether it did.
fn ask_first(
    cx: Context,
    player: Option<&Player>,
    order: &Order,
    asking: &mut Asking,
) -> Result<bool> {
    let stake = match (&order.command, player) {
        (Command::Ask, _) => {
            asking.add_choices(&order.choices);
            return Ok(true);
        }
        (Command::Account(AccountCommand::Stop), Some(player))
            if games::seats(cx.db, player.id)?.is_empty() =>
        {
            Stake::Slight
        }
        _ => Stake::of(order),
    };
    Ok(doubt_at(stake, &order.doubts)
        .map(|doubt| asking.add_order(order.clone(), &doubt))
        .is_some())
}

fn obey_in_games(
    cx: Context,
    player: &Player,
    reply: &ReplyContext,
    orders: &[Order],
    replies: &mut Replies,
) -> Result<()> {
    let mut router = Router::new(cx.db, player, reply, orders);
    let mut by_game: Vec<(GameId, Vec<GameOrder>)> = Vec::new();
    let mut unplaced = Vec::new();
    for order in orders.iter().filter_map(Order::in_game) {
        match router.game_of(&order) {
            Ok(game) => match by_game.iter_mut().find(|(other, _)| *other == game) {
                Some((_, orders)) => orders.push(order),
                None => by_game.push((game, vec![order])),
            },
            Err(error) => {
                let rejection = error.into_rejection()?;
                replies.answers.extend(without_game(cx, &order, rejection.clone())?);
                if let Rejection::WhichGame { games, .. } = rejection {
                    unplaced.push((order, games));
                }
            }
        }
    }
    for (game, orders) in by_game {
        match obey_in_game(cx, player, reply, game, orders) {
            Ok(drafts) => replies.drafts.extend(drafts),
            Err(error) => replies.answers.push(error.into_rejection()?.into()),
        }
    }
    // A turn of the letter's own has not moved its game on behind the writer's back.
    let mut reply = reply.clone();
    for report in replies.drafts.iter().flat_map(|draft| draft.body.games()) {
        let is_own = report.kind == MailKind::Receipt
            && report.news.iter().all(|it| it.by == report.game.you);
        let shown = reply.shown.iter_mut().filter(|shown| is_own && shown.game == report.game.id);
        shown.for_each(|shown| shown.revision = report.game.revision);
    }
    which_game::ask(cx, player, &reply, unplaced, replies)
}

/// The answer to an order whose game was not found.
fn without_game(cx: Context, order: &GameOrder, rejection: Rejection) -> Result<Option<Answer>> {
    Ok(match (&order.command, order.doubts.guess(), rejection) {
        (GameCommand::Chat(_), ..) => None,
        // A hint would have the line sent again without its game.
        (.., rejection @ Rejection::WhichGame { .. }) => Some(rejection.into()),
        (_, Some(guess), _) => Some(guess.hint().into()),
        (GameCommand::Rules, ..) => Some(help::teach(cx, Learn::Variants)?),
        (.., rejection) => Some(rejection.into()),
    })
}

/// Obeys one player's orders for one game or challenge.
pub fn obey_in_game(
    cx: Context,
    player: &Player,
    reply: &ReplyContext,
    id: GameId,
    mut orders: Vec<GameOrder>,
) -> CommandResult<Vec<Draft>> {
    reject_if(cx.budget.is_spent(), Rejection::TooMuchWorkForGame { game: id })?;
    let update = match GameUpdate::open(cx, id)? {
        Some(update) => update,
        None => match challenge::answer(cx, player, id, reply, &mut orders)? {
            Answered::Started(update) => *update,
            Answered::Otherwise(drafts) => return Ok(drafts),
        },
    };
    let side = update.game.side_of(player.id).ok_or(Rejection::NotYourGame { game: id })?;
    Ok(game::run_commands(cx, update, side, reply, orders)?)
}
