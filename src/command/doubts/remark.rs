//! What a letter says beside its commands.

use super::courtesy::Tone;
use crate::model::{GameId, LineHash, ReplyKey};

/// A line that is no command.
#[derive(Clone, Debug)]
pub struct Remark {
    pub text: String,
    pub hash: LineHash,
    pub tone: Tone,
    pub is_near_miss: bool,
    /// It takes something back, so it is no signature however often it comes.
    pub is_second_thought: bool,
    pub orders_above: usize,
    /// The game under whose number, board or turn it stands.
    pub game: Option<GameId>,
}

impl Remark {
    /// It is no greeting or signature.
    pub fn says_something(&self) -> bool {
        self.tone == Tone::OtherWords
    }
}

/// Of a mail of ours: whoever has it can play for its reader.
pub fn holds_a_key(line: &str) -> bool {
    line.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| ReplyKey::parse(word).is_some())
}
