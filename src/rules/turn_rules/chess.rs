//! Orthodox chess: one move a turn.

use super::{Agenda, Duty, Laws, TurnRule};
use crate::rules::{Conditions, Memory, Part, Situation};

pub const RULE: TurnRule = TurnRule {
    name: "chess",
    tweaks: &[],
    parts: &[Part::Move],
    most_moves: 1,
    series: None,
    laws: Laws { check: true, en_passant: true },
    agenda,
    second: Conditions::NONE,
    restriction: None,
    first_memory: |_| Memory::Nothing,
    remember: |_| (),
};

pub const ONE_MOVE: Agenda = &[(Part::Move, Duty::Must)];

fn agenda(now: &Situation) -> Agenda {
    if now.progress.moves == 0 { ONE_MOVE } else { &[] }
}
