//! What the club has to tell someone, as values. `mail::write` turns each notice into one mail.

use jiff::Timestamp;
use serde::Serialize;

use super::{Answer, Bulletin, GameLine, Held, HeldNews, HouseAnswer, MailKind, Ruling};
use crate::model::{
    Address, BySide, ClubVariant, Days, EventName, GameId, GameView, Handle, Link, Offer, Player,
    Preferences, ReplyKey, Side, Terms,
};
use crate::notation::Narration;

/// Any other game is named by its number, in a reply.
const MOST_GAMES_TO_TAP: usize = 12;

#[derive(Clone)]
pub struct Notice {
    pub to: Recipient,
    pub key: ReplyKey,
    /// The key of its links, if it has any.
    pub link: Option<ReplyKey>,
    /// The `Message-ID` of the letter that this answers.
    pub in_reply_to: Option<String>,
    pub body: Body,
    /// Set if it waits for its reader's digest, and is no mail of its own.
    pub held: Option<Held>,
}

#[derive(Clone, Debug)]
pub struct Recipient {
    pub address: Address,
    pub preferences: Preferences,
}

#[derive(Clone)]
pub enum Body {
    Confirm(Box<Confirmation>),
    Challenge(Box<ChallengeReport>),
    Game(Box<GameReport>),
    /// Reminders of two games or more.
    Reminders(Vec<GameReport>),
    Digest(Box<Digest>),
    /// Answers that belong to no game's thread.
    Answers(Vec<Answer>),
}

/// All the boards that wait for a player, and what else has happened.
#[derive(Clone, Default)]
pub struct Digest {
    /// The most urgent first.
    pub boards: Vec<GameReport>,
    /// The games for whose boards there is no room, and how many more.
    pub listed: Vec<GameLine>,
    pub more: usize,
    pub news: Vec<HeldNews>,
}

#[derive(Clone, Default, Serialize)]
pub struct Confirmation {
    pub lines: Vec<String>,
    /// The other address that the commands came from.
    pub sent_from: Option<Address>,
    /// The player who wants to move to the reader's address.
    pub moving: Option<Handle>,
    /// The player who says that the reader's address is theirs too.
    pub alias_of: Option<Handle>,
    /// The lines are a secretary's.
    pub for_secretary: bool,
    /// One of the lines is `forget me`.
    pub forgets: bool,
    pub until: Timestamp,
    /// The first deadline among the games that the lines are about and that wait for the reader.
    pub deadline: Option<Timestamp>,
    #[serde(skip)]
    pub answers: Vec<Answer>,
}

#[derive(Clone)]
pub struct ChallengeReport {
    pub id: GameId,
    pub terms: Terms,
    /// What the club calls its game.
    pub variant: Option<ClubVariant>,
    pub lapses: Timestamp,
    pub status: ChallengeStatus,
    pub you: Side,
    /// The other party as the reader may know them: a handle, the address that the reader typed, or nobody yet.
    pub other: Option<String>,
    /// The reader has never written to us, so the language is not of their choosing.
    pub is_newcomer: bool,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChallengeStatus {
    /// To the challenger.
    Made,
    /// The same, past a limit on invitations: a stranger was not told.
    MadeIfKnown,
    /// To the invitee, the first time.
    Invited,
    /// To the invitee, who sent something other than an answer.
    StillInvited,
    YouDeclined,
    TheyDeclined,
    YouCancelled,
    TheyCancelled,
    Lapsed,
}

#[derive(Clone)]
pub struct GameReport {
    pub kind: MailKind,
    pub game: GameView,
    pub news: Vec<News>,
    pub answers: Vec<Answer>,
    pub ratings: Option<BySide<NewRating>>,
    /// The reader has played these rules enough to need no reminder of them.
    pub is_practised: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct NewRating {
    pub before: i32,
    pub after: i32,
}

/// Something that happened in a game, which both players may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct News {
    pub by: Side,
    #[serde(flatten)]
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/news", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Happening {
    Accepted,
    /// With no challenge.
    Began,
    /// In each reader's own piece letters.
    Played {
        told: BySide<Narration>,
        prepared: bool,
    },
    Said {
        text: String,
    },
    Offered {
        offer: Offer,
    },
    Declined {
        offer: Offer,
    },
    TookBack {
        turns: usize,
    },
    Gave {
        days: Days,
    },
    Nudged,
    Left {
        until: Timestamp,
    },
    Returned,
    Reminded,
    Warned,
    RanOutOfTime,
    /// The board is sent again, as an earlier mail bounced.
    SentAgain,
    /// The board is sent again, as the club was restored from a backup.
    Restored,
    /// The board is sent again, from the club's new address.
    ClubMoved,
    ChallengedOnLadder,
    /// Both players are told, whichever side it is by.
    Ruled {
        ruling: Ruling,
    },
}

impl Happening {
    pub fn is_board_again(&self) -> bool {
        matches!(self, Happening::SentAgain | Happening::Restored | Happening::ClubMoved)
    }
}

impl Body {
    pub fn kind(&self) -> MailKind {
        match self {
            Body::Confirm(_) => MailKind::Confirm,
            Body::Challenge(report) => match report.status {
                ChallengeStatus::Invited => MailKind::Invitation,
                ChallengeStatus::TheyDeclined
                | ChallengeStatus::TheyCancelled
                | ChallengeStatus::Lapsed => MailKind::News,
                ChallengeStatus::Made
                | ChallengeStatus::MadeIfKnown
                | ChallengeStatus::StillInvited
                | ChallengeStatus::YouDeclined
                | ChallengeStatus::YouCancelled => MailKind::of_answers(&report.answers),
            },
            Body::Game(report) => report.kind,
            Body::Reminders(_) => MailKind::Reminder,
            Body::Digest(_) => MailKind::Digest,
            Body::Answers(answers) => MailKind::of_answers(answers),
        }
    }

