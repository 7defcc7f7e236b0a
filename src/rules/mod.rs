//! Boards, pieces, legal steps and outcomes. No I/O or time, and reasons are data.
//!
//! A [`Turn`] is a run of [`Step`]s by one actor. A turn rule (in `turn_rules`) says
//! which [`Part`]s a turn still has to come; each part (in `parts`) knows its own steps and what
//! can be wrong with them; [`State`] puts the two together, and a [`Game`] is the list of states.
//!
//! ```
//! use doublepost::internals::rules::{Game, perft};
//!
//! let game = Game::new(&"bennekom".parse()?);
//! assert_eq!(perft(game.state(), 2), 654);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attack;
mod bad_rules;
mod betza;
mod board;
mod budget;
mod castling;
mod conditions;
mod draws;
mod fingerprint;
mod game;
mod illegal;
mod lookahead;
mod material;
mod memory;
mod movegen;
pub mod movement;
mod options;
mod outcome;
mod parts;
mod past;
mod perft;
mod piece;
mod pieces;
mod position;
mod prospects;
mod reach;
mod read_rules;
mod rule_set;
mod setup;
mod shuffle;
mod situation;
mod slides;
mod state;
mod step;
pub mod turn_rules;
mod wing;

pub use cozy_chess::{BitBoard, File, Rank, Square};

pub use attack::Attack;
pub use bad_rules::RuleSetError;
#[cfg(feature = "internals")]
pub use bad_rules::{BadInvention, BadRules};
#[cfg(feature = "internals")]
pub use betza::{BadBetza, Manner};
pub use betza::{Betza, Power};
pub use board::Board;
pub use budget::Budget;
pub use conditions::{Condition, Conditions};
pub use fingerprint::stir;
pub use game::Game;
pub use illegal::Illegal;
pub use memory::{Banks, HalfMoves, Memory};
pub use options::{RulesRevision, Tweak, UnknownRevision};
pub use outcome::{Outcome, Reason};
pub use past::Past;
pub use perft::perft;
pub use piece::{Army, Color, Kind, Piece, as_text};
pub use pieces::Pieces;
pub use position::Position;
pub use rule_set::RuleSet;
pub use setup::{Impossible, Setup};
pub use shuffle::StartNumber;
pub use situation::Situation;
pub use state::State;
pub use step::{Move, MoveKind, Part, Step, Trace, Turn};
pub use turn_rules::{Agenda, Duty};
pub use wing::{Wing, king_home};
