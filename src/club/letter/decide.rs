//! The one table that says what becomes of an order.
//!
//! What is hard to undo is done at once only if we understood all of the letter's own words.

use crate::command::{Doubt, Doubts, Order};
use crate::notice::Hint;

/// What it would cost to have misread the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// A look, or what is easily undone.
    Slight,
    /// Words that go to the opponent.
    Words,
    /// A turn against the house, or by a player whose other words are for the opponent.
    TurnAmidChat,
    Turn,
    /// An ending, a gift of time, a takeback granted, a ladder challenge, `withdraw`, `stop` or leave.
    Final,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    Proven,
    /// The letter is proven, but not for this order.
    Partial,
    Unproven,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Act,
    /// Whether it was meant.
    Ask(Doubt),
    /// Who wrote it.
    AskWho,
    Refuse(Hint),
    Ignore,
}

impl Stake {
    /// As far as the order alone can tell. Its game may know better.
    pub fn of(order: &Order) -> Stake {
        match order.command.properties() {
            _ if order.is_chat() => Stake::Words,
            _ if order.is_turn() => Stake::Turn,
            properties if properties.is_final => Stake::Final,
            _ => Stake::Slight,
        }
    }
}

pub fn decide(stake: Stake, trust: Trust, doubts: &Doubts) -> Decision {
    match (trust, stake, doubts.guess()) {
        (Trust::Partial | Trust::Unproven, Stake::Words, _) => Decision::Ignore,
        (Trust::Unproven, _, Some(guess)) => Decision::Refuse(guess.hint()),
        // It is only asked about, at the writer's own address, so it needs no more proof.
        (_, _, Some(guess)) => Decision::Ask(Doubt::NearMiss(guess.clone())),
        (Trust::Partial | Trust::Unproven, ..) => Decision::AskWho,
        (Trust::Proven, ..) => doubts
            .iter()
            .find(|doubt| stops(doubt, stake))
            .cloned()
            .map_or(Decision::Act, Decision::Ask),
    }
}

fn stops(doubt: &Doubt, stake: Stake) -> bool {
    use Stake::{Final, Turn, TurnAmidChat, Words};
    match doubt {
        Doubt::NearMiss(_) | Doubt::TakenBack => true,
        Doubt::QuestionMark => matches!(stake, TurnAmidChat | Turn | Final),
        Doubt::OtherMoves(_) => matches!(stake, TurnAmidChat | Turn),
        Doubt::OtherWords(_) => matches!(stake, Turn | Final),
        Doubt::Contradicted | Doubt::BesideTurn | Doubt::Outcry => stake == Final,
        Doubt::Private => stake == Words,
        Doubt::Objection | Doubt::Unproven => false,
    }
}

/// The doubt that a proven order is asked back for, if there is one.
pub fn doubt_at(stake: Stake, doubts: &Doubts) -> Option<Doubt> {
    match decide(stake, Trust::Proven, doubts) {
        Decision::Ask(doubt) => Some(doubt),
        _ => None,
    }
}
