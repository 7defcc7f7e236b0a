//! Counting sequences of whole turns. Nothing else lists turns.

use super::State;
use super::turn_rules::Duty;

/// How many sequences of `depth` whole turns there are. Draws by count or material are ignored.
pub fn perft(state: &State, depth: u32) -> u64 {
    if depth == 0 { 1 } else { finish_turn(state, depth) }
}

/// The sequences that finish the turn in hand and play `depth - 1` more.
fn finish_turn(state: &State, depth: u32) -> u64 {
    let agenda = state.agenda();
    let mut total = 0;
    for (index, &(part, duty)) in agenda.iter().enumerate() {
        let is_last_step = depth == 1 && index + 1 == agenda.len() && duty != Duty::MayRepeat;
        let mut steps = 0;
        if is_last_step {
            steps = state.count_steps(part);
            total += steps;
        } else {
            let mut next = state.clone();
            state.for_each_step(part, |step| {
                next.now = state.now.clone();
                next.take(step);
                steps += 1;
                total += if next.agenda().is_empty() {
                    next.end_turn();
                    perft(&next, depth - 1)
                } else {
                    finish_turn(&next, depth)
                };
            });
        }
        if duty == Duty::Must || duty == Duty::IfPossible && steps > 0 {
            return total;
        }
    }
    if state.last_part().is_some() {
        let mut next = state.clone();
        next.end_turn();
        total += perft(&next, depth - 1);
    }
    total
}
