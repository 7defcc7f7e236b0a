//! Taking back a withdrawal from a round robin.

use std::collections::BTreeMap;

use crate::club::context::Context;
use crate::club::people::members;
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{
    ClubEvent, EndReason, Handle, Match, Pairing, PairingState, Player, Section, Verdict,
};
use crate::notice::Bulletin;
use crate::store::Result;
use crate::store::club::{events, pairings, players};

/// Returns whether the player had withdrawn. In an event that repeats, a finished section stays finished.
pub fn in_event(
    cx: Context,
    event: &ClubEvent,
    player: &Player,
    drafts: &mut Vec<Draft>,
) -> Result<bool> {
    let counts = |pairing: &Pairing| !event.repeats() || pairing.progress.verdict().is_none();
    in_sections_with(cx, event, player, counts, drafts)
}

/// For a finished game that is to go on. Returns the player whose withdrawal ended it, if they were still out.
pub fn with_game(cx: Context, game: &Match, drafts: &mut Vec<Draft>) -> Result<Option<Handle>> {
    if let Some(ending) = game.ending.filter(|ending| ending.cause == EndReason::Withdrawal)
        && let Verdict::Win(winner) = ending.verdict
        && let Some(place) = &game.event
        && let Some(event) = events::by_name(cx.db, place.name.as_str())?
    {
        let player = &game.players[!winner];
        let is_this = |pairing: &Pairing| pairing.progress.game() == Some(game.id);
        return Ok(
            in_sections_with(cx, &event, player, is_this, drafts)?.then(|| player.handle.clone())
        );
    }
    Ok(None)
}

fn in_sections_with(
    cx: Context,
    event: &ClubEvent,
    player: &Player,
    counts: impl Fn(&Pairing) -> bool,
    drafts: &mut Vec<Draft>,
) -> Result<bool> {
    let mut is_back = false;
    for section in events::sections_withdrawn_from(cx.db, event.id, player.id)? {
        if pairings::of(cx.db, event.id, section)?.iter().any(&counts) {
            in_section(cx, event, section, player, drafts)?;
            is_back = true;
        }
    }
    drafts.extend(
        is_back.then(|| bulletins::to(player, Bulletin::Reinstated { event: event.name.clone() })),
    );
    Ok(is_back)
}

fn in_section(
    cx: Context,
    event: &ClubEvent,
    section: Section,
    player: &Player,
    drafts: &mut Vec<Draft>,
) -> Result<()> {
    events::set_withdrawn(cx.db, event.id, section, player.id, false)?;
    events::set_changed(cx.db, event.id, section, true)?;
    let mut opponents = BTreeMap::new();
    for pairing in pairings::of(cx.db, event.id, section)? {
        if let PairingState::Forfeited(side) = pairing.progress
            && pairing.players[side] == player.id
        {
            let opponent = players::get(cx.db, pairing.players[!side])?;
            let has_left = !members::may_play(cx, &opponent)?
                || !events::sections_of(cx.db, event.id, opponent.id)?.contains(&section);
            pairings::set_forfeit(cx.db, pairing.id, has_left.then_some(!side))?;
            opponents.extend((!has_left).then_some((opponent.id, opponent)));
        }
    }
    let bulletin =
        Bulletin::ForfeitUndone { event: event.name.clone(), opponent: player.handle.clone() };
    drafts.extend(opponents.values().map(|opponent| bulletins::to(opponent, bulletin.clone())));
    Ok(())
}
