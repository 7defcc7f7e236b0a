//! Why a line did nothing. Each case has a phrase of its name in `templates/en/phrases`.

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use super::{ClubFault, HouseFault, VariantFault};
use crate::model::{
    Address, BadClock, BadFilter, Days, GameId, GameNumber, Handle, Offer, Wrapping,
};
use crate::notation::{FenError, ScoreError, TurnError};
use crate::rules::RuleSetError;

/// Why a command was not obeyed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/refusals", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Rejection {
    BadTurn {
        sent: String,
        why: TurnError,
    },
    NotYourTurn,
    /// The mail answers an earlier board.
    Late,
    /// The answered mail's key is unknown or expired.
    UnknownMail {
        sent: String,
    },
    SeveralTurns {
        first: String,
        second: String,
    },
    /// It was most likely meant for the board after the takeback.
    TurnBelowTakeback {
        sent: String,
    },
    TooManySteps {
        most: usize,
    },
    HangsOnTurn,
    QuestionIsStale,
    TooManyCommands {
        most: usize,
    },
    /// The letter's budget is spent.
    TooMuchWork,
    TooMuchWorkForGame {
        game: GameId,
    },
    GameIsOver,
    GameIsDamaged {
        game: GameId,
    },
    NotStarted,
    NoGame {
        sent: String,
    },
    NotYourGame {
        game: GameId,
    },
    WhichGame {
        sent: String,
        games: Vec<GameId>,
    },
    BadScore {
        why: ScoreError,
    },
    BadMoves {
        why: TurnError,
    },

    BadRules {
        why: RuleSetError,
    },
    BadFen {
        why: FenError,
    },
    FinishedPosition,
    /// The first player can win with this turn, so the game cannot be rated.
    WinsAtOnce {
        line: String,
        is_event: bool,
    },
    BadPosition,
    PieceIsNowhere {
        letter: char,
    },
    BadClock {
        sent: String,
        fault: BadClock,
    },
    BadAddress {
        sent: String,
    },
    UnknownHandle {
        handle: Handle,
    },
    NotYourself,
    OwnAddress {
        address: Address,
    },
    NotTakingChallenges {
        handle: Handle,
    },
    NotAMember {
        address: Address,
    },
    TooManyInvitations {
        most: u32,
    },
    InvitedEnough {
        address: Address,
    },
    ChallengeIsClosed {
        game: GameId,
    },
    ChallengeNotSeen,
    NotYourChallenge,
    OwnChallenge,
    AlreadyStarted,
    StillRunning,

    NothingToAnswer,
    OfferNotSeen {
        offer: Offer,
    },
    WhichOffer,
    AlreadyOffered {
        offer: Offer,
    },
    OfferTooSoon {
        turns: u8,
    },
    NothingToTakeBack,
    TooLateToAbort,
    NoClock,
    TimeIsNotUp {
        deadline: Option<Timestamp>,
    },
    NudgeOnOwnTurn,
    OpponentOnLeave {
        until: Timestamp,
    },
    NotTakingMessages,
    SayBeforeGame,
    SayTooLong {
        most: usize,
    },
    TooMuchTalk {
        most: u32,
    },

    PlanOnOwnTurn,
    PlansTooLong,
    BadPlan {
        sent: String,
        why: TurnError,
    },
    PlanOutOfTurn {
        sent: String,
    },
    PlanHoldsOnlyTurns {
        sent: String,
    },
    /// After `any`, where there is no board to say more.
    UnreadablePlan {
        sent: String,
    },
    CapitalInPlan {
        sent: String,
    },
    NoteTooLong {
        most: usize,
    },
    TooManyNotes {
        most: usize,
    },
    TooManyPlans {
        most: usize,
    },

    BadDays {
        sent: String,
    },
    BadLeave {
        sent: String,
    },
    BadDate {
        sent: String,
    },
    DateIsPast,
    DateIsTooFar,
    SecondBooking {
        sent: String,
    },
    LeaveUsedUp {
        days_left: Days,
    },
    NotOnLeave,

    HandleIsTaken {
        handle: Handle,
    },
    BadSetting {
        setting: &'static str,
        sent: String,
    },
    AddressIsTaken,
    NothingToConfirm,
    /// The provider says that the `confirm` did not come from its `From`.
    ConfirmLooksForged,

    Club {
        why: ClubFault,
    },

    BadFilter {
        why: BadFilter,
    },
    NameAGame,
    NoGameToShow {
        game: GameNumber,
        proven: bool,
    },
    CannotReplay {
        game: GameNumber,
    },
    NoSuchTurn {
        game: GameNumber,
        turns: usize,
    },
    House {
        fault: HouseFault,
    },
    Variant {
        fault: VariantFault,
    },
    NoSuchPlayer {
        handle: Handle,
    },
    TooManyLookups {
        most: usize,
    },
    TooMuchPgn {
        most: usize,
    },
}

