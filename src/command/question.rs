//! A question that waits for its answer, with the commands that the answer releases.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::doubts::doubt::Doubt;
use super::grammar::secretary::SecretaryOrder;
use super::order::{Choice, Order};
use crate::model::{Address, Days, GameId, PlayerId, ReplyContext};
use crate::notice::Effect;

#[derive(Clone, Debug)]
pub struct Question {
    /// Whose commands they would be.
    pub owner: Address,
    pub display_name: Option<String>,
    pub topic: Topic,
    /// What the writer of the letter that raised it had in front of them.
    pub reply: ReplyContext,
    pub expires: Timestamp,
    /// It outlives `expires`, and [`Topic::saving_choice`] is made before a flag falls.
    pub stands: bool,
}

/// Stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// We know who wrote, but not what they meant.
    Meaning {
        game: Option<GameId>,
        choices: Vec<Choice>,
    },
    WhichGame {
        games: Vec<GameId>,
        orders: Vec<Order>,
    },
    /// Only `confirm` answers it.
    Identity {
        claim: Claim,
        orders: Vec<Order>,
    },
}

/// What `confirm` says is true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// The owner wrote the orders. The mail was not proven, or asks for something that is always confirmed.
    Wrote,
    /// The owner's key came from this other address.
    WroteFrom(Address),
    /// The player asked to move to the owner's address, which must show that it is theirs and works.
    Moving(PlayerId),
    /// A secretary or the operator has ordered that move.
    OrderedMove(PlayerId),
    /// The player says that the owner's address is theirs too.
    AliasOf(PlayerId),
    /// A secretary's changes are always confirmed.
    Secretary(Vec<SecretaryOrder>),
}

impl Question {
    pub const LIFE: Days = Days(7);

    pub fn new(owner: &Address, topic: Topic, reply: &ReplyContext, now: Timestamp) -> Question {
        let (owner, reply, expires) = (owner.clone(), reply.clone(), now + Self::LIFE.duration());
        Question { owner, display_name: None, topic, reply, expires, stands: false }
    }
}

impl Topic {
    /// All that an answer may release, but for a secretary's lines.
    pub fn orders(&self) -> Vec<&Order> {
        match self {
            Topic::Meaning { choices, .. } => choices.iter().flat_map(|it| &it.orders).collect(),
            Topic::WhichGame { orders, .. } | Topic::Identity { orders, .. } => {
                orders.iter().collect()
            }
        }
    }

    /// The one turn, or the one leave, that a proven letter asked for.
    pub fn saving_choice(&self) -> Option<&Choice> {
        let Topic::Meaning { choices, .. } = self else { return None };
        let stops_clock = |choice: &&Choice| {
            !matches!(choice.effect, Effect::PlayAndChat { .. })
                && choice.orders.iter().any(|order| order.command.properties().stops_clock)
        };
        let mut saving = choices.iter().filter(stops_clock);
        let is_proven = |it: &&Choice| !it.orders.iter().any(|it| it.doubts.has(&Doubt::Unproven));
        saving.next().filter(|_| saving.next().is_none()).filter(is_proven)
    }
}
