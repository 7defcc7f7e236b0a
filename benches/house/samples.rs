//! Calm positions from self-play, each with the search's value and the game's result.

use std::path::PathBuf;

use doublepost::internals::engine::{
    Effort, Experience, Features, Score, Thought, horizon_samples, is_played_out, think,
};
use doublepost::internals::notation::{read_fen, write_fen};
use doublepost::internals::rules::{Color, Game, RuleSet, Step};

use crate::arena::points;

/// With such a lead the game is taken as won.
const WON: i32 = 1_000;
/// After so many turns without a capture or a pawn move it is taken as drawn.
const STALLED: u16 = 50;
const NO_RESULT: &str = "-";

/// The lead in centipawns at which the odds are e to one.
const SCALE: f32 = 220.0;
/// With each turn, how the game went on tells this much less about a position.
const FADING: f32 = 0.9;

pub struct Position {
    pub features: Features,
    /// For the side to move: a mean of the chances that the search saw from here to the result.
    /// It looks further than one search, and is less a matter of luck than the result alone.
    pub prospect: f32,
}

pub fn chance(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead / SCALE).exp())
}

pub fn print(rules: &[RuleSet], games: u64, nodes: u64, seed: u64) {
    for (number, rules) in (0..games).zip(rules.iter().cycle()) {
        let (mut game, mut calm) = (Game::new(rules), Vec::new());
        let mut effort = Effort::nodes(nodes).seeded(seed << 32 | number);
        let mut experience = Experience::for_nodes(8 * nodes);
        let whites_points = loop {
            // Early mistakes give the uneven material from which piece values can be learnt.
            let is_early = game.move_number() <= 4;
            effort.noise = if is_early { 150 } else { 4 };
            let thought =
                if is_early { think(&game, &effort) } else { experience.think(&game, &effort) };
            let Some(thought) = thought.filter(|_| !is_played_out(&game)) else {
                break points(&game);
            };
            let lead = thought.score.capped(WON);
            if lead.abs() == WON {
                break f64::from((lead > 0) == (game.actor() == Color::White));
            }
            if game.state().position().quiet_turns == STALLED {
                break 0.5;
            }
            let gains = |step: &Step| matches!(step, Step::Move(mv) if mv.captured.or(mv.promotion).is_some());
            let is_calm = !thought.turn.steps().iter().any(gains)
                && !game.state().position().in_check(game.actor());
            if is_calm
                && !is_early
                && game.state().position().quiet_turns < STALLED / 2
                && thought.score != Score::Centipawns(0)
            {
                calm.push((game.actor(), lead, write_fen(&game)));
            }
            game.play(&thought.turn);
        };
        for (actor, lead, fen) in calm {
            let points = if actor == Color::White { whites_points } else { 1.0 - whites_points };
            println!("{rules}\t{lead}\t{points}\t{fen}");
        }
    }
}

/// Positions at the horizon of the searches in games of self-play. They have no result.
pub fn print_horizon(rules: &[RuleSet], games: u64, nodes: u64, seed: u64) {
    for (number, rules) in (0..games).zip(rules.iter().cycle()) {
        let (mut game, mut effort) =
            (Game::new(rules), Effort::nodes(nodes).seeded(seed << 32 | number));
        while !is_played_out(&game) && game.state().position().quiet_turns < STALLED / 4 {
            effort.noise = 0;
            for (state, lead) in horizon_samples(&game, &effort) {
                println!("{rules}\t{lead}\t{NO_RESULT}\t{}", write_fen(&state.into()));
            }
            effort.noise = if game.move_number() <= 3 { 80 } else { 8 };
            let is_open = |thought: &Thought| thought.score.capped(WON).abs() < 700;
            let Some(thought) = think(&game, &effort).filter(is_open) else { break };
            game.play(&thought.turn);
        }
    }
}

/// Reads backwards, so that what came after a position is known.
pub fn read(files: &[PathBuf]) -> Vec<Position> {
    // The ply of the position after this one, and White's prospect there.
    let mut later = (0, 0.5);
    let position = |line: &str| {
        let [rules, lead, points, fen] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (game, lead) = (read_fen(&rules.parse().ok()?, fen).ok()?, lead.parse::<i32>().ok()?);
        if points == NO_RESULT {
            let features = Features::of(game.state(), lead)?;
            return Some(Position { features, prospect: chance(lead as f32) });
        }
        let turned = |chance: f32| if game.actor() == Color::White { chance } else { 1.0 - chance };
        let ply = game.state().position().ply();
        let (turns, future) = match later {
            (later_ply, prospect) if later_ply > ply => (later_ply - ply, turned(prospect)),
            _ => (4, points.parse().ok()?),
        };
        let now = chance(lead as f32);
        let prospect = now + FADING.powi(turns as i32) * (future - now);
        later = (ply, turned(prospect));
        Some(Position { features: Features::of(game.state(), lead)?, prospect })
    };
    let text: String = files
        .iter()
        .map(|file| std::fs::read_to_string(file).expect("a file of samples"))
        .collect();
    text.lines().rev().filter_map(position).collect()
}
