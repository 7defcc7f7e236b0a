//! The mails that the club sends: drafts, the limits on them, and their keys.

pub mod acknowledge;
pub mod bulletins;
pub mod drafts;
pub mod footnotes;
pub mod outgoing;
pub mod quota;
pub mod repeats;
pub mod replies;
