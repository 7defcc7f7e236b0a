//! The arguments of `if`.

use serde::{Deserialize, Serialize};

use crate::command::words::{first_word, without_closing_marks};
use crate::notation::{self, Language, Shape};

/// They cannot be planned, and their writer must learn so.
const COMMANDS: [&str; 6] = ["draw", "(=)", "resign", "abort", "takeback", "claim"];
/// The next word belongs to the same turn.
const JOINTS: [&str; 7] = ["or", "else", "and", "push", "undo", "pick", "change"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanPart {
    Turn(String),
    Any,
    /// Such as `draw`, which cannot be planned.
    Command(String),
}

/// Reads `A then B if C then D`, or the ICCF's `1...A 2.B C 3.D`. The verb is gone already.
pub fn parse(text: &str, language: Language) -> Option<Vec<PlanPart>> {
    let (first, rest) = first_word(text);
    let text = if first == "if" { rest } else { text };
    let mut stretches = vec![Vec::new()];
    let mut marks = Vec::new();
    for word in text.split_whitespace() {
        match word.to_lowercase().as_str() {
            mark @ ("if" | "then") => {
                marks.push(mark == "then");
                stretches.push(Vec::new());
            }
            _ => stretches.last_mut()?.push(word),
        }
    }
    let mut parts = Vec::new();
    for (at, words) in stretches.iter().enumerate() {
        if at > 0 && marks[at - 1] != (parts.len() % 2 == 1) {
            return None;
        }
        let is_score = marks.is_empty()
            || words.iter().skip(1).any(|word| is_numbered(word))
                && !words[0].eq_ignore_ascii_case("change");
        let turns = if is_score { turns_of(words) } else { vec![words.join(" ")] };
        for turn in &turns {
            parts.push(part(without_closing_marks(turn), language)?);
        }
    }
    // A score may end on the opponent's turn, which plans nothing.
    if marks.is_empty() && parts.len() % 2 == 1 {
        parts.pop();
    }
    let begins_well = matches!(parts.first()?, PlanPart::Turn(_) | PlanPart::Any);
    let answers_are_named = parts.iter().skip(1).step_by(2).all(|part| *part != PlanPart::Any);
    (parts.len() % 2 == 0 && begins_well && answers_are_named).then_some(parts)
}

fn without_number(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ' ')
}

fn is_numbered(word: &str) -> bool {
    word.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('.') && !word.starts_with('.')
}

/// In a score, a space ends a turn.
fn turns_of(words: &[&str]) -> Vec<String> {
    let is_joint = |word: &str| JOINTS.contains(&word.to_lowercase().as_str());
    let mut turns: Vec<Vec<&str>> = Vec::new();
    for &word in words {
        let goes_on = |last: &&str| {
            let is_bare_number =
                without_number(last).is_empty() && (last.contains('.') || last.len() < 4);
            is_bare_number
                || is_joint(last)
                || last.ends_with([',', '/', ';']) && !is_numbered(word)
                || word.starts_with('(')
                || is_joint(word) && !["pick", "change"].contains(&word)
        };
        match turns.last_mut().filter(|turn| turn.last().is_some_and(goes_on)) {
            Some(turn) => turn.push(word),
            None => turns.push(vec![word]),
        }
    }
    turns.iter().map(|words| words.join(" ")).collect()
}

fn part(text: &str, language: Language) -> Option<PlanPart> {
    let lower = text.to_lowercase();
    if ["any", "anything", "any move", "any turn"].contains(&without_number(&lower)) {
        Some(PlanPart::Any)
    } else if lower.split(' ').count() <= 4
        && lower.split([' ', ',']).any(|word| COMMANDS.contains(&word))
    {
        Some(PlanPart::Command(text.to_owned()))
    } else {
        (notation::shape(text, language) != Shape::Prose || lower == "accept")
            .then(|| PlanPart::Turn(text.to_owned()))
    }
}