impl Rejection {
    /// For a line that was put into English to be read: its writer must see their own words.
    pub fn quoting(mut self, own_words: String) -> Rejection {
        use Rejection::{BadClock, BadDate, BadDays, BadLeave, BadSetting};
        if let BadClock { sent, .. }
        | BadDate { sent }
        | BadDays { sent }
        | BadLeave { sent }
        | BadSetting { sent, .. } = &mut self
            && !own_words.to_lowercase().contains(&sent.to_lowercase())
        {
            *sent = own_words;
        }
        self
    }
}

impl From<ClubFault> for Rejection {
    fn from(why: ClubFault) -> Rejection {
        Rejection::Club { why }
    }
}

/// What to send in place of a line that did nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/hints", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hint {
    Misspelt {
        sent: String,
        meant: String,
    },
    Usage {
        sent: String,
        #[serde(rename = "help", serialize_with = "help_page")]
        verb: &'static str,
    },
    /// A move or a command stands inside a sentence.
    SendAlone {
        meant: String,
    },
    /// A move or a command ends a `say` that is long enough to have run on from the line above.
    EndOfSay {
        meant: String,
    },
    /// `yes` or `ok`, where only a plain word will do.
    SayWhich {
        meant: String,
    },
    /// A sentence speaks of a move while the opponent is to play.
    NotYourTurn {
        meant: String,
        has_played: bool,
    },
    /// `yes` to a question that is answered, or has lapsed.
    QuestionIsClosed,
    /// `confirm` with a `?`, or with words that may take it back.
    ConfirmAlone,
    NoSecretarysLine,
    TypedInQuote,
    /// The words are in a part that we cannot open.
    Unopened {
        wrapping: Wrapping,
    },
}

pub fn help_page<S: Serializer>(verb: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map([("phrases/help", verb)])
}

impl Hint {
    /// The line that it proposes.
    pub fn meant(&self) -> Option<&str> {
        match self {
            Hint::Misspelt { meant, .. } | Hint::SendAlone { meant } => Some(meant),
            _ => None,
        }
    }

    /// Keeps the number that the writer gave, or following the hint could act in another game.
    pub fn in_game(mut self, game: Option<GameId>) -> Hint {
        if let (
            Hint::Misspelt { meant, .. } | Hint::SendAlone { meant } | Hint::EndOfSay { meant },
            Some(game),
        ) = (&mut self, game)
            && !meant.starts_with('#')
        {
            *meant = format!("{game} {meant}");
        }
        self
    }

    /// Beside a turn, "e4 was brave" is chat. But whoever wrote "I offer a draw" or "leave next week" may rely on it.
    pub fn matters_beside_a_turn(&self) -> bool {
        match self {
            Hint::SendAlone { meant } | Hint::EndOfSay { meant } => {
                ["draw", "resign"].iter().any(|verb| meant.ends_with(verb))
            }
            Hint::Usage { verb, .. } => ["if", "leave"].contains(verb),
            Hint::NotYourTurn { .. } | Hint::QuestionIsClosed => false,
            Hint::Misspelt { .. }
            | Hint::ConfirmAlone
            | Hint::NoSecretarysLine
            | Hint::TypedInQuote
            | Hint::SayWhich { .. }
            | Hint::Unopened { .. } => true,
        }
    }
}

impl From<HouseFault> for Rejection {
    fn from(fault: HouseFault) -> Rejection {
        Rejection::House { fault }
    }
}

impl From<VariantFault> for Rejection {
    fn from(fault: VariantFault) -> Rejection {
        Rejection::Variant { fault }
    }
}