    /// Whether it is only about games against the house, or is the house's review.
    pub fn is_the_houses(&self) -> bool {
        match self.games() {
            _ if matches!(self, Body::Digest(_)) => false,
            [] => matches!(
                self.answers(),
                [Answer::House { answer: HouseAnswer::Review { .. } | HouseAnswer::NoPuzzle }]
            ),
            reports => reports.iter().all(|report| report.game.house.is_some()),
        }
    }

    /// The last mail to somebody who asked to be forgotten, after which nothing may name the address.
    pub fn is_farewell(&self) -> bool {
        self.answers().iter().any(|answer| matches!(answer, Answer::Forgotten { .. }))
    }

    pub fn games(&self) -> &[GameReport] {
        match self {
            Body::Game(report) => std::slice::from_ref(report),
            Body::Reminders(reports) => reports,
            Body::Digest(digest) => &digest.boards,
            Body::Confirm(_) | Body::Challenge(_) | Body::Answers(_) => &[],
        }
    }

    /// What the mail tells its reader alone. A reminder of several games answers nothing.
    pub fn answers(&self) -> &[Answer] {
        match self {
            Body::Confirm(confirmation) => &confirmation.answers,
            Body::Challenge(report) => &report.answers,
            Body::Game(report) => &report.answers,
            Body::Answers(answers) => answers,
            Body::Reminders(_) | Body::Digest(_) => &[],
        }
    }

    pub fn answers_mut(&mut self) -> Option<&mut Vec<Answer>> {
        match self {
            Body::Confirm(confirmation) => Some(&mut confirmation.answers),
            Body::Challenge(report) => Some(&mut report.answers),
            Body::Game(report) => Some(&mut report.answers),
            Body::Answers(answers) => Some(answers),
            Body::Reminders(_) | Body::Digest(_) => None,
        }
    }

    /// Whether it is one of many that go out at once, and may wait for the mail of running games.
    pub fn is_bulk(&self) -> bool {
        match self {
            Body::Game(report) => {
                report.game.event.is_some()
                    && report.news.iter().all(|news| news.what == Happening::Began)
                    && report.kind == MailKind::YourTurn
            }
            _ => self.answers().iter().filter_map(Answer::bulletin).any(Bulletin::is_bulk),
        }
    }

    /// The open events that it tells of, as far as they have room for a button.
    pub fn events_to_join(&self) -> Vec<EventName> {
        const MOST: usize = 3;
        self.answers().iter().flat_map(Answer::events_to_join).take(MOST).collect()
    }

    /// The replies that the mail asks for.
    pub fn link(&self) -> Link {
        use ChallengeStatus::{Invited, StillInvited};
        let lines = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
        let answers = match (self.answers().iter().find_map(Answer::choices).map(<[_]>::len), self)
        {
            (Some(1), _) => lines(&["yes", "no"]),
            (Some(count), _) => {
                (1..=count).map(|number| number.to_string()).chain(lines(&["no"])).collect()
            }
            (None, _)
                if let Some(games) = self.answers().iter().find_map(Answer::games_to_name) =>
            {
                let named = games.iter().take(MOST_GAMES_TO_TAP).map(GameId::to_string);
                named.chain(lines(&["no"])).collect()
            }
            // The other address may confirm too, so a forwarded button would let it in.
            (None, Body::Confirm(confirmation)) if confirmation.sent_from.is_none() => {
                lines(&["confirm", "no"])
            }
            (None, Body::Challenge(report)) if matches!(report.status, Invited | StillInvited) => {
                lines(&["accept", "decline"])
            }
            (None, Body::Game(report)) => {
                report.game.their_offers.iter().flat_map(|offer| lines(&offer.answers())).collect()
            }
            (None, _) => self.events_to_join().iter().map(|name| format!("join {name}")).collect(),
        };
        Link { answers, takes_turn: !self.games().is_empty() }
    }
}

impl From<&Player> for Recipient {
    fn from(player: &Player) -> Recipient {
        Recipient { address: player.address.clone(), preferences: player.preferences.clone() }
    }
}
