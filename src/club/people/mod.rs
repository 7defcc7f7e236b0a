//! Members and their own affairs.

pub mod account;
pub mod aliases;
pub mod letters;
pub mod members;
pub mod report;
