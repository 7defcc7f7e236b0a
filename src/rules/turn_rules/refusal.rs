//! Refusal Chess: the opponent may refuse one move each turn.

use super::{Agenda, Duty, TurnRule, chess};
use crate::rules::illegal::require;
use crate::rules::{Illegal, Memory, Move, Part, Situation};

pub const RULE: TurnRule = TurnRule {
    name: "refusal",
    parts: &[Part::Refuse, Part::Accept, Part::Move],
    agenda,
    restriction: Some(not_the_refused_move),
    remember,
    ..chess::RULE
};

fn agenda(now: &Situation) -> Agenda {
    match now.memory {
        _ if now.progress.last.is_some() => &[],
        Memory::Refusable(_) => {
            &[(Part::Refuse, Duty::May), (Part::Accept, Duty::May), (Part::Move, Duty::Must)]
        }
        _ => chess::ONE_MOVE,
    }
}

fn not_the_refused_move(now: &Situation, mv: Move) -> Result<(), Illegal> {
    require(now.memory != Memory::Refused(mv), Illegal::WasRefused)
}

/// A replacement stands, and so does a sole legal move.
fn remember(now: &mut Situation) {
    let [Some(trace), _] = now.progress.first_two else { return };
    let mut after = now.position.clone();
    after.pass();
    let stands = matches!(now.memory, Memory::Refused(_)) || after.before(trace).count_moves() == 1;
    now.memory = if stands { Memory::Nothing } else { Memory::Refusable(trace) };
}
