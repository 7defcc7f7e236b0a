//! A game between two players of the club.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::{
    BySide, Clock, EventGame, GameId, Handle, Level, Plans, Player, PlayerId, Revision, Side, Terms,
};
use crate::notation::{self, Language};
use crate::rules::{Game, Part, RuleSet, Turn};

#[derive(Clone)]
pub struct Match {
    pub id: GameId,
    pub players: BySide<Player>,
    /// The handles that stand in the subjects, which a later change of handle must not alter.
    pub began_as: BySide<Option<Handle>>,
    pub terms: Terms,
    pub event: Option<EventGame>,
    /// In how many turns the house's opponent must win, if it is a puzzle.
    pub puzzle: Option<u16>,
    pub board: Game,
    /// The turns of `board`, as they are stored.
    pub turns: Vec<StoredTurn>,
    pub revision: Revision,
    pub started: Timestamp,
    /// When the revision last rose.
    pub changed: Timestamp,
    pub clock: Clock,
    pub pending: BySide<Pending>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredTurn {
    pub by: Side,
    pub frozen: String,
}

/// What one player has asked for or prepared. Stored as JSON: a field may be added, but not renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pending {
    pub draw_offered: Option<Timestamp>,
    pub takeback_asked: Option<Timestamp>,
    /// How many turns the player must make before offering a draw again.
    pub turns_before_next_offer: u8,
    pub plans: Plans,
    /// The last revision at which a turn of the player was rejected.
    pub rejected_at: Option<Revision>,
    /// The player's last words, until the opponent has played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub said: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub verdict: Verdict,
    pub cause: EndReason,
    pub at: Timestamp,
    /// The loser never moved. Such a game is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_forfeit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win(Side),
    Draw,
    NoResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EndReason {
    /// The rules ended it; the game says how.
    Board,
    Resignation,
    Agreement,
    Claim,
    Time,
    Abort,
    Idle,
    Decision,
    /// The loser withdrew from the event.
    Withdrawal,
    /// It has reached [`Match::most_turns`].
    Length,
}

impl Verdict {
    /// As `decide` takes it.
    pub fn word(self) -> &'static str {
        if self == Verdict::NoResult { "void" } else { self.score() }
    }

    pub fn points_of_white(self) -> Option<f64> {
        match self {
            Verdict::Win(winner) => Some(f64::from(winner == Side::White)),
            Verdict::Draw => Some(0.5),
            Verdict::NoResult => None,
        }
    }

    /// As in PGN.
    pub fn score(self) -> &'static str {
        match self {
            Verdict::Win(Side::White) => "1-0",
            Verdict::Win(Side::Black) => "0-1",
            Verdict::Draw => "1/2-1/2",
            Verdict::NoResult => "*",
        }
    }
}

impl Pending {
    pub const TURNS_BETWEEN_DRAW_OFFERS: u8 = 10;

    pub fn offered(&self, offer: Offer) -> Option<Timestamp> {
        match offer {
            Offer::Draw => self.draw_offered,
            Offer::Takeback => self.takeback_asked,
        }
    }

    /// The player's open offers.
    pub fn offers(&self) -> Vec<Offer> {
        [Offer::Draw, Offer::Takeback]
            .into_iter()
            .filter(|&offer| self.offered(offer).is_some())
            .collect()
    }

    /// Ends an offer that was not accepted.
    pub fn drop_offer(&mut self, offer: Offer) {
        match offer {
            Offer::Draw if self.draw_offered.take().is_some() => {
                self.turns_before_next_offer = Self::TURNS_BETWEEN_DRAW_OFFERS;
            }
            Offer::Draw => {}
            Offer::Takeback => self.takeback_asked = None,
        }
    }
}

