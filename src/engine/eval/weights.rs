//! The weights of the terms, and the text that holds them.

use std::sync::LazyLock;

use super::terms::{TERMS, WEIGHTS};

pub const LAYERS: usize = 4;
pub const COLUMNS: usize = 2 * LAYERS;
const COLUMN_NAMES: [&str; COLUMNS] =
    ["early", "late", "early+", "late+", "early+same", "late+same", "early+any", "late+any"];

/// For each weight and each layer: centipawns with all pieces on the board, and with none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<[i32; COLUMNS]>);

impl Weights {
    pub fn fitted() -> &'static Weights {
        static FITTED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_str!("weights.txt")).expect("weights.txt has a row for each term")
        });
        &FITTED
    }

    /// Each line has a term's name, the number of a column above, and that column's weights.
    /// A missing line is all zeros, so that a new term can be fitted.
    pub fn read(text: &str) -> Option<Weights> {
        let mut weights = vec![[0; COLUMNS]; WEIGHTS];
        for line in text.lines().filter(|line| !line.is_empty()) {
            let mut words = line.split_whitespace();
            let (name, column) = (words.next()?, words.next()?);
            let &(term, length) = TERMS.iter().find(|(term, _)| <&str>::from(term) == name)?;
            let column = COLUMN_NAMES.iter().position(|&other| other == column)?;
            for weight in &mut weights[term.at(0)..term.at(length)] {
                weight[column] = words.next()?.parse().ok()?;
            }
        }
        Some(Weights(weights))
    }
}

impl std::fmt::Display for Weights {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for &(term, length) in TERMS {
            for (column, name) in COLUMN_NAMES.iter().enumerate() {
                let row = &self.0[term.at(0)..term.at(length)];
                if row.iter().all(|weight| weight[column] == 0) {
                    continue;
                }
                write!(f, "{:<20} {name:<10}", <&str>::from(term))?;
                row.iter().try_for_each(|weight| write!(f, " {:>4}", weight[column]))?;
                writeln!(f)?;
            }
        }
        Ok(())
    }
}
