//! Progressive Chess: White makes one move, Black two, White three, and so on.

use super::{Agenda, Duty, TurnRule, chess};
use crate::rules::illegal::require;
use crate::rules::{Illegal, Memory, Move, MoveKind, Part, Situation, Tweak};

/// No longer turn could be sent.
const MOST_MOVES: u16 = 256;

pub const RULE: TurnRule = TurnRule {
    name: "progressive",
    tweaks: &[Tweak::Italian],
    most_moves: MOST_MOVES,
    series: Some(length),
    agenda,
    restriction: Some(restriction),
    remember,
    ..chess::RULE
};

/// How many moves the turn in hand has in all.
fn length(now: &Situation) -> u16 {
    (now.position.ply() + 1).min(MOST_MOVES.into()) as u16
}

fn moves_left(now: &Situation) -> u16 {
    length(now) - now.progress.moves
}

/// Two moves stand for any number of them.
fn agenda(now: &Situation) -> Agenda {
    const SERIES: Agenda =
        &[(Part::Move, Duty::Must), (Part::Move, Duty::IfPossible), (Part::Move, Duty::IfPossible)];
    let shown = usize::from(moves_left(now).min(2));
    match now.progress.moves {
        _ if now.memory == Memory::Stalemated => &[],
        0 => &SERIES[..shown],
        _ if now.position.gives_check() => &[],
        _ => &SERIES[1..][..shown],
    }
}

fn restriction(now: &Situation, mv: Move) -> Result<(), Illegal> {
    let is_late = mv.move_kind == MoveKind::EnPassant && now.progress.moves > 0;
    require(!is_late, Illegal::NoEnPassant { square: mv.to })?;
    let may_check = !now.options.has(Tweak::Italian) || moves_left(now) == 1;
    let checks = || now.position.after(mv).in_check(!now.position.side);
    require(may_check || !checks(), Illegal::ChecksTooEarly { moves: length(now) })
}

fn remember(now: &mut Situation) {
    if moves_left(now) > 0 && !now.position.gives_check() {
        now.memory = Memory::Stalemated;
    }
}
