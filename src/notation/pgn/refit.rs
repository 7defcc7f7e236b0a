//! Annotations that were written for an earlier state of a game.

use super::{Annotations, FileOptions, PgnReader, Tags, describe_start, write};
use crate::rules::{Game, Turn};

impl Annotations {
    /// The notes of a movetext of ours, as far as its turns are still those of the game.
    pub fn fitted(movetext: &str, game: &Game) -> Annotations {
        let mut tags = Tags::default();
        describe_start(&mut tags, game);
        let text = write(&tags, movetext);
        let record = PgnReader::new(text.as_bytes(), FileOptions::default()).next();
        let Some(Ok(old)) = record.map(|record| record?.play()) else {
            return Annotations::default();
        };
        let pairs = old.game.played().zip(game.played());
        let common = pairs.take_while(|((_, one), (_, other))| is_same(one, other)).count();
        old.annotations.until(common)
    }
}

/// A score has two offers in a fixed order, which need not be the player's.
fn is_same(one: &Turn, other: &Turn) -> bool {
    one.steps().len() == other.steps().len()
        && one.steps().iter().all(|step| other.steps().contains(step))
}
