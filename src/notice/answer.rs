//! What only the sender of a command is told. Each case has a phrase of its name in `templates/`.

use jiff::Timestamp;
use serde::Serialize;

use super::rejection::help_page;
use super::secretary_report::example;
use super::{
    Alternative, Attachment, Bulletin, Chat, EventReport, Found, Hint, HouseAnswer, HouseFault,
    Rejection, SecretaryReport, WhyAsked,
};
use crate::model::{
    Address, ClubVariant, Days, EventName, Format, GameId, Handle, Leave, Offer, RealName,
    Receipts, Shown, Side, Terms,
};
use crate::notation::{self, Fact, PieceLetters, RuleText};
use crate::phrases::LanguageCode;
use crate::rules::Game;

#[derive(Clone, Serialize, strum::VariantNames, strum::IntoStaticStr)]
#[serde(tag = "phrases/answers", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Answer {
    #[serde(rename = "refused")]
    #[strum(serialize = "refused")]
    Rejected {
        rejection: Rejection,
        /// The line that was rejected, where the rejection does not hold it.
        #[serde(skip_serializing_if = "Option::is_none")]
        sent: Option<String>,
    },
    Hint {
        hint: Hint,
    },
    Question {
        doubts: Vec<WhyAsked>,
        choices: Vec<Alternative>,
        /// Without an answer, we do what was asked before a flag falls.
        stands: bool,
        /// After the turn, if one is asked about.
        #[serde(skip)]
        board: Option<Box<Game>>,
    },
    /// The answer to a question was `no`.
    Dropped,
    /// A question had no answer, and a flag was about to fall.
    DoneUnanswered,
    ChatIsOn,
    TurnDeclinesDraw,
    /// A turn was played during leave.
    ClockRunsAgain,
    /// To a player who ran out of time, and still writes about the game.
    MayReport,
    NoCommand,
    ProseNotPassedOn,
    /// With chat on, we could not tell which opponent they are for.
    WordsWithheld,
    /// A sentence says that the writer is away.
    MayWantLeave,
    /// To a player with many games, once.
    MayWantDigest,
    PassedOn {
        chat: Chat,
    },
    CutShort,
    MailIsStopped,
    LastToday {
        proven: bool,
        has_command: bool,
    },
    LastRepeat,
    MembersOnly,

    Help,
    HelpOn {
        #[serde(rename = "help", serialize_with = "help_page")]
        verb: String,
    },
    Variants {
        games: Vec<(String, RuleText)>,
        options: Vec<(String, RuleText)>,
        own: Vec<ClubVariant>,
    },
    /// With the first board of a game that had no invitation to explain them.
    NewPieces {
        pieces: RuleText,
    },
    Rules {
        title: RuleText,
        lesson: RuleText,
        #[serde(skip)]
        example: Box<Game>,
    },

    Board,
    Moves {
        after: Option<String>,
        steps: Vec<String>,
        may_end: bool,
        yours: bool,
    },
    Preview {
        turns: String,
        facts: Vec<Fact>,
        #[serde(skip)]
        game: Box<Game>,
    },
    Plans {
        lines: Vec<Vec<String>>,
        has_any: bool,
    },
    /// Commands wait for one of these games to be named.
    NameTheGame {
        games: Vec<GameId>,
    },
    PlansCleared,
    Noted,
    NotesCleared,
    Notes {
        games: Vec<(GameId, Vec<Note>)>,
    },
    TurnsPlayed {
        turns: Vec<PlayedLine>,
    },
    ChallengesMade {
        challenges: Vec<ChallengeLine>,
    },

    House {
        answer: HouseAnswer,
    },

    Found {
        found: Box<Found>,
    },

    Events {
        report: Box<EventReport>,
    },
    Reported,
    LetterSent {
        to: Handle,
        /// The open events of the answered mail, since "count me in" joins none.
        to_join: Vec<EventName>,
    },
    /// Why a secretary changed the game.
    Reason {
        text: String,
    },
    Secretary {
        report: Box<SecretaryReport>,
    },
    /// A secretary's line that was not done. `verb` names an example of one that would be.
    WrongLine {
        sent: String,
        #[serde(rename = "cause")]
        rejection: Rejection,
        #[serde(rename = "example", serialize_with = "example")]
        verb: &'static str,
    },
    Bulletin {
        bulletin: Box<Bulletin>,
    },

    Games {
        games: Vec<GameLine>,
        more: usize,
        damaged: Vec<GameId>,
        invitations: usize,
    },
    DamagedGameEnded {
        game: GameId,
        result: &'static str,
    },
    Challenges {
        to_you: Vec<ChallengeLine>,
        yours: Vec<ChallengeLine>,
        open: Vec<ChallengeLine>,
    },

    Settings {
        changed: bool,
        profile: Box<Profile>,
    },
    AskedNewAddress {
        address: Address,
    },
    AliasClaimed {
        address: Address,
        /// A mail has gone there.
        asked: bool,
    },
    AliasAdded {
        address: Address,
    },
    AliasIsTaken {
        address: Address,
    },
    Blocked {
        handle: Handle,
    },
    Unblocked {
        handle: Handle,
    },
    Stopped,
    Started,
    Forgotten {
        resigned: usize,
    },
    OnLeave {
        until: Timestamp,
        days_left: Days,
    },
    Back {
        days_left: Days,
    },
    LeaveBooked {
        leave: Leave,
        days_left: Days,
    },
    LeaveCancelled,
}

