//! A person's mail, with MIME and quotes taken off.

use jiff::Timestamp;
use serde::Serialize;

use crate::model::{Address, GameId, ReplyKey};

#[derive(Clone, Debug)]
pub struct Letter {
    pub from: Address,
    pub display_name: Option<String>,
    /// Decoded and tidied like a line, with any `Re:` still on it.
    pub subject: String,
    /// With its brackets, and only if it is safe to repeat in a header.
    pub message_id: Option<String>,
    /// What the sender's clock claimed.
    pub dated: Option<Timestamp>,
    /// When the mailbox received it.
    pub arrived: Timestamp,
    /// Whether it answers or forwards another mail.
    pub is_reply: bool,
    /// Candidates without repeats, the likeliest to name the answered mail first:
    /// the plus-address, `In-Reply-To`, then `References` from its end.
    pub keys: Vec<ReplyKey>,
    pub provenance: Provenance,
    /// The sender's own words: trimmed, never blank, with plain spaces, quotes and dashes, and no control characters.
    pub lines: Vec<String>,
    /// The places in `lines` above which there is a blank line or a quote.
    pub paragraphs: Vec<usize>,
    /// The places of the lines that stand right under a quoted board of a digest, with its game.
    pub prompted: Vec<(usize, GameId)>,
    /// Something was typed into the quote of a digest, where it is not read.
    pub is_typed_in_quote: bool,
    /// A limit on size or nesting ended the reading before the end of the own words.
    pub cut_short: bool,
    /// It has no words that we can read, but a part that we cannot open.
    pub wrapping: Option<Wrapping>,
}

impl Letter {
    pub fn prompt_of(&self, place: usize) -> Option<GameId> {
        let found = self.prompted.binary_search_by_key(&place, |&(at, _)| at);
        found.ok().map(|at| self.prompted[at].1)
    }

    /// The same letter with only these of its lines.
    pub fn reduced_to(&self, lines: Vec<String>) -> Letter {
        let mut all = self.lines.iter().enumerate();
        let (mut paragraphs, mut prompted) = (Vec::new(), Vec::new());
        for (place, line) in lines.iter().enumerate() {
            let Some((at, _)) = all.find(|(_, other)| *other == line) else { break };
            paragraphs.extend(self.paragraphs.binary_search(&at).map(|_| place));
            prompted.extend(self.prompt_of(at).map(|game| (place, game)));
        }
        Letter { lines, paragraphs, prompted, ..self.clone() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Wrapping {
    /// Encrypted, or signed in the opaque way.
    Smime,
    Pgp,
    /// Outlook's own format, in `winmail.dat`.
    Winmail,
}

/// What others say of a letter's `From`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// The operator handed it in.
    Operator,
    /// The named provider saw DMARC pass for the one `From`, and the bot is in `To`.
    DmarcPass,
    /// The named provider saw DMARC fail.
    DmarcFail,
    Unknown,
}
