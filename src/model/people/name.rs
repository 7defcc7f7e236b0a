//! Players' real names.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_security::GeneralSecurityProfile;

/// What a player wants to be called in PGN. It is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RealName(String);

impl RealName {
    const LONGEST: usize = 60;

    /// Words, with the marks that names have. So it is never an address or a link.
    pub fn parse(text: &str) -> Option<RealName> {
        let name = text.trim_matches('"').split_whitespace().collect::<Vec<_>>().join(" ");
        let fits = |c: char| c.identifier_allowed() && c != ':' || " ,()".contains(c);
        let name: String = name.nfc().collect();
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().count() <= Self::LONGEST
            && name.chars().all(fits);
        is_name.then_some(RealName(name))
    }

    /// A name that the database holds, which was checked when it was stored.
    pub fn stored(text: String) -> RealName {
        RealName(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
