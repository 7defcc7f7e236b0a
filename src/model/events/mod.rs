//! Round robins and ladders, and their tables.

pub mod club_event;
pub mod event_game;
pub mod table;
