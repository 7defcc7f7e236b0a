//! What a secretary does by mail, and the operator with `manage`.
//!
//! `letter` and `manage` are the two ways in. Both end in `obey`, where each line is done whole or not at all.

mod announce;
mod authority;
mod events;
mod games;
mod letter;
mod manage;
mod members;
pub(super) mod new_address;
mod obey;
mod overview;
mod unasked;
mod variants;

pub(super) use letter::{help_if_lost, read, receive, refusal, release};
pub use manage::manage;
pub use unasked::{tell_of_trouble, weekly_report};
