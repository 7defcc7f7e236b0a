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

pub fn of_last_turn(game: &Game) -> Vec<Arrow> {
    game.turns().last().map(|turn| of(turn.steps())).unwrap_or_default()
}

pub fn of(steps: &[Step]) -> Vec<Arrow> {
    let arrow = |&step: &Step| {
        let (from, to) = step.arrow()?;
        let class = if step.part() == Part::Offer { "offered" } else { "played" };
        Some(Arrow(class, outline(from, to)))
    };
    steps.iter().filter_map(arrow).collect()
}

fn outline(from: Square, to: Square) -> String {
    let centre = |at: Square| (f32::from(at.file() as u8) + 0.5, 7.5 - f32::from(at.rank() as u8));
    let ((x, y), end) = (centre(from), centre(to));
    let length = (end.0 - x).hypot(end.1 - y);
    let (dx, dy) = ((end.0 - x) / length, (end.1 - y) / length);
    let (tip, neck) = (length - GAP, length - GAP - HEAD_LENGTH);
    let side = [(GAP, SHAFT), (neck, SHAFT), (neck, HEAD)];
    let other_side = side.into_iter().rev().map(|(along, across)| (along, -across));
    let corner = |(along, across): (f32, f32)| {
        format!("{:.2},{:.2}", x + along * dx - across * dy, y + along * dy + across * dx)
    };
    Vec::from_iter(side.into_iter().chain([(tip, 0.0)]).chain(other_side).map(corner)).join(" ")
}
