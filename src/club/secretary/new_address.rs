//! `move`, for a player whose address is lost.
//!
//! It would also be the way to steal a place at the club. So the new address must confirm, and any proven mail from
//! the old one within a week stops it.

use jiff::Timestamp;

use super::authority::Deed;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::fairness::{leave, mishaps};
use crate::club::game::GameUpdate;
use crate::club::letter::identity;
use crate::club::lists;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::club::post::replies::Replies;
use crate::command::{Claim, Question};
use crate::model::{Address, Player, PlayerId, ReplyContext};
use crate::notice::{Answer, Bulletin, ClubFault, MoveOutcome, Rejection, SecretaryReport};
use crate::store::club::new_addresses::{self as moves, NewAddress};
use crate::store::club::{games, leaves, membership, players};
use crate::store::{Connection, Result};

pub fn order(deed: &mut Deed, player: &Player, address: Address) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let handle = player.handle.clone();
    reject_if(!members::may_play(cx, player)?, ClubFault::IsNoMember { handle: handle.clone() })?;
    reject_if(cx.settings.is_own(&address), Rejection::OwnAddress { address: address.clone() })?;
    reject_if(cx.settings.is_secretary(&address.untagged()), ClubFault::AddressIsASecretarys)?;
    reject_if(cx.settings.is_secretary(&address), ClubFault::AddressIsASecretarys)?;
    reject_if(players::is_banned(cx.db, &address)?, ClubFault::AddressIsBanned)?;
    reject_if(address == player.address, ClubFault::AlreadySo)?;
    reject_if(is_anothers(cx, player.id, &address)?, ClubFault::AddressIsInUse)?;

    let (due, may_object) = (cx.now + Question::LIFE.duration(), deed.by.secretary().is_some());
    let reason = Claim::OrderedMove(player.id);
    deed.drafts.push(identity::ask_at(cx, &address, reason, &ReplyContext::of_no_mail(cx.now))?);
    moves::save(
        cx.db,
        &NewAddress { player: player.id, address, due, may_object, is_confirmed: false },
    )?;
    if may_object && leaves::at(cx.db, player.id, cx.now)?.is_none_or(|leave| leave.until < due) {
        leave::grant(cx, player.id, due, &mut deed.drafts)?;
    }
    let warning = Bulletin::MoveOrdered { handle: handle.clone(), due, may_object };
    deed.drafts.push(bulletins::to(player, warning));
    Ok(SecretaryReport::MoveOrdered { handle, due, may_object })
}

/// The end of the week that a move of the player's waits for, and else now.
pub fn clocks_stand_until(cx: Context, player: PlayerId) -> Result<Timestamp> {
    Ok(moves::of(cx.db, player)?.filter(|order| order.may_object).map_or(cx.now, |order| order.due))
}

fn other_at(cx: Context, player: PlayerId, address: &Address) -> Result<Option<Player>> {
    Ok(players::by_address(cx.db, address)?.filter(|other| other.id != player))
}

/// Whoever has lost an address may well write from the new one. A place that only came of that is no obstacle.
fn is_anothers(cx: Context, player: PlayerId, address: &Address) -> Result<bool> {
    let Some(other) = other_at(cx, player, address)? else { return Ok(false) };
    Ok(other.address != *address || other.stopped || players::has_history(cx.db, other.id)?)
}

/// The new address has confirmed.
pub fn confirm(
    cx: Context,
    player: PlayerId,
    address: &Address,
    replies: &mut Replies,
) -> Result<()> {
    match moves::of(cx.db, player)?.filter(|order| order.address == *address) {
        None => replies.answers.push(ClubFault::MoveIsOff.into()),
        Some(order) if order.may_object && !is_anothers(cx, player, address)? => {
            let (handle, due) = (players::get(cx.db, player)?.handle, order.due);
            moves::save(cx.db, &NewAddress { is_confirmed: true, ..order })?;
            replies.drafts.push(to_address(cx, address, Bulletin::MoveWaits { handle, due })?);
        }
        Some(order) => {
            replies.drafts.extend(finish(cx, &NewAddress { is_confirmed: true, ..order })?)
        }
    }
    Ok(())
}

