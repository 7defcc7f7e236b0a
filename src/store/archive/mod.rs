//! The archive's tables.

pub mod annotations;
pub mod copies;
pub mod corrections;
pub mod events;
pub mod games;
pub mod names;
pub mod positions;
pub mod ratings;
pub mod results;
pub mod search;
mod spelling;

use crate::model::{GameNumber, Side, Verdict, Viewer};

/// A game's place in the archive, in the order of entry. Players never see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub i64);

/// The condition on `archived_games` under which the viewer may know of a game.
fn visible_to(viewer: Viewer) -> String {
    match viewer {
        Viewer::Anyone => "NOT private".to_owned(),
        Viewer::Player(player) => format!("(NOT private OR {} IN (white, black))", player.0),
        Viewer::Operator => "TRUE".to_owned(),
    }
}

/// Imported games count down from -1.
fn stored_number(number: GameNumber) -> i64 {
    match number {
        GameNumber::Club(id) => id.0,
        GameNumber::Imported(number) => -i64::from(number),
    }
}

fn half_points(verdict: Verdict) -> Option<u8> {
    match verdict {
        Verdict::Win(Side::White) => Some(2),
        Verdict::Draw => Some(1),
        Verdict::Win(Side::Black) => Some(0),
        Verdict::NoResult => None,
    }
}

fn verdict(half_points: Option<u8>) -> Verdict {
    match half_points {
        Some(2) => Verdict::Win(Side::White),
        Some(1) => Verdict::Draw,
        Some(_) => Verdict::Win(Side::Black),
        None => Verdict::NoResult,
    }
}
