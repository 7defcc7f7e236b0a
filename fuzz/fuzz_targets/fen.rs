//! Any text as a FEN in every game: a position that is accepted can be played from, and written.
#![no_main]

use doublepost::internals::notation::{hash_of_fen, read_fen, write_fen};
use doublepost::internals::rules::{RuleSet, perft};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let hash = hash_of_fen(text).ok();
    let fairy = "imaginary white=rookies black=clobberers doublebarrel scorpions".parse().unwrap();
    for rules in RuleSet::games().chain([fairy]) {
        let Ok(game) = read_fen(&rules, text) else { continue };
        assert_eq!(Some(game.position_hash()), hash);
        let written = write_fen(&game);
        assert_eq!(read_fen(&rules, &written).map(|again| write_fen(&again)).ok(), Some(written));
        // A full bank, or a late series, allows more turns than can be counted.
        if game.outcome().is_none() && !text.contains("bank") && game.state().series() < Some(3) {
            perft(game.state(), 1);
        }
    }
});
