//! Any bytes as a PGN file: a game that is read is exported in a form that reads the same.
#![no_main]

use doublepost::internals::notation::pgn::{self, FileOptions, PgnReader, Record, SoundGame};
use doublepost::internals::notation::{Language, write_score};

/// The game without its annotations, and with them.
fn exported(record: Record) -> Option<[String; 2]> {
    let SoundGame { game, mut tags, annotations, .. } = record.play().ok()?;
    pgn::describe_start(&mut tags, &game);
    let score = write_score(&game, Language::default());
    let annotated = annotations.movetext(&game);
    Some([&score, annotated.as_ref().unwrap_or(&score)].map(|score| pgn::write(&tags, score)))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for texts in PgnReader::new(bytes, FileOptions::default()).flatten().filter_map(exported) {
        for text in &texts {
            let records = PgnReader::new(text.as_bytes(), FileOptions::default());
            let again: Vec<_> =
                records.map(|record| Some(exported(record.ok()?)?[0].clone())).collect();
            assert_eq!(again, [Some(texts[0].clone())]);
        }
    }
});
