//! The sequential probability ratio test: it plays until the games show that a change gains, or that it does not.

use doublepost::internals::rules::RuleSet;

use crate::arena::{Player, play_pair};
use crate::statistics::Sample;

/// Either verdict is wrong one time in twenty.
const BOUND: f64 = 2.944;
/// Fewer pairs say too little about their own variance.
const LEAST_PAIRS: usize = 20;

fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

/// How much likelier a gain of `elo` is than none, as a logarithm. The two games of an opening count
/// as one result, since they are not independent.
fn log_likelihood_ratio(pairs: &Sample, elo: f64) -> f64 {
    let (none, gain) = (share_at(0.0), share_at(elo));
    let lean = (gain - none) * (2.0 * pairs.mean() - none - gain);
    pairs.0.len() as f64 * lean / (2.0 * pairs.variance().max(1e-3))
}

pub fn run(rules: &[RuleSet], most_games: u64, elo: f64, players: [&mut dyn Player; 2]) {
    let [ours, theirs] = players;
    let (mut games, mut pairs) = (Sample::default(), Sample::default());
    for (number, rules) in (0..most_games / 2).zip(rules.iter().cycle()) {
        let [Some(first), Some(second)] = play_pair(rules, number, ours, theirs) else { continue };
        games.0.extend([first, second]);
        pairs.0.push((first + second) / 2.0);
        let ratio = log_likelihood_ratio(&pairs, elo);
        if pairs.0.len() >= LEAST_PAIRS && ratio.abs() >= BOUND {
            let verdict = if ratio > 0.0 { "passed" } else { "failed" };
            return println!("{verdict} the test for {elo} Elo: {}", games.score());
        }
        if pairs.0.len() % LEAST_PAIRS == 0 {
            eprintln!("{}; {ratio:.2} of ±{BOUND:.2}", games.score());
        }
    }
    println!("undecided: {}", games.score());
}
