//! How much work one letter may cause while all other mail waits, in the units of a [`Budget`].

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::Player;
use crate::notice::Rejection;
use crate::rules::Budget;
use crate::store::Result;
use crate::store::club::games;

/// Where the answer would be dropped: enough for ordinary plans, and for an ordinary turn in each game.
const IN_SILENCE: u64 = 30_000;
const IN_SILENCE_FOR_A_GAME: u64 = 10_000;
/// The turns that were prepared have a budget of their own, so that no opponent can use it up.
pub const FOR_PREPARED_TURNS: u64 = 100_000;

/// Writing a mail, or a part of one, with the picture of a board.
pub const OF_A_BOARD: u64 = 1_500;

/// For a sender who has had all of today's answers. Only a proven player's commands are still of use.
pub fn for_unanswered_letter(cx: Context, player: Option<&Player>) -> Result<Budget> {
    let Some(player) = player else { return Ok(Budget::new(0)) };
    let games = games::seats(cx.db, player.id)?.len() as u64;
    Ok(Budget::new(Budget::FOR_A_REQUEST.min(IN_SILENCE + games * IN_SILENCE_FOR_A_GAME)))
}

/// Charges for a command that is about to be obeyed, unless the letter has had its share.
pub fn begin(cx: Context, units: u64) -> CommandResult<()> {
    reject_if(cx.budget.is_spent(), Rejection::TooMuchWork)?;
    cx.budget.spend(units);
    Ok(())
}
