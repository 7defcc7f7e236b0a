//! Why a line about an event, or a secretary's line, did nothing.

use jiff::Timestamp;
use serde::Serialize;

use crate::model::{Days, EventName, GameId, Handle};

/// Each case has a phrase of its name in `phrases/club_faults.txt`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/club_faults", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClubFault {
    NotASecretary {
        sent: String,
    },
    NoSecretary,
    ReportTooLong {
        most: usize,
    },
    TooManyReports {
        most: u32,
    },
    Muted,
    CannotBeWrittenTo {
        handle: Handle,
    },
    WordsTooLong {
        most: usize,
    },
    TooManyLetters {
        handle: Handle,
        most: u32,
    },
    NotInAnEvent,

    /// Words are missing, or there are too many.
    Unreadable,
    BadHandle {
        sent: String,
    },
    BadGame {
        sent: String,
    },
    BadResult {
        sent: String,
    },
    BadName {
        sent: String,
    },
    BadEventName {
        sent: String,
        most: usize,
    },
    BadFormat,
    NoSwiss,
    BadNumber {
        option: &'static str,
        least: usize,
        most: usize,
    },
    BadTiebreaks,
    BadClock {
        sent: String,
    },
    BadDate {
        sent: String,
    },
    DateIsPast,
    LeaveIsTooLong,
    NotForEvents {
        word: String,
    },
    NotForLadders {
        word: String,
    },
    RepeatNeedsSize,
    OpeningNeedsPosition,
    OpeningEndsGame,
    NothingToAnnounce,
    AnnouncementTooLong {
        most: usize,
    },

    NoSuchEvent {
        name: String,
    },
    NoSuchSection {
        event: String,
        sections: usize,
    },
    EventTooLarge {
        most: u32,
    },
    EventExists {
        event: EventName,
    },
    EntriesAreClosed {
        event: EventName,
    },
    AlreadyEntered {
        event: EventName,
        handle: Handle,
    },
    NotEntered {
        event: EventName,
    },
    TooFewToStart {
        event: EventName,
        waiting: usize,
    },
    HasStarted {
        event: EventName,
    },
    HasGames {
        event: EventName,
    },
    LadderNeedsNoStart {
        event: EventName,
    },
    NotForMatches {
        word: String,
    },
    NotAMatch {
        event: EventName,
    },
    IsAMatch {
        event: EventName,
    },
    ThirdTeam {
        teams: Vec<String>,
    },
    NamedTwice {
        handle: Handle,
    },
    TeamsNotReady,
    LineUpIsFixed,
    HasWithdrawn {
        handle: Handle,
    },
    NotALadder {
        event: EventName,
    },
    NotOnLadder {
        event: EventName,
        handle: Handle,
    },
    OutOfReach {
        handle: Handle,
        reach: usize,
        within: Vec<Handle>,
    },
    TooManyAsChallenger {
        most: usize,
    },
    TooManyAsDefender {
        handle: Handle,
        most: usize,
    },
    PairIsPlaying {
        handle: Handle,
        game: GameId,
    },
    PairMustWait {
        handle: Handle,
        pause: Days,
        until: Timestamp,
    },
    IsOnLeave {
        handle: Handle,
        until: Timestamp,
    },

    NoSuchMember {
        handle: Handle,
        near: Option<Handle>,
    },
    IsNoMember {
        handle: Handle,
    },
    HasStopped {
        handle: Handle,
    },
    IsYou,
    IsYourOpponent {
        handle: Handle,
        game: GameId,
    },
    IsPairedWithYou {
        handle: Handle,
        event: EventName,
    },
    IsYourGame {
        game: GameId,
    },
    IsASecretary {
        handle: Handle,
    },
    AddressIsASecretarys,
    AddressIsInUse,
    AddressIsBanned,
    NoSuchGame {
        game: GameId,
    },
    NotInGame {
        handle: Handle,
        game: GameId,
    },
    GameIsRunning {
        game: GameId,
    },
    GameHasEnded {
        game: GameId,
    },
    HasThatResult {
        game: GameId,
    },
    BoardEndedIt {
        game: GameId,
    },
    NothingToUndo {
        game: GameId,
    },
    AlreadySo,
    MoveIsOff,
}
