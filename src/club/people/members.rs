//! Who is known to the club, and who may be written to.

use std::collections::{BTreeSet, HashSet};

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{Address, Handle, Player};
use crate::notice::{Recipient, Rejection};
use crate::store::Result;
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{membership, players};

pub fn find_or_add(cx: Context, address: &Address) -> Result<Player> {
    players::by_address(cx.db, address)?
        .map_or_else(|| players::add_stranger(cx.db, address, cx.settings.newcomer()), Ok)
}

/// The reader at an address, who need not be a player.
pub fn recipient(cx: Context, address: &Address) -> Result<Recipient> {
    let newcomer = || Recipient { address: address.clone(), preferences: cx.settings.newcomer() };
    Ok(players::by_address(cx.db, address)?.as_ref().map_or_else(newcomer, Recipient::from))
}

/// Makes a stranger a member, named after their display name if they have one.
pub fn welcome(cx: Context, player: &mut Player, display_name: Option<&str>) -> Result<()> {
    player.stranger = false;
    if let Some(name) = display_name.and_then(Handle::from_display_name) {
        let mut taken = players::other_handles(cx.db, player.id)?;
        taken.retain(|other| other.begins_like(&name));
        let taken: HashSet<String> = taken.iter().map(Handle::likeness).collect();
        let numbered = (2..10_000).map(|number| name.numbered(number));
        let mut handles = std::iter::once(name.clone()).chain(numbered);
        if let Some(free) = handles.find(|handle| !taken.contains(&handle.likeness())) {
            player.handle = free;
        }
    }
    players::save(cx.db, player)
}

/// A member who is only `player12` is named at their first mail with a display name.
pub fn name_if_unnamed(cx: Context, player: &mut Player, display_name: Option<&str>) -> Result<()> {
    let needs_name = !player.stranger && player.handle.is_unnamed() && display_name.is_some();
    if needs_name { welcome(cx, player, display_name) } else { Ok(()) }
}

/// Whether the player's mail would be obeyed.
pub fn may_play(cx: Context, player: &Player) -> Result<bool> {
    Ok(!player.is_forgotten()
        && admits(cx, &player.address)?
        && !players::is_banned(cx.db, &player.address)?)
}

/// A secretary's `invite` or `remove` counts for more than the configured list.
pub fn admits(cx: Context, address: &Address) -> Result<bool> {
    let is_listed = || cx.settings.members.as_ref().is_none_or(|listed| listed.contains(address));
    Ok(cx.settings.is_secretary(address)
        || membership::is_invited(cx.db, address)?.unwrap_or_else(is_listed))
}

/// Every member who has a handle, in its order.
pub fn all(cx: Context) -> Result<Vec<Player>> {
    let mut members = Vec::new();
    for id in membership::named(cx.db)? {
        let player = players::get(cx.db, id)?;
        members.extend((!player.is_forgotten() && admits(cx, &player.address)?).then_some(player));
    }
    Ok(members)
}

/// Those on the configured list who have no handle yet, and may be written to.
pub fn unheard<'a>(cx: Context<'a>) -> Result<BTreeSet<&'a Address>> {
    let mut unheard = BTreeSet::new();
    for address in cx.settings.members.iter().flatten() {
        let is_unheard =
            players::by_address(cx.db, address)?.is_none_or(|it| it.stranger && !it.stopped);
        unheard.extend(is_unheard.then_some(address));
    }
    Ok(unheard)
}

pub fn has_stopped(cx: Context, address: &Address) -> Result<bool> {
    Ok(players::by_address(cx.db, address)?.is_some_and(|player| player.stopped))
}

/// Counts a mail that a player makes us send to an address that has not asked for any.
pub fn count_invitation(cx: Context, player: &Player, address: &Address) -> CommandResult<()> {
    let Context { db, settings, .. } = cx;
    reject_if(settings.is_own(address), Rejection::OwnAddress { address: address.clone() })?;
    let (from, to) = (DailyCount::InvitationsFrom(player.id), DailyCount::InvitationsTo(address));
    let most = settings.limits.invitations_from_player;
    reject_if(
        tallies::count(db, from, cx.arrived)? >= most,
        Rejection::TooManyInvitations { most },
    )?;
    let is_admitted = tallies::admit(db, to, settings.limits.invitations_to_address, cx.arrived)?;
    reject_if(!is_admitted, Rejection::InvitedEnough { address: address.clone() })?;
    Ok(tallies::add(db, from, cx.arrived)?)
}
