//! What a line can ask for.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::club::ClubCommand;
use super::question::Choice;
use super::time::{CalendarDay, LeaveEnd};
use crate::engine::Level;
use crate::model::{
    Address, Days, Filter, Format, GameNumber, Handle, Offer, RealName, Receipts, Rejection, Side,
    Terms,
};
use crate::notation::{Language, TurnSource};
use crate::phrases::LanguageCode;
use crate::rules::RuleSet;

/// Stored as JSON while a question waits: a case may be added, but not renamed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Learn(Learn),
    Challenge(Box<Proposal>),
    Games,
    Challenges,
    Lookup(Lookup),
    Club(ClubCommand),
    Game(GameCommand),
    Account(Account),
    ForgetMe,
    Confirm,
    No,
    /// The number of one of a question's choices.
    Choose(usize),
    /// Asks a question again that is about no game.
    #[serde(skip)]
    Ask(Vec<Choice>),
    Notes,
    /// With no game named, the one in hand.
    Review(Option<GameNumber>),
    /// Plainly a command, but with a fault that needs no database to see.
    #[serde(skip)]
    Faulty(Rejection),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Learn {
    Help,
    HelpOn(String),
    Variants,
    Rules(RuleSet),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameCommand {
    /// Also a mistyped one: only the position can say what is wrong with it.
    Turn(String, TurnSource),
    /// A turn that was chosen, in the stored spelling.
    StoredTurn(String),
    /// Asks a question again.
    #[serde(skip)]
    Ask(Vec<Choice>),
    /// `no` to a question.
    Drop,
    Accept(Option<Offer>),
    Decline(Option<Offer>),
    /// `yes` or `ok`. It answers a question or an invitation.
    Agree,
    Cancel,
    Rematch,
    Board,
    /// `rules` with no name.
    Rules,
    Hint,
    Moves(String),
    Preview(String),
    Say(String),
    /// A letter's other words, for the opponent.
    Chat(Words),
    /// `set chat on`, as a part of a choice.
    StartChat,
    Note(String),
    ClearNotes,
    /// The opponent's turn and the answer, once or more.
    Plan(Vec<PlanPart>),
    Plans,
    ClearPlans,
    Resign,
    Draw,
    Takeback,
    Abort,
    Nudge,
    Give(Days),
    ClaimWin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub lines: Vec<String>,
    /// Lines were left out, since they may hold a move or an address.
    pub is_partial: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanPart {
    Turn(String),
    Any,
    /// Such as `draw`, which cannot be planned.
    Command(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Account {
    Set(Setting),
    /// `set address`.
    Move(Address),
    Settings,
    Block(Handle),
    Unblock(Handle),
    Leave(LeaveEnd),
    BookLeave {
        first: CalendarDay,
        last: CalendarDay,
    },
    Back,
    Stop,
    Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Handle(Handle),
    Name(Option<RealName>),
    Timezone(#[serde(with = "jiff::fmt::serde::tz::required")] TimeZone),
    Language(LanguageCode),
    Letters(Language),
    Receipts(Receipts),
    Format(Format),
    Chat(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub opponent: Opponent,
    /// The challenger's side, if they chose one.
    pub side: Option<Side>,
    /// Only the house has one.
    pub level: Option<Level>,
    pub terms: Terms,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Anyone,
    Handle(Handle),
    Address(Address),
}

/// A game that is not named is the one in hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lookup {
    Search(Box<Filter>),
    Show { game: Option<GameNumber>, turns: Option<usize> },
    PgnOfGame(Option<GameNumber>),
    PgnOfSearch(Box<Filter>),
    Explore { rules: RuleSet, turns: String },
    Ratings(Option<RuleSet>),
    Player(Handle),
}
