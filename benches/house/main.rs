//! The house player's goals, and the tuner.
//!
//! Run one of them with `cargo bench --bench house -- NAME`.

mod arena;
mod fit;
mod goals;
mod greedy;
mod outside;
mod samples;
mod statistics;

use std::path::PathBuf;

use clap::Parser;
use doublepost::internals::engine::Weights;
use doublepost::internals::rules::{Army, RuleSet};

#[derive(Parser)]
struct Call {
    #[command(subcommand)]
    job: Option<Job>,
    /// How many games each match has [default: 100 by time, 40 by nodes]
    #[arg(long, global = true)]
    games: Option<u64>,
    /// The nodes for a turn, in matches by nodes
    #[arg(long, global = true, default_value_t = 8_000)]
    nodes: u64,
    /// Only these rule sets, with commas between [default: every game]
    #[arg(long, global = true, value_delimiter = ',')]
    rules: Vec<RuleSet>,
    /// In matches by time, keep nothing from turn to turn, as by mail
    #[arg(long, global = true)]
    afresh: bool,
    /// Cargo passes this.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Nodes a second at chess, beside Stockfish; and in each game (the default)
    Speed,
    /// Find the forced wins of tests/games/data/wins.jsonl, in a second each
    Wins,
    /// Play Fairy-Max at chess
    Fairymax,
    /// Play Fairy-Max with each mixed pairing of Betza's armies
    Armies,
    /// Play Stockfish, limited to this rating
    Stockfish { elo: u32 },
    /// Play the best turn by material among 5,000
    Greedy,
    /// Play itself with a quarter of the nodes
    Quarter,
    /// Play each of these levels against the one below
    Levels { levels: Vec<u8> },
    /// Print positions of self-play, for `fit`
    Samples { seed: u64 },
    /// Print the weights that fit such positions best, for src/engine/eval/weights.txt
    Fit { samples: Vec<PathBuf> },
    /// Play with other weights against the present ones
    Try { weights: PathBuf },
}

fn mixed_armies() -> Vec<RuleSet> {
    let pairs =
        Army::ALL.into_iter().flat_map(|white| Army::ALL.map(|black| [white.name(), black.name()]));
    let rules = |[white, black]: [&str; 2]| {
        format!("chess white={white} black={black}").parse().expect("a rule set")
    };
    pairs.filter(|[white, black]| white != black).map(rules).collect()
}

fn main() {
    let Call { job, games, nodes, mut rules, afresh, .. } = Call::parse();
    if rules.is_empty() {
        rules = RuleSet::games().collect();
    }
    let (timed, games) = (games.unwrap_or(100), games.unwrap_or(40));
    let house = outside::House::new(afresh);
    match job.unwrap_or(Job::Speed) {
        Job::Speed => goals::speed(&rules),
        Job::Wins => goals::wins(),
        Job::Fairymax => goals::fairy_max(&[RuleSet::default()], timed, house),
        Job::Armies => goals::fairy_max(&mixed_armies(), timed, house),
        Job::Stockfish { elo } => goals::stockfish(elo, timed, house),
        Job::Greedy => goals::greedy(&rules, games, nodes),
        Job::Quarter => goals::quarter(&rules, games, nodes),
        Job::Levels { levels } => goals::levels(&rules, games, &levels),
        Job::Samples { seed } => samples::print(&rules, games, nodes, seed),
        Job::Fit { samples } => print!("{}", fit::fit(samples::read(&samples))),
        Job::Try { weights } => {
            let text = std::fs::read_to_string(weights).expect("a file of weights");
            goals::other_weights(&rules, games, nodes, &Weights::read(&text).expect("weights"));
        }
    }
}
