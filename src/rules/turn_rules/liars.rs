//! Liars' Chess: before moving, a player may replace one earlier move.

use std::sync::Arc;

use super::{Agenda, Duty, TurnRule, chess};
use crate::rules::{Memory, Part, Past, Situation};

pub const RULE: TurnRule = TurnRule {
    name: "liars",
    parts: &[Part::Change, Part::Move],
    agenda,
    first_memory: |origin| Memory::Past(Arc::new(Past::new(origin.clone()))),
    remember,
    ..chess::RULE
};

fn agenda(now: &Situation) -> Agenda {
    match now.progress.last {
        None => &[(Part::Change, Duty::May), (Part::Move, Duty::Must)],
        Some(Part::Change) => chess::ONE_MOVE,
        Some(_) => &[],
    }
}

fn remember(now: &mut Situation) {
    if let (Some(mv), Memory::Past(past)) = (now.first_move(), &mut now.memory) {
        Arc::make_mut(past).push(mv);
    }
}
