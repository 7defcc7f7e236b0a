//! The lines that a player's mail program or employer adds to every mail.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::phrases::folded;

/// All that we keep of a line: enough to know it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineHash(u64);

/// Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    /// The oldest first.
    learnt: Vec<LineHash>,
    /// The end of the last mail, of a player who has chat on.
    last_mail: Vec<LineHash>,
}

impl LineHash {
    /// It stands for words that can never be learnt.
    pub const NONE: LineHash = LineHash(0);

    pub fn of(line: &str) -> LineHash {
        // Folding is slow, and a line may be a megabyte.
        let digest = Sha256::digest(folded(&line[..line.floor_char_boundary(2_000)]));
        LineHash(u64::from_le_bytes(std::array::from_fn(|at| digest[at])))
    }
}

impl Signature {
    pub const MOST_LINES: usize = 100;

    pub fn has(&self, line: LineHash) -> bool {
        self.learnt.contains(&line)
    }

    pub fn learn(&mut self, lines: &[LineHash]) {
        self.learnt.retain(|line| !lines.contains(line));
        self.learnt.extend(lines);
        self.learnt.drain(..self.learnt.len().saturating_sub(Self::MOST_LINES));
    }

    /// Notes a mail, and returns the lines that end both it and the one before. One that only repeats has none.
    pub fn follow(&mut self, mail: &[LineHash]) -> Vec<LineHash> {
        let mail = &mail[mail.len().saturating_sub(Self::MOST_LINES)..];
        let last = std::mem::replace(&mut self.last_mail, mail.to_vec());
        let shared = mail.iter().rev().zip(last.iter().rev()).take_while(|(new, old)| new == old);
        let is_new = mail.iter().any(|line| !last.contains(line));
        shared.map(|(&line, _)| line).filter(|_| is_new).collect()
    }
}
