//! The tables of the club.

pub mod bounces;
pub mod challenges;
pub mod changes;
pub mod damage;
pub mod digests;
pub mod events;
pub mod games;
pub mod house;
pub mod keys;
pub mod leaves;
pub mod membership;
pub mod new_addresses;
pub mod notes;
pub mod numbers;
pub mod oversight;
pub mod pairings;
pub mod players;
pub mod questions;
pub mod set_aside;
pub mod signatures;
pub mod system_time;
pub mod tallies;
mod terms;
pub mod variants;
