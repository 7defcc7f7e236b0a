//! The one way in which a game begins.

use super::update::GameUpdate;
use crate::club::context::Context;
use crate::model::{BySide, Clock, GameId, Match, Player, Revision, Side, Terms};
use crate::notation::{self, Language};
use crate::notice::Happening;
use crate::rules::{Game, StartNumber};
use crate::store::club::{leaves, numbers};
use crate::store::{Error, Result};

const MOST_LOTS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub enum StartReason {
    /// The game keeps the challenge's number.
    Accepted { challenge: GameId, by: Side },
    /// Both players asked for it, or somebody paired them.
    Agreed,
}

/// Draws the position of Chess960 by lot, unless the terms have one. Games that are to share it share the result.
/// The lot is drawn again where White would win at once.
pub fn with_position(cx: Context, terms: Terms) -> Result<Terms> {
    let mut drawn = terms.clone();
    for _ in (0..MOST_LOTS).filter(|_| terms.lacks_position()) {
        let number = StartNumber::by_lot(getrandom::u64().map_err(Error::Random)?);
        drawn = terms.clone().at_position(number);
        if drawn.opening().is_ok_and(|board| winning_line(cx, board, Language::En).is_none()) {
            break;
        }
    }
    Ok(drawn)
}

/// The score of a game that the first player wins with one turn, if there is one.
pub fn winning_line(cx: Context, mut board: Game, letters: Language) -> Option<String> {
    board.charge_to(cx.budget);
    let turn = board.winning_turn()?;
    board.play(&turn);
    Some(notation::write_score(&board, letters))
}

/// The game is stored when the update is committed.
pub fn start(
    cx: Context,
    players: BySide<Player>,
    terms: Terms,
    reason: StartReason,
) -> Result<GameUpdate> {
    let (id, (by, event)) = match reason {
        StartReason::Accepted { challenge, by } => (challenge, (by, Happening::Accepted)),
        StartReason::Agreed => (numbers::next(cx.db)?, (Side::White, Happening::Began)),
    };
    let terms = with_position(cx, Terms { rules: terms.rules.newest(), ..terms })?;
    let board =
        terms.opening().map_err(|why| Error::DamagedGame { game: id, cause: why.to_string() })?;
    let mut clock = Clock::new(terms.control, terms.time_out, board.actor().into(), cx.now);
    for side in Side::BOTH {
        if let Some(leave) = leaves::at(cx.db, players[side].id, cx.now)? {
            clock.set_leave(side, leave);
        }
    }
    let mut update = GameUpdate::of_new_game(Match {
        id,
        began_as: BySide::from_fn(|side| Some(players[side].handle.clone())),
        players,
        terms,
        event: None,
        puzzle: None,
        board,
        turns: Vec::new(),
        revision: Revision::default(),
        started: cx.now,
        changed: cx.now,
        clock,
        pending: BySide::default(),
        ending: None,
    });
    update.tell(by, event);
    Ok(update)
}