/// A proven mail of the player's has come. Unless it is `from` the new address, they have not lost their way here.
pub fn object(cx: Context, player: &Player, from: &Address) -> Result<Vec<Draft>> {
    if !moves::of(cx.db, player.id)?.is_some_and(|order| order.may_object && order.address != *from)
    {
        return Ok(Vec::new());
    }
    moves::remove(cx.db, player.id)?;
    let mut drafts = tell_secretaries(cx, player, MoveOutcome::Objected)?;
    drafts.push(Draft { answers_letter: true, ..bulletins::to(player, Bulletin::MoveStopped) });
    Ok(drafts)
}

/// Whoever is told that we no longer read their mail will not write to object.
pub fn call_off(cx: Context, player: &Player) -> Result<Vec<Draft>> {
    if !moves::of(cx.db, player.id)?.is_some_and(|order| order.may_object) {
        return Ok(Vec::new());
    }
    moves::remove(cx.db, player.id)?;
    tell_secretaries(cx, player, MoveOutcome::ShutOut)
}

pub fn next_due(db: &Connection) -> Result<Option<Timestamp>> {
    let grace = mishaps::grace_ends(db)?.unwrap_or(Timestamp::MIN);
    Ok(moves::next(db)?.map(|order| order.due.max(grace)))
}

pub fn finish_due(cx: Context) -> Result<Vec<Draft>> {
    let mut drafts = Vec::new();
    while next_due(cx.db)?.is_some_and(|due| due <= cx.now)
        && let Some(order) = moves::next(cx.db)?
    {
        drafts.extend(finish(cx, &order)?);
    }
    Ok(drafts)
}

fn finish(cx: Context, order: &NewAddress) -> Result<Vec<Draft>> {
    moves::remove(cx.db, order.player)?;
    let mut player = players::get(cx.db, order.player)?;
    if order.may_object && !members::may_play(cx, &player)? {
        return tell_secretaries(cx, &player, MoveOutcome::ShutOut);
    }
    if !order.is_confirmed {
        return tell_secretaries(cx, &player, MoveOutcome::Unconfirmed);
    }
    if is_anothers(cx, player.id, &order.address)? {
        let bulletin =
            Bulletin::MoveEnded { handle: player.handle, outcome: MoveOutcome::AddressInUse };
        let mut drafts = bulletins::to_secretaries(cx, &bulletin)?;
        drafts.push(to_address(cx, &order.address, bulletin)?);
        return Ok(drafts);
    }
    if let Some(unused) = other_at(cx, player.id, &order.address)? {
        players::forget(cx.db, &unused)?;
    }
    if cx.settings.members.is_some() && members::admits(cx, &player.address)? {
        membership::invite(cx.db, player.id)?;
    }
    moves::cut_off(cx.db, player.id, &player.address)?;
    (player.address, player.stopped) = (order.address.clone(), false);
    players::save(cx.db, &player)?;

    let mut welcome = bulletins::to(&player, Bulletin::Moved { handle: player.handle.clone() });
    welcome.answer(lists::games(cx, &player)?);
    let mut drafts = vec![welcome];
    for game in games::running(cx.db, player.id)?.iter().filter(|game| game.my_turn()) {
        // They have not seen this board, and may have had little time left on it.
        if let Some(mut update) = unless_rejected(GameUpdate::open(cx, game.id))?.flatten() {
            update.game.clock.lend_a_day(cx.now);
            update.answers[game.side].push(Answer::Board);
            drafts.extend(update.commit(cx)?);
        }
    }
    drafts.extend(tell_secretaries(cx, &player, MoveOutcome::Done)?);
    Ok(drafts)
}

/// It may be an alias, whose mail otherwise goes to its player's address.
fn to_address(cx: Context, address: &Address, bulletin: Bulletin) -> Result<Draft> {
    let mut draft = bulletins::to(members::recipient(cx, address)?, bulletin);
    draft.to.address = address.clone();
    Ok(draft)
}

fn tell_secretaries(cx: Context, player: &Player, outcome: MoveOutcome) -> Result<Vec<Draft>> {
    bulletins::to_secretaries(cx, &Bulletin::MoveEnded { handle: player.handle.clone(), outcome })
}
