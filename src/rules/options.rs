//! What can differ between two games of one turn rule, beside the pieces.

use super::Conditions;

/// An option that changes a turn rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tweak {
    Unbalanced,
    Balanced,
    CheckEndsTurn,
    Italian,
}

impl Tweak {
    pub const ALL: [Tweak; 4] =
        [Tweak::Unbalanced, Tweak::Balanced, Tweak::CheckEndsTurn, Tweak::Italian];

    pub fn name(self) -> &'static str {
        match self {
            Tweak::Unbalanced => "unbalanced",
            Tweak::Balanced => "balanced",
            Tweak::CheckEndsTurn => "check-ends-turn",
            Tweak::Italian => "italian",
        }
    }
}

/// Which rulings a game is played by. It is stored with each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RulesRevision(pub u32);

impl RulesRevision {
    const FIRST: RulesRevision = RulesRevision(1);
    /// New games get this one. It rises when a ruling changes what is legal.
    pub const NEWEST: RulesRevision = RulesRevision(1);

    pub(super) fn known(self) -> Result<RulesRevision, UnknownRevision> {
        if (Self::FIRST..=Self::NEWEST).contains(&self) {
            Ok(self)
        } else {
            Err(UnknownRevision(self.0))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "it is played by revision {0} of the rules, which this version of doublepost does not know"
)]
pub struct UnknownRevision(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub tweaks: [bool; Tweak::ALL.len()],
    pub second: Conditions,
    pub revision: RulesRevision,
}

impl Options {
    pub const PLAIN: Options =
        Options { tweaks: [false; _], second: Conditions::NONE, revision: RulesRevision::NEWEST };

    pub fn has(self, tweak: Tweak) -> bool {
        self.tweaks[tweak as usize]
    }
}
