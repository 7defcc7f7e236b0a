//! The step model: what may be done next, why not, and whether the turn may end.

use arrayvec::ArrayVec;

use super::situation::{Progress, Situation};
use super::turn_rules::{Agenda, Duty};
use super::{
    BitBoard, Color, Illegal, Memory, Move, Outcome, Part, Position, Reason, RuleSet, StartNumber,
    Step, Turn, parts,
};

/// A game at one moment, between turns or inside one.
///
/// Every step that a state allows can be carried on to a whole turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    rules: RuleSet,
    pub(super) now: Situation,
}

impl State {
    pub fn start(rules: &RuleSet) -> State {
        let position = Position::start(rules.pieces(), rules.turn_rule.laws);
        State::first(rules, position)
    }

    /// The start of a game of Chess960. `rules` must have that option.
    pub fn shuffled(rules: &RuleSet, number: StartNumber) -> State {
        let position = Position::with_array(number.board(), rules.pieces(), rules.turn_rule.laws);
        State::first(rules, position)
    }

    /// A state that remembers no earlier turn.
    pub(super) fn first(rules: &RuleSet, position: Position) -> State {
        let memory = (rules.turn_rule.first_memory)(&position);
        State::new(rules, position, memory)
    }

    /// A state between turns. Nothing is checked.
    pub(super) fn new(rules: &RuleSet, position: Position, memory: Memory) -> State {
        let now =
            Situation { options: rules.options, position, memory, progress: Progress::default() };
        State { rules: rules.clone(), now }
    }

    pub fn rules(&self) -> &RuleSet {
        &self.rules
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn memory(&self) -> &Memory {
        &self.now.memory
    }

    /// How many moves the turn in hand has made.
    pub fn moves_made(&self) -> u16 {
        self.now.progress.moves
    }

    /// How many moves the turn in hand has in all, in a game where each turn is longer than the last.
    #[inline]
    pub fn series(&self) -> Option<u16> {
        self.rules.turn_rule.series.map(|length| length(&self.now))
    }

    /// What the turn in hand did last.
    pub fn last_part(&self) -> Option<Part> {
        self.now.progress.last
    }

    /// Who sends the next turn. Offered moves are the other side's, and wait for a pick.
    pub fn actor(&self) -> Color {
        match self.now.memory {
            Memory::Offered(..) => !self.now.position.side,
            _ => self.now.position.side,
        }
    }

    /// The number of the move that the actor makes or offers next.
    pub fn move_number(&self) -> u16 {
        let after_blacks_move =
            self.actor() == Color::White && self.now.position.side == Color::Black;
        self.now.position.move_number.saturating_add(after_blacks_move.into())
    }

    /// All that may still come in the turn.
    pub fn agenda(&self) -> Agenda {
        (self.rules.turn_rule.agenda)(&self.now)
    }

    /// The parts from which the next step may come.
    pub fn open_parts(&self) -> ArrayVec<Part, 4> {
        let mut open = ArrayVec::new();
        for &(part, duty) in self.agenda() {
            if !open.contains(&part) {
                open.push(part);
            }
            if self.is_owed(part, duty) {
                break;
            }
        }
        open
    }

    /// The part without which the turn may not end here.
    pub fn owed_part(&self) -> Option<Part> {
        let owed = self.agenda().iter().find(|&&(part, duty)| self.is_owed(part, duty));
        owed.map(|&(part, _)| part)
    }

    fn is_owed(&self, part: Part, duty: Duty) -> bool {
        duty == Duty::Must || duty == Duty::IfPossible && self.has_step(part)
    }

    /// Whether the rest of the turn is one step, whatever is played.
    pub fn is_single_step(&self) -> bool {
        matches!(self.agenda(), [(_, Duty::Must)])
    }

    pub fn may_end(&self) -> bool {
        self.now.progress.last.is_some() && self.owed_part().is_none()
    }

    /// The steps of a part that are worth asking [`State::check`] about.
    pub fn candidates(&self, part: Part) -> Vec<Step> {
        parts::candidates(&self.now, part)
    }

    /// The candidates of [`Part::Change`] that replace the move of one number.
    pub fn candidate_changes(&self, number: u16) -> Vec<Step> {
        parts::change::candidates_for(&self.now, number)
    }

    /// Whether the turn rule allows one of the candidates of an open part.
    pub fn check(&self, step: Step) -> Result<(), Illegal> {
        match step {
            Step::Move(mv) => self.check_move(mv),
            _ => parts::check(&self.now, step),
        }
    }

    #[inline]
    pub(super) fn check_move(&self, mv: Move) -> Result<(), Illegal> {
        if !self.now.options.second.is_empty()
            && let Some(first) = self.now.first_move()
        {
            self.now.options.second.check(first, mv, self.now.position.side)?;
        }
        self.rules.turn_rule.restriction.map_or(Ok(()), |restriction| restriction(&self.now, mv))
    }

    /// The legal steps of an open part.
    pub fn steps(&self, part: Part) -> impl Iterator<Item = Step> {
        let changes = (part == Part::Change).then(|| parts::change::legal(&self.now));
        let others = if changes.is_none() { self.candidates(part) } else { Vec::new() };
        others
            .into_iter()
            .filter(|&step| self.check(step).is_ok())
            .chain(changes.into_iter().flatten())
    }

    /// Visits the legal steps of an open part. Moves are visited without allocating.
    #[inline]
    pub(super) fn for_each_step(&self, part: Part, mut visit: impl FnMut(Step)) {
        if part != Part::Move {
            return self.steps(part).for_each(visit);
        }
        self.now.position.for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| {
            if self.check_move(mv).is_ok() {
                visit(Step::Move(mv));
            }
        });
    }

