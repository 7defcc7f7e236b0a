//! A letter, and what its key proves.

pub mod key;
pub mod letter;
pub mod link;
pub mod reply_context;
