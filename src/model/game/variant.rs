//! A game that the club has named.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::phrases::folded;

/// The name is only short for the text of the rules. No game, rating or event stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubVariant {
    /// One word, as the secretary wrote it.
    pub name: String,
    /// As a rule set displays. It stays text, since reading it builds the tables of its pieces.
    pub rules: String,
    pub description: String,
    /// By their letters.
    pub piece_names: BTreeMap<char, String>,
}

impl ClubVariant {
    pub const MOST: usize = 50;

    /// Letter case and accents do not count.
    pub fn find<'a>(variants: &'a [ClubVariant], name: &str) -> Option<&'a ClubVariant> {
        let name = folded(name);
        variants.iter().find(|variant| folded(&variant.name) == name)
    }
}
