//! Puzzles. Each is a game against the house, in which a turn that does not win in time is taken back.

use super::requests;
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::game::end;
use crate::club::game::start::{self, StartReason};
use crate::club::game::update::GameUpdate;
use crate::club::post::drafts::Draft;
use crate::engine::Puzzle;
use crate::model::{
    BySide, EndReason, Level, PlayerId, Side, Terms, TimeControl, TimeOut, Verdict,
};
use crate::notation;
use crate::notice::HouseAnswer;
use crate::rules::Turn;
use crate::store::Result;
use crate::store::club::{house, players};

/// A player has one puzzle at a time. The one before it ends without a mail.
pub fn begin(cx: Context, player: PlayerId, puzzle: &Puzzle) -> Result<Vec<Draft>> {
    for unsolved in house::running_puzzles(cx.db, player)? {
        end(cx, unsolved, Verdict::NoResult, EndReason::Abort)?;
    }
    let (player, side) = (players::get(cx.db, player)?, Side::from(puzzle.game.actor()));
    let house = house::player(cx.db, Level::USUAL.min(cx.settings.house.highest_level))?;
    let players = BySide::from_fn(|of| if of == side { player.clone() } else { house.clone() });
    let terms = Terms {
        rules: puzzle.game.rules().clone(),
        fen: Some(notation::write_fen(&puzzle.game)),
        control: TimeControl::NoClock,
        time_out: TimeOut::Loses,
        private: true,
        rated: false,
    };
    let mut update = start::start(cx, players, terms, StartReason::Agreed)?;
    update.game.puzzle = Some(puzzle.turns);
    update.news.clear();
    update.commit(cx)
}

/// Takes the player's last turn back, and says what would have answered it.
pub fn refute(
    cx: Context,
    update: &mut GameUpdate,
    side: Side,
    answer: &Turn,
) -> CommandResult<()> {
    let (board, letters) = (&update.game.board, update.game.letters(side));
    let Some((turn, earlier)) = board.turns().split_last() else { return Ok(()) };
    let turn = notation::write_turn(&board.rewound(earlier.len()), turn, letters);
    let answer = notation::write_turn(board, answer, letters);
    update.answers[side].push(HouseAnswer::Refuted { turn, answer }.into());
    update.game.take_back(side, cx.now, cx.now);
    Ok(requests::count(cx, update.game.players[side].id)?)
}
