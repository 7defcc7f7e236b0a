//! A letter's other words, for a player who has them passed on.

use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Chat {
    pub text: String,
    /// Lines were left out, since they may hold a move or an address.
    pub is_partial: bool,
}
