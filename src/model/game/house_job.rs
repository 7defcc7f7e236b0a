//! What the house is asked to do.

use crate::model::{GameNumber, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HouseJob {
    pub kind: HouseJobKind,
    pub game: GameNumber,
    /// Who waits for the answer.
    pub player: PlayerId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseJobKind {
    /// To answer an offer of a draw, to play, or both.
    Play,
    Hint,
    Review,
}
