//! `invite`, `remove`, `leave`, `mute` and `ban`.

use super::authority::{self, Bearing, Deed};
use super::new_address;
use crate::club::error::{CommandResult, reject_if};
use crate::club::events::entries;
use crate::club::fairness::leave;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::{challenge, game};
use crate::command::MemberChange;
use crate::model::{Address, Days, EndReason, Handle, Player, RealName, Verdict};
use crate::notice::{Bulletin, ClubFault, Rejection, SecretaryReport};
use crate::store::club::changes::Change;
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{games, leaves, membership, players};

pub fn invite(
    deed: &mut Deed,
    address: &Address,
    name: Option<RealName>,
) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    reject_if(cx.settings.is_own(address), Rejection::OwnAddress { address: address.clone() })?;
    reject_if(players::is_banned(cx.db, address)?, ClubFault::AddressIsBanned)?;
    let most = cx.settings.limits.invitations_to_address;
    let is_admitted = tallies::admit(cx.db, DailyCount::InvitationsTo(address), most, cx.now)?;
    reject_if(!is_admitted, Rejection::InvitedEnough { address: address.clone() })?;

    let mut player = members::find_or_add(cx, address)?;
    let is_new = player.stranger;
    if is_new {
        members::welcome(cx, &mut player, name.as_ref().map(RealName::as_str))?;
        players::set_real_name(cx.db, player.id, name.as_ref())?;
    }
    membership::invite(cx.db, player.id)?;
    let (handle, known_name) = (player.handle.clone(), players::real_name(cx.db, &player.handle)?);
    deed.drafts.push(bulletins::to(&player, Bulletin::Welcome { handle, name: known_name }));
    deed.record(Change {
        verb: "invite",
        player: is_new.then_some(player.id),
        ..Change::default()
    })?;
    Ok(SecretaryReport::Invited { name, handle: is_new.then_some(player.handle) })
}

pub fn change(
    deed: &mut Deed,
    handle: &Handle,
    change: MemberChange,
) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let player = &authority::known(cx, handle)?;
    // Whether leave only helps depends on its end.
    if !matches!(change, MemberChange::Leave(_)) {
        deed.by.check(cx, player, Bearing::MayHarm)?;
    }
    let is_protected = match change {
        MemberChange::Remove | MemberChange::Move(_) => true,
        MemberChange::Ban => deed.by.secretary().is_some(),
        _ => false,
    };
    let fault = ClubFault::IsASecretary { handle: handle.clone() };
    reject_if(is_protected && cx.settings.is_secretary(&player.address), fault)?;
    let mut detail = None;
    let (verb, report) = match change {
        MemberChange::Remove => ("remove", remove(deed, player)?),
        MemberChange::Leave(end) => {
            let days =
                end.days_from(cx.now.to_zoned_datetime(cx.settings.timezone.clone()).date())?;
            detail = Some(format!("{}d", days.0));
            ("leave", give_leave(deed, player, days)?)
        }
        MemberChange::Move(address) => ("move", new_address::order(deed, player, address)?),
        MemberChange::Mute => ("mute", set_muted(deed, player, true)?),
        MemberChange::Unmute => ("unmute", set_muted(deed, player, false)?),
        MemberChange::Ban => ("ban", set_banned(deed, player, true)?),
        MemberChange::Unban => ("unban", set_banned(deed, player, false)?),
    };
    deed.record(Change { verb, player: Some(player.id), detail, ..Change::default() })?;
    Ok(report)
}

/// The games of events are lost, as on a withdrawal. The others end without a result.
fn remove(deed: &mut Deed, player: &Player) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let handle = player.handle.clone();
    reject_if(
        !members::admits(cx, &player.address)?,
        ClubFault::IsNoMember { handle: handle.clone() },
    )?;
    deed.drafts.extend(challenge::close_all(cx, player)?);
    let lost = entries::withdraw_from_all(cx, player, &mut deed.drafts)?;
    let others = games::seats(cx.db, player.id)?;
    for &(id, _) in &others {
        deed.drafts
            .extend(game::end(cx, id, Verdict::NoResult, EndReason::Decision)?.unwrap_or_default());
    }
    membership::remove(cx.db, player.id)?;
    deed.drafts.extend(new_address::call_off(cx, player)?);
    deed.drafts.retain(|draft| draft.to.address != player.address);
    deed.drafts.push(bulletins::to(player, Bulletin::Removed { lost, void: others.len() }));
    Ok(SecretaryReport::Removed { handle, lost, void: others.len() })
}

fn give_leave(deed: &mut Deed, player: &Player, days: Days) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    reject_if(days > Days(365), ClubFault::LeaveIsTooLong)?;
    let until = (cx.now + days.duration()).max(new_address::clocks_stand_until(cx, player.id)?);
    let shortens = leaves::at(cx.db, player.id, cx.now)?.is_some_and(|leave| leave.until > until);
    deed.by.check(cx, player, if shortens { Bearing::MayHarm } else { Bearing::Helps })?;
    let until = leave::grant(cx, player.id, until, &mut deed.drafts)?;
    deed.drafts.push(bulletins::to(player, Bulletin::LeaveGiven { until }));
    Ok(SecretaryReport::GaveLeave { handle: player.handle.clone(), until })
}

fn set_muted(deed: &mut Deed, player: &Player, muted: bool) -> CommandResult<SecretaryReport> {
    reject_if(!membership::set_muted(deed.cx.db, player.id, muted)?, ClubFault::AlreadySo)?;
    deed.drafts.push(bulletins::to(player, Bulletin::Muted { muted }));
    Ok(SecretaryReport::Muted { handle: player.handle.clone(), muted })
}

fn set_banned(deed: &mut Deed, player: &Player, banned: bool) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let change = if banned { players::ban } else { players::unban };
    reject_if(!change(cx.db, &player.address)?, ClubFault::AlreadySo)?;
    if banned {
        entries::leave_ladders(cx, player)?;
        deed.drafts.extend(new_address::call_off(cx, player)?);
    }
    deed.drafts
        .extend((!player.stopped).then(|| bulletins::to(player, Bulletin::Banned { banned })));
    let running = games::seats(cx.db, player.id)?.len();
    Ok(SecretaryReport::Banned { handle: player.handle.clone(), banned, running })
}