#[derive(Clone, Debug, Serialize)]
pub struct GameLine {
    #[serde(flatten)]
    pub shown: Shown,
    pub title: RuleText,
    pub event: Option<EventName>,
    pub opponent: Handle,
    pub your_turn: bool,
    pub deadline: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayedLine {
    #[serde(flatten)]
    pub shown: Shown,
    pub event: Option<EventName>,
    pub opponent: Handle,
    pub turn: String,
    pub your_offers: Vec<Offer>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Note {
    pub move_number: u32,
    pub text: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct ChallengeLine {
    pub game: GameId,
    pub title: RuleText,
    pub other: Option<String>,
    pub you: Side,
    pub control: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Profile {
    pub handle: Handle,
    pub name: Option<RealName>,
    pub address: Address,
    pub aliases: Vec<Address>,
    pub timezone: String,
    pub language: LanguageCode,
    /// The language that the piece letters are of.
    pub letters_of: String,
    pub letters: PieceLetters,
    pub receipts: Receipts,
    pub format: Format,
    pub chat: bool,
    pub digest_hour: Option<i8>,
    pub blocked: Vec<Handle>,
    pub on_leave_until: Option<Timestamp>,
    pub booked_leave: Option<Leave>,
    pub leave_days_left: Days,
}

impl ChallengeLine {
    pub fn new(game: GameId, terms: &Terms, you: Side, other: Option<String>) -> ChallengeLine {
        ChallengeLine {
            game,
            title: notation::title(&terms.rules),
            other,
            you,
            control: terms.control.to_string(),
        }
    }
}

impl Answer {
    pub fn is_rejection(&self) -> bool {
        matches!(self, Answer::Rejected { .. } | Answer::WrongLine { .. })
    }

    /// Whether it holds a page of `help`, whose examples depend on the game.
    pub fn shows_help(&self) -> bool {
        matches!(self, Answer::HelpOn { .. } | Answer::Hint { hint: Hint::Usage { .. } })
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        match self {
            Answer::Found { found } if let Found::Pgn { file, .. } = &**found => file.as_ref(),
            Answer::House { answer: HouseAnswer::Review { file, .. } } => Some(file),
            _ => None,
        }
    }

    pub fn of_the_house(&self) -> Option<&HouseAnswer> {
        if let Answer::House { answer } = self { Some(answer) } else { None }
    }

    pub fn bulletin(&self) -> Option<&Bulletin> {
        match self {
            Answer::Bulletin { bulletin } => Some(bulletin),
            _ => None,
        }
    }

    /// The games that it asks the reader to choose from.
    pub fn games_to_name(&self) -> Option<&[GameId]> {
        match self {
            Answer::NameTheGame { games } => Some(games),
            _ => None,
        }
    }

    pub fn opponent_in(&self, game: GameId) -> Option<&Handle> {
        let Answer::Games { games, .. } = self else { return None };
        games.iter().find(|line| line.shown.game == game).map(|line| &line.opponent)
    }

    pub fn choices(&self) -> Option<&[Alternative]> {
        match self {
            Answer::Question { choices, .. } => Some(choices),
            _ => None,
        }
    }

    /// Whether it asks what was meant, and does not only offer to pass words on.
    pub fn is_in_doubt(&self) -> bool {
        matches!(self, Answer::Question { doubts, .. } if !doubts.is_empty())
    }

    /// Whether the sender must write again to get what they wanted.
    pub fn says_nothing_was_done(&self) -> bool {
        self.is_rejection()
            || matches!(self, Answer::Hint { .. } | Answer::Question { .. } | Answer::NoCommand)
    }

    /// Whether the sender may think that they have played, and has not.
    pub fn leaves_turn_unplayed(&self) -> bool {
        use Rejection::{
            BadTurn, Late, NotYourTurn, SeveralTurns, TooManySteps, TurnBelowTakeback,
        };
        match self {
            Answer::Rejected { rejection, .. } => matches!(
                rejection,
                BadTurn { .. }
                    | Rejection::House {
                        fault: HouseFault::TurnedOff
                            | HouseFault::EnoughToday { .. }
                            | HouseFault::MailUsedUp
                    }
                    | NotYourTurn
                    | Late
                    | SeveralTurns { .. }
                    | TooManySteps { .. }
                    | TurnBelowTakeback { .. }
            ),
            Answer::Question { choices, .. } => choices.iter().any(|it| it.effect.of.is_turn()),
            other => {
                matches!(other, Answer::NoCommand | Answer::Hint { hint: Hint::NotYourTurn { .. } })
            }
        }
    }

    /// Whether it is only added to a mail that is sent anyway.
    pub fn is_footnote(&self) -> bool {
        matches!(
            self,
            Answer::ProseNotPassedOn
                | Answer::MayWantLeave
                | Answer::MayWantDigest
                | Answer::PassedOn { .. }
                | Answer::CutShort
                | Answer::MailIsStopped
                | Answer::LastToday { .. }
                | Answer::LastRepeat
        )
    }

    pub fn events_to_join(&self) -> Vec<EventName> {
        match self {
            Answer::Bulletin { bulletin }
                if let Bulletin::Announcement { to_join, .. } = &**bulletin =>
            {
                to_join.clone()
            }
            Answer::LetterSent { to_join, .. } => to_join.clone(),
            Answer::Events { report } if let EventReport::List { events, .. } = &**report => {
                let open = events.iter().filter(|event| event.takes_entries && !event.has_you);
                open.map(|event| event.name.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Whether its reader loses nothing by hearing it a day later.
    pub fn can_wait(&self) -> bool {
        matches!(self, Answer::ProseNotPassedOn | Answer::PassedOn { .. })
    }

    /// The games that a reply to a list of games is about.
    pub fn games_listed(&self) -> Option<Vec<Shown>> {
        match self {
            Answer::Games { games, .. } => {
                Some(games.iter().map(|line| line.shown.clone()).collect())
            }
            Answer::TurnsPlayed { turns } => {
                Some(turns.iter().map(|line| line.shown.clone()).collect())
            }
            _ => None,
        }
    }

    /// The position that its phrase shows as `board`.
    pub fn board(&self) -> Option<&Game> {
        match self {
            Answer::Preview { game, .. } => Some(game),
            Answer::Rules { example, .. } => Some(example),
            Answer::Question { board, .. } => board.as_deref(),
            Answer::Found { found } => match &**found {
                Found::Game { position, .. } | Found::Explored { position, .. } => Some(position),
                _ => None,
            },
            _ => None,
        }
    }
}

impl<T: Into<Rejection>> From<T> for Answer {
    fn from(rejection: T) -> Answer {
        Answer::Rejected { rejection: rejection.into(), sent: None }
    }
}

impl From<HouseAnswer> for Answer {
    fn from(answer: HouseAnswer) -> Answer {
        Answer::House { answer }
    }
}

impl From<EventReport> for Answer {
    fn from(report: EventReport) -> Answer {
        Answer::Events { report: Box::new(report) }
    }
}

impl From<SecretaryReport> for Answer {
    fn from(report: SecretaryReport) -> Answer {
        Answer::Secretary { report: Box::new(report) }
    }
}

impl From<Hint> for Answer {
    fn from(hint: Hint) -> Answer {
        Answer::Hint { hint }
    }
}
