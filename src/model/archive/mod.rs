//! What is asked of the archive, and what it finds.

pub mod filter;
pub mod lookup;
