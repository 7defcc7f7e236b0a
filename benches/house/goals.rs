//! How strong and how fast the house is.

use std::time::{Duration, Instant};

use crate::arena::{Player, contest, opening, think_for};
use crate::greedy::Greedy;
use crate::outside::{House, Program, Stockfish, coordinates};
use crate::statistics::Sample;
use doublepost::internals::engine::{Effort, Score, is_played_out};
use doublepost::internals::model::Level;
use doublepost::internals::notation::{Language, play_score, write_fen};
use doublepost::internals::rules::{Game, RuleSet};

const SECOND: Duration = Duration::from_secs(1);

/// Games of self-play after some turns each.
fn positions(rules: &RuleSet, lengths: &[usize]) -> Vec<Game> {
    let reach = |(seed, &length)| {
        let mut game = opening(&Game::new(rules), seed);
        while game.turns().len() < length && !is_played_out(&game) {
            game.play(&Effort::nodes(5_000).turn(&game, seed)?);
        }
        (!is_played_out(&game)).then_some(game)
    };
    (0..).zip(lengths).filter_map(reach).collect()
}

/// Millions of nodes a second.
fn rate(search: impl FnOnce() -> u64) -> f64 {
    let start = Instant::now();
    search() as f64 / start.elapsed().as_secs_f64() / 1e6
}

pub fn speed(rules: &[RuleSet]) {
    let mut stockfish = Program::stockfish();
    stockfish.ask("uci\nisready", "readyok");
    let (mut ours, mut theirs) = (Sample::default(), Sample::default());
    for game in positions(&RuleSet::default(), &[4, 10, 20, 30, 40, 50, 60, 70, 80, 100]) {
        let go = format!("position startpos moves {}\ngo movetime 1000", coordinates(&game));
        let nodes = |line: &String| line.split_once(" nodes ")?.1.split(' ').next()?.parse().ok();
        ours.0.push(rate(|| think_for(&game, SECOND, 0, None).nodes));
        theirs.0.push(rate(|| {
            stockfish.ask(&go, "bestmove").iter().rev().find_map(nodes).expect("nodes")
        }));
    }
    println!(
        "Millions of nodes a second, in {} positions of chess. Goal: Stockfish's.",
        ours.0.len()
    );
    for (name, rates) in [("doublepost", ours), ("Stockfish", theirs)] {
        println!("{name}: {:.2} ± {:.2}", rates.mean(), rates.error());
    }
    for rules in rules {
        let rates = positions(rules, &[4, 10, 16])
            .into_iter()
            .map(|game| rate(|| think_for(&game, SECOND / 5, 0, None).nodes));
        println!("{rules}: {:.2}", Sample(rates.collect()).mean());
    }
}

pub fn wins() {
    let cases = include_str!("../../tests/games/data/wins.jsonl").lines();
    let is_found = |line: &&str| {
        let case: serde_json::Value = serde_json::from_str(line).expect("JSON");
        let text = |key: &str| case[key].as_str().expect("text");
        let mut game = Game::new(&text("rules").parse().expect("a rule set"));
        play_score(&mut game, text("score"), Language::En).expect("a legal score");
        let (actor, thought) = (game.actor(), think_for(&game, SECOND, 0, None));
        game.play(&thought.turn);
        let has_won = game.outcome().is_some_and(|outcome| outcome.winner == Some(actor));
        let is_right = has_won
            || thought.score == Score::WinsIn(case["wins_in"].as_u64().expect("a number") as u16)
                && case["fens"].as_array().expect("a list").contains(&write_fen(&game).into());
        if !is_right {
            println!("missed, with {thought:?}: {line}");
        }
        is_right
    };
    println!("{} of {} found. Goal: all.", cases.clone().filter(is_found).count(), cases.count());
}

pub fn stockfish(rules: &[RuleSet], games: u64, mut house: House, mut other: Stockfish) {
    let points = contest(rules, games, &mut house, &mut other);
    let [ours, theirs] = [house.watch, other.watch].map(|watch| watch.mean().as_millis());
    println!("{}; {ours} ms a move against {theirs} ms", points.score());
}

pub fn in_each(rules: &[RuleSet], games: u64, ours: &mut dyn Player, theirs: &mut dyn Player) {
    let mut all = Sample::default();
    for rules in rules.chunks(1) {
        let points = contest(rules, games, ours, theirs);
        println!("{}: {}", rules[0], points.score());
        all.0.extend(points.0);
    }
    println!("in all: {}", all.score());
}

pub fn greedy(rules: &[RuleSet], games: u64, nodes: u64) {
    println!("{nodes} nodes against the best turn by material. Goal: 95%.");
    in_each(rules, games, &mut Effort::nodes(nodes), &mut Greedy);
}

pub fn quarter(rules: &[RuleSet], games: u64, nodes: u64) {
    println!("{nodes} nodes against a quarter of them. Goal: 60%.");
    in_each(rules, games, &mut Effort::nodes(nodes), &mut Effort::nodes(nodes / 4));
}

pub fn levels(rules: &[RuleSet], games: u64, levels: &[u8]) {
    let effort = |number| Effort::level(Level::try_from(number).expect("a level from 2 to 8"));
    for &level in levels {
        println!("Level {level} against the one below. Goal: 65%.");
        in_each(rules, games, &mut effort(level), &mut effort(level - 1));
    }
}
