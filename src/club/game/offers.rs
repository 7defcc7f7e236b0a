//! Draws and takebacks.

use jiff::Timestamp;

use super::talk;
use super::update::{GameUpdate, Seat};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{EndReason, Offer, Side, Verdict};
use crate::notice::{Happening, HouseAnswer, Rejection};

/// Claims where the rules allow it, or accepts the opponent's offer, or offers.
pub fn draw(cx: Context, update: &mut GameUpdate, seat: &Seat) -> CommandResult<()> {
    let is_current = update.is_current(seat);
    let (game, side) = (&mut update.game, seat.side);
    if game.board.claimable_draw().is_some() {
        game.end(Verdict::Draw, EndReason::Claim, cx.now);
        return Ok(());
    }
    if game.pending[!side].draw_offered.is_some() {
        // Two offers that cross in the post agree, if both were made for the same board.
        reject_if(!is_current, Rejection::Late)?;
        game.end(Verdict::Draw, EndReason::Agreement, cx.now);
        return Ok(());
    }
    let own = &mut game.pending[side];
    reject_if(own.draw_offered.is_some(), Rejection::AlreadyOffered { offer: Offer::Draw })?;
    let turns = own.turns_before_next_offer;
    reject_if(turns > 0, Rejection::OfferTooSoon { turns })?;
    own.draw_offered = Some(cx.now);
    if game.house().is_some() && cx.settings.house.enabled {
        update.answers[side].push(HouseAnswer::Thinking.into());
    }
    update.tell(side, Happening::Offered { offer: Offer::Draw });
    Ok(())
}

pub fn ask_takeback(cx: Context, update: &mut GameUpdate, side: Side) -> CommandResult<()> {
    reject_if(!update.game.has_played(side), Rejection::NothingToTakeBack)?;
    if update.game.house().is_some() {
        return grant_takeback(update, !side, cx.now, cx.now);
    }
    let has_asked = update.game.pending[side].takeback_asked.is_some();
    reject_if(has_asked, Rejection::AlreadyOffered { offer: Offer::Takeback })?;
    talk::count(cx, update, side)?;
    update.game.pending[side].takeback_asked = Some(cx.now);
    update.tell(side, Happening::Offered { offer: Offer::Takeback });
    Ok(())
}

pub fn accept(
    cx: Context,
    update: &mut GameUpdate,
    seat: &Seat,
    named: Option<Offer>,
) -> CommandResult<()> {
    let offer = answered(update, seat, named)?;
    reject_if(!update.is_current(seat), Rejection::Late)?;
    match offer {
        Offer::Draw => update.game.end(Verdict::Draw, EndReason::Agreement, cx.now),
        Offer::Takeback => grant_takeback(update, seat.side, seat.arrived, cx.now)?,
    }
    Ok(())
}

fn grant_takeback(
    update: &mut GameUpdate,
    by: Side,
    arrived: Timestamp,
    now: Timestamp,
) -> CommandResult<()> {
    let turns = update.game.take_back(!by, arrived, now).ok_or(Rejection::NothingToTakeBack)?;
    update.tell(by, Happening::TookBack { turns });
    Ok(())
}

pub fn decline(update: &mut GameUpdate, seat: &Seat, named: Option<Offer>) -> CommandResult<()> {
    let offer = answered(update, seat, named)?;
    update.game.pending[!seat.side].drop_offer(offer);
    update.tell(seat.side, Happening::Declined { offer });
    Ok(())
}

/// The offer that `accept` or `decline` means: one that is still open, and that the player has seen.
fn answered(update: &GameUpdate, seat: &Seat, named: Option<Offer>) -> Result<Offer, Rejection> {
    let mut open = update.game.pending[!seat.side].offers();
    open.retain(|&offer| named.is_none_or(|named| named == offer));
    let seen: Vec<Offer> =
        open.iter().copied().filter(|offer| seat.offers_seen.contains(offer)).collect();
    match (&seen[..], open.first()) {
        (&[offer], _) => Ok(offer),
        ([], Some(&offer)) => Err(Rejection::OfferNotSeen { offer }),
        ([], None) => Err(Rejection::NothingToAnswer),
        _ => Err(Rejection::WhichOffer),
    }
}
