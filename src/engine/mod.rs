//! One search and one evaluation for every rule set. No text, I/O, storage or time.
//!
//! A step is a ply, and a score changes sign only when the turn passes. Nothing here asks which
//! game it is: `style` finds out what the search must know by trying a turn.
//!
//! Start reading at `think`, which deepens `search` until the budget is spent. At its horizon
//! `quiescence` plays out the captures, and `eval` judges what is left. Where turns grow ever
//! longer, `series` searches instead. `solver` proves wins, and guesses nothing. Only integers are
//! used, so that a number of nodes and a seed give the same answer on every machine.
//!
//! ```
//! use doublepost::internals::engine::{Effort, Score, think};
//! use doublepost::internals::notation::{Language, play_score, write_turn};
//! use doublepost::internals::rules::Game;
//!
//! let mut game = Game::new(&"two-fisted".parse()?);
//! play_score(&mut game, "1. e4 f5,g5", Language::En)?;
//! let thought = think(&game, &Effort::nodes(5_000)).expect("the game goes on");
//! assert_eq!(thought.score, Score::WinsIn(1));
//! assert!(write_turn(&game, &thought.turn, Language::En).contains("Qh5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod balance;
mod beam;
mod changes;
mod coach;
mod correction;
mod edge;
mod effort;
mod eval;
mod exchange;
mod experience;
mod extension;
mod fills;
mod history;
#[cfg(feature = "internals")]
mod horizon;
mod hunt;
mod meter;
mod node;
mod ordering;
mod picker;
mod processor;
mod pruning;
mod puzzle;
mod quiescence;
mod review;
mod score;
mod search;
mod searcher;
mod series;
mod solver;
mod style;
mod table;
mod tactics;
mod think;

pub use balance::{Balance, SelfPlay};
#[cfg(feature = "internals")]
pub use balance::{Share, is_played_out};
pub use coach::{Prize, Purpose, Threat, Tip, advise, peril};
pub use effort::Effort;
pub use eval::Worth;
#[cfg(feature = "internals")]
pub use eval::{COLUMNS, Features, Weights};
#[cfg(feature = "internals")]
pub use experience::Experience;
#[cfg(feature = "internals")]
pub use horizon::horizon_samples;
pub use puzzle::{Puzzle, PuzzleReply, answer_attempt, find_puzzle, solve_puzzle};
pub use review::{Blunder, DECISIVE, review};
pub use score::Score;
pub use solver::{Solution, Solutions, Solver, Variation};
pub use think::{Thought, think};
