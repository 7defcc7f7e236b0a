//! Conditional turns.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::notation::{self, Language};
use crate::rules::{Game, Step, Turn};

/// A player's plans, as lines of play from the present position.
///
/// Lines that start alike branch where the opponent chooses, never where their owner does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plans(Vec<Vec<Planned>>);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Planned {
    pub frozen: String,
    /// The turn as both players would see it. Turns match on this, so a secret in one changes nothing.
    pub public: String,
    pub own: bool,
    /// Set in place of the two spellings, from `any` on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub loose: Option<Loose>,
}

/// A planned turn whose board is not known.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loose {
    Any,
    Written { text: String, language: String },
}

impl Planned {
    pub fn loose(loose: Loose, own: bool) -> Planned {
        Planned { frozen: String::new(), public: String::new(), own, loose: Some(loose) }
    }

    /// Nobody can be asked about a planned turn, so one that is in doubt is none.
    fn turn(&self, board: &Game) -> Option<Turn> {
        match &self.loose {
            None => notation::decode_turn(board, &self.frozen).ok(),
            Some(Loose::Any) => None,
            Some(Loose::Written { text, language }) => {
                notation::read_beyond_doubt(board, text, language.parse().ok()?)
            }
        }
    }
}

impl Plans {
    pub fn lines(&self) -> impl Iterator<Item = &[Planned]> {
        self.0.iter().map(Vec::as_slice)
    }

    /// Adds a line. It replaces the lines that answer the same turns differently.
    pub fn add(&mut self, line: Vec<Planned>) {
        if self.0.iter().any(|other| other.starts_with(&line)) {
            return;
        }
        self.0.retain(|other| {
            other.iter().zip(&line).find(|(old, new)| old != new).is_some_and(|(old, _)| !old.own)
        });
        self.0.push(line);
    }

    /// How many turns of the owner are planned. One that several lines share counts once.
    pub fn own_turns(&self) -> usize {
        // The lines as a tree: each turn is numbered, under the number of the turn before it.
        let mut tree = HashMap::new();
        for line in self.lines() {
            line.iter().fold(0, |before, turn| {
                let next = tree.len() + 1;
                *tree.entry((before, turn)).or_insert(next)
            });
        }
        tree.keys().filter(|(_, turn)| turn.own).count()
    }

    /// Follows a turn that is about to be played, and drops the lines that it leaves.
    pub fn follow(&mut self, board: &Game, turn: &Turn) {
        if self.0.is_empty() {
            return;
        }
        let spell = |turn: &Turn| notation::write_turn(board, turn, Language::default());
        let public = spell(turn);
        let names_it = |planned: &Planned| match planned.loose {
            None => planned.public == public,
            Some(_) => planned.turn(board).is_some_and(|turn| spell(&turn) == public),
        };
        // A refusal undoes the turn that the plan was made for.
        let any_fits = !turn.steps().contains(&Step::Refuse)
            && !self.lines().filter_map(<[_]>::first).any(names_it);
        let fits =
            |planned: Planned| names_it(&planned) || any_fits && planned.loose == Some(Loose::Any);
        self.0.retain_mut(|line| !line.is_empty() && fits(line.remove(0)) && !line.is_empty());
    }

    /// Drops the lines whose answer has turned out not to be legal.
    pub fn drop_unplayable(&mut self, board: &Game) {
        let is_unplayable =
            |next: &Planned| next.own && next.loose.is_some() && next.turn(board).is_none();
        self.0.retain(|line| !line.first().is_some_and(is_unplayable));
    }

    /// The turn that is planned for the owner now.
    pub fn answer(&self, board: &Game) -> Option<Turn> {
        self.0.first()?.first().filter(|turn| turn.own)?.turn(board)
    }
}