impl Match {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side].id == player)
    }

    /// The side and the level of the house, if it plays.
    pub fn house(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| Some((side, self.players[side].house?)))
    }

    pub fn letters(&self, side: Side) -> Language {
        self.players[side].preferences.letters
    }

    /// Who must play, unless the game is over.
    pub fn actor(&self) -> Option<Side> {
        self.ending.is_none().then(|| self.board.actor().into())
    }

    pub fn has_played(&self, side: Side) -> bool {
        self.turns.iter().skip(self.opening_turns()).any(|turn| turn.by == side)
    }

    /// How many turns its event prescribed.
    pub fn opening_turns(&self) -> usize {
        self.event.as_ref().map_or(0, |event| event.opening_turns)
    }

    /// Puts turns on a new game's board that cost and earn no time. They are in the frozen spelling.
    pub fn begin_with(&mut self, opening: &[String]) {
        for frozen in opening {
            let Ok(turn) = notation::decode_turn(&self.board, frozen) else { break };
            self.turns.push(StoredTurn { by: self.board.actor().into(), frozen: frozen.clone() });
            self.board.play(&turn);
        }
        self.clock.rewind(self.started, self.board.actor().into(), self.started);
    }

    /// Lets a finished game go on.
    pub fn reopen(&mut self, now: Timestamp) {
        self.ending = None;
        self.clock.renew(self.board.actor().into(), now);
        self.touch(now);
    }

    /// Plays a legal turn, charging the clock up to the moment that it `arrived`.
    pub fn play(&mut self, turn: &Turn, arrived: Timestamp, now: Timestamp) {
        let by = Side::from(self.board.actor());
        for side in Side::BOTH {
            self.pending[side].plans.follow(&self.board, turn);
        }
        self.turns.push(StoredTurn { by, frozen: notation::encode_turn(&self.board, turn) });
        self.board.play(turn);
        self.clock.pass(arrived, self.board.actor().into(), now);
        for side in Side::BOTH {
            self.pending[side].plans.drop_unplayable(&self.board);
            self.pending[side].drop_offer(Offer::Takeback);
        }
        self.pending[!by].said = None;
        let waiting = &mut self.pending[by].turns_before_next_offer;
        *waiting = waiting.saturating_sub(1);
        self.touch(now);
        if let Some(outcome) = self.board.outcome() {
            self.end(
                outcome.winner.map_or(Verdict::Draw, |winner| Verdict::Win(winner.into())),
                EndReason::Board,
                now,
            );
        } else if self.turns.len() >= self.most_turns() {
            self.end(Verdict::Draw, EndReason::Length, now);
        }
    }

    /// Each mail replays its game, and each change of the past replays it again.
    pub fn most_turns(&self) -> usize {
        if self.terms.rules.has_part(Part::Change) { 600 } else { 2_000 }
    }

    /// What the actor gave in advance for this position: a replacement, or a plan's answer.
    pub fn prepared_turn(&self) -> Option<Turn> {
        let plans = &self.pending[self.actor()?].plans;
        self.board.automatic_turn().or_else(|| plans.answer(&self.board))
    }

    /// Goes back to the position in which `side` last had a choice. Returns how many turns that undid.
    pub fn take_back(&mut self, side: Side, arrived: Timestamp, now: Timestamp) -> Option<usize> {
        let own_turns = (0..self.turns.len()).rev().filter(|&at| self.turns[at].by == side);
        let (kept, game) = own_turns
            .map(|at| (at, self.board.rewound(at)))
            .find(|(_, game)| game.automatic_turn().is_none())?;
        self.board = game;
        let undone = self.turns.drain(kept..).count();
        self.clock.rewind(arrived, side, now);
        self.clear_pending();
        self.touch(now);
        Some(undone)
    }

    pub fn end(&mut self, verdict: Verdict, cause: EndReason, at: Timestamp) {
        let is_forfeit = matches!(cause, EndReason::Time | EndReason::Withdrawal)
            && matches!(verdict, Verdict::Win(winner) if !self.has_played(!winner));
        self.ending = Some(Ending { verdict, cause, at, is_forfeit });
        self.clear_pending();
    }

    /// Ends the game against the side whose time is up, or drawn if the other could never have won.
    pub fn end_on_time(&mut self, at: Timestamp) {
        let other = !self.clock.waits_for();
        self.end(
            if self.board.can_win(other.color()) { Verdict::Win(other) } else { Verdict::Draw },
            EndReason::Time,
            at,
        );
    }

    fn clear_pending(&mut self) {
        for side in Side::BOTH {
            let turns_before_next_offer = self.pending[side].turns_before_next_offer;
            self.pending[side] = Pending { turns_before_next_offer, ..Pending::default() };
        }
    }

    fn touch(&mut self, now: Timestamp) {
        self.revision = self.revision.next();
        self.changed = now;
    }
}

/// A game or challenge as a mail showed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub game: GameId,
    pub revision: Revision,
    /// The opponent's open offers.
    pub offers: Vec<Offer>,
}

/// What a list of games shows of one, which needs no replay.
#[derive(Clone, Debug)]
pub struct Summary {
    pub id: GameId,
    pub side: Side,
    pub opponent: Handle,
    pub rules: RuleSet,
    pub revision: Revision,
    pub clock: Clock,
    /// The opponent's open offers.
    pub offers: Vec<Offer>,
}

impl Summary {
    pub fn shown(&self) -> Shown {
        Shown { game: self.id, revision: self.revision, offers: self.offers.clone() }
    }

    pub fn my_turn(&self) -> bool {
        self.clock.waits_for() == self.side
    }
}
