//! Plain values and their pure logic.

mod address;
mod answer;
mod challenge;
mod clock;
mod event;
mod filter;
mod handle;
mod ids;
mod key;
mod leave;
mod letter;
mod lookup;
mod matches;
mod notice;
mod origin;
mod plan;
mod player;
mod refusal;
mod side;
mod text;
mod time_control;

pub use address::Address;
pub use answer::{Answer, ChallengeLine, GameLine, Profile};
pub use challenge::{Challenge, Invitee, Terms};
pub use clock::{Alarm, Awaited, Clock, TimeOut};
pub use event::Event;
pub use filter::{BadFilter, Day, Filter, verdict};
pub use handle::Handle;
pub use ids::{GameId, HoldId, PlayerId, Revision};
pub use key::ReplyKey;
pub use leave::Leave;
pub use letter::{Letter, Provenance};
pub use lookup::{
    Attachment, Exploration, Found, GameNumber, Listing, Page, Standing, Tally, Viewer,
};
pub use matches::{Cause, Ending, Intents, Match, Offer, Played, Summary, Verdict};
pub use notice::{
    Body, ChallengeReport, Confirmation, Deed, GameReport, NewRating, News, Notice, Reader, Stage,
};
pub use origin::{Doubt, Hold, Origin, Scope, Sent, Shown};
pub use plan::{Planned, Plans};
pub use player::{Format, Player, Preferences, Receipts};
pub use refusal::{Hint, Refusal};
pub use side::{BySide, Side};
pub use text::decode_text;
pub use time_control::{BadClock, DAY, Days, TimeControl};
