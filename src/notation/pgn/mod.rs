//! PGN: read as people have it, written as the standard asks.
//!
//! A [`PgnReader`] only splits a stream into [`Record`]s, which is quick; [`Record::play`] checks one.
//! A game whose main line is legal and has one reading is taken, with a [`PgnWarning`] if it had to be mended.
//! Games other than orthodox chess and Chess960 carry their rule set in `Variant` and use our notation.

mod date;
mod fault;
mod lines;
mod movetext;
mod notes;
mod packing;
mod partial;
mod reader;
mod record;
mod refit;
mod result;
mod signs;
mod start;
mod tags;
mod warning;
mod write;

pub use date::{MONTHS, read_date};
pub use fault::{BadPgn, PgnFault};
pub use notes::{Annotations, NotePart};
pub use packing::packing;
pub use reader::{FileOptions, PgnReader};
pub use record::{Record, SoundGame};
pub use start::describe_start;
pub use tags::{LONGEST_TAG, ROSTER, Tags};
pub use warning::{Mend, PgnWarning};
pub use write::write;
