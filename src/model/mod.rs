//! Plain values and their pure logic.

mod archive;
mod as_text;
mod clock;
mod events;
mod game;
mod ids;
mod people;
mod post;
mod text;

pub use archive::filter::{BadFilter, Day, Filter, verdict};
pub use archive::lookup::{
    Exploration, GameNumber, Listing, PlayerRecord, SearchPage, Tally, Viewer,
};
pub use clock::jump::{Gap, Jump, JumpKind};
pub use clock::leave::Leave;
pub use clock::time_control::{BadClock, ClockInWords, DAY, Days, TimeControl};
pub use clock::{Alarm, Awaited, Clock, ResendReason, TimeOut};
pub use events::club_event::{
    ClubEvent, EventId, EventKind, LadderStep, Pairing, PairingId, PairingState, RoundRobin, Team,
    TeamMatch,
};
pub use events::event_game::{EventGame, EventName, Section};
pub use events::table::{
    BoardResult, Mark, MatchSheet, Standings, Table, TableRow, TeamScore, Tiebreak,
};
pub use game::challenge::{Challenge, Invitee, Terms};
pub use game::house_job::{HouseErrand, HouseJob, HouseJobKind};
pub use game::level::Level;
pub use game::matches::{
    EndReason, Ending, Match, Offer, Pending, Shown, StoredTurn, Summary, Verdict,
};
pub use game::plan::{Loose, Planned, Plans};
pub use game::side::{BySide, Side};
pub use game::variant::ClubVariant;
pub use game::view::GameView;
pub use ids::{GameId, PlayerId, QuestionId, Revision};
pub use people::address::Address;
pub use people::handle::Handle;
pub use people::name::RealName;
pub use people::player::{Format, Mailing, Player, Preferences, Receipts};
pub use people::signature::{LineHash, Signature};
pub use post::key::ReplyKey;
pub use post::letter::{Letter, Provenance, Wrapping};
pub use post::link::Link;
pub use post::reply_context::{Correspondent, ReplyContext, Scope, Sent, Thread};
pub use text::decode_text;
