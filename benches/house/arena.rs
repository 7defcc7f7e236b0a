//! Players, openings, games and matches.

use std::time::{Duration, Instant};

use crate::statistics::Sample;
use doublepost::internals::engine::{Effort, Experience, Thought, is_played_out, think};
use doublepost::internals::model::Level;
use doublepost::internals::rules::{Color, Game, RuleSet, Turn};

const OPENING_TURNS: usize = 4;

pub trait Player {
    /// `None` if it has no legal turn to give. Such a game does not count.
    fn turn(&mut self, game: &Game, seed: u64) -> Option<Turn>;

    fn new_game(&mut self) {}
}

impl Player for Effort<'_> {
    fn turn(&mut self, game: &Game, seed: u64) -> Option<Turn> {
        think(game, &self.seeded(seed)).map(|thought| thought.turn)
    }
}

/// More nodes than a search visits in this time.
pub fn most_nodes(time: Duration) -> u64 {
    5 * time.as_micros() as u64
}

/// The house at full strength, for a time. Without `experience` it starts afresh, as by mail.
pub fn think_for(
    game: &Game,
    time: Duration,
    seed: u64,
    experience: Option<&mut Experience>,
) -> Thought {
    let start = Instant::now();
    let is_late = || start.elapsed() >= time;
    let effort = Effort::nodes(most_nodes(time)).seeded(seed).until(&is_late);
    let thought = match experience {
        Some(experience) => experience.think(game, &effort),
        None => think(game, &effort),
    };
    thought.expect("the game goes on")
}

/// Four turns as level 2 plays them, after which neither side has lost a pawn's worth by mistake.
pub fn opening(start: &Game, seed: u64) -> Game {
    let lead = |game: &Game| think(game, &Effort::nodes(2_000)).map(|it| it.score.capped(2_000));
    let mut sloppy = Effort::level(Level::try_from(2).expect("a level"));
    // Four turns of a series would often decide the game.
    let turns = if start.state().series().is_some() { 1 } else { OPENING_TURNS };
    let attempt = |attempt| {
        let mut game = start.clone();
        let mut leads = vec![lead(&game)?];
        while game.turns().len() < turns {
            game.play(&sloppy.turn(&game, seed << 8 | attempt)?);
        }
        leads.push(lead(&game)? * if game.actor() == start.actor() { 1 } else { -1 });
        ((leads[1] - leads[0]).abs() < 100 + 10 * attempt as i32).then_some(game)
    };
    (0..256).find_map(attempt).expect("an even opening")
}

/// What White got from a game that is over.
pub fn points(game: &Game) -> f64 {
    match game.outcome().and_then(|outcome| outcome.winner) {
        Some(Color::White) => 1.0,
        Some(Color::Black) => 0.0,
        None => 0.5,
    }
}

/// Plays a game to its end. Each draw that can be claimed is.
pub fn play(mut game: Game, mut players: [&mut dyn Player; 2], seed: u64) -> Option<Game> {
    players.iter_mut().for_each(|player| player.new_game());
    while !is_played_out(&game) {
        game.play(&players[game.actor() as usize].turn(&game, seed)?);
    }
    Some(game)
}

/// The points of `ours` in two games from one opening, with the sides changed.
pub fn play_pair(
    rules: &RuleSet,
    seed: u64,
    ours: &mut dyn Player,
    theirs: &mut dyn Player,
) -> [Option<f64>; 2] {
    let start = opening(&Game::new(rules), seed);
    let as_white = play(start.clone(), [ours, theirs], seed).map(|game| points(&game));
    [as_white, play(start, [theirs, ours], seed).map(|game| 1.0 - points(&game))]
}

/// The points of `ours` in each game. A long match tells how it stands now and then.
pub fn contest(
    rules: &[RuleSet],
    games: u64,
    ours: &mut dyn Player,
    theirs: &mut dyn Player,
) -> Sample {
    let (mut sample, mut told) = (Sample::default(), Instant::now());
    for (pair, rules) in (0..games / 2).zip(rules.iter().cycle()) {
        sample.0.extend(play_pair(rules, pair, ours, theirs).into_iter().flatten());
        if told.elapsed() > Duration::from_secs(30) {
            eprintln!("so far {}", sample.score());
            told = Instant::now();
        }
    }
    sample
}
