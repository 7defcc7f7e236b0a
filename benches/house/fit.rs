//! The tuner: moves the weights until the evaluation foretells how games of self-play went on.
//!
//! It is logistic regression, by gradient descent with Adam. Each weight is tied to its present
//! value, so a term that is seldom seen stays as it is.

use doublepost::internals::engine::{COLUMNS, Weights};

use crate::samples::{Position, chance};

/// How firmly a weight is tied: about as by so many thousand positions that agree with it.
const TIE: f32 = 0.6;
const ROUNDS: usize = 16;
const BATCH: usize = 2_048;

/// Adam's running means of a slope and of its square.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

impl Moments {
    fn step(&mut self, slope: f32) -> f32 {
        *self = Moments(0.9 * self.0 + 0.1 * slope, 0.99 * self.1 + 0.01 * slope * slope);
        self.0 / (self.1.sqrt() + 1e-6)
    }
}

fn slopes(weights: &[[f32; COLUMNS]], batch: &[Position]) -> Vec<[f32; COLUMNS]> {
    let mut slopes = vec![[0.0; COLUMNS]; weights.len()];
    for Position { features, prospect } in batch {
        let (value, growth) = features.value(weights);
        let miss = chance(value) - prospect;
        features.add_slopes(growth.map(|it| it * miss), &mut slopes);
    }
    slopes
}

fn error(weights: &[[f32; COLUMNS]], positions: &[Position]) -> f32 {
    let miss = |it: &Position| chance(it.features.value(weights).0) - it.prospect;
    positions.iter().map(|it| miss(it).powi(2)).sum::<f32>() / positions.len() as f32
}

/// With `only_two_moves`, the weights that all games share stay as they are.
pub fn fit(mut positions: Vec<Position>, only_two_moves: bool) -> Weights {
    let held_out = positions.split_off(positions.len() * 19 / 20);
    let present: Vec<[f32; COLUMNS]> =
        Weights::fitted().0.iter().map(|it| it.map(|it| it as f32)).collect();
    let (mut weights, mut moments) =
        (present.clone(), vec![Moments::default(); COLUMNS * present.len()]);
    let (mut rng, tie) = (fastrand::Rng::with_seed(0), TIE * BATCH as f32 / positions.len() as f32);
    for round in 0..ROUNDS {
        let pace = 2.0 * (1.0 - round as f32 / ROUNDS as f32).powi(2);
        rng.shuffle(&mut positions);
        for batch in positions.chunks_exact(BATCH) {
            let slopes = slopes(&weights, batch);
            for (index, weight) in weights.as_flattened_mut().iter_mut().enumerate() {
                if only_two_moves && index % COLUMNS < 2 {
                    continue;
                }
                let pull = tie * (*weight - present.as_flattened()[index]);
                *weight -= pace * moments[index].step(slopes.as_flattened()[index] + pull);
            }
        }
    }
    let rounded: Vec<[f32; COLUMNS]> =
        weights.iter().map(|weight| weight.map(f32::round)).collect();
    let [before, after] = [&present, &rounded].map(|weights| error(weights, &held_out));
    eprintln!(
        "{} positions; squared error on others: {before:.5}, now {after:.5}",
        positions.len()
    );
    Weights(rounded.iter().map(|weight| weight.map(|it| it as i32)).collect())
}
