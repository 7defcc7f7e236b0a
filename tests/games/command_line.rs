//! `doublepost replay`, `perft`, `think` and `solve`.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_doublepost"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn replay_gives_the_fen_the_result_and_the_turns_as_json() {
    let (status, output, _) =
        run(&["replay", "two-fisted", "--json", "--language", "de"], b"1. e4 f5,g5 2. Dh5 0-1");
    let fen = "rnbqkbnr/ppppp2p/8/5ppQ/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2";
    let expected = serde_json::json!({ "fen": fen, "result": "1-0", "turns": 3 });
    assert_eq!((status, serde_json::from_str(&output).ok()), (0, Some(expected)));
}

#[test]
fn a_long_score_is_never_broken_inside_a_turn() {
    let score = b"e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Be3 Be6 h3 Qd7 O-O O-O-O";
    let (_, output, _) = run(&["replay", "chess"], score);
    assert!(output.contains("6. h3 Qd7 7. O-O\nO-O-O\n"), "{output}");
}

#[test]
fn an_empty_score_is_the_starting_position() {
    let (status, output, _) = run(&["replay", "chess", "--fen", "7k/8/8/8/8/8/8/R6K b"], b"");
    assert!(
        status == 0 && output.contains("1 | R  .") && output.contains("Black to play."),
        "{output}"
    );
}

#[test]
fn a_score_reads_alike_in_any_encoding() {
    let clean = run(&["replay", "chess"], b"1. e4 e5\n2. Nf3\n");
    let utf16: Vec<u8> =
        "\u{feff}1. e4 e5 2. Nf3".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in
        [&b"\xef\xbb\xbf1. e4 e5\r\n\r\n2. NF3\r\n"[..], b"1.\xa0e2\x96e4 e5 2. Nf3", &utf16]
    {
        assert_eq!(run(&["replay", "chess"], bytes), clean);
    }
}

#[test]
fn a_bad_score_fails_with_its_line_and_cause() {
    let (status, output, error) = run(&["replay", "bennekom"], b"1. e4\nNf6,e5\n");
    assert_eq!((status, &*output), (1, ""));
    assert!(
        error.contains("line 2: At Black's move 1:") && error.contains("knight on f6"),
        "{error}"
    );
}

#[test]
fn an_unknown_game_is_a_wrong_call() {
    let (status, _, error) = run(&["perft", "benekom", "1"], b"");
    assert!(status == 2 && error.contains("bennekom"), "{error}");
}

#[test]
fn perft_counts_after_a_score() {
    assert_eq!(run(&["perft", "echo", "1", "--after", "1. e4"], b"").1, "116\n");
    assert_eq!(run(&["perft", "chess", "0"], b"").1, "1\n");
}

#[test]
fn think_gives_a_turn_that_replay_reads_and_the_fen_after_it() {
    let json = |output: String| serde_json::from_str::<serde_json::Value>(&output).unwrap();
    let call = ["think", "bennekom", "--after", "e4", "--nodes", "900", "--seed", "7", "--json"];
    let thought = json(run(&call, b"").1);
    let score = format!("e4 {}", thought["turn"].as_str().unwrap());
    assert_eq!(
        json(run(&["replay", "bennekom", "--json"], score.as_bytes()).1)["fen"],
        thought["fen"]
    );
    assert!(thought["nodes"] == 900 && thought["centipawns"].is_i64(), "{thought}");
    assert_eq!(json(run(&call, b"").1), thought);

    let mate = json(run(&["think", "chess", "--after", "f3 e5 g4", "--json"], b"").1);
    assert!(mate["turn"] == "Qh4#" && mate["wins_in"] == 1, "{mate}");
    assert_eq!(run(&["think", "liars", "--ms", "0"], b"").0, 0);
}

#[test]
fn think_refuses_a_finished_game_and_a_wrong_budget() {
    let (status, _, error) = run(&["think", "chess", "--after", "f3 e5 g4 Qh4"], b"");
    assert!(status == 1 && error.contains("the game is over (0-1)"), "{error}");
    let (status, _, error) = run(&["think", "chess", "--level", "9"], b"");
    assert!(status == 2 && error.contains("the levels are 1 to 8"), "{error}");
    assert_eq!(run(&["think", "chess", "--level", "2", "--ms", "5"], b"").0, 2);
}

#[test]
fn balance_gives_the_same_figures_for_the_same_seed() {
    let start =
        ["balance", "marseillais second=one-pawn,other-wing", "--games", "4", "--level", "1"];
    // White mates in two moves, which ends the search for a forced win at once.
    let fen = ["--fen", "6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 9"];
    let (status, output, _) = run(&[&start[..], &fen, &["--json"]].concat(), b"");
    let found: serde_json::Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &found["games"], &found["white_score"]), (0, &4.into(), &1.0.into()));
    assert_eq!((&found["draws"], &found["median_length"]), (&0.0.into(), &1.into()));
    assert_eq!(run(&[&start[..], &fen, &["--json"]].concat(), b"").1, output);
    let (_, words, _) = run(&[&start[..], &fen].concat(), b"");
    assert!(words.contains("White scored 100% (51 to 100). The game favours White."), "{words}");
    assert!(words.contains("White wins by force, in 1 turn at most."), "{words}");
}

#[test]
fn solve_shows_the_defences_and_says_when_it_is_not_complete() {
    let problem = ["solve", "chess", "--fen", "k7/8/2K5/8/8/8/8/7R w - - 0 9", "--turns", "2"];
    let with = |more: &[&str]| run(&[&problem, more].concat(), b"").1;
    let text = with(&[]);
    assert!(
        text.contains("2 solutions") && text.contains("Kc7 wins in 2\n  if Ka7: then Ra1#"),
        "{text}"
    );
    assert!(with(&["--nodes", "9"]).contains("not complete"));
    let json = |more: &[&str]| {
        let json: serde_json::Value = serde_json::from_str(&with(more)).unwrap();
        (json["solutions"].as_array().unwrap().len(), json["complete"].as_bool().unwrap())
    };
    assert_eq!(json(&["--json"]), (2, true));
    assert_eq!(json(&["--json", "--first"]), (1, false));
    assert_eq!(json(&["--json", "--nodes", "9"]), (0, false));
}

#[test]
fn solve_says_that_move_one_is_a_single_move() {
    let warns = |rules, number| {
        let fen = format!("k7/8/2K5/8/8/8/8/7R w - - 0 {number}");
        run(&["solve", rules, "--fen", &fen, "--turns", "1"], b"").1.contains("a single move")
    };
    assert!(warns("marseillais", 1));
    assert!(!warns("marseillais", 2) && !warns("marseillais unbalanced", 1) && !warns("chess", 1));
}
