//! Joining an event, and leaving it.

use std::collections::BTreeMap;

use crate::archive::standings::rungs;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::game;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{ClubEvent, EndReason, EventName, PairingState, Player, Section, Verdict};
use crate::notice::{Bulletin, ClubFault, EventReport};
use crate::store::Result;
use crate::store::club::{events, pairings, players};

pub fn find(cx: Context, name: &EventName) -> CommandResult<ClubEvent> {
    let event = events::by_name(cx.db, name.as_str())?;
    Ok(event.ok_or(ClubFault::NoSuchEvent { name: name.to_string() })?)
}

pub fn check_open(event: &ClubEvent) -> CommandResult<()> {
    reject_if(!event.takes_entries, ClubFault::EntriesAreClosed { event: event.name.clone() })
}

/// Returns the player's rung, on a ladder.
pub fn enter(cx: Context, event: &ClubEvent, player: &Player) -> CommandResult<Option<usize>> {
    let (name, handle) = (event.name.clone(), player.handle.clone());
    reject_if(player.stopped, ClubFault::HasStopped { handle: handle.clone() })?;
    let rungs = event.is_ladder().then(|| rungs(cx.db, event)).transpose()?;
    let is_in = match &rungs {
        Some(rungs) => rungs.contains(&player.id),
        None => events::sections_of(cx.db, event.id, player.id)?.contains(&Section::NONE),
    };
    reject_if(is_in, ClubFault::AlreadyEntered { event: name, handle })?;
    events::enter(cx.db, event.id, Section::NONE, player.id)?;
    if event.is_ladder() {
        pairings::join_ladder(cx.db, event.id, player.id)?;
    } else if event.repeats() {
        events::set_changed(cx.db, event.id, Section::NONE, true)?;
    }
    Ok(rungs.map(|rungs| rungs.len() + 1))
}

/// Nothing if the player has no place in the event, or none that is still played for.
pub fn withdraw(
    cx: Context,
    event: &ClubEvent,
    player: &Player,
    drafts: &mut Vec<Draft>,
) -> Result<Option<EventReport>> {
    let report = |lost, goes_on| EventReport::Withdrew { event: event.name.clone(), lost, goes_on };
    if event.is_ladder() {
        // The games end first, so a challenger still takes the rung.
        let lost = lose_unfinished(cx, event, Section::NONE, player, drafts)?;
        return Ok((leave_ladder(cx, event, player)? || lost > 0).then(|| report(lost, false)));
    }
    let was_waiting = events::strike(cx.db, event.id, player.id)?;
    let sections = events::sections_of(cx.db, event.id, player.id)?;
    if was_waiting {
        return Ok(Some(report(0, !sections.is_empty())));
    }
    let mut lost = 0;
    for section in sections {
        let here = lose_unfinished(cx, event, section, player, drafts)?;
        if here > 0 {
            events::set_withdrawn(cx.db, event.id, section, player.id, true)?;
        }
        lost += here;
    }
    Ok((lost > 0).then(|| report(lost, false)))
}

/// Returns how many games that lost.
pub fn withdraw_from_all(cx: Context, player: &Player, drafts: &mut Vec<Draft>) -> Result<usize> {
    let mut all = 0;
    for event in events::of_player(cx.db, player.id)? {
        while let Some(EventReport::Withdrew { lost, .. }) = withdraw(cx, &event, player, drafts)? {
            all += lost;
        }
    }
    Ok(all)
}

/// Their running games go on. Returns the ladders that the player was on.
pub fn leave_ladders(cx: Context, player: &Player) -> Result<Vec<EventName>> {
    let mut left = Vec::new();
    for event in events::of_player(cx.db, player.id)? {
        if event.is_ladder() && event.takes_entries && leave_ladder(cx, &event, player)? {
            left.push(event.name);
        }
    }
    Ok(left)
}

fn leave_ladder(cx: Context, event: &ClubEvent, player: &Player) -> Result<bool> {
    events::strike(cx.db, event.id, player.id)?;
    let was_on = rungs(cx.db, event)?.contains(&player.id);
    if was_on {
        pairings::leave_ladder(cx.db, event.id, player.id)?;
    }
    Ok(was_on)
}

fn lose_unfinished(
    cx: Context,
    event: &ClubEvent,
    section: Section,
    player: &Player,
    drafts: &mut Vec<Draft>,
) -> Result<usize> {
    let (mut lost, mut forfeits) = (0, BTreeMap::new());
    for pairing in pairings::of(cx.db, event.id, section)? {
        match (pairing.side_of(player.id), pairing.progress) {
            (Some(side), PairingState::Running(id)) => {
                let mails = game::end(cx, id, Verdict::Win(!side), EndReason::Withdrawal)?;
                // One answer tells the player of them all.
                drafts.extend(
                    mails.into_iter().flatten().filter(|it| it.to.address != player.address),
                );
            }
            (Some(side), PairingState::Waiting) => {
                pairings::set_forfeit(cx.db, pairing.id, Some(side))?;
                events::set_changed(cx.db, event.id, section, true)?;
                *forfeits.entry(pairing.players[!side]).or_insert(0) += 1;
            }
            _ => continue,
        }
        lost += 1;
    }
    for (winner, games) in forfeits {
        let (event, opponent) = (event.name.clone(), player.handle.clone());
        let winner = players::get(cx.db, winner)?;
        drafts.push(bulletins::to(&winner, Bulletin::Forfeit { event, opponent, games }));
    }
    Ok(lost)
}
