//! A player's private notes on a game. Board mails get forwarded, so none ever shows a note.

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{GameId, Match, Player, Side};
use crate::notice::{Answer, Note, Rejection};
use crate::store::Result;
use crate::store::club::{games, notes};

const LONGEST: usize = 1000;
const MOST_IN_A_GAME: usize = 100;

pub fn add(cx: Context, game: &Match, side: Side, text: &str) -> CommandResult<Answer> {
    let player = game.players[side].id;
    reject_if(text.chars().count() > LONGEST, Rejection::NoteTooLong { most: LONGEST })?;
    let is_full = notes::of(cx.db, player, game.id)?.len() >= MOST_IN_A_GAME;
    reject_if(is_full, Rejection::TooManyNotes { most: MOST_IN_A_GAME })?;
    notes::add(
        cx.db,
        player,
        game.id,
        &Note { move_number: game.board.move_number(), text: text.to_owned() },
    )?;
    Ok(Answer::Noted)
}

pub fn clear(cx: Context, game: &Match, side: Side) -> Result<Answer> {
    notes::clear(cx.db, game.players[side].id, game.id).map(|()| Answer::NotesCleared)
}

/// The notes on one game, or else on all that are running.
pub fn list(cx: Context, player: &Player, game: Option<GameId>) -> Result<Answer> {
    let ids = match game {
        Some(game) => vec![game],
        None => games::seats(cx.db, player.id)?.into_iter().map(|(game, _)| game).collect(),
    };
    let mut games = Vec::new();
    for id in ids {
        let notes = notes::of(cx.db, player.id, id)?;
        games.extend((!notes.is_empty()).then_some((id, notes)));
    }
    Ok(Answer::Notes { games })
}
