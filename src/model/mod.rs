//! Plain values and their pure logic.

mod address;
mod answer;
mod as_text;
mod bulletin;
mod challenge;
mod chat;
mod clock;
mod club_event;
mod club_fault;
mod event;
mod event_game;
mod event_report;
mod filter;
mod handle;
mod house;
mod ids;
mod jump;
mod key;
mod leave;
mod letter;
mod link;
mod lookup;
mod matches;
mod name;
mod notice;
mod plan;
mod player;
mod question;
mod rejection;
mod reply_context;
mod secretary_report;
mod side;
mod signature;
mod table;
pub mod teaching;
mod text;
mod time_control;
mod view;

pub use address::Address;
pub use answer::{Answer, ChallengeLine, GameLine, Note, PlayedLine, Profile};
pub use bulletin::{Bulletin, MoveOutcome, PairingLine, ReportedGame, Ruling};
pub use challenge::{Challenge, Invitee, Terms};
pub use chat::Chat;
pub use clock::{Alarm, Awaited, Clock, ResendReason, TimeOut};
pub use club_event::{
    ClubEvent, EventId, EventKind, LadderStep, Pairing, PairingId, Progress, RoundRobin,
};
pub use club_fault::ClubFault;
pub use event::Event;
pub use event_game::{EventGame, EventName, Section};
pub use event_report::{EventLine, EventReport, EventTerms};
pub use filter::{BadFilter, Day, Filter, verdict};
pub use handle::Handle;
pub use house::{HouseAnswer, HouseFault, HouseJob, HouseJobKind, ReviewedTurn};
pub use ids::{GameId, PlayerId, QuestionId, Revision};
pub use jump::{Gap, Jump, JumpKind};
pub use key::ReplyKey;
pub use leave::Leave;
pub use letter::{Letter, Provenance, Wrapping};
pub use link::Link;
pub use lookup::{
    Attachment, Exploration, Found, GameNumber, Listing, Page, Standing, Tally, Viewer,
};
pub use matches::{EndReason, Ending, Match, Offer, Pending, Played, Summary, Verdict};
pub use name::RealName;
pub use notice::{
    Body, ChallengeReport, ChallengeStatus, Confirmation, GameEvent, GameReport, NewRating, News,
    Notice, Recipient,
};
pub use plan::{Loose, Planned, Plans};
pub use player::{Format, Player, Preferences, Receipts};
pub use question::{Alternative, Effect, WhyAsked};
pub use rejection::{Hint, Rejection};
pub use reply_context::{ReplyContext, Scope, Sent, Shown};
pub use secretary_report::{
    ChangeLine, Digest, FinishedLine, MemberLine, RunningLine, SecretaryReport, Trouble,
};
pub use side::{BySide, Side};
pub use signature::{LineHash, Signature};
pub use table::{Mark, Standings, Table, TableRow, Tiebreak};
pub use text::decode_text;
pub use time_control::{BadClock, ClockInWords, DAY, Days, TimeControl};
pub use view::GameView;
