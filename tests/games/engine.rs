//! The house player's search.

use crate::random::{describe, starts};
use crate::support::game;
use doublepost::internals::engine::{Effort, Experience, Score, think};
use doublepost::internals::model::Level;
use doublepost::internals::notation::{self, Language};
use doublepost::internals::rules::{Color, Game, RuleSet, Turn};

#[track_caller]
fn assert_legal(game: &Game, turn: &Turn) {
    let mut state = game.state().clone();
    for &step in turn.steps() {
        let is_open = state.open_parts().contains(&step.part());
        let is_legal = state.candidates(step.part()).contains(&step) && state.check(step).is_ok();
        assert!(is_open && is_legal, "{step:?} in {}", describe(game));
        state.take(step);
    }
    assert!(state.may_end(), "{turn:?} is no whole turn in {}", describe(game));
}

/// The turn that it finds, and its score.
fn best(start: &str, score: &str) -> (String, Score) {
    let game = game(start, score);
    let thought = think(&game, &Effort::nodes(8_000)).unwrap();
    assert_legal(&game, &thought.turn);
    (notation::write_turn(&game, &thought.turn, Language::En), thought.score)
}

#[test]
#[ignore = "is slow without optimisation"]
fn it_plays_legally_to_the_end_of_every_game_on_any_budget() {
    // Each game has five starts in a row, so this meets every game, with changing armies.
    play_to_the_end(starts().step_by(4));
}

#[test]
#[ignore = "is slow without optimisation"]
fn it_plays_legally_to_the_end_of_every_game_with_every_army() {
    play_to_the_end(starts());
}

fn play_to_the_end(games: impl Iterator<Item = Game>) {
    let mut rng = fastrand::Rng::with_seed(16);
    for mut game in games {
        // One side thinks and the other hardly does, so that games are short.
        let budgets = [[0, 1, 7, 20], [60, 60, 100, 200]];
        let strong = rng.usize(..2);
        while game.outcome().is_none() && game.state().series() < Some(20) {
            let nodes = budgets[game.actor() as usize ^ strong][rng.usize(..4)];
            let thought = think(&game, &Effort::nodes(nodes).seeded(rng.u64(..))).unwrap();
            assert!(thought.nodes <= nodes);
            assert_legal(&game, &thought.turn);
            game.play(&thought.turn);
            assert!(game.turns().len() < 3_000, "no end to {}", describe(&game));
        }
        assert_eq!(think(&game, &Effort::nodes(100)).is_none(), game.outcome().is_some());
    }
}

#[test]
#[ignore = "takes minutes without optimisation"]
fn it_finds_each_forced_win() {
    for line in include_str!("data/wins.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let mut game = game(case["rules"].as_str().unwrap(), case["score"].as_str().unwrap());
        let (actor, thought) = (game.actor(), think(&game, &Effort::nodes(500_000)).unwrap());
        game.play(&thought.turn);
        if let Some(outcome) = game.outcome() {
            // One case lists only slower wins than naming a knight that checks the pusher.
            assert_eq!((thought.score, outcome.winner), (Score::WinsIn(1), Some(actor)));
            continue;
        }
        assert_eq!(
            thought.score,
            Score::WinsIn(case["wins_in"].as_u64().unwrap() as u16),
            "{line}"
        );
        assert!(case["fens"].as_array().unwrap().contains(&notation::write_fen(&game).into()));
    }
}

#[test]
fn a_bank_that_pays_for_any_number_of_moves_gives_a_legal_turn() {
    for bank in [125, 9_999] {
        let fen =
            format!("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 9 banks={bank},0");
        best(&format!("move-and-a-half @ {fen}"), "");
    }
}

#[test]
fn with_two_moves_it_takes_a_guarded_knight_and_gets_away() {
    let (turn, _) = best("bennekom @ 6k1/5ppp/4p3/3n4/8/8/5PPP/3R2K1 w - - 0 9", "");
    assert!(turn.starts_with("Rxd5,"), "{turn}");
}

#[test]
fn with_two_moves_it_mates_from_a_guarded_square_next_to_the_king() {
    let score = "1. f4 h5 2. Nf3 Nc6,d6 3. Kf2,d3 Be6 4. a4 g5 5. h4,c3 f6,a6 6. Ne5 Bf5,b5";
    assert_eq!(best("move-and-a-half", score).1, Score::WinsIn(1));
}

#[test]
fn under_a_veto_one_mate_is_no_win_and_two_are() {
    let (one, two) = ("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9", "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 9");
    for (rules, turns) in [("refusal", 2), ("compromise", 1)] {
        assert!(matches!(best(&format!("{rules} @ {one}"), "").1, Score::Centipawns(_)));
        assert_eq!(best(&format!("{rules} @ {two}"), "").1, Score::WinsIn(turns));
    }
}

