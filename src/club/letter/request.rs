//! Who asks.

use crate::model::{Address, ReplyContext};

/// On whose behalf commands are obeyed.
pub struct Requester<'a> {
    pub address: &'a Address,
    pub display_name: Option<&'a str>,
    pub reply: &'a ReplyContext,
    /// If not, the orders are all public ones.
    pub proven: bool,
}
