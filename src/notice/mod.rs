//! All that the club can say, as values. Each names its phrase in `templates/`, and `mail::write` makes mails of them.

mod answer;
mod body;
mod bulletin;
mod chat;
mod club_fault;
mod digest;
mod event_report;
mod found;
mod house;
mod mail_kind;
mod question;
mod rejection;
mod secretary_report;
pub mod teaching;
mod variant;

pub use answer::{Answer, ChallengeLine, GameLine, Note, PlayedLine, Profile};
pub use body::{
    Body, ChallengeReport, ChallengeStatus, Confirmation, Digest, GameReport, Happening, NewRating,
    News, Notice, Recipient,
};
pub use bulletin::{Bulletin, MoveOutcome, PairingLine, ReportedGame, Ruling};
pub use chat::Chat;
pub use club_fault::ClubFault;
pub use digest::{Brief, Held, HeldNews, Weight};
pub use event_report::{EventLine, EventReport, EventTerms};
pub use found::{Attachment, Found};
pub use house::{HintReason, HouseAnswer, HouseFault, PrizeInWords, ReviewedTurn, TurnDiagram};
pub use mail_kind::MailKind;
pub use question::{Alternative, Effect, WhyAsked};
pub use rejection::{Hint, Rejection};
pub use secretary_report::{
    ChangeLine, FinishedLine, MemberLine, RunningLine, SecretaryReport, Trouble, WeeklyReport,
};
pub use variant::{VariantFault, VariantReport};
