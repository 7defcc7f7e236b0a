//! Text to values and back: turns, scores, FEN, PGN and diagrams.
//!
//! Reading a turn has three stages. `words` cuts the text into words, `pattern` gives every way
//! to read each word, and `search` follows those readings through the position. If no single
//! legal turn comes out, `diagnosis` finds the cause and `explain` adds what could be played.
//! Causes and facts are data: their sentences are in `templates/en/phrases`.
//!
//! ```
//! use doublepost::internals::notation::{Language, TurnSource, read_turn, write_turn};
//! use doublepost::internals::rules::Game;
//!
//! let game = Game::new(&"bennekom unbalanced".parse()?);
//! let turn = read_turn(&game, "g1-f3-e5", Language::En, TurnSource::Mail)?;
//! assert_eq!(write_turn(&game, &turn, Language::De), "Sf3,Se5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod causes;
mod diagnosis;
mod diagram;
mod explain;
mod facts;
mod fen;
mod language;
mod mention;
mod mistake;
mod move_diagram;
mod pattern;
pub mod pgn;
mod read;
mod resolve;
mod rule_texts;
mod score;
mod search;
mod second_guess;
mod shape;
mod sheet;
mod stored;
mod task;
mod words;
mod write;

pub use advice::example_turn;
pub use causes::Cause;
#[cfg(feature = "internals")]
pub use causes::Misplaced;
pub use diagram::{
    Figure, Picture, TurnArrow, coordinates, describe, diagram, drawing_of, picture_facts,
    picture_of,
};
pub use facts::{Fact, brief_facts, facts};
pub use fen::{BadFen, FenError, hash_of_fen, read_fen, read_stale_fen, write_fen};
pub use language::{Language, LanguageError, PieceLetters, piece_letters};
pub use mention::{Mention, mention};
pub use mistake::{Mistake, TurnError, TurnErrorKind};
pub use move_diagram::MoveDiagram;
pub use read::{Continuations, continuations, read_turn};
pub use resolve::TurnSource;
pub use rule_texts::{
    Catalogue, RuleText, catalogue, example_game, lesson, new_pieces, one_line, summary, title,
};
pub use score::{ScoreError, play_score, read_turns};
pub use second_guess::{
    after_repeated_turns, all_readings, begins_another_turn, capital_may_be_a_piece, first_mover,
    in_other_letters, read_beyond_doubt,
};
pub use shape::{Shape, may_be_a_place, shape};
pub use sheet::{result_of, write_score};
pub use stored::{decode_step, decode_turn, encode_step, encode_turn};
pub use task::{Task, task};
pub use write::{Narration, Speller, narrate_turn, position_at, write_own_turn, write_turn};
