//! What waits for a digest.

use serde::Serialize;

use crate::model::{GameId, PlayerId};

/// Where a notice is kept in place of being sent.
#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub player: PlayerId,
    pub game: Option<GameId>,
    pub weight: Weight,
}

/// Whether a notice is worth a digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It only goes along.
    Receipt,
    /// Only as long as the turn is due.
    Reminder,
    News,
    /// The turn has passed to the reader.
    Board,
}

/// A notice in a few words, in its reader's language.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Brief {
    /// It names the game, if there is one.
    pub heading: String,
    pub text: String,
}

#[derive(Clone, Debug)]
pub struct HeldNews {
    pub id: i64,
    pub game: Option<GameId>,
    pub weight: Weight,
    pub brief: Brief,
}
