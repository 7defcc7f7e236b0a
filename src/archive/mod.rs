//! Finished games, the club's and imported ones: search, explorer, import, export, ratings and standings.

mod editions;
mod entry;
mod explore;
mod import;
mod index;
pub mod rating;
mod record;
mod search;
pub mod standings;

pub use entry::{annotated_pgn, annotations_in, game, pgn, pgn_with, replay};
pub use explore::explore;
pub use import::{Checker, ImportNote, Totals, import, remove};
pub use index::{Reindexed, reindex};
pub use record::{change_result, record, take_out};
pub use search::{SearchError, find, listing, newest, page};
