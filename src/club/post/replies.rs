//! All that one letter causes, before it is put into mails.

use super::drafts::{Asks, Draft};
use crate::club::letter::questions::Asking;
use crate::model::Shown;
use crate::notice::{Answer, Recipient};

/// What the commands of one letter have caused so far.
#[derive(Default)]
pub struct Replies {
    /// For the sender, in one mail outside any game's thread.
    pub answers: Vec<Answer>,
    pub drafts: Vec<Draft>,
    /// The sender, with the settings that the letter left them with.
    pub recipient: Option<Recipient>,
    /// The sender's own running games among those that the answers show.
    pub looked_up: Vec<Shown>,
    /// The commands that wait for the sender to say which game they are for.
    pub unplaced: Option<Asks>,
    /// What is asked outside any game.
    pub asking: Asking,
}

impl Replies {
    pub fn sender_is_forgotten(&self) -> bool {
        self.answers.iter().any(|answer| matches!(answer, Answer::Forgotten { .. }))
    }
}
