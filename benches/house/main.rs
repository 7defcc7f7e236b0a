//! The house player's goals, and the tuner.
//!
//! Run one of them with `cargo bench --bench house -- NAME`.

mod arena;
mod fit;
mod goals;
mod greedy;
mod outside;
mod samples;
mod sprt;
mod statistics;

use std::path::PathBuf;

use clap::Parser;
use doublepost::internals::engine::{Effort, Weights};
use doublepost::internals::rules::RuleSet;

use outside::{ARMIES, Allowance, House, Rival, Stockfish};

#[derive(Parser)]
struct Call {
    #[command(subcommand)]
    job: Option<Job>,
    /// How many games each match has [default: 200 against other programs, else 40; a test at most 20,000]
    #[arg(long, global = true)]
    games: Option<u64>,
    /// The nodes for a turn, in matches by nodes
    #[arg(long, global = true, default_value_t = 8_000)]
    nodes: u64,
    /// Only these rule sets, with semicolons between [default: every game]
    #[arg(long, global = true, value_delimiter = ';')]
    rules: Vec<RuleSet>,
    /// Against other programs, what we have for a turn: nodes, or a time like 100ms
    #[arg(long, global = true, default_value = "100ms")]
    ours: Allowance,
    /// And what they have [default: the same; for Fairy-Stockfish 45000]
    #[arg(long, global = true)]
    theirs: Option<Allowance>,
    /// The gain in Elo that a sequential test tells from none
    #[arg(long, global = true, default_value_t = 15.0)]
    gain: f64,
    /// Against Stockfish, keep nothing from turn to turn, as by mail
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
    /// Play Fairy-Stockfish with two pairings of Betza's armies
    Armies,
    /// Play another build of doublepost
    Versus { program: PathBuf },
    /// Play it until a sequential test says whether this build is stronger
    Sprt { program: PathBuf },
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
    /// Print positions at the horizon of its searches, for `fit`
    Horizon { seed: u64 },
    /// Print the weights that fit such positions best, for src/engine/eval/weights.txt
    Fit {
        samples: Vec<PathBuf>,
        /// Change only the weights of games with two moves
        #[arg(long)]
        only_two_moves: bool,
    },
    /// Test other weights against the present ones in the same way
    Try { weights: PathBuf },
}

fn main() {
    let Call { job, games, nodes, mut rules, ours, theirs, gain, afresh, .. } = Call::parse();
    if rules.is_empty() {
        rules = RuleSet::games().collect();
    }
    let [in_a_test, in_a_match, games] = [20_000, 200, 40].map(|usual| games.unwrap_or(usual));
    let rival = |program| Rival { program, allowance: theirs.unwrap_or(ours) };
    match job.unwrap_or(Job::Speed) {
        Job::Speed => goals::speed(&rules),
        Job::Wins => goals::wins(),
        Job::Armies => {
            let rules = ARMIES.map(|(rules, _)| rules.parse().expect("a rule set"));
            let other = Stockfish::fairy(theirs.unwrap_or(Allowance::Nodes(45_000)));
            goals::stockfish(&rules, in_a_match, House::new(ours, afresh), other);
        }
        Job::Stockfish { elo } => {
            let other = Stockfish::limited_to(elo, theirs.unwrap_or(ours));
            goals::stockfish(&[RuleSet::default()], in_a_match, House::new(ours, afresh), other);
        }
        Job::Versus { program } => {
            let each = in_a_match / rules.len() as u64;
            goals::in_each(&rules, each, &mut House::new(ours, true), &mut rival(program));
        }
        Job::Sprt { program } => {
            sprt::run(&rules, in_a_test, gain, [&mut House::new(ours, true), &mut rival(program)]);
        }
        Job::Greedy => goals::greedy(&rules, games, nodes),
        Job::Quarter => goals::quarter(&rules, games, nodes),
        Job::Levels { levels } => goals::levels(&rules, games, &levels),
        Job::Samples { seed } => samples::print(&rules, games, nodes, seed),
        Job::Horizon { seed } => samples::print_horizon(&rules, games, nodes, seed),
        Job::Fit { samples, only_two_moves } => {
            print!("{}", fit::fit(samples::read(&samples), only_two_moves));
        }
        Job::Try { weights } => {
            let text = std::fs::read_to_string(weights).expect("a file of weights");
            let (weights, mut other) =
                (Weights::read(&text).expect("weights"), Effort::nodes(nodes));
            other.weights = &weights;
            sprt::run(&rules, in_a_test, gain, [&mut other, &mut Effort::nodes(nodes)]);
        }
    }
}
