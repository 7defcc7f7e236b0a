//! What the links in a mail can send.

use serde::{Deserialize, Serialize};

use crate::model::Offer;

/// All that the key of a mail's links proves. It stands in the body, which gets forwarded, so that is little.
/// Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The line that each button sends.
    pub answers: Vec<String>,
    /// Also a turn and its plans, on the board that the mail showed.
    pub takes_turn: bool,
}

impl Offer {
    /// The lines that accept and decline it.
    pub fn answers(self) -> [&'static str; 2] {
        match self {
            Offer::Draw => ["accept draw", "decline draw"],
            Offer::Takeback => ["accept takeback", "decline takeback"],
        }
    }
}
