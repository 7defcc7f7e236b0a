//! Enters the club's games, and follows when one of them is corrected.

use super::{entry, index, rating};
use crate::model::{BySide, EndReason, Ending, GameNumber, Match, Verdict, Viewer};
use crate::notice::NewRating;
use crate::store::archive::corrections::RatedGame;
use crate::store::archive::games::{self, GameOrigin};
use crate::store::archive::{Slot, annotations, corrections, positions};
use crate::store::{Connection, Result};

/// Enters a game that has just ended, and rates it. An aborted game leaves no trace.
pub fn record(db: &Connection, ended: &Match) -> Result<Option<BySide<NewRating>>> {
    annotations::refit(db, ended)?;
    let Some(ending) = ended.ending.filter(|ending| ending.cause != EndReason::Abort) else {
        return Ok(None);
    };
    let rated = is_rated(ended, ending);
    let players = BySide::from_fn(|side| ended.players[side].id);
    let row = entry::row(entry::tags_of(ended), &ended.board);
    let source = GameOrigin::Club { id: ended.id, rated };
    let slot = games::insert(db, &row, BySide::from_fn(|side| players[side].into()), source)?;
    // The explorer shows what people play.
    if ended.house().is_none() {
        positions::add(db, &[(slot, index::visits(&ended.board))])?;
    }
    let game = RatedGame { players, ending, is_private: ended.terms.private };
    rated.then(|| rating::rate(db, &row.rules, game)).transpose()
}

/// Follows a finished game that has been stored with another result.
pub fn change_result(db: &Connection, game: &Match) -> Result<()> {
    match (slot_of(db, game)?, game.ending) {
        (Some(slot), Some(ending)) => {
            let row = entry::row(entry::tags_of(game), &game.board);
            corrections::change_result(db, slot, &row, is_rated(game, ending))?;
        }
        _ => drop(record(db, game)?),
    }
    rating::rate_again(db, &game.terms.rules.to_string())
}

/// Takes out a game that is to go on, but keeps its annotations. `ended` is the game as it ended.
pub fn take_out(db: &Connection, ended: &Match) -> Result<()> {
    let Some(slot) = slot_of(db, ended)? else { return Ok(()) };
    corrections::remove(db, &[slot])?;
    rating::rate_again(db, &ended.terms.rules.to_string())
}

fn slot_of(db: &Connection, game: &Match) -> Result<Option<Slot>> {
    games::find(db, GameNumber::Club(game.id), Viewer::Operator)
}

fn is_rated(game: &Match, ending: Ending) -> bool {
    game.terms.rated && ending.verdict != Verdict::NoResult && !ending.is_forfeit
}
