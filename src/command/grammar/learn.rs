//! The commands that teach.

use serde::{Deserialize, Serialize};

use super::written::{Parsed, Written};
use crate::command::words::first_word;
use crate::notice::Rejection;
use crate::rules::RuleSet;

pub const PAGES: &[&str] = &["help", "variants", "rules"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Learn {
    Help,
    HelpOn(String),
    Variants,
    Rules(RuleSet),
}

pub fn parse(line: &Written, page_for: fn(&str) -> Option<&'static str>) -> Parsed<Learn> {
    let (rest, length) = (line.rest, line.rest.split_whitespace().count());
    Some(Ok(match (line.words.as_str(), line.verb_with_rest()) {
        ("help", _) => Learn::Help,
        ("variants", _) => Learn::Variants,
        (_, Some("help")) if length <= 2 => match page_for(&first_word(rest).0) {
            Some(page) => Learn::HelpOn(page.to_owned()),
            None => rest.parse().map_or(Learn::Help, Learn::Rules),
        },
        (_, Some("help")) => Learn::Rules(rest.parse().ok()?),
        (_, Some("rules")) => return Some(rule_set(rest)?.map(Learn::Rules)),
        _ => return None,
    }))
}

/// The rest of a line that must be a rule set, unless it is a sentence.
pub fn rule_set(rest: &str) -> Parsed<RuleSet> {
    match rest.parse() {
        Err(_) if rest.split_whitespace().count() > 3 && !rest.contains('=') => None,
        parsed => Some(parsed.map_err(|why| Rejection::BadRules { why })),
    }
}
