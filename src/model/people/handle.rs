//! Players' public names.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

use crate::model::{Level, PlayerId};

/// One lower-case word that starts with a letter.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Handle(String);

#[derive(Serialize)]
#[serde(tag = "phrases/house", rename = "name")]
struct HouseName {
    level: Level,
}

/// The house has a name in each language, so its handle names a phrase.
impl Serialize for Handle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match Level::all().find(|&level| *self == Handle::house(level)) {
            Some(level) => HouseName { level }.serialize(serializer),
            None => serializer.serialize_str(&self.0),
        }
    }
}

/// Words that mean something else where a handle may stand.
const RESERVED: [&str; 7] = ["anyone", "anybody", "me", "you", "white", "black", "doublepost"];
/// Those that are often written with no full stop.
const TITLES: &str = "dr|prof|professor|mr|mrs|ms|mx|miss|sir|dame|rev|herr|frau|dhr|mevr|mw|drs|\
    ir|ing|mme|mlle|monsieur|madame|sr|sra|srta|dra|señor|señora|dott|dottor|sig|avv|gm|im|fm|cm|\
    wgm|wim|wfm|wcm";
const HOUSE: [&str; 3] = ["house", "computer", "bot"];
const UNNAMED: &str = "player";
const FORGOTTEN: &str = "anonymous";

impl Handle {
    pub const LONGEST: usize = 20;

    /// Any handle that could exist, those that we hand out included.
    pub fn parse(text: &str) -> Option<Handle> {
        // In lower case `İ` would get a second dot, which is no letter and could not be typed back.
        let lower = text.nfc().collect::<String>().replace('İ', "i").to_lowercase();
        let fits = (2..=Self::LONGEST).contains(&lower.chars().count())
            && lower.starts_with(char::is_alphabetic)
            && lower.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
        (fits && !RESERVED.contains(&lower.as_str())).then_some(Handle(lower))
    }

    /// A handle that a player may choose: it can be seen, and is in one script (Unicode's UTS 39).
    pub fn chosen(text: &str) -> Option<Handle> {
        Handle::parse(text).filter(|handle| {
            let stem = Handle(handle.stem().to_owned());
            let mut ours = RESERVED.iter().chain(&[UNNAMED, FORGOTTEN]);
            handle.0.chars().all(GeneralSecurityProfile::identifier_allowed)
                && handle.0.as_str().is_single_script()
                && !handle.names_the_house()
                && !ours.any(|word| stem.looks_like(&Handle((*word).to_owned())))
        })
    }

    /// The first word of a display name that is no title or initial.
    /// Many clients put the address there, which must not become public.
    pub fn from_display_name(name: &str) -> Option<Handle> {
        let name: String = name.nfc().collect();
        let is_title = |word: &&str| {
            let start = word.split('.').next().unwrap_or_default().to_lowercase();
            word.ends_with('.') || TITLES.split('|').any(|title| title == start)
        };
        let word = name.split_whitespace().find(|word| !is_title(word))?;
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        // Room is left for a number, in case the name is taken.
        Handle::chosen(&word.chars().take(Self::LONGEST - 4).collect::<String>())
            .filter(|_| !name.contains('@'))
    }

    /// Whether a reader could take one for the other, as with Cyrillic letters for Latin ones.
    pub fn looks_like(&self, other: &Handle) -> bool {
        self.shapes().eq(other.shapes())
    }

    /// Whether it looks like `name` with something after it, such as a number.
    pub fn begins_like(&self, name: &Handle) -> bool {
        let mut shapes = self.shapes();
        name.shapes().all(|shape| shapes.next() == Some(shape))
    }

    /// The same for all handles that look alike.
    pub fn likeness(&self) -> String {
        self.shapes().collect()
    }

    fn shapes(&self) -> impl Iterator<Item = char> {
        // The shape of `0` is a capital `O`.
        skeleton(&self.0).flat_map(char::to_lowercase)
    }

    /// Whether it means the house player, unless a member has had it from before.
    pub fn names_the_house(&self) -> bool {
        HOUSE.contains(&self.as_str())
    }

    /// Whether it is only a `player12`, for want of a name.
    pub fn is_unnamed(&self) -> bool {
        self.stem() == UNNAMED
    }

    pub fn is_numbered(&self) -> bool {
        self.stem() != self.0
    }

    fn stem(&self) -> &str {
        self.0.trim_end_matches(|c: char| c.is_ascii_digit())
    }

    /// Nobody can take or name it, as it has spaces.
    pub fn house(level: Level) -> Handle {
        Handle(format!("house (level {level})"))
    }

    pub fn unnamed(id: PlayerId) -> Handle {
        Handle(format!("{UNNAMED}{}", id.0))
    }

    pub fn forgotten(id: PlayerId) -> Handle {
        Handle(format!("{FORGOTTEN}{}", id.0))
    }

    pub fn numbered(&self, number: u32) -> Handle {
        Handle(format!("{}{number}", self.0))
    }

    /// A handle that the database holds, which was checked when it was stored.
    pub fn stored(text: String) -> Handle {
        Handle(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Handle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
