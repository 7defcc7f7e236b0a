//! All SQL. Each function takes a connection, which is in the caller's transaction.

pub mod archive;
pub mod club;
mod columns;
mod database;
pub mod post;
mod upgrade;

pub use database::{
    Error, Result, at_one_moment, back_up, check, check_room, checkpoint, create_private,
    earlier_backup, erase_what_is_deleted, is_missing_or_empty, is_same_club, keep_if, open_backup,
    open_read_only, open_unmigrated, without_waiting_for_disk,
};
pub use rusqlite::Connection;
pub use upgrade::open;
