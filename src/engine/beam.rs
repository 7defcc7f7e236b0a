//! A beam search over the moves of one long turn: after each move only the best lines are kept.

use std::cmp::Reverse;

use super::meter::Meter;
use crate::rules::{BitBoard, Move, State, Step};

/// About how many new positions one move leads to.
const BRANCHES: u64 = 24;
/// It bounds the memory that a search needs.
pub const WIDEST: usize = 12_000;

/// Some moves of one turn, and the state after them.
#[derive(Clone)]
pub struct Series {
    pub state: State,
    pub steps: Vec<Step>,
}

impl Series {
    pub fn and(&self, mv: Move) -> Series {
        let step = Step::Move(mv);
        Series { state: self.state.after(step), steps: [&self.steps[..], &[step]].concat() }
    }
}

/// One more move for a line of the beam.
#[derive(Clone, Copy)]
pub struct Sequel {
    pub line: u32,
    pub mv: Move,
    pub promise: i32,
}

pub struct Beam {
    pub lines: Vec<Series>,
}

/// How many lines a beam can keep, if it has so many nodes for so many moves.
pub fn width_for(nodes: u64, moves: u16) -> usize {
    (nodes / (BRANCHES * u64::from(moves.max(1)))).clamp(1, WIDEST as u64) as usize
}

/// Keeps the most promising, the best first. No two compare as equal, so any sort gives the same.
pub fn keep_best(sequels: &mut Vec<Sequel>, most: usize) {
    let order = |it: &Sequel| {
        (Reverse(it.promise), it.line, it.mv.from, it.mv.target(), it.mv.promotion.map(|k| k as u8))
    };
    if sequels.len() > most {
        sequels.select_nth_unstable_by_key(most, order);
        sequels.truncate(most);
    }
    sequels.sort_unstable_by_key(order);
}

/// The same, but a move counts less the more lines end with it. Or one good move would fill the beam.
pub fn keep_varied(sequels: &mut Vec<Sequel>, most: usize) {
    keep_best(sequels, 4 * most);
    let mut counts = [[0_u16; 64]; 8];
    for Sequel { mv, promise, .. } in sequels.iter_mut() {
        let count = &mut counts[mv.kind as usize % 8][mv.to as usize];
        *count = count.saturating_add(1);
        *promise -= 8 * count.ilog2() as i32;
    }
    keep_best(sequels, most);
}

impl Beam {
    pub fn new(start: &State) -> Beam {
        Beam { lines: vec![Series { state: start.clone(), steps: Vec::new() }] }
    }

    /// Shows `visit` each move that leads to a new position, with that position. The first line is
    /// followed even without a budget, so that some turn is always finished.
    #[inline]
    pub fn for_each_sequel(&self, meter: &mut Meter, mut visit: impl FnMut(Sequel, &mut State)) {
        let mut seen = vec![0; (64 * self.lines.len()).next_power_of_two()];
        let mask = seen.len() - 1;
        for (line, Series { state, .. }) in (0..).zip(&self.lines) {
            if meter.has_stopped && line > 0 {
                break;
            }
            state.for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| {
                let mut next = state.after(Step::Move(mv));
                let key = next.position_fingerprint();
                if std::mem::replace(&mut seen[key as usize & mask], key) != key {
                    meter.spend(1);
                    visit(Sequel { line, mv, promise: 0 }, &mut next);
                }
            });
        }
    }

    pub fn line_of(&self, sequel: &Sequel) -> Series {
        self.lines[sequel.line as usize].and(sequel.mv)
    }

    pub fn advance(&mut self, sequels: &[Sequel]) {
        self.lines = sequels.iter().map(|sequel| self.line_of(sequel)).collect();
    }
}
