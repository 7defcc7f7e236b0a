//! The values in `data`, which a separate, slow referee made.

use std::ops::RangeBounds;

use doublepost::internals::notation::{self, Language, TurnSource};
use doublepost::internals::rules::{Game, perft};
use serde::Deserialize;

use crate::random::describe;
use crate::support::{game, mailed, placement, result, rules};

#[derive(Deserialize)]
struct RandomGame {
    rules: String,
    turns: Vec<String>,
    legal_turns: Vec<Option<u64>>,
    refused: Vec<Refused>,
    placement: String,
    result: String,
}

#[derive(Deserialize)]
struct Refused {
    after: usize,
    turn: String,
}

#[derive(Deserialize)]
struct PrintedScore {
    rules: String,
    language: String,
    score: String,
    placement: String,
    result: String,
    turns: usize,
}

/// Each random game, and the same as we play it.
fn random_games() -> Vec<(RandomGame, Game)> {
    let replay = |line| {
        let record: RandomGame = serde_json::from_str(line).unwrap();
        let mut game = Game::new(&rules(&record.rules));
        for text in &record.turns {
            let turn = notation::read_turn(&game, text, Language::En, TurnSource::Score);
            game.play(&turn.unwrap_or_else(|error| panic!("{}: {error}", describe(&game))));
        }
        (record, game)
    };
    let files = [include_str!("data/games.jsonl"), include_str!("data/invented.jsonl")];
    let games: Vec<_> = files.into_iter().flat_map(str::lines).map(replay).collect();
    assert_eq!(games.len(), 188 + 41);
    games
}

/// A count takes as long as it is large, so the large ones wait for an optimised build.
const QUICK_PERFT: u64 = 100_000;
const QUICK_TURNS: u64 = 500;

#[test]
fn perft_counts_agree() {
    check_perft(..QUICK_PERFT);
}

#[test]
#[ignore = "takes most of a minute without optimisation"]
fn large_perft_counts_agree() {
    check_perft(QUICK_PERFT..);
    check_turns_in_random_games(QUICK_TURNS..);
}

fn check_perft(counts: impl RangeBounds<u64>) {
    let rows: Vec<_> = include_str!("data/perft.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 120);
    for row in rows {
        let [name, fen, depth, count] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let start = if fen == "start" { name.into() } else { format!("{name} @ {fen}") };
        let count: u64 = count.parse().unwrap();
        if counts.contains(&count) {
            assert_eq!(perft(game(&start, "").state(), depth.parse().unwrap()), count, "{row}");
        }
    }
}

#[test]
fn random_games_end_on_the_same_board_with_the_same_result() {
    for (record, game) in random_games() {
        assert_eq!(placement(&game), record.placement);
        assert_eq!(result(&game), record.result, "{}", describe(&game));
        assert_eq!(crate::support::game(&record.rules, &record.turns.join(" ")), game);
    }
}

#[test]
#[ignore = "is slow without optimisation"]
fn random_games_have_as_many_legal_turns_as_the_referee_counts() {
    check_turns_in_random_games(..QUICK_TURNS);
}

fn check_turns_in_random_games(counts: impl RangeBounds<u64>) {
    for (record, game) in random_games() {
        let states = game.played().map(|(state, _)| state).chain([game.state()]);
        for (state, expected) in states.zip(record.legal_turns) {
            if let Some(expected) = expected.filter(|count| counts.contains(count)) {
                assert_eq!(perft(state, 1), expected, "{}", describe(&state.clone().into()));
            }
        }
    }
}

#[test]
fn turns_that_the_referee_refuses_are_refused() {
    for (record, game) in random_games() {
        for Refused { after, turn } in record.refused {
            let then = game.rewound(after);
            assert!(mailed(&then, &turn).is_err(), "{turn} in {}", describe(&then));
            assert!(notation::read_turn(&then, &turn, Language::En, TurnSource::Score).is_err());
        }
    }
}

#[test]
fn printed_scores_are_read_as_they_stand() {
    for line in include_str!("data/scores.jsonl").lines() {
        let printed: PrintedScore = serde_json::from_str(line).unwrap();
        let mut game = Game::new(&rules(&printed.rules));
        notation::play_score(&mut game, &printed.score, printed.language.parse().unwrap()).unwrap();
        assert_eq!(placement(&game), printed.placement);
        assert_eq!((result(&game), game.turns().len()), (&*printed.result, printed.turns));
    }
}
