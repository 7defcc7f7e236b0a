//! What the writer of a letter had in front of them, and what that proves.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::{
    Address, Challenge, EventName, GameId, LineHash, Link, Match, Offer, PlayerId, QuestionId,
    Revision, Shown, Side,
};
use crate::phrases::LanguageCode;

/// What we remember of a mail that we sent, under its reply key.
#[derive(Clone, Debug)]
pub struct Sent {
    pub to: Address,
    pub written: Timestamp,
    pub scope: Scope,
    pub shown: Vec<Shown>,
    /// The question that it asks.
    pub question: Option<QuestionId>,
    /// Set if the key is that of its links.
    pub link: Option<Link>,
    pub thread: Thread,
}

/// What a reply to a mail can be about, beside its games. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thread {
    /// Who gets the words of a reply.
    pub correspondent: Option<Correspondent>,
    /// The open events that the mail told of.
    pub events: Vec<EventName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correspondent {
    Player(PlayerId),
    /// The operator has no address here.
    Secretaries,
}

impl Thread {
    pub fn is_empty(&self) -> bool {
        *self == Thread::default()
    }
}

/// What a reply key proves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    #[default]
    Everything,
    /// People forward boards, so the key of a game's mail is good for little but that game.
    ShownGames,
}

/// Stored as JSON with a question.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ReplyContext {
    pub shown: Vec<Shown>,
    pub scope: Scope,
    /// The game that the subject names, which counts where no key says more.
    pub subject_game: Option<GameId>,
    /// The writer cannot have known of anything later: when the answered mail was written, or a fresh one sent.
    pub informed: Timestamp,
    /// When a reply was sent. By then its writer may have seen a newer board of another game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dated: Option<Timestamp>,
    pub arrived: Timestamp,
    /// The question that the answered mail asked.
    #[serde(default, rename = "hold", skip_serializing_if = "Option::is_none")]
    pub question: Option<QuestionId>,
    /// When the letter arrived that first raised it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub asked: Option<Timestamp>,
    /// The letter's lines, and those of the letters whose question it leaves open.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<LineHash>,
    /// What a newcomer's first commands were written in, if not in the club's language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageCode>,
    #[serde(default, skip_serializing_if = "Thread::is_empty")]
    pub thread: Thread,
    /// When the `confirm` arrived, if the commands waited for one.
    #[serde(skip)]
    pub confirmed: Option<Timestamp>,
}

impl ReplyContext {
    /// For what no player has written.
    pub fn of_no_mail(now: Timestamp) -> ReplyContext {
        ReplyContext { informed: now, arrived: now, ..ReplyContext::default() }
    }

    /// From when we could have obeyed. A wait for `confirm` is the writer's own, and earns them no time.
    pub fn obeyable(&self) -> Timestamp {
        self.confirmed.unwrap_or(self.arrived)
    }

    /// The one game that the answered mail showed, or if it showed none, the one that the subject names.
    pub fn game_in_hand(&self) -> Option<GameId> {
        match &self.shown[..] {
            [only] => Some(only.game),
            [] => self.subject_game,
            _ => None,
        }
    }

    pub fn shown(&self, game: GameId) -> Option<&Shown> {
        self.shown.iter().find(|shown| shown.game == game)
    }

    /// The revision that the writer was looking at, if we can tell.
    pub fn revision_seen(&self, game: &Match) -> Option<Revision> {
        let wrote_later =
            self.dated.is_some_and(|dated| game.changed.as_second() <= dated.as_second());
        let present = (self.knows_of(game.changed) || wrote_later).then_some(game.revision);
        self.shown(game.id).map(|shown| shown.revision).or(present)
    }

    pub fn has_seen(&self, challenge: &Challenge) -> bool {
        self.shown(challenge.id).is_some()
            || self.knows_of(challenge.lapses - Challenge::LIFE.duration())
    }

    /// The open offers to `side` that the writer has seen.
    pub fn offers_seen(&self, game: &Match, side: Side) -> Vec<Offer> {
        let mut open = game.pending[!side].offers();
        open.retain(|&offer| match self.shown(game.id) {
            Some(shown) => shown.offers.contains(&offer),
            None => game.pending[!side].offered(offer).is_some_and(|made| self.knows_of(made)),
        });
        open
    }

    /// Mail is dated to the second, so nothing finer is compared.
    fn knows_of(&self, event: Timestamp) -> bool {
        event.as_second() <= self.informed.as_second()
    }
}
