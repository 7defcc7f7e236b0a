//! Progressive Chess, by the Scottish and the Italian rules.

use doublepost::internals::engine::{Effort, Score, think};
use doublepost::internals::notation::{self, TurnErrorKind};
use doublepost::internals::rules::{Color, Reason, perft};

use crate::support::{assert_refused, game, read, result};

#[test]
fn a_check_ends_the_turn_and_the_next_has_its_usual_length() {
    let checked = game("progressive", "1. e4 e5,d5 2. Bb5+");
    assert_refused(&checked, "c6,cxb5,a6", TurnErrorKind::Unfinished, "has 4 moves");
    assert_refused(&checked, "c6,cxb5,a6,a5,a4", TurnErrorKind::Illegal, "only 4 moves");
    assert_refused(&checked.rewound(2), "Bb5,a3", TurnErrorKind::Illegal, "ends the turn");
}

#[test]
fn only_the_first_move_takes_en_passant() {
    let open = game("progressive @ 4k3/2p1p3/8/1P3P2/8/8/8/4K3 b - - 0 1", "c5,e5");
    assert_eq!(read(&open, "fxe6,Kd1,Kc1"), "fxe6,Kd1,Kc1");
    assert_refused(&open, "fxe6,bxc6,Kd1", TurnErrorKind::Illegal, "no en passant on c6");
}

#[test]
fn running_out_of_moves_in_a_turn_draws_also_after_a_fen() {
    let stuck = game("progressive @ 7k/5Q2/8/p7/8/P7/8/K7 b - - 0 2", "a4");
    assert_eq!(stuck.outcome().map(|it| (it.winner, it.reason)), Some((None, Reason::Stalemate)));
    let copy = game(&format!("progressive @ {}", notation::write_fen(&stuck)), "");
    assert_eq!((result(&copy), perft(copy.state(), 1)), ("1/2-1/2", 0));
}

#[test]
fn by_the_italian_rules_an_answer_that_checks_too_early_is_no_answer() {
    // Only Qxc7 answers the knight, and it checks from there.
    let mate = "kq6/p1N5/P7/8/8/8/2K5/8 b - - 0 3";
    assert_eq!(result(&game(&format!("progressive @ {mate}"), "")), "*");
    assert_eq!(result(&game(&format!("progressive italian @ {mate}"), "")), "1-0");
}

#[test]
fn by_the_italian_rules_a_knight_can_win_against_a_queen() {
    let position = "1q5k/8/8/3N4/8/8/2K5/8 w - - 0 3";
    assert!(!game(&format!("progressive @ {position}"), "").can_win(Color::White));
    assert!(game(&format!("progressive italian @ {position}"), "").can_win(Color::White));
}

#[test]
fn ten_quiet_turns_can_be_claimed_and_no_position_repeats() {
    let quiet =
        |count| game(&format!("progressive @ r3k3/8/8/8/8/8/8/4K2R w - - {count} 1"), "Rh2");
    assert_eq!(
        (quiet(8).claimable_draw(), quiet(9).claimable_draw()),
        (None, Some(Reason::TenTurns))
    );
    let [early, late] = [2, 3]
        .map(|number| game(&format!("progressive @ r3k3/8/8/8/8/8/8/4K2R w - - 0 {number}"), ""));
    assert_ne!(early.state().position_fingerprint(), late.state().position_fingerprint());
}

#[test]
fn the_house_mates_when_it_can_and_guards_against_a_mate() {
    let thought = think(&game("progressive", "1. e4 a6,a5"), &Effort::nodes(6_000)).unwrap();
    assert_eq!(thought.score, Score::WinsIn(1));
    let mut opened = game("progressive", "1. e4");
    opened.play(&think(&opened, &Effort::nodes(60_000)).unwrap().turn);
    assert_eq!(opened.winning_turn(), None);
}

#[test]
fn the_longest_turn_is_found_and_read_back() {
    let late = game("progressive italian @ r3k3/8/8/8/8/8/8/4K2R w - - 0 9999", "");
    let turn = think(&late, &Effort::nodes(100)).unwrap().turn;
    let text = notation::write_turn(&late, &turn, Default::default());
    assert_eq!((turn.steps().len(), read(&late, &text)), (256, text));
}

#[test]
#[ignore = "needs the folder of other people's data that DOUBLEPOST_CORPUS names"]
fn the_house_finds_each_published_mate() {
    let folder = std::env::var("DOUBLEPOST_CORPUS").expect("DOUBLEPOST_CORPUS");
    let table = std::fs::read_to_string(format!("{folder}/rules/progressive-mates.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert!(!rows.is_empty());
    for (fen, moves) in rows {
        let bank = moves.parse::<f32>().unwrap() - 1.5;
        let saved = format!("move-and-a-half @ {fen} banks={bank},{bank}");
        for start in [format!("progressive italian @ {fen}"), saved] {
            let mut game = game(&start, "");
            let actor = game.actor();
            game.play(&think(&game, &Effort::nodes(3_000_000)).unwrap().turn);
            assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(actor), "{start}");
        }
    }
}
