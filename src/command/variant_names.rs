//! The club's name for a game, in a line.

use crate::model::ClubVariant;

/// A line with a name has only a few words more.
const LONGEST_LINE: usize = 2_000;

/// The line with the rules in place of a name, also behind `variant=`.
/// It takes the last name, as an opponent in front of it may be called the same.
pub fn spelt_out(line: &str, variants: &[ClubVariant]) -> Option<String> {
    if variants.is_empty() || line.len() > LONGEST_LINE {
        return None;
    }
    let mut words: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    let spell = |word: &str| {
        let value = word.split_once('=').filter(|(key, _)| key.eq_ignore_ascii_case("variant"));
        let name = value.map_or(word, |(_, value)| value);
        let name = name.trim_matches(|c: char| !c.is_alphanumeric());
        let (before, after) = word.rsplit_once(name)?;
        Some(format!("{before}{}{after}", ClubVariant::find(variants, name)?.rules))
    };
    let (at, spelt) = words.iter().enumerate().rev().find_map(|(at, it)| Some((at, spell(it)?)))?;
    words[at] = spelt;
    Some(words.join(" "))
}
