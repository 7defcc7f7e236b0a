//! Adding up weighed terms.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::anatomy::{Anatomies, Anatomy};
use super::squares::OFFSETS;
use super::terms::{Accumulator, EvalTerm, ROLES, WEIGHTS, near_king, placement};
use super::weights::{LAYERS, Weights};
use crate::engine::score::{Estimate, Tension, Value};
use crate::rules::{Kind, Square};

/// The force of both orthodox armies.
pub const FULL_FORCE: i32 = 72;
/// The danger to a king counts by its square, divided by this.
pub const DANGER_DIVISOR: i32 = 256;
pub const MOST_DANGER: i32 = 500;

/// An early and a late value in one number, so that one addition does for both.
type Pair = i64;

fn pair(value: impl Fn(usize) -> Value) -> Pair {
    (i64::from(value(1)) << 32) + i64::from(value(0))
}

#[inline(always)]
fn blend(pair: Pair, force: i32) -> Value {
    let (early, late) = (pair as i32, ((pair + (1 << 31)) >> 32) as i32);
    (early * force + late * (FULL_FORCE - force)) / FULL_FORCE
}

pub fn of_movement(anatomy: &Anatomy, weight: impl Fn(usize) -> i32) -> Value {
    let traits = anatomy.traits.iter().enumerate();
    let sum: i32 =
        traits.map(|(index, amount)| amount * weight(EvalTerm::Movement.at(index))).sum();
    // The weights were fitted to ordinary pieces, and would make a very poor or rich one absurd.
    (sum / 100).clamp(30, 3_000)
}

/// The weights for one game.
pub struct Scales {
    terms: [Pair; WEIGHTS],
    pieces: [[Pair; 64]; Kind::ALL.len()],
    near_kings: [[[Pair; OFFSETS]; ROLES]; 2],
}

impl Scales {
    pub fn new(weights: &Weights, anatomies: &Anatomies, layers: [bool; LAYERS]) -> Scales {
        let weight = |index: usize, stage: usize| -> i32 {
            (0..LAYERS).filter(|&it| layers[it]).map(|it| weights.0[index][2 * it + stage]).sum()
        };
        let terms: [Pair; WEIGHTS] = from_fn(|index| pair(|stage| weight(index, stage)));
        let piece = |anatomy: &Anatomy| {
            let worth = pair(|stage| of_movement(anatomy, |index| weight(index, stage)));
            let on = |square| placement(anatomy.role as usize, square).map(|index| terms[index]);
            Square::ALL.map(|square| worth + on(square).iter().sum::<Pair>())
        };
        let near =
            |king, role, offset| near_king(king, role, offset).map(|it| terms[it]).iter().sum();
        let near_kings = from_fn(|king| from_fn(|role| from_fn(|offset| near(king, role, offset))));
        Scales { terms, pieces: anatomies.each_ref().map(piece), near_kings }
    }
}

pub struct Sum<'a> {
    scales: &'a Scales,
    pub plain: Pair,
    /// To the enemy king, and to the own.
    dangers: [Pair; 2],
}

impl Sum<'_> {
    pub fn new(scales: &Scales, plain: Pair) -> Sum<'_> {
        Sum { scales, plain, dangers: [0; 2] }
    }

    /// With so much force on the board.
    #[inline(always)]
    pub fn estimate(&self, force: i32) -> Estimate {
        let force = force.min(FULL_FORCE);
        let cost = |danger| blend(danger, force).clamp(0, MOST_DANGER).pow(2) / DANGER_DIVISOR;
        let (attack, danger) = (cost(self.dangers[0]), cost(self.dangers[1]));
        let value = blend(self.plain, force) + attack - danger;
        Estimate { value, tension: Tension::new(attack, danger) }
    }
}

impl Accumulator for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, term: EvalTerm, index: usize, count: i32) {
        let sum = if term.is_danger() { &mut self.dangers[0] } else { &mut self.plain };
        *sum += self.scales.terms[term.at(index)] * i64::from(count);
    }

    #[inline(always)]
    fn add_if(&mut self, term: EvalTerm, index: usize, holds: bool) {
        let sum = if term.is_danger() { &mut self.dangers[0] } else { &mut self.plain };
        *sum += select_unpredictable(holds, self.scales.terms[term.at(index)], 0);
    }

    #[inline(always)]
    fn add_piece(&mut self, kind: Kind, square: Square) {
        self.plain += self.scales.pieces[kind as usize][square as usize];
    }

    #[inline(always)]
    fn add_near_kings(&mut self, role: usize, [own, enemy]: [usize; 2]) {
        self.plain += self.scales.near_kings[0][role][own] + self.scales.near_kings[1][role][enemy];
    }

    #[inline(always)]
    fn change_sides(&mut self) {
        (self.plain, self.dangers) = (-self.plain, [self.dangers[1], self.dangers[0]]);
    }
}
