//! What the house's games against itself say about a rule set.

use serde::Serialize;

use super::effort::Effort;
use super::score::Score;
use super::think::think;
use crate::rules::{Color, Game, StartNumber, State, stir};

/// A game that has not ended by then counts as a draw.
const MOST_MOVES: u32 = 200;
/// The high levels would play one game over and over. So all misjudge their first moves a little.
const VARIED_MOVES: u32 = 4;
const VARIETY: i32 = 30;
const NODES_FOR_A_FORCED_WIN: u64 = 400_000;
/// Intervals hold 95 times in 100.
const Z: f64 = 1.96;

/// A run of games. The same values give the same games, on any machine and in any order.
#[derive(Clone)]
pub struct SelfPlay {
    pub start: Game,
    pub level: u8,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct SelfPlayed {
    winner: Option<Color>,
    /// In turns of one player.
    length: usize,
    is_cut_off: bool,
    pub nodes: u64,
}

/// A number from 0 to 1, and its interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Share {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "phrases/balance", rename = "report")]
pub struct Balance {
    pub games: usize,
    pub level: u8,
    pub white_score: Share,
    /// The side that the whole interval favours.
    pub favoured: Option<Color>,
    pub draws: Share,
    pub median_length: usize,
    pub length_interval: [usize; 2],
    /// How many of the draws only reached the most moves.
    pub cut_off: usize,
    /// The side that wins whatever the other does, and in how many turns.
    pub forced_win: Option<(Color, u16)>,
}

/// Each draw that can be claimed is.
pub fn is_played_out(game: &Game) -> bool {
    game.outcome().is_some() || game.claimable_draw().is_some() || is_too_long(game)
}

fn is_too_long(game: &Game) -> bool {
    moves_played(game) >= MOST_MOVES
}

fn moves_played(game: &Game) -> u32 {
    game.move_number().saturating_sub(game.start().move_number().into())
}

impl SelfPlay {
    /// Plays the game of this number, unless it must stop first.
    pub fn play(&self, number: u64, must_stop: &dyn Fn() -> bool) -> Option<SelfPlayed> {
        let (seed, rules) = (stir(self.seed, stir(1, number)), self.start.rules());
        let mut game =
            match rules.pieces().is_shuffled && *self.start.state() == State::start(rules) {
                true => State::shuffled(rules, StartNumber::by_lot(seed)).into(),
                false => self.start.clone(),
            };
        let mut nodes = 0;
        while !is_played_out(&game) {
            let mut effort = Effort::level(self.level).seeded(seed).until(must_stop);
            if moves_played(&game) < VARIED_MOVES {
                effort.noise = effort.noise.max(VARIETY);
            }
            let thought = think(&game, &effort).filter(|_| !must_stop())?;
            nodes += thought.nodes;
            game.play(&thought.turn);
        }
        let plies = game.state().position().ply() - game.start().position().ply();
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let is_cut_off = game.outcome().is_none() && is_too_long(&game);
        Some(SelfPlayed { winner, length: plies.div_ceil(2), is_cut_off, nodes })
    }

    /// What some games say, and a search of the first position. `None` without a game.
    pub fn judge(&self, played: &[SelfPlayed], must_stop: &dyn Fn() -> bool) -> Option<Balance> {
        let mut lengths: Vec<usize> = played.iter().map(|game| game.length).collect();
        lengths.sort_unstable();
        let (games, last) = (played.len(), played.len().checked_sub(1)?);
        let count = |winner| played.iter().filter(|game| game.winner == winner).count() as f64;
        let white_score = Share::of(count(Some(Color::White)) + count(None) / 2.0, games);
        // How many games are shorter than the true median is a matter of tossing coins.
        let spread = (Z * (games as f64).sqrt() / 2.0).ceil() as usize;
        Some(Balance {
            games,
            level: self.level,
            white_score,
            favoured: (white_score.low > 0.5)
                .then_some(Color::White)
                .or((white_score.high < 0.5).then_some(Color::Black)),
            draws: Share::of(count(None), games),
            median_length: lengths[games / 2],
            length_interval: [(games / 2).saturating_sub(spread), last.min(games / 2 + spread)]
                .map(|at| lengths[at]),
            cut_off: played.iter().filter(|game| game.is_cut_off).count(),
            forced_win: self.forced_win(must_stop),
        })
    }

    fn forced_win(&self, must_stop: &dyn Fn() -> bool) -> Option<(Color, u16)> {
        match think(&self.start, &Effort::nodes(NODES_FOR_A_FORCED_WIN).until(must_stop))?.score {
            Score::WinsIn(turns) => Some((self.start.actor(), turns)),
            Score::LosesIn(turns) => Some((!self.start.actor(), turns)),
            Score::Centipawns(_) => None,
        }
    }
}

impl Share {
    /// With Wilson's interval, which holds near 0 and 1 too. Half points make it a little wide.
    pub fn of(points: f64, games: usize) -> Share {
        let (mean, slack) = (points / games as f64, Z * Z / games as f64);
        let middle = (mean + slack / 2.0) / (1.0 + slack);
        let half = (slack * mean * (1.0 - mean) + slack * slack / 4.0).sqrt() / (1.0 + slack);
        Share {
            mean,
            low: (middle - half).clamp(0.0, mean),
            high: (middle + half).clamp(mean, 1.0),
        }
    }
}