#[test]
fn it_refuses_the_loss_of_its_queen_and_picks_the_harmless_move() {
    let position = "3q2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 9";
    assert_eq!(best(&format!("refusal @ {position}"), "Rxd8").0, "refuse");
    let mut offered = game(&format!("compromise @ {position}"), "");
    offered.play(&crate::support::mailed(&offered, "Rxd8 or h3").unwrap());
    let turn = think(&offered, &Effort::nodes(3_000)).unwrap().turn;
    assert!(notation::write_turn(&offered, &turn, Language::En).starts_with("pick h3"));
}

#[test]
fn it_escapes_a_mate_by_a_lie_even_without_a_budget() {
    let mated = game("liars", "f3 e5 g4 Qh4");
    for nodes in [0, 5_000] {
        assert_legal(&mated, &think(&mated, &Effort::nodes(nodes)).unwrap().turn);
    }
}

#[test]
fn a_full_bank_is_searched_without_listing_its_turns() {
    let mut rich = game("move-and-a-half", "");
    for _ in 0..12 {
        notation::play_score(&mut rich, "Nf3 Nf6 Ng1 Ng8", Language::En).unwrap();
    }
    let thought = think(&rich, &Effort::nodes(20_000)).unwrap();
    assert_legal(&rich, &thought.turn);
    assert!(thought.score.capped(1_000) > 100, "{thought:?}");
}

#[test]
fn it_mates_with_a_full_bank_and_guards_against_one() {
    let opening = "move-and-a-half @ rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    let rich = game(&format!("{opening} w KQkq - 0 9 banks=3.5,0"), "");
    assert_eq!(think(&rich, &Effort::nodes(40_000)).unwrap().score, Score::WinsIn(1));
    let mut poor = game(&format!("{opening} b KQkq - 0 9 banks=2.5,0.5"), "");
    poor.play(&think(&poor, &Effort::nodes(60_000)).unwrap().turn);
    assert_ne!(think(&poor, &Effort::nodes(40_000)).unwrap().score, Score::WinsIn(1));
}

#[test]
fn a_queen_down_it_repeats_and_counts_on_the_fifty_turns() {
    let start = "chess @ 6k1/q4ppp/8/8/8/8/5PPP/1N4K1 w - - 0 9";
    assert_eq!(best(start, "Nc3 Qb8 Nb1 Qa7 Nc3 Qb8"), ("Nb1".into(), Score::Centipawns(0)));
    assert_eq!(best("chess @ 7k/q7/8/8/8/8/8/1K6 w - - 97 90", "").1, Score::Centipawns(0));
}

#[test]
#[ignore = "is slow without optimisation"]
fn what_it_keeps_from_turn_to_turn_leaves_its_turns_legal() {
    for rules in RuleSet::games() {
        let (mut game, mut experience) = (Game::new(&rules), Experience::for_nodes(5_000));
        while let Some(thought) = experience.think(&game, &Effort::nodes(300))
            && game.turns().len() < 40
        {
            assert_legal(&game, &thought.turn);
            game.play(&thought.turn);
        }
    }
}

#[test]
fn it_mates_a_lone_king_with_a_rook() {
    let mut game = game("chess @ 8/8/8/4k3/8/8/8/R3K3 w - - 0 9", "");
    while let Some(thought) = think(&game, &Effort::nodes(3_000)) {
        game.play(&thought.turn);
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn far_behind_it_still_sees_a_quiet_move_that_mates() {
    let attack =
        game("chess @ r3qrk1/pp2pbb1/2p3p1/P3P3/2pnNP1N/n6Q/1P2B1P1/2B1K2R w K - 0 23", "");
    let thought = think(&attack, &Effort::nodes(50_000)).unwrap();
    assert!(matches!(thought.score, Score::WinsIn(_)), "{thought:?}");
}

#[test]
fn the_seed_varies_the_turn_and_nothing_else_does() {
    let start = game("chess", "");
    let turn = |seed| think(&start, &Effort::level(Level::USUAL).seeded(seed)).unwrap();
    assert_eq!(turn(1), turn(1));
    assert!((2..8).any(|seed| turn(seed).turn != turn(1).turn));
}

/// Any build on any machine must give these. They change with the search and the weights.
#[test]
fn a_budget_and_a_seed_give_the_same_answer_everywhere() {
    let answer = |rules: RuleSet| {
        let game = Game::new(&rules);
        let thought = think(&game, &Effort::nodes(1_500).seeded(1)).unwrap();
        let turn = notation::write_turn(&game, &thought.turn, Language::En);
        format!("{rules}: {turn}, {:?}\n", thought.score)
    };
    insta::assert_snapshot!(RuleSet::games().map(answer).collect::<String>());
}
