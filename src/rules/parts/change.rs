//! Replacing one of one's own earlier moves.

use std::sync::Arc;

use crate::rules::illegal::require;
use crate::rules::{Illegal, Memory, Move, Past, Position, Situation, Step};

/// One of the actor's earlier moves, with the position in which it was made.
struct Earlier<'a> {
    past: &'a Past,
    index: usize,
    then: Position,
}

/// The newest first: they have the fewest later moves to break.
fn all_earlier(now: &Situation) -> Vec<Earlier<'_>> {
    let Memory::Past(past) = &now.memory else { return Vec::new() };
    let all = past.replay().enumerate().map(|(index, (then, _))| Earlier { past, index, then });
    let mut own: Vec<_> = all.filter(|earlier| earlier.then.side == now.position.side).collect();
    own.reverse();
    own
}

fn numbered(now: &Situation, number: u16) -> Option<Earlier<'_>> {
    let Memory::Past(past) = &now.memory else { return None };
    let index = past.index_of(number, now.position.side)?;
    Some(Earlier { past, index, then: past.position_before(index) })
}

pub fn candidates(now: &Situation) -> Vec<Step> {
    let steps = |earlier: Earlier| {
        earlier
            .replacements()
            .map(move |mv| Step::Change(earlier.then.move_number, mv))
            .collect::<Vec<_>>()
    };
    all_earlier(now).into_iter().flat_map(steps).collect()
}

/// The candidates that replace the move of one number.
pub fn candidates_for(now: &Situation, number: u16) -> Vec<Step> {
    let replacements = numbered(now, number).into_iter().flat_map(|it| it.replacements());
    replacements.map(|mv| Step::Change(number, mv)).collect()
}

/// The candidates that pass [`check`], which would replay the game from its start for each.
pub fn legal(now: &Situation) -> impl Iterator<Item = Step> {
    all_earlier(now).into_iter().flat_map(|earlier| {
        let number = earlier.then.move_number;
        let legal = earlier.replacements().filter(move |&mv| earlier.check(mv).is_ok());
        legal.map(move |mv| Step::Change(number, mv))
    })
}

pub fn check(now: &Situation, number: u16, mv: Move) -> Result<(), Illegal> {
    numbered(now, number).ok_or(Illegal::Unchanged)?.check(mv)
}

pub fn take(now: &mut Situation, number: u16, mv: Move) {
    let Some(earlier) = numbered(now, number) else { return };
    let mut past = earlier.past.clone();
    if let Ok(position) = earlier.rewrite(mv, |index, mv| past.replace(index, mv)) {
        now.memory = Memory::Past(Arc::new(past));
        now.position = position;
    }
}

impl Earlier<'_> {
    fn replacements(&self) -> impl Iterator<Item = Move> + use<> {
        self.then.moves().into_iter().rev()
    }

    fn check(&self, replacement: Move) -> Result<(), Illegal> {
        require(self.rewrite(replacement, |_, _| ())?.count_moves() > 0, Illegal::LeavesNoMove)
    }

    /// Visits the moves from this one on as they would read, and returns the position that they lead to.
    fn rewrite(
        &self,
        replacement: Move,
        mut visit: impl FnMut(usize, Move),
    ) -> Result<Position, Illegal> {
        require(self.past.at(self.index) != replacement, Illegal::Unchanged)?;
        visit(self.index, replacement);
        let mut position = self.then.after(replacement);
        for index in self.index + 1..self.past.count() {
            let old = self.past.at(index);
            let again = position
                .find_move(old.from, old.target(), old.promotion)
                .filter(|again| again.kind == old.kind && again.wing() == old.wing())
                .ok_or(Illegal::BreaksLaterMove { index })?;
            visit(index, again);
            position.make(again);
            position.pass();
        }
        Ok(position)
    }
}
