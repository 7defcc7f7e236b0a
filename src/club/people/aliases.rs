//! A player's further addresses.
//!
//! Anyone can put an address on a mail, so at first an alias is only claimed: it can answer its player's mail, and
//! no more. What is meant for the address reaches the player only after a `confirm` of a mail that was sent there.

use super::members;
use crate::club::context::Context;
use crate::club::error::unless_rejected;
use crate::club::letter::identity;
use crate::club::post::replies::Replies;
use crate::command::Claim;
use crate::model::{Address, Player, PlayerId, ReplyContext};
use crate::notice::Answer;
use crate::store::Result;
use crate::store::club::players;

/// An address that is another player's already stays that player's.
pub fn claim(
    cx: Context,
    player: &Player,
    address: &Address,
    reply: &ReplyContext,
    replies: &mut Replies,
) -> Result<()> {
    let owner = players::by_address(cx.db, address)?.map(|owner| owner.id);
    if owner.is_some() || cx.settings.is_secretary(address) {
        let taken = Answer::AliasIsTaken { address: address.clone() };
        replies.answers.extend((owner != Some(player.id)).then_some(taken));
        return Ok(());
    }
    players::claim_alias(cx.db, player.id, address)?;
    let asked = unless_rejected(members::count_invitation(cx, player, address))?.is_some();
    if asked {
        let reason = Claim::AliasOf(player.id);
        replies.drafts.push(identity::ask_at(cx, address, reason, reply)?);
    }
    replies.answers.push(Answer::AliasClaimed { address: address.clone(), asked });
    Ok(())
}

pub fn confirm(cx: Context, player: PlayerId, address: &Address) -> Result<Answer> {
    let address = address.clone();
    match players::by_address(cx.db, &address)? {
        Some(owner) if owner.id != player => return Ok(Answer::AliasIsTaken { address }),
        Some(_) => {}
        None if cx.settings.is_secretary(&address) => return Ok(Answer::AliasIsTaken { address }),
        None => {
            players::remove_alias(cx.db, &address)?;
            players::add_alias(cx.db, player, &address)?;
        }
    }
    Ok(Answer::AliasAdded { address })
}
