//! `moves` and `preview`, which change nothing.

use crate::command::excerpt;
use crate::model::GameView;
use crate::notation::{self, Language};
use crate::notice::{Answer, Rejection};

pub fn moves(game: &GameView, first: &str, language: Language) -> Result<Answer, Rejection> {
    let found = notation::continuations(game.board(), first, language)
        .map_err(|why| Rejection::BadMoves { why })?;
    let after = Some(excerpt(first)).filter(|first| !first.is_empty());
    Ok(Answer::Moves { after, steps: found.steps, may_end: found.may_end, yours: game.your_turn() })
}

pub fn preview(game: &GameView, text: &str, language: Language) -> Result<Answer, Rejection> {
    let mut board = game.board().clone();
    let turns =
        notation::read_turns(&board, text, language).map_err(|why| Rejection::BadScore { why })?;
    let mut spelt = Vec::new();
    for turn in turns {
        spelt.push(notation::write_turn(&board, &turn, language));
        board.play(&turn);
    }
    let facts = notation::facts(&board, language);
    Ok(Answer::Preview { turns: spelt.join(" "), facts, game: Box::new(board) })
}
