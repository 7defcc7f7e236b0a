//! `balance` by mail: as many games as take about as long as a review.

use crate::engine::{Balance, SelfPlay};
use crate::model::Level;
use crate::rules::{Game, RuleSet};

const MOST_GAMES: u64 = 40;
/// No game is begun after this many nodes.
const MOST_NODES: u64 = 6_000_000;

pub fn measure(rules: &RuleSet, level: Level, must_stop: &dyn Fn() -> bool) -> Option<Balance> {
    let run = SelfPlay { start: Game::new(rules), level: level.number(), seed: 0 };
    let (mut played, mut nodes) = (Vec::new(), 0);
    for number in 0..MOST_GAMES {
        let game = run.play(number, must_stop)?;
        played.push(game);
        nodes += game.nodes;
        if nodes >= MOST_NODES {
            break;
        }
    }
    run.judge(&played, must_stop)
}
