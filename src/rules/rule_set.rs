//! A rule set: a turn rule, its options and the pieces, named as in `echo black=rookies`.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::options::Options;
use super::turn_rules::{self, TurnRule};
use super::{
    Army, Color, Condition, Conditions, Kind, Part, Pieces, RulesRevision, Tweak, UnknownRevision,
};

/// A game's name with its options, such as `bennekom`, `echo black=rookies` or
/// `marseillais second=other-wing piece=J:NN white=RJBQKBJR`.
///
/// It is made with [`str::parse`], and displays in one canonical form. Letter case counts only in a
/// piece's moves.
/// The default is orthodox chess.
#[derive(Clone)]
pub struct RuleSet {
    pub(super) turn_rule: &'static TurnRule,
    pub(super) options: Options,
    pub(super) pieces: Pieces,
}

impl RuleSet {
    /// Whether the text begins like `white=rookies` or `piece=J:NN`.
    pub fn opens_with_option(text: &str) -> bool {
        let key = text.split_once('=').map_or("", |(key, _)| key);
        ["white", "black", "piece", "second"].iter().any(|known| known.eq_ignore_ascii_case(key))
    }

    /// The options of one word that go with every turn rule.
    pub(crate) const PIECE_OPTIONS: [&str; 3] = ["960", "doublebarrel", "scorpions"];

    #[doc(hidden)]
    pub fn plain(turn_rule: &'static TurnRule) -> RuleSet {
        let options = Options { second: turn_rule.second, ..Options::PLAIN };
        RuleSet { turn_rule, options, pieces: Pieces::default() }
    }

    /// Every game, without options.
    pub fn games() -> impl Iterator<Item = RuleSet> {
        turn_rules::ALL.iter().copied().map(RuleSet::plain)
    }

    /// The game's name, without the options.
    pub fn name(&self) -> &'static str {
        self.turn_rule.name
    }

    /// The name of the texts that explain its turn rule.
    pub(crate) fn family(&self) -> &'static str {
        if self.conditions().is_empty() { self.name() } else { "limited" }
    }

    pub(crate) fn revision(&self) -> RulesRevision {
        self.options.revision
    }

    /// The rule set with the rulings that a stored game began with.
    pub(crate) fn at_revision(mut self, revision: RulesRevision) -> Result<Self, UnknownRevision> {
        self.options.revision = revision.known()?;
        Ok(self)
    }

    /// The rule set as a new game gets it.
    pub(crate) fn newest(mut self) -> Self {
        self.options.revision = RulesRevision::NEWEST;
        self
    }

    /// A copy for another thread. Each position counts its reference to a game's own pieces, and cores would queue for one count.
    pub(crate) fn unshared(&self) -> RuleSet {
        let mut copy = self.clone();
        copy.pieces.unshare();
        copy
    }

    pub(crate) fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub(crate) fn takes_conditions(&self) -> bool {
        self.name() == turn_rules::CONDITIONAL
    }

    /// The conditions on the second move that it adds to its game's.
    pub(crate) fn conditions(&self) -> Conditions {
        if self.takes_conditions() { self.options.second } else { Conditions::NONE }
    }

    /// Whether it has a condition, a piece or a first rank of its own.
    pub(crate) fn is_invented(&self) -> bool {
        self.pieces.is_invented() || !self.conditions().is_empty()
    }

    pub(crate) fn has(&self, tweak: Tweak) -> bool {
        self.options.has(tweak)
    }

    pub(crate) fn allows(&self, tweak: Tweak) -> bool {
        self.turn_rule.tweaks.contains(&tweak)
    }

    /// The options of one word that are in force.
    pub(crate) fn switches(&self) -> Vec<&'static str> {
        let tweaks = Tweak::ALL.map(|tweak| (tweak.name(), self.has(tweak)));
        let Pieces { is_shuffled, doublebarrel, scorpions, .. } = self.pieces;
        let pieces = Self::PIECE_OPTIONS.into_iter().zip([is_shuffled, doublebarrel, scorpions]);
        tweaks.into_iter().chain(pieces).filter_map(|(name, is_on)| is_on.then_some(name)).collect()
    }

    /// Whether any turn of this game can have such a part.
    pub(crate) fn has_part(&self, part: Part) -> bool {
        self.turn_rule.parts.contains(&part)
    }

    pub(crate) fn has_only_moves(&self) -> bool {
        self.turn_rule.parts == [Part::Move]
    }

    /// The most moves that a turn can have.
    pub(crate) fn most_moves(&self) -> u16 {
        self.turn_rule.most_moves
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        for tweak in Tweak::ALL.into_iter().filter(|&tweak| self.has(tweak)) {
            write!(f, " {}", tweak.name())?;
        }
        if !self.conditions().is_empty() {
            let names: Vec<_> = self.conditions().iter().map(Condition::name).collect();
            write!(f, " second={}", names.join(","))?;
        }
        for (kind, betza) in self.pieces.own() {
            write!(f, " piece={}:{betza}", kind.letter())?;
        }
        for (color, key) in [(Color::White, "white"), (Color::Black, "black")] {
            if let Some(rank) = self.pieces.own_first_rank(color) {
                write!(f, " {key}={}", String::from_iter(rank.map(Kind::letter)))?;
            } else if self.pieces.army(color) != Army::Fide {
                write!(f, " {key}={}", self.pieces.army(color).name())?;
            }
        }
        if self.pieces.is_shuffled {
            f.write_str(" 960")?;
        }
        if self.pieces.doublebarrel {
            f.write_str(" doublebarrel")?;
        }
        if self.pieces.scorpions {
            f.write_str(" scorpions")?;
        }
        Ok(())
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RuleSet({self})")
    }
}

impl Default for RuleSet {
    fn default() -> RuleSet {
        RuleSet::plain(turn_rules::ALL[0])
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &RuleSet) -> bool {
        (self.name(), self.options, &self.pieces) == (other.name(), other.options, &other.pieces)
    }
}

impl Eq for RuleSet {}

impl Hash for RuleSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.name(), self.options, &self.pieces).hash(hasher);
    }
}
