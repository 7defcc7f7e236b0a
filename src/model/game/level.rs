//! How well the house plays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A strength from 1, a beginner, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    pub const USUAL: Level = Level(3);
    pub const HIGHEST: Level = Level(8);

    pub fn all() -> impl Iterator<Item = Level> {
        (1..=Level::HIGHEST.0).map(Level)
    }

    /// `easy`, `medium` or `hard`, in lower case.
    pub fn named(word: &str) -> Option<Level> {
        match word {
            "easy" => Some(Level(1)),
            "medium" => Some(Level::USUAL),
            "hard" => Some(Level(6)),
            _ => None,
        }
    }

    /// Whether the house tells its opponent what it threatens.
    pub fn warns(self) -> bool {
        self.0 <= 2
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

#[derive(Debug, thiserror::Error)]
#[error("the levels are 1 to 8")]
pub struct NoSuchLevel;

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Level, NoSuchLevel> {
        (1..=Level::HIGHEST.0).contains(&number).then_some(Level(number)).ok_or(NoSuchLevel)
    }
}

impl std::str::FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Level, NoSuchLevel> {
        let numbered = || text.parse::<u8>().map_err(|_| NoSuchLevel)?.try_into();
        Level::named(&text.to_lowercase()).map_or_else(numbered, Ok)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}
