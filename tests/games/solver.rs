//! The solver, against listed wins and against brute force.

use std::collections::BTreeSet;

use doublepost::internals::engine::{Solutions, Solver};
use doublepost::internals::notation::{read_fen, write_fen};
use doublepost::internals::rules::{Color, Game, RuleSet, State, Step, Turn};

use crate::random::{all_turns, describe, listable_games};
use crate::support::{game, rules};

fn solve(game: &Game, turns: u16, nodes: u64) -> Solutions {
    Solver::new(game, nodes, &|| false).solve(turns, usize::MAX, &|_, _| ())
}

/// Its FEN, with two moves that can be undone in one order.
fn position(game: &Game) -> String {
    let fen = write_fen(game);
    let Some((board, undo)) = fen.split_once(" undo=") else { return fen };
    format!("{board} undo={}", Vec::from_iter(BTreeSet::from_iter(undo.split(','))).join(","))
}

/// The positions after all solutions.
fn solved(game: &Game, turns: u16) -> BTreeSet<String> {
    let Solutions { found, is_complete } = solve(game, turns, 5_000_000);
    assert!(is_complete, "{}", describe(game));
    found.iter().map(|solution| position(&game.after(&solution.turn))).collect()
}

/// Whether some way to finish the turn leads to a game that passes the test.
fn some_turn(game: &Game, state: &State, steps: &[Step], test: &dyn Fn(&Game) -> bool) -> bool {
    let goes_on = |step| some_turn(game, &state.after(step), &[steps, &[step]].concat(), test);
    state.may_end() && test(&game.after(&Turn::new(steps)))
        || state.open_parts().into_iter().flat_map(|part| state.steps(part)).any(goes_on)
}

fn wins(game: &Game, player: Color, turns: u16) -> bool {
    let some = |test: &dyn Fn(&Game) -> bool| some_turn(game, game.state(), &[], test);
    match game.outcome() {
        Some(outcome) => outcome.winner == Some(player),
        None if game.actor() == player => turns > 0 && some(&|next| wins(next, player, turns - 1)),
        None => !some(&|next| !wins(next, player, turns)),
    }
}

/// A cornered king, a pawn of each side, and a piece or two against it.
fn ending(rules: &RuleSet, rng: &mut fastrand::Rng) -> Option<Game> {
    let mut ranks = [['1'; 8]; 8];
    ranks[0][rng.usize(..2)] = 'k';
    ranks[2][rng.usize(..4)] = 'K';
    for man in ['p', 'P', ['R', 'N', 'P'][rng.usize(..3)]] {
        ranks[rng.usize(1..7)][rng.usize(..8)] = man;
    }
    let runs = |rank: [char; 8]| {
        let squeeze = |text: String, run: usize| text.replace(&"1".repeat(run), &run.to_string());
        (2..=8).rev().fold(String::from_iter(rank), squeeze)
    };
    let fen = format!("{} w - - 0 2", ranks.map(runs).join("/"));
    read_fen(rules, &fen).ok().filter(|game| game.outcome().is_none())
}

fn agrees_with_brute_force(
    games: impl Iterator<Item = RuleSet>,
    endings: usize,
    turns_in: impl Fn(&Game) -> u16,
) {
    let (mut rng, mut with_solutions) = (fastrand::Rng::with_seed(27), 0);
    for rules in games {
        for game in std::iter::repeat_with(|| ending(&rules, &mut rng)).flatten().take(endings) {
            let turns = turns_in(&game);
            let each = all_turns(game.state()).into_iter().map(|turn| game.after(&turn));
            let winning = each.filter(|next| wins(next, game.actor(), turns - 1));
            let expected: BTreeSet<_> = winning.map(|next| position(&next)).collect();
            assert_eq!(solved(&game, turns), expected, "{} in {turns}", describe(&game));
            with_solutions += usize::from(!expected.is_empty());
        }
    }
    assert!(with_solutions >= 2 * endings, "{with_solutions}");
}

#[test]
fn it_agrees_with_brute_force() {
    let is_small = |game: &Game| all_turns(game.state()).len() < 30;
    agrees_with_brute_force(listable_games(), 1, |game| if is_small(game) { 2 } else { 1 });
}

#[test]
#[ignore = "is slow without optimisation"]
fn it_agrees_with_brute_force_in_deeper_problems() {
    let games = RuleSet::games().chain([rules("progressive italian")]);
    agrees_with_brute_force(games, 6, |game| match all_turns(game.state()).len() {
        _ if game.state().series().is_some() => 1,
        ..12 => 3,
        12..300 => 2,
        _ => 1,
    });
}

#[test]
#[ignore = "is slow without optimisation"]
fn it_lists_just_the_known_wins() {
    for line in include_str!("data/wins.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let game = game(case["rules"].as_str().unwrap(), case["score"].as_str().unwrap());
        let found = solved(&game, case["wins_in"].as_u64().unwrap() as u16);
        let fens: Vec<String> = serde_json::from_value(case["fens"].clone()).unwrap();
        let listed: BTreeSet<_> =
            fens.iter().map(|fen| position(&read_fen(game.rules(), fen).unwrap())).collect();
        // The list leaves out the wins by a naming that checks the pusher.
        let may_have_more = game.rules().name() == "avalanche";
        assert!(found == listed || may_have_more && found.is_superset(&listed), "{line}");
    }
}

#[test]
fn a_draw_by_count_or_repetition_comes_before_a_mate() {
    let with_count = |count| game(&format!("chess @ k7/8/2K5/8/8/8/8/7R w - - {count} 99"), "");
    assert_eq!((solved(&with_count(147), 2).len(), solved(&with_count(148), 2).len()), (2, 0));
    let repeated = |times| {
        let score = "Ka7 Kc6 Ka8 Kc7 ".repeat(times) + "Ka7 Kc6 Ka8";
        solved(&game("chess @ k7/2K5/8/8/8/8/8/7R b - - 0 9", &score), 2).len()
    };
    assert_eq!((repeated(2), repeated(3)), (2, 1));
}

#[test]
fn a_turn_of_any_length_ends_within_the_budget() {
    let endless = game("move-and-a-half @ 4k3/8/8/8/8/8/8/4K1N1 w - - 0 9 banks=9999,0", "");
    let long = game("progressive italian @ r3k3/8/8/8/8/8/8/4K2R w - - 0 9999", "");
    assert!(solve(&endless, 50, 3_000).found.is_empty());
    assert!(!solve(&long, 50, 3_000).is_complete);
}
