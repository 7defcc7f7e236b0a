//! What a position is worth, without a search.
//!
//! The value is a sum of terms, each counted and multiplied by a weight. Only the danger to a king
//! counts by its square, since attackers help each other. `anatomy` derives all that is known of a
//! piece from its movement, so a new piece needs no table. The weights are in `weights.txt`, which
//! the tuner in `benches/house` fits to self-play.

mod anatomy;
mod contact;
mod endings;
mod evaluator;
mod far;
#[cfg(feature = "internals")]
mod features;
mod pawns;
mod pieces;
mod squares;
mod sum;
mod terms;
mod weights;
mod worth;

pub use anatomy::anatomies;
pub use evaluator::Evaluator;
#[cfg(feature = "internals")]
pub use features::Features;
#[cfg(feature = "internals")]
pub use weights::COLUMNS;
pub use weights::{LAYERS, Weights};
pub use worth::{PAWN, Worth};
