//! A game of the club, from its challenge on.

pub mod challenge;
pub mod house_job;
pub mod level;
pub mod matches;
pub mod plan;
pub mod side;
pub mod variant;
pub mod view;
