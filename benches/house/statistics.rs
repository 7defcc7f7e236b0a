//! Means, with intervals of 95%.

use doublepost::internals::engine::Share;

#[derive(Default)]
pub struct Sample(pub Vec<f64>);

impl Sample {
    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn variance(&self) -> f64 {
        let mean = self.mean();
        self.0.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (self.0.len() - 1) as f64
    }

    /// Half the width of the mean's interval.
    pub fn error(&self) -> f64 {
        1.96 * (self.variance() / self.0.len() as f64).sqrt()
    }

    pub fn share(&self) -> String {
        let Share { mean, low, high } = Share::of(self.0.iter().sum(), self.0.len());
        let [mean, low, high] = [mean, low, high].map(|it| 100.0 * it);
        format!("{mean:.0}% ({low:.0} to {high:.0})")
    }

    /// The score of a match.
    pub fn score(&self) -> String {
        let [won, drawn, lost] =
            [1.0, 0.5, 0.0].map(|it| self.0.iter().filter(|&&got| got == it).count());
        format!("{}: +{won} ={drawn} -{lost}", self.share())
    }
}
