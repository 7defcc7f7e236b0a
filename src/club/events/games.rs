//! Starting one game of an event.

use crate::club::context::Context;
use crate::club::game::start::{StartReason, start};
use crate::club::game::update::GameUpdate;
use crate::model::{BySide, ClubEvent, PairingId, PlayerId, Section, Terms};
use crate::store::Result;
use crate::store::club::{pairings, players};

pub fn begin(
    cx: Context,
    event: &ClubEvent,
    pairing: PairingId,
    ids: BySide<PlayerId>,
    terms: Terms,
) -> Result<GameUpdate> {
    let players =
        BySide { white: players::get(cx.db, ids.white)?, black: players::get(cx.db, ids.black)? };
    let mut update = start(cx, players, terms, StartReason::Agreed)?;
    let game = &mut update.game;
    game.begin_with(event.round_robin().map_or(&[], |round_robin| &round_robin.opening));
    pairings::begin(cx.db, pairing, game.id, game.turns.len())?;
    game.event = pairings::of_game(cx.db, game.id)?;
    Ok(update)
}

/// Both games of a pair start from the position that was drawn for the first.
pub fn terms(
    cx: Context,
    event: &ClubEvent,
    section: Section,
    players: BySide<PlayerId>,
) -> Result<Terms> {
    let fen = match event.terms.lacks_position() {
        true => pairings::position_of(cx.db, event.id, section, players)?,
        false => event.terms.fen.clone(),
    };
    Ok(Terms { fen, ..event.terms.clone() })
}
