//! An arrow for each step of a turn.

use serde::Serialize;

use crate::rules::{Game, Part, Square, Step};

/// In squares: half the width of the shaft and of the head, the head's length, and the gap at each end.
const SHAFT: f32 = 0.07;
const HEAD: f32 = 0.2;
const HEAD_LENGTH: f32 = 0.3;
const GAP: f32 = 0.25;

/// Its class, and the corners of its outline.
#[derive(Clone, Serialize)]
pub struct Arrow(&'static str, String);

/// The squares between which a step goes. Some have only the second, and some neither.
pub fn ends(step: Step) -> (Option<Square>, Option<Square>) {
    match step {
        Step::Move(mv) | Step::Offer(mv) | Step::Pick(mv) | Step::Change(_, mv) => {
            (Some(mv.from), Some(mv.target()))
        }
        Step::Undo(mv) => (Some(mv.to), Some(mv.from)),
        Step::Push { from, to } | Step::Retreat { from, to } => (Some(from), Some(to)),
        Step::Place(square) | Step::Remove(square) | Step::Name(square, _) => (None, Some(square)),
        Step::Refuse | Step::Accept => (None, None),
    }
}

pub fn of_last_turn(game: &Game) -> Vec<Arrow> {
    game.turns().last().map(|turn| of(turn.steps())).unwrap_or_default()
}

pub fn of(steps: &[Step]) -> Vec<Arrow> {
    let arrow = |&step: &Step| {
        // A change was made on an earlier board.
        let (from, to) = Some(ends(step)).filter(|_| step.part() != Part::Change)?;
        let class = if step.part() == Part::Offer { "offered" } else { "played" };
        Some(Arrow(class, outline(from?, to?)?))
    };
    steps.iter().filter_map(arrow).collect()
}

fn outline(from: Square, to: Square) -> Option<String> {
    let centre = |at: Square| (f32::from(at.file() as u8) + 0.5, 7.5 - f32::from(at.rank() as u8));
    let ((x, y), end) = (centre(from), centre(to));
    let length = Some((end.0 - x).hypot(end.1 - y)).filter(|_| from != to)?;
    let (dx, dy) = ((end.0 - x) / length, (end.1 - y) / length);
    let (tip, neck) = (length - GAP, length - GAP - HEAD_LENGTH);
    let side = [(GAP, SHAFT), (neck, SHAFT), (neck, HEAD)];
    let other_side = side.into_iter().rev().map(|(along, across)| (along, -across));
    let corner = |(along, across): (f32, f32)| {
        format!("{:.2},{:.2}", x + along * dx - across * dy, y + along * dy + across * dx)
    };
    Some(
        Vec::from_iter(side.into_iter().chain([(tip, 0.0)]).chain(other_side).map(corner))
            .join(" "),
    )
}
