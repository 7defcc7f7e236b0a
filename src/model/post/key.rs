//! Reply keys, which prove that a mail answers one of ours.

use std::fmt;

use crate::model::Address;

/// 100 random bits as 20 letters and digits. Each mail that we send has its own.
///
/// Clients lower-case addresses, so case carries nothing; and a local part ends at 64 characters, so it is short.
/// There is no `Display`, and `Debug` hides the value, so that no key reaches a log by accident.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ReplyKey(String);

const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const ID_PREFIX: &str = "dp.";

impl ReplyKey {
    pub const LENGTH: usize = 20;

    /// Whether the address can take a `+key`.
    pub fn fits_behind(address: &Address) -> bool {
        !address.local_part().contains('+') && address.local_part().len() + Self::LENGTH < 64
    }

    pub fn random() -> Result<Self, getrandom::Error> {
        let mut bytes = [0; Self::LENGTH];
        getrandom::fill(&mut bytes)?;
        Ok(ReplyKey(
            bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect(),
        ))
    }

    /// The plus-address that carries it. There is none if the local part would pass 64 characters.
    pub fn behind(&self, address: &Address) -> Option<Address> {
        format!("{}+{}@{}", address.local_part(), self.0, address.domain()).parse().ok()
    }

    /// Reads a bare key, such as the tag of a plus-address.
    pub fn parse(text: &str) -> Option<Self> {
        let fits = text.len() == Self::LENGTH
            && text.bytes().all(|byte| ALPHABET.contains(&byte.to_ascii_lowercase()));
        fits.then(|| ReplyKey(text.to_ascii_lowercase()))
    }

    /// Finds the key in an id made by [`Self::message_id`] or [`Self::reference`], with or without its brackets.
    pub fn in_message_id(id: &str) -> Option<Self> {
        let (prefix, rest) = id.trim_start_matches('<').split_at_checked(ID_PREFIX.len())?;
        let key = rest.split(['.', '@']).next()?;
        Self::parse(key).filter(|_| prefix.eq_ignore_ascii_case(ID_PREFIX))
    }

    pub fn message_id(&self, domain: &str) -> String {
        format!("<{ID_PREFIX}{}@{domain}>", self.0)
    }

    /// The last entry of `References`, which Outlook.com and Amazon SES keep when they replace `Message-ID`.
    pub fn reference(&self, domain: &str) -> String {
        format!("<{ID_PREFIX}{}.ref@{domain}>", self.0)
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for ReplyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ReplyKey(..)")
    }
}
