//! Round robins, ladders and matches.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::{
    BySide, Ending, EventName, GameId, PlayerId, Section, Side, Terms, Tiebreak, Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventId(pub i64);

#[derive(Clone, Debug)]
pub struct ClubEvent {
    pub id: EventId,
    pub name: EventName,
    pub terms: Terms,
    pub kind: EventKind,
    pub takes_entries: bool,
    /// When it starts by itself, if that is still to come.
    pub starts: Option<Timestamp>,
}

/// Stored as JSON: a field may be added with a default, but not renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "format", rename_all = "snake_case")]
pub enum EventKind {
    RoundRobin(RoundRobin),
    Ladder,
    Match(TeamMatch),
}

/// Two teams meet board by board. Without teams, a secretary pairs each game, as for a cup.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TeamMatch {
    /// Each board plays twice, with the colours changed.
    pub double: bool,
    pub teams: Vec<Team>,
    /// How many boards `event start` has paired.
    pub boards: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// In the order of the boards.
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRobin {
    /// Each pair plays twice, with the colours changed.
    pub double: bool,
    /// The most players in a section.
    pub size: Option<usize>,
    /// The most games that one player has running.
    pub at_once: Option<usize>,
    /// A section starts whenever it is full.
    pub repeat: bool,
    pub tiebreaks: Vec<Tiebreak>,
    /// The turns with which every game begins, in the frozen spelling.
    pub opening: Vec<String>,
}

/// Two players of an event who are to meet, or have met. On a ladder the challenger has White.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub id: PairingId,
    pub round: u32,
    pub players: BySide<PlayerId>,
    pub progress: PairingState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairingState {
    Waiting,
    Running(GameId),
    Ended(GameId, Ending),
    /// This side withdrew before the game began.
    Forfeited(Side),
}

/// What has happened on a ladder. Its order follows from these alone.
#[derive(Clone, Copy, Debug)]
pub enum LadderStep {
    Joined(PlayerId),
    Left(PlayerId),
    Played { players: BySide<PlayerId>, verdict: Verdict, timed_out: Option<Side> },
}

impl ClubEvent {
    pub fn round_robin(&self) -> Option<&RoundRobin> {
        match &self.kind {
            EventKind::RoundRobin(round_robin) => Some(round_robin),
            EventKind::Ladder | EventKind::Match(_) => None,
        }
    }

    pub fn team_match(&self) -> Option<&TeamMatch> {
        if let EventKind::Match(team_match) = &self.kind { Some(team_match) } else { None }
    }

    pub fn is_ladder(&self) -> bool {
        self.kind == EventKind::Ladder
    }

    /// Whether only `event start` will start it.
    pub fn waits_for_secretary(&self) -> bool {
        !self.is_ladder() && !self.repeats() && self.starts.is_none()
    }

    pub fn repeats(&self) -> bool {
        self.round_robin().is_some_and(|round_robin| round_robin.repeat)
    }
}

impl RoundRobin {
    /// A larger field is split even without a `size`. This many make 1,225 games.
    pub const LARGEST_SECTION: usize = 50;

    pub fn section_size(&self) -> usize {
        self.size.unwrap_or(Self::LARGEST_SECTION)
    }
}

impl TeamMatch {
    /// All its games are in this one.
    pub const SECTION: Section = Section(1);

    /// The player's team and board, counted from 0.
    pub fn seat(&self, player: PlayerId) -> Option<(usize, usize)> {
        let mut teams = self.teams.iter().enumerate();
        teams.find_map(|(team, it)| Some((team, it.players.iter().position(|&id| id == player)?)))
    }
}

impl Pairing {
    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.players[side] == player)
    }
}

impl PairingState {
    pub fn game(self) -> Option<GameId> {
        match self {
            PairingState::Running(game) | PairingState::Ended(game, _) => Some(game),
            PairingState::Waiting | PairingState::Forfeited(_) => None,
        }
    }

    pub fn is_forfeit(self) -> bool {
        matches!(
            self,
            PairingState::Forfeited(_) | PairingState::Ended(_, Ending { is_forfeit: true, .. })
        )
    }

    /// Nothing until it is over.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            PairingState::Ended(_, ending) => Some(ending.verdict),
            PairingState::Forfeited(side) => Some(Verdict::Win(!side)),
            PairingState::Waiting | PairingState::Running(_) => None,
        }
    }
}
