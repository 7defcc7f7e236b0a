//! Each file gathers the values of a few templates in `templates/web`.

mod diagrams;
mod ending;
pub mod events;
pub mod explore;
pub mod game;
pub mod games;
pub mod home;
pub mod invent;
mod listing;
pub mod own_board;
pub mod players;
mod prompt;
pub mod puzzle;
pub mod rules;
mod send;
mod tapping;
mod titles;
pub mod try_board;
