//! The mails that the club sends: drafts, the limits on them, and their keys.

pub mod acknowledge;
pub mod bulletins;
pub mod digest;
pub mod drafts;
pub mod footnotes;
pub mod holding;
pub mod one_question;
pub mod outgoing;
pub mod quota;
pub mod repeats;
pub mod replies;
