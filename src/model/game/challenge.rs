//! A game that is proposed, and its terms.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::{Address, Days, GameId, PlayerId, Side, TimeControl, TimeOut};
use crate::notation::{self, FenError};
use crate::rules::{Game, RuleSet, StartNumber, State};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: RuleSet,
    pub fen: Option<String>,
    pub control: TimeControl,
    pub time_out: TimeOut,
    pub private: bool,
    pub rated: bool,
}

impl Terms {
    /// Whether it is a game of Chess960 whose position is still to be drawn.
    pub fn lacks_position(&self) -> bool {
        self.rules.pieces().is_shuffled && self.fen.is_none()
    }

    pub fn at_position(self, number: StartNumber) -> Terms {
        let fen = notation::write_fen(&State::shuffled(&self.rules, number).into());
        Terms { fen: Some(fen), ..self }
    }

    pub fn opening(&self) -> Result<Game, FenError> {
        self.fen
            .as_ref()
            .map_or_else(|| Ok(Game::new(&self.rules)), |fen| notation::read_fen(&self.rules, fen))
    }
}

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: GameId,
    pub challenger: PlayerId,
    pub challenger_side: Side,
    pub invitee: Invitee,
    pub terms: Terms,
    pub lapses: Timestamp,
}

impl Challenge {
    pub const LIFE: Days = Days(14);
}

#[derive(Clone, Debug)]
pub enum Invitee {
    Anyone,
    ByHandle(PlayerId),
    /// The challenger sees the address that they typed, and never whose it is.
    ByAddress(PlayerId, Address),
    /// The address takes no challenges from this player. It lapses unseen, as a rejection would tell whose it is.
    Unheard(Address),
}

impl Invitee {
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Invitee::ByHandle(player) | Invitee::ByAddress(player, _) => Some(*player),
            Invitee::Anyone | Invitee::Unheard(_) => None,
        }
    }

    pub fn address(&self) -> Option<&Address> {
        match self {
            Invitee::ByAddress(_, address) | Invitee::Unheard(address) => Some(address),
            Invitee::Anyone | Invitee::ByHandle(_) => None,
        }
    }
}
