//! The `think` subcommand.

use std::time::{Duration, Instant};

use super::failure::Failure;
use crate::engine::{Effort, Score, Thought, think};
use crate::model::Level;
use crate::notation::{self, Language};
use crate::rules::Game;

/// Several times what a fast machine searches in a millisecond. A search by time sizes its table by it.
const MOST_NODES_A_MILLISECOND: u64 = 8_000;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct ThinkingLimit {
    /// Play as the house does at this level, from 1 to 8 [default: 3]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Play at full strength, and look at no more positions than this
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Play at full strength, and think for so many milliseconds
    #[arg(long, value_name = "N")]
    ms: Option<u64>,
}

impl ThinkingLimit {
    pub fn think(&self, game: &Game, seed: u64) -> Result<Thought, Failure> {
        let start = Instant::now();
        let is_late = || self.ms.is_some_and(|ms| start.elapsed() >= Duration::from_millis(ms));
        let nodes = self.nodes.or(self.ms.map(|ms| ms.saturating_mul(MOST_NODES_A_MILLISECOND)));
        let level = || Effort::level(self.level.unwrap_or(Level::USUAL));
        let effort = nodes.map_or_else(level, Effort::nodes).seeded(seed).until(&is_late);
        think(game, &effort).ok_or_else(|| {
            let result = notation::result_of(game.outcome());
            Failure::Failed(format!("the game is over ({result}), so there is no turn to find"))
        })
    }
}

pub fn as_json(mut game: Game, thought: &Thought, language: Language) -> String {
    let turn = notation::write_turn(&game, &thought.turn, language);
    game.play(&thought.turn);
    let (key, number) = match thought.score {
        Score::Centipawns(lead) => ("centipawns", lead),
        Score::WinsIn(turns) => ("wins_in", turns.into()),
        Score::LosesIn(turns) => ("wins_in", -i32::from(turns)),
    };
    let fen = notation::write_fen(&game);
    serde_json::json!({ "turn": turn, "fen": fen, "nodes": thought.nodes, key: number }).to_string()
}

pub fn as_text(game: &Game, thought: &Thought, language: Language) -> String {
    let (actor, turn) = (game.actor(), notation::write_turn(game, &thought.turn, language));
    let (winner, turns) = match thought.score {
        Score::Centipawns(lead) => {
            let pawns = f64::from(lead) / 100.0;
            return format!("{turn}\n{pawns:+.2} pawns for {actor}, after {} nodes", thought.nodes);
        }
        Score::WinsIn(turns) => (actor, turns),
        Score::LosesIn(turns) => (!actor, turns),
    };
    format!("{turn}\n{winner} wins in {turns}, after {} nodes", thought.nodes)
}
