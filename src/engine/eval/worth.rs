//! A round value for each kind of piece, to order and to prune captures by.

use super::anatomy::{Anatomies, anatomies};
use super::sum::of_movement;
use super::weights::Weights;
use crate::engine::score::Value;
use crate::rules::{Kind, Move, Pieces};

pub const PAWN: Value = 100;

/// In centipawns, for the pieces of one game.
#[derive(Clone, Copy, Debug)]
pub struct Worth([Value; Kind::ALL.len()]);

impl Worth {
    pub fn in_game(pieces: &Pieces) -> Worth {
        Worth::from(&anatomies(pieces))
    }

    #[inline(always)]
    pub fn of(&self, kind: Kind) -> Value {
        self.0[kind as usize]
    }

    /// What a move wins at once.
    #[inline]
    pub fn gain(&self, mv: Move) -> Value {
        mv.captured.map_or(0, |kind| self.of(kind))
            + mv.promotion.map_or(0, |kind| self.of(kind) - PAWN)
    }
}

impl From<&Anatomies> for Worth {
    fn from(anatomies: &Anatomies) -> Worth {
        let weights = &Weights::fitted().0;
        let mean = |index: usize| (weights[index][0] + weights[index][1]) / 2;
        Worth(std::array::from_fn(|index| match Kind::ALL[index] {
            Kind::Pawn => PAWN,
            Kind::King => 10_000,
            _ => of_movement(&anatomies[index], mean),
        }))
    }
}