    /// Whether the turn rule may forbid a move that is legal taken alone.
    #[inline]
    pub(super) fn is_restricted(&self) -> bool {
        self.rules.turn_rule.restriction.is_some()
            || !self.now.options.second.is_empty() && self.now.progress.moves > 0
    }

    pub(super) fn count_steps(&self, part: Part) -> u64 {
        if part == Part::Move && !self.is_restricted() {
            return self.now.position.count_moves().into();
        }
        let mut count = 0;
        self.for_each_step(part, |_| count += 1);
        count
    }

    pub fn has_step(&self, part: Part) -> bool {
        match part {
            Part::Move if !self.is_restricted() => self.now.position.count_moves() > 0,
            Part::Move => {
                let mut found = false;
                self.now.position.for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| {
                    found = found || self.check_move(mv).is_ok();
                });
                found
            }
            _ => self.steps(part).next().is_some(),
        }
    }

    /// Takes a legal step.
    #[inline]
    pub fn take(&mut self, step: Step) {
        parts::take(&mut self.now, step);
        self.now.progress.last = Some(step.part());
    }

    pub fn after(&self, step: Step) -> State {
        let mut next = self.clone();
        next.take(step);
        next
    }

    /// Ends a turn that may end. The move passes only if one was made.
    #[inline]
    pub fn end_turn(&mut self) {
        (self.rules.turn_rule.remember)(&mut self.now);
        if self.now.progress.moves > 0 {
            self.now.position.pass();
        }
        self.now.progress = Progress::default();
    }

    /// Plays a legal turn.
    pub fn play(&mut self, turn: &Turn) {
        turn.steps().iter().for_each(|&step| self.take(step));
        self.end_turn();
    }

    /// The state in which the move just made, as a whole turn, has been refused.
    pub fn if_refused(&self) -> Option<State> {
        let mut state = self.clone();
        state.end_turn();
        state.open_parts().contains(&Part::Refuse).then(|| {
            state.play(&Turn::new(&[Step::Refuse]));
            state
        })
    }

    /// Whether the side to move is in a check that nothing answers, but perhaps a refusal.
    pub fn is_mated(&self) -> bool {
        let answers =
            |&part: &Part| !matches!(part, Part::Refuse | Part::Accept) && self.has_step(part);
        self.now.position.in_check(self.now.position.side)
            && !self.now.position.gives_check()
            && !self.open_parts().iter().rev().any(answers)
    }

    /// How the game ended, if the board has decided it. Only between turns.
    pub fn verdict(&self) -> Option<Outcome> {
        let (position, side) = (&self.now.position, self.now.position.side);
        // Backwards, because a move is found at once and a change of the past is not.
        if self.open_parts().iter().rev().any(|&part| self.has_step(part)) {
            return None;
        }
        let (winner, reason) = if position.board.king(side).is_none() {
            (Some(!side), Reason::KingCaptured)
        } else if position.gives_check() {
            (Some(side), Reason::PushedIntoCheck)
        } else if position.in_check(side) {
            (Some(!side), Reason::Checkmate)
        } else {
            (None, Reason::Stalemate)
        };
        Some(Outcome { winner, reason })
    }
}
