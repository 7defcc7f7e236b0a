//! A rule set: a turn rule, its options and the pieces, named as in `echo black=rookies`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::turn_rules::{self, TurnRule};
use super::{Army, Color, Part, Pieces};

/// An option that changes a turn rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tweak {
    Unbalanced,
    Balanced,
    CheckEndsTurn,
}

impl Tweak {
    pub const ALL: [Tweak; 3] = [Tweak::Unbalanced, Tweak::Balanced, Tweak::CheckEndsTurn];

    pub fn name(self) -> &'static str {
        match self {
            Tweak::Unbalanced => "unbalanced",
            Tweak::Balanced => "balanced",
            Tweak::CheckEndsTurn => "check-ends-turn",
        }
    }
}

/// A game's name with its options, such as `bennekom` or `echo black=rookies`.
///
/// It is made with [`str::parse`], in any letter case, and displays in one canonical form.
/// The default is orthodox chess.
#[derive(Clone)]
pub struct RuleSet {
    pub(super) turn_rule: &'static TurnRule,
    tweaks: [bool; Tweak::ALL.len()],
    pieces: Pieces,
}

impl RuleSet {
    fn plain(turn_rule: &'static TurnRule) -> RuleSet {
        RuleSet { turn_rule, tweaks: Default::default(), pieces: Pieces::default() }
    }

    /// Every game, without options.
    pub fn games() -> impl Iterator<Item = RuleSet> {
        turn_rules::ALL.iter().copied().map(RuleSet::plain)
    }

    /// The game's name, without the options.
    pub fn name(&self) -> &'static str {
        self.turn_rule.name
    }

    pub(crate) fn pieces(&self) -> Pieces {
        self.pieces
    }

    pub(crate) fn has(&self, tweak: Tweak) -> bool {
        self.tweaks[tweak as usize]
    }

    pub(crate) fn allows(&self, tweak: Tweak) -> bool {
        self.turn_rule.tweaks.contains(&tweak)
    }

    /// Whether any turn of this game can have such a part.
    pub(crate) fn has_part(&self, part: Part) -> bool {
        self.turn_rule.parts.contains(&part)
    }

    /// The most moves that a turn can have.
    pub(crate) fn most_moves(&self) -> u16 {
        self.turn_rule.most_moves
    }

    fn add_option(&mut self, option: &str) -> Result<(), RuleSetError> {
        let tweak = Tweak::ALL.into_iter().find(|tweak| tweak.name() == option);
        match (tweak, option.split_once('=')) {
            (Some(tweak), _) if self.allows(tweak) => self.tweaks[tweak as usize] = true,
            (Some(tweak), _) => return Err(self.misfit(tweak)),
            (_, Some(("white", army))) => self.pieces.armies[0] = army_named(army)?,
            (_, Some(("black", army))) => self.pieces.armies[1] = army_named(army)?,
            _ if option == "doublebarrel" => self.pieces.doublebarrel = true,
            _ if option == "scorpions" => self.pieces.scorpions = true,
            _ => {
                let tweaks = self.turn_rule.tweaks.iter().map(|tweak| tweak.name());
                let choices =
                    tweaks.chain(["white=ARMY", "black=ARMY", "doublebarrel", "scorpions"]);
                return Err(RuleSetError::unknown(
                    option,
                    &format!("an option of {}", self.name()),
                    choices,
                ));
            }
        }
        Ok(())
    }

    fn misfit(&self, tweak: Tweak) -> RuleSetError {
        let games: Vec<_> =
            RuleSet::games().filter(|g| g.allows(tweak)).map(|g| g.name()).collect();
        let (option, game) = (tweak.name(), self.name());
        RuleSetError(format!(
            "\"{option}\" makes no sense in {game}. It goes with: {}.",
            games.join(", ")
        ))
    }
}

fn army_named(name: &str) -> Result<Army, RuleSetError> {
    let army = Army::ALL.into_iter().find(|army| army.name() == name);
    army.ok_or_else(|| RuleSetError::unknown(name, "an army", Army::ALL.map(Army::name)))
}

impl FromStr for RuleSet {
    type Err = RuleSetError;

    fn from_str(text: &str) -> Result<RuleSet, RuleSetError> {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace().peekable();
        let name = match words.peek() {
            Some(&"doublebarrel") => "chess",
            _ => words.next().unwrap_or_default(),
        };
        let names = RuleSet::games().map(|game| game.name()).chain(["doublebarrel"]);
        let game = RuleSet::games().find(|game| game.name() == name);
        let mut rules = game.ok_or_else(|| RuleSetError::unknown(name, "a game", names))?;
        let mut armies_given = Vec::new();
        // The title of most games ends in "Chess".
        for option in words.filter(|&word| word != "chess") {
            rules.add_option(option)?;
            if let Some((side, _)) = option.split_once('=') {
                if armies_given.contains(&side) {
                    return Err(RuleSetError(format!(
                        "\"{side}=\" is given twice. A side has one army."
                    )));
                }
                armies_given.push(side);
            }
        }
        Ok(rules)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        for tweak in Tweak::ALL.into_iter().filter(|&tweak| self.has(tweak)) {
            write!(f, " {}", tweak.name())?;
        }
        for (color, key) in [(Color::White, "white"), (Color::Black, "black")] {
            if self.pieces.army(color) != Army::Fide {
                write!(f, " {key}={}", self.pieces.army(color).name())?;
            }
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
        (self.name(), self.tweaks, self.pieces) == (other.name(), other.tweaks, other.pieces)
    }
}

impl Eq for RuleSet {}

impl Hash for RuleSet {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.name(), self.tweaks, self.pieces).hash(hasher);
    }
}

/// A text that names no rule set. It displays the cause and the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RuleSetError(String);

impl RuleSetError {
    fn unknown<'a>(word: &str, what: &str, choices: impl IntoIterator<Item = &'a str>) -> Self {
        let word: String = word.chars().filter(|c| !c.is_control()).take(40).collect();
        let choices: Vec<_> = choices.into_iter().collect();
        RuleSetError(format!("\"{word}\" is not {what}. The choices are: {}.", choices.join(", ")))
    }
}
