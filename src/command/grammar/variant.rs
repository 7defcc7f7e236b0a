//! `game add` and `game remove`.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::challenge::{self, Opponent};
use super::command::page_for;
use super::event_plan;
use crate::command::words::{excerpt, first_word};
use crate::model::ClubVariant;
use crate::notation::{self, Language, Shape};
use crate::notice::{ClubFault, Rejection, VariantFault};
use crate::phrases::{Languages, folded, printable};
use crate::rules::RuleSet;

const LONGEST_NAME: usize = 30;
const LONGEST_DESCRIPTION: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum VariantChange {
    Add(ClubVariant),
    Remove(String),
}

/// The words after `game`. Nothing for a player's `game 12 resign`.
pub fn parse(words: &[&str]) -> Option<Result<VariantChange, Rejection>> {
    let bare = |word: &str| word.trim_matches([',', ':', '"']).nfc().collect::<String>();
    Some(match (first_word(words.first()?).0.as_str(), &words[1..]) {
        ("add", [name, rules @ ..]) if !rules.is_empty() => add(bare(name), &rules.join(" ")),
        ("remove", [name]) => Ok(VariantChange::Remove(excerpt(&bare(name)))),
        ("add" | "remove", _) => Err(ClubFault::Unreadable.into()),
        _ => return None,
    })
}

fn add(name: String, rules: &str) -> Result<VariantChange, Rejection> {
    let fits = (2..=LONGEST_NAME).contains(&name.chars().count())
        && name.starts_with(char::is_alphabetic)
        && name.ends_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || c == '-');
    if !fits {
        return Err(
            VariantFault::BadVariantName { sent: excerpt(&name), most: LONGEST_NAME }.into()
        );
    }
    if has_a_meaning(&folded(&name)) {
        return Err(VariantFault::NameHasAMeaning { name }.into());
    }
    let rules = rules.parse::<RuleSet>().map_err(|why| Rejection::BadRules { why })?.to_string();
    let (description, piece_names) = Default::default();
    Ok(VariantChange::Add(ClubVariant { name, rules, description, piece_names }))
}

/// Whether a line could have the word where a game's name stands.
fn has_a_meaning(word: &str) -> bool {
    let in_a_challenge = challenge::options_of(Opponent::Anyone, &["chess", word]);
    !matches!(in_a_challenge, Err(Rejection::BadRules { .. }))
        || [word.to_owned(), format!("chess white={word}")]
            .into_iter()
            .chain(RuleSet::games().map(|game| format!("{game} {word}")))
            .any(|text| text.parse::<RuleSet>().is_ok())
        || ["anyone", "anybody", "in", "ladder", "round-robin"].contains(&word)
        || event_plan::is_option(word)
        || page_for(word).is_some()
        || notation::shape(word, Language::default()) != Shape::Prose
}

/// How many of the lines below `game add` come before a farewell.
pub fn own_lines(lines: &[String], languages: &Languages) -> usize {
    let known = &languages.courtesies;
    let is_farewell = |line: &String| {
        // A name may follow on the same line.
        let line = folded(line.split(',').next().unwrap_or_default());
        let mut words = line.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
        words.clone().any(|word| known.closings.contains(word) && !known.fillers.contains(word))
            && words.all(|word| known.closings.contains(word) || known.fillers.contains(word))
    };
    lines.iter().position(is_farewell).unwrap_or(lines.len())
}

/// Adds the lines below `game add`: `J = Nightrider` names a piece, and all others describe the game.
pub fn described(mut variant: ClubVariant, lines: &[String]) -> Result<ClubVariant, Rejection> {
    let mut description = Vec::new();
    for line in lines {
        match piece_name(line) {
            Some((letter, _)) if !variant.rules.contains(&format!("piece={letter}:")) => {
                return Err(VariantFault::NoSuchOwnPiece { letter }.into());
            }
            Some((letter, name)) if name.chars().count() > LONGEST_NAME => {
                return Err(VariantFault::PieceNameTooLong { letter, most: LONGEST_NAME }.into());
            }
            Some((letter, name)) => drop(variant.piece_names.insert(letter, name)),
            None => description.push(printable(line)),
        }
    }
    variant.description = description.join(" ");
    match variant.description.chars().count() {
        ..=LONGEST_DESCRIPTION => Ok(variant),
        _ => Err(VariantFault::DescriptionTooLong { most: LONGEST_DESCRIPTION }.into()),
    }
}

fn piece_name(line: &str) -> Option<(char, String)> {
    let (letter, name) = line.split_once(['=', ':']).or_else(|| line.split_once(" - "))?;
    let letter = letter.trim().parse().ok().filter(char::is_ascii_alphabetic)?;
    let name = printable(name.trim_end_matches(['.', ',', ';']));
    (!name.is_empty()).then(|| (letter.to_ascii_uppercase(), name))
}
