//! Which opponent a letter's other words are for.

use super::route;
use crate::club::context::Context;
use crate::command::{Command, Doubt, Order, Remark, Script, Speech};
use crate::model::{GameId, Handle, Player, ReplyContext};
use crate::phrases::folded;
use crate::store::Result;
use crate::store::club::players;

pub struct SharedWords {
    /// The order that passes on all of them, for a letter with no turn.
    pub all: Option<Order>,
    pub are_withheld: bool,
}

/// Adds an order for the words that go with each turn.
///
/// In a letter about one game, those are all. In one about several, they are those under that turn which name no
/// other opponent.
pub fn share_out(
    cx: Context,
    writer: &Player,
    reply: &ReplyContext,
    script: &mut Script,
    speech: Speech,
) -> Result<SharedWords> {
    if script.remarks.is_empty() {
        return Ok(SharedWords { all: None, are_withheld: false });
    }
    let opponents = route::opponents(cx.db, writer)?;
    let opponent =
        |game: Option<GameId>| opponents.iter().find(|it| Some(it.0) == game).map(|it| &it.1);
    let secretaries = secretaries(cx)?;
    let words = |game: Option<GameId>, for_reader: &dyn Fn(&Remark) -> bool| {
        let mut order = script.chat(speech, for_reader)?;
        let others =
            || secretaries.iter().filter(|&it| Some(it) != opponent(game) && *it != writer.handle);
        // A ruling, or our word that a report has gone, is answered to the secretary as likely as to the opponent.
        if reply.thread.correspondent.is_some()
            || script.remarks.iter().any(|it| names_one_of(it, others()))
        {
            order.doubts.add(Doubt::Private);
        }
        Some(order)
    };
    let all = words(reply.game_in_hand(), &|_| true);
    let turns =
        Vec::from_iter(script.orders.iter().filter(|order| order.is_turn() && !order.is_guess()));
    let Some(first) = turns.first() else { return Ok(SharedWords { all, are_withheld: false }) };
    let is_plain = |order: &Order| matches!(order.command, Command::Game(_)) && !order.is_guess();
    let is_clear = script.hints.is_empty() && script.orders.iter().all(is_plain);
    let is_about_one =
        reply.shown.len() <= 1 && script.orders.iter().all(|it| it.game == first.game);
    let is_for = |turn: &Order, remark: &Remark| {
        let game = turn.game.or(reply.game_in_hand());
        let others = opponents
            .iter()
            .map(|it| &it.1)
            .filter(|&it| Some(it) != opponent(game) && *it != writer.handle);
        match remark.game {
            _ if !is_clear => false,
            own if is_about_one && reply.shown.len() == 1 => {
                own.is_none_or(|own| Some(own) == game)
            }
            own => {
                (own.is_none() && is_about_one || own.is_some() && own == game)
                    && !names_one_of(remark, others)
            }
        }
    };
    let has_no_reader =
        |remark: &Remark| remark.says_something() && !turns.iter().any(|turn| is_for(turn, remark));
    let are_withheld = is_clear && script.remarks.iter().any(has_no_reader);
    let with_turn = |turn: &&Order| {
        let words = words(turn.game.or(reply.game_in_hand()), &|remark| is_for(turn, remark))?;
        Some(Order { game: turn.game, rival: turn.rival, ..words })
    };
    let of_each_game = turns.chunk_by(|one, other| one.game == other.game).map(|turns| &turns[0]);
    let chats = Vec::from_iter(of_each_game.filter_map(with_turn));
    script.orders.extend(chats);
    Ok(SharedWords { all, are_withheld })
}

fn secretaries(cx: Context) -> Result<Vec<Handle>> {
    let known =
        cx.settings.secretaries.iter().filter_map(|it| players::by_address(cx.db, it).transpose());
    known.map(|player| Ok(player?.handle)).collect()
}

/// The club's second Carl is `carl2`, and is spoken of as Carl.
fn names_one_of<'a>(remark: &Remark, mut handles: impl Iterator<Item = &'a Handle>) -> bool {
    let text = folded(&remark.text);
    let words = Vec::from_iter(text.split(|c: char| !c.is_alphabetic()));
    handles.any(|it| words.contains(&folded(it.as_str()).trim_end_matches(char::is_numeric)))
}
