//! The moves of Liars' Chess as they now read, after every change.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{Color, Move, Position};

const PAGE: usize = 32;

/// Each state of a game has its own past, so copies share the pages of moves in which they agree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    origin: Position,
    pages: Vec<Arc<ArrayVec<Move, PAGE>>>,
}

impl Past {
    pub(super) fn new(origin: Position) -> Past {
        Past { origin, pages: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.pages.last().map_or(0, |last| (self.pages.len() - 1) * PAGE + last.len())
    }

    pub fn at(&self, index: usize) -> Move {
        self.pages[index / PAGE][index % PAGE]
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.pages.iter().flat_map(|page| page.iter().copied())
    }

    pub(super) fn push(&mut self, mv: Move) {
        match self.pages.last_mut().filter(|last| !last.is_full()) {
            Some(last) => Arc::make_mut(last).push(mv),
            None => self.pages.push(Arc::new(ArrayVec::from_iter([mv]))),
        }
    }

    pub(super) fn replace(&mut self, index: usize, mv: Move) {
        if self.at(index) != mv {
            Arc::make_mut(&mut self.pages[index / PAGE])[index % PAGE] = mv;
        }
    }

    /// Each move with the position in which it is made.
    pub fn replay(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves().scan(self.origin.clone(), |position, mv| {
            let next = position.after(mv);
            Some((std::mem::replace(position, next), mv))
        })
    }

    /// Where among the moves a side's move of this number is.
    pub fn index_of(&self, number: u16, color: Color) -> Option<usize> {
        let ply = 2 * usize::from(number.checked_sub(1)?) + color as usize;
        ply.checked_sub(self.origin.ply()).filter(|&index| index < self.count())
    }

    pub fn position_before(&self, index: usize) -> Position {
        let mut position = self.origin.clone();
        for mv in self.moves().take(index) {
            position.make(mv);
            position.pass();
        }
        position
    }
}
