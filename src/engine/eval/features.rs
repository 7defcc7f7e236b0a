//! A position as the tuner sees it: the evaluation in fractions, and its slope.

use super::anatomy::{Anatomies, anatomies};
use super::endings::{Endgame, WHOLE};
use super::evaluator::count;
use super::pawns;
use super::sum::{DANGER_DIVISOR, FULL_FORCE, MOST_DANGER};
use super::terms::{Accumulator, EvalTerm, WEIGHTS, near_king, placement};
use super::weights::COLUMNS;
use crate::engine::style::Style;
use crate::rules::{Color, Kind, Square, State};

/// The index of each weight that counts, and how often it does.
type Counts = Vec<(u16, f32)>;

pub struct Features {
    /// The plain terms, the danger to the enemy king, and the danger to the own.
    counts: [Counts; 3],
    /// How much each column of a weight counts.
    columns: [f32; COLUMNS],
    share: f32,
}

struct Counter {
    anatomies: Anatomies,
    counts: [[f32; WEIGHTS]; 3],
    /// Which side is being counted: 0 is the one to move.
    side: usize,
}

impl Counter {
    fn add_plain(&mut self, index: usize, count: f32) {
        self.counts[0][index] += [count, -count][self.side];
    }
}

impl Accumulator for Counter {
    fn add(&mut self, term: EvalTerm, index: usize, count: i32) {
        match term.is_danger() {
            true => self.counts[1 + self.side][term.at(index)] += count as f32,
            false => self.add_plain(term.at(index), count as f32),
        }
    }

    fn add_if(&mut self, term: EvalTerm, index: usize, holds: bool) {
        self.add(term, index, holds.into());
    }

    fn add_piece(&mut self, kind: Kind, square: Square) {
        let anatomy = self.anatomies[kind as usize];
        for (index, &amount) in anatomy.traits.iter().enumerate() {
            self.add_plain(EvalTerm::Movement.at(index), amount as f32 / 100.0);
        }
        for index in placement(anatomy.role as usize, square) {
            self.add_plain(index, 1.0);
        }
    }

    fn add_near_kings(&mut self, role: usize, offsets: [usize; 2]) {
        for index in (0..2).flat_map(|king| near_king(king, role, offsets[king])) {
            self.add_plain(index, 1.0);
        }
    }

    fn change_sides(&mut self) {
        self.side ^= 1;
    }
}

impl Features {
    /// `None` for an ending that the weights do not judge. `lead` says who stands better.
    pub fn of(state: &State, lead: i32) -> Option<Features> {
        let (board, side) = (&state.position().board, state.position().side);
        let anatomies = anatomies(&state.position().pieces);
        let mut counter =
            Counter { anatomies, counts: [[0.0; WEIGHTS]; 3], side: (side != Color::White).into() };
        pawns::count(board, &mut counter);
        let style = Style::of(state.rules(), (&anatomies).into());
        let activity = count(state, &anatomies, &style, &mut counter)?;
        let ending = Endgame::of(board, side, &activity, lead);
        let force = (activity[0].force + activity[1].force).min(FULL_FORCE);
        let early = force as f32 / FULL_FORCE as f32;
        let column =
            |index: usize| f32::from(style.layers()[index / 2]) * [early, 1.0 - early][index % 2];
        let listed =
            |counts| (0..).zip(counts).filter(|it: &(u16, f32)| it.1.abs() > 1e-3).collect();
        ending.cornering().is_none().then(|| Features {
            counts: counter.counts.map(listed),
            columns: std::array::from_fn(column),
            share: ending.share() as f32 / WHOLE as f32,
        })
    }

    /// The value for the side to move, and how fast it grows with each of the three sums.
    pub fn value(&self, weights: &[[f32; COLUMNS]]) -> (f32, [f32; 3]) {
        let [plain, threat, danger] = self.counts.each_ref().map(|counts| {
            let sums =
                counts.iter().fold([0.0; COLUMNS], |sums: [f32; COLUMNS], &(index, count)| {
                    std::array::from_fn(|it| sums[it] + count * weights[usize::from(index)][it])
                });
            sums.iter().zip(self.columns).map(|(sum, share)| sum * share).sum::<f32>()
        });
        let [threat, danger] = [threat, danger].map(|it| it.clamp(0.0, MOST_DANGER as f32));
        let divisor = DANGER_DIVISOR as f32;
        let value = plain + (threat * threat - danger * danger) / divisor;
        let growth = [1.0, 2.0 * threat / divisor, -2.0 * danger / divisor];
        (value * self.share, growth.map(|it| it * self.share))
    }

    /// Adds to each weight's slope its part in the three sums, each times a factor.
    pub fn add_slopes(&self, factors: [f32; 3], slopes: &mut [[f32; COLUMNS]]) {
        for (counts, factor) in self.counts.iter().zip(factors) {
            let columns = self.columns.map(|share| share * factor);
            for &(index, count) in counts {
                let slope = &mut slopes[usize::from(index)];
                *slope = std::array::from_fn(|it| slope[it] + count * columns[it]);
            }
        }
    }
}
