//! Players, and the names and addresses by which we know them.

pub mod address;
pub mod handle;
pub mod name;
pub mod player;
pub mod signature;
