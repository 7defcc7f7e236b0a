//! Random pieces against Fairy-Stockfish, through its Python module.

use std::io::Write;
use std::process::{Command, Stdio};

use doublepost::internals::notation;
use doublepost::internals::rules::{Betza, Game, Manner, Part, Power, RuleSet};
use fastrand::Rng;
use serde_json::json;

use crate::random::{random_betza, random_turn};

/// Reads a definition and positions, and prints the legal moves of each.
const SCRIPT: &str = "
import json, sys, pyffish
ini, positions = json.load(sys.stdin)
pyffish.load_variant_config(ini)
print(json.dumps([sorted(pyffish.legal_moves('trial', fen, [])) for fen in positions]))
";

fn their_moves(betza: &str, positions: &[String]) -> Vec<Vec<String>> {
    let ini = format!(
        "[trial:chess]\ncustomPiece1 = j:{betza}\npromotionPieceTypes = qrbnj\ncastling = false\n"
    );
    let python = std::env::var("DOUBLEPOST_PYTHON").expect("DOUBLEPOST_PYTHON");
    let mut command = Command::new(python);
    let mut child =
        command.args(["-c", SCRIPT]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(json!([ini, positions]).to_string().as_bytes()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs a Python with pyffish, which DOUBLEPOST_PYTHON names"]
fn random_pieces_move_as_in_fairy_stockfish() {
    let (mut rng, mut compared, mut faults) = (Rng::with_seed(26), 0, Vec::new());
    while compared < 60 {
        let betza = random_betza(&mut rng);
        // No king starts on the e-file, so nobody castles.
        let text = format!("chess piece=J:{betza} white=RJBKQJNR black=JNBKQBJR");
        let Some(rules) = text.parse::<RuleSet>().ok().filter(|_| is_known_to_them(&betza)) else {
            continue;
        };
        let (mut game, mut positions, mut ours) = (Game::new(&rules), Vec::new(), Vec::new());
        while game.outcome().is_none() && game.turns().len() < 60 {
            let steps = game.state().steps(Part::Move);
            let mut moves: Vec<_> =
                steps.map(|step| notation::encode_step(step).to_lowercase()).collect();
            moves.sort();
            ours.push(moves);
            positions.push(notation::write_fen(&game));
            game.play(&random_turn(game.state(), &mut rng));
        }
        let theirs = their_moves(&betza, &positions);
        assert_eq!(theirs.len(), ours.len());
        if let Some(at) = (0..ours.len()).find(|&at| ours[at] != theirs[at]) {
            let only = |one: &[String], other: &[String]| {
                Vec::from_iter(one.iter().filter(|mv| !other.contains(mv)).cloned())
            };
            let (we, they) = (only(&ours[at], &theirs[at]), only(&theirs[at], &ours[at]));
            faults.push(format!(
                "{betza} @ {}: only we have {we:?}, only they {they:?}",
                positions[at]
            ));
        }
        compared += 1;
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Fairy-Stockfish has riders only for the steps and the knight. It also mixes up the squares of a
/// hop with those of the piece's other rides and lame leaps: its `Q2pR` goes as far as a rook.
fn is_known_to_them(text: &str) -> bool {
    let betza: Betza = text.parse().unwrap();
    let can_be_blocked =
        betza.terms().iter().filter(|term| term.range > 1 || term.manner == Manner::Lame);
    let is_mixed = can_be_blocked.count() > 1 && betza.terms().iter().any(Power::hops);
    !is_mixed && !["CC", "DD", "AA"].iter().any(|rider| text.contains(rider))
}
