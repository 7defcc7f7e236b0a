//! How a game ended, as the macro `ending` takes it.

use minijinja::{Value, context};

use crate::model::{EndReason, Ending};
use crate::notation::pgn::Tags;
use crate::rules::{Game, Reason};
use crate::web::page::value;

pub fn of_club_game(board: &Game, ending: Ending) -> Value {
    let reason = match ending.cause {
        EndReason::Board => board.outcome().map(|outcome| outcome.reason),
        EndReason::Claim => board.claimable_draw(),
        _ => None,
    };
    described(ending.verdict.score(), Some(ending.cause), reason)
}

/// Its tags seldom tell a resignation.
pub fn of_import(board: &Game, tags: &Tags) -> Value {
    let cause = match tags.get("Termination").unwrap_or_default().to_lowercase().as_str() {
        "time forfeit" => Some(EndReason::Time),
        "adjudication" => Some(EndReason::Decision),
        _ => None,
    };
    described(tags.or_unknown("Result"), cause, board.outcome().map(|outcome| outcome.reason))
}

fn described(result: &str, cause: Option<EndReason>, reason: Option<Reason>) -> Value {
    let cause = cause.filter(|cause| ![EndReason::Board, EndReason::Claim].contains(cause));
    context! { result, cause => value(cause), reason => value(reason) }
}
