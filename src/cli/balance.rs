//! The `balance` subcommand.

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::failure::Failure;
use super::progress::progress_bar;
use crate::engine::{Balance, SelfPlay};
use crate::model::Level;
use crate::rules::Game;

const USUAL_GAMES: u64 = 100;
/// Unless a number of games is asked for, none is begun after this, or finished after a little more.
const TIME_TO_BEGIN: Duration = Duration::from_secs(45);
const TIME_TO_FINISH: Duration = Duration::from_secs(55);

#[derive(clap::Args)]
pub struct Trial {
    /// How many games to play [default: 100, or as many as take 45 seconds]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: Option<u64>,
    /// The house's level, from 1 to 8
    #[arg(long, value_name = "N", default_value_t = Level::USUAL)]
    level: Level,
    /// Another seed gives other games
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

impl Trial {
    /// Each core gets a `start` of its own.
    pub fn run(&self, start: impl Fn() -> Result<Game, Failure>) -> Result<Balance, Failure> {
        let (level, seed) = (self.level.number(), self.seed);
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let runs = (0..cores).map(|_| Ok(SelfPlay { start: start()?, level, seed }));
        let runs = runs.collect::<Result<Vec<_>, Failure>>()?;
        if runs[0].start.outcome().is_some() {
            return Err(Failure::Failed("the game is over in this position".into()));
        }
        let (games, began) = (self.games.unwrap_or(USUAL_GAMES), Instant::now());
        let is_past = |time| self.games.is_none() && began.elapsed() >= time;
        let (bar, next) = (progress_bar(games, "Playing".into()), AtomicU64::new(0));
        let play = |run: &SelfPlay| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let due = numbers.take_while(|&number| number < games && !is_past(TIME_TO_BEGIN));
            let played = due.filter_map(|number| run.play(number, &|| is_past(TIME_TO_FINISH)));
            played.inspect(|_| bar.inc(1)).collect::<Vec<_>>()
        };
        let played: Vec<_> = thread::scope(|scope| {
            let workers: Vec<_> = runs.iter().map(|run| scope.spawn(move || play(run))).collect();
            let finished = workers.into_iter().map(|worker| worker.join());
            finished
                .flat_map(|games| games.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        });
        bar.finish_and_clear();
        runs[0].judge(&played, &|| false).ok_or_else(|| {
            Failure::Failed(
                "no game ended in time: give a lower --level, or --games to wait for".into(),
            )
        })
    }
}

pub fn as_json(balance: &Balance) -> String {
    let Balance { games, level, white_score, draws, median_length, length_interval, .. } = balance;
    let forced_win =
        balance.forced_win.map(|(side, turns)| serde_json::json!({ "side": side, "turns": turns }));
    let json = serde_json::json!({
        "games": games,
        "level": level,
        "white_score": white_score.mean,
        "white_score_interval": [white_score.low, white_score.high],
        "draws": draws.mean,
        "draws_interval": [draws.low, draws.high],
        "median_length": median_length,
        "median_length_interval": length_interval,
        "cut_off": balance.cut_off,
        "forced_win": forced_win,
    });
    json.to_string()
}
