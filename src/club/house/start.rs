//! Beginning a game against the house.

use super::requests;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::club::game::start::{self, StartReason};
use crate::club::letter::work;
use crate::club::post::drafts::Draft;
use crate::model::{BySide, Level, Player, Side, Terms, TimeControl};
use crate::notice::{Answer, HouseFault, teaching};
use crate::store::club::house;

/// `side` is the player's. Whatever the terms say, the game is private, unrated and without a clock.
pub fn start(
    cx: Context,
    player: &Player,
    side: Side,
    level: Option<Level>,
    terms: Terms,
) -> CommandResult<Vec<Draft>> {
    requests::check(cx, player.id)?;
    let highest = cx.settings.house.highest_level;
    let level = level.unwrap_or(Level::USUAL.min(highest));
    reject_if(level > highest, HouseFault::LevelTooHigh { highest })?;
    let games = house::running_games(cx.db, player.id)?;
    reject_if(games.len() >= cx.settings.house.games as usize, HouseFault::TooManyGames { games })?;

    work::begin(cx, work::OF_A_BOARD)?;
    let house = house::player(cx.db, level)?;
    let players = BySide::from_fn(|of| if of == side { player.clone() } else { house.clone() });
    let terms = Terms { control: TimeControl::NoClock, private: true, rated: false, ..terms };
    let mut update = start::start(cx, players, terms, StartReason::Agreed)?;
    let rules = &update.game.terms.rules;
    if rules.pieces().own().next().is_some() {
        update.answers[side].push(Answer::NewPieces { pieces: teaching::new_pieces(rules) });
    }
    requests::count(cx, player.id)?;
    Ok(update.commit(cx)?)
}
