//! Finds an account's servers from its address, where and how Thunderbird does.

mod document;
mod mx;
mod search;

pub use document::{Account, Endpoint};
pub use search::{Network, find};
