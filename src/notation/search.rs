//! Follows the readings of a turn's words through the position. It never lists turns.

use std::collections::VecDeque;

use super::causes::Cause;
use super::diagnosis::diagnose;
use super::pattern::{Pattern, Reading, WrittenStep};
use super::words::WordRole;
use super::{Mistake, TurnError};
use crate::rules::{BitBoard, Budget, Kind, Move, Part, State, Step, Turn};

/// How many steps may be tried. Only a long turn of moves that each fit several pieces needs more.
const MOST_TRIES: u32 = 5_000;
/// What one try costs of a [`Budget`], beside the replays that a change of the past needs.
const WORK_OF_A_TRY: u64 = 8;

/// One way to read the text at a word.
pub struct Candidate {
    pub role: WordRole,
    /// For the explanation.
    pub text: String,
    pub reading: Reading,
    /// How many words it covers: two for `e2 e4` as one move.
    pub words: usize,
}

/// Where following the words has led.
#[derive(Clone)]
pub struct Trail {
    pub state: State,
    pub steps: Vec<Step>,
    /// How many of the steps stand before an `else`.
    pub before_else: Option<usize>,
    /// How many words were read in another letter case.
    pub recased: usize,
}

impl Trail {
    /// The trail as it goes on after `else`, if its turn can be refused.
    fn if_refused(&self) -> Option<Trail> {
        let state = self.state.may_end().then(|| self.state.if_refused())??;
        Some(Trail { state, before_else: Some(self.steps.len()), ..self.clone() })
    }

    pub fn turn(&self) -> Turn {
        Turn::new(self.public_steps()).with_reserve(self.reserve())
    }

    /// The move after `else`.
    pub fn reserve(&self) -> Option<Move> {
        let Step::Move(mv) = self.steps.get(self.before_else?)? else { return None };
        Some(*mv)
    }

    /// The steps that the opponent will see.
    pub fn public_steps(&self) -> &[Step] {
        &self.steps[..self.before_else.unwrap_or(self.steps.len())]
    }
}

/// A step that could not be taken.
pub struct DeadEnd {
    pub trail: Trail,
    pub role: WordRole,
    pub text: String,
    pub term: WrittenStep,
    pub cause: Cause,
    word: usize,
}

#[derive(Default)]
pub struct Findings {
    /// The different ways to take every written step, whether or not the turn may then end.
    pub trails: Vec<Trail>,
    /// The failure that got furthest.
    pub dead_end: Option<DeadEnd>,
    /// The best reading that failed only for want of a promotion.
    pub unpromoted: Option<DeadEnd>,
}

/// A trail that has the terms of one choice still to follow.
struct Lead<'a> {
    trail: Trail,
    word: usize,
    choice: &'a Candidate,
    terms: &'a [WrittenStep],
}

impl Findings {
    /// `choices[n]` are the ways to read the text at word `n`.
    pub fn of(
        state: &State,
        choices: &[Vec<Candidate>],
        budget: &Budget,
    ) -> Result<Findings, TurnError> {
        let (mut findings, mut leads) = (Findings::default(), VecDeque::new());
        let start =
            Trail { state: state.clone(), steps: Vec::new(), before_else: None, recased: 0 };
        leads.extend(findings.leads_at(choices, 0, start));
        for _ in 0..MOST_TRIES {
            let Some(lead) = leads.pop_front() else { return Ok(findings) };
            if budget.is_spent() {
                return Err(Mistake::TooMuchWork.into());
            }
            let is_change = matches!(lead.choice.role, WordRole::Change(_));
            budget.spend(WORK_OF_A_TRY + if is_change { state.position().ply() as u64 } else { 0 });
            for step in findings.legal_steps(&lead) {
                let mut trail = lead.trail.clone();
                trail.state.take(step);
                trail.steps.push(step);
                match &lead.terms[1..] {
                    [] => leads.extend(findings.leads_at(
                        choices,
                        lead.word + lead.choice.words,
                        trail,
                    )),
                    terms => leads.push_back(Lead { trail, terms, ..lead }),
                }
            }
        }
        Err(Mistake::TooVague.into())
    }

    /// The ways on from a word. A trail that has used up the words is kept instead.
    fn leads_at<'a>(
        &mut self,
        choices: &'a [Vec<Candidate>],
        word: usize,
        trail: Trail,
    ) -> Vec<Lead<'a>> {
        let Some(here) = choices.get(word) else {
            self.trails.push(trail);
            return Vec::new();
        };
        let lead = |choice: &'a Candidate| {
            let refused = (choice.role == WordRole::Else).then(|| trail.if_refused()).flatten();
            let mut trail = refused.unwrap_or_else(|| trail.clone());
            trail.recased += usize::from(choice.reading.recased);
            Lead { trail, word, choice, terms: &choice.reading.terms }
        };
        here.iter().map(lead).collect()
    }

    /// The legal steps that a lead's next term fits. If there are none, the cause is noted.
    fn legal_steps(&mut self, lead: &Lead) -> Vec<Step> {
        let (state, role, term) = (&lead.trail.state, lead.choice.role, lead.terms[0]);
        let parts = parts_for(role, &lead.trail);
        let candidates = parts.iter().flat_map(|&part| match role {
            WordRole::Change(number) => state.candidate_changes(number),
            _ => state.candidates(part),
        });
        let (legal, illegal): (Vec<_>, Vec<_>) = candidates
            .filter(|&step| fits(role, &term, step))
            .partition(|&step| state.check(step).is_ok());
        if legal.is_empty() {
            let cause = diagnose(state, role, &term, &parts, &illegal);
            let (trail, text) = (lead.trail.clone(), lead.choice.text.clone());
            self.note(DeadEnd { trail, role, text, term, cause, word: lead.word });
        }
        legal
    }

    fn note(&mut self, end: DeadEnd) {
        let merit = |end: &DeadEnd| {
            let faithfulness = std::cmp::Reverse(end.trail.recased);
            (end.word, end.trail.steps.len(), end.cause.closeness(), faithfulness)
        };
        let best =
            if end.cause == Cause::Unpromoted { &mut self.unpromoted } else { &mut self.dead_end };
        if best.as_ref().is_none_or(|best| merit(&end) > merit(best)) {
            *best = Some(end);
        }
    }
}

/// The open parts that a word of this role can be a step of.
fn parts_for(role: WordRole, trail: &Trail) -> Vec<Part> {
    let is_meant = |part: &Part| match role {
        WordRole::Plain => !matches!(part, Part::Change | Part::Refuse | Part::Accept),
        WordRole::Bracketed => {
            matches!(part, Part::Undo | Part::Push | Part::Retreat | Part::Place | Part::Remove)
        }
        WordRole::Undo => *part == Part::Undo,
        WordRole::Pick => *part == Part::Pick,
        WordRole::Or => *part == Part::Offer && trail.state.last_part() == Some(Part::Offer),
        WordRole::Else => *part == Part::Move && trail.before_else.is_some(),
        WordRole::Change(_) => *part == Part::Change,
        WordRole::Refuse => *part == Part::Refuse,
        WordRole::Accept => *part == Part::Accept,
    };
    trail.state.open_parts().into_iter().filter(is_meant).collect()
}

fn fits(role: WordRole, term: &WrittenStep, step: Step) -> bool {
    match (step, term) {
        (Step::Move(mv) | Step::Offer(mv) | Step::Pick(mv), _) => term.matches(mv),
        (Step::Change(number, mv), _) => role == WordRole::Change(number) && term.matches(mv),
        (Step::Undo(mv), _) => {
            is_backwards(term, mv) || role != WordRole::Plain && names_undone(term, mv)
        }
        (Step::Push { from, to } | Step::Retreat { from, to }, _) => {
            term.matches(Move::new(Kind::Pawn, from, to, None))
        }
        (Step::Remove(square), WrittenStep::Move(pattern)) => {
            let (from, to) = (BitBoard::FULL, square.bitboard());
            *pattern
                == Pattern {
                    kind: Some(Kind::Pawn),
                    from,
                    to,
                    captures: true,
                    promotions: [None; 2],
                }
        }
        (Step::Place(square), WrittenStep::Place(written)) => square == *written,
        (Step::Name(_, kind), WrittenStep::Name(kinds)) => kinds.contains(&Some(kind)),
        (Step::Refuse | Step::Accept, WrittenStep::Keyword) => true,
        _ => false,
    }
}

/// `d4-d2` for the undo of d2-d4.
fn is_backwards(term: &WrittenStep, mv: Move) -> bool {
    let WrittenStep::Move(pattern) = term else { return false };
    let kind_agrees = pattern.kind.is_none_or(|kind| kind == mv.kind || Some(kind) == mv.promotion);
    kind_agrees && pattern.from == mv.to.bitboard() && pattern.to == mv.from.bitboard()
}

/// The move as it was made. The promotion need not be repeated.
fn names_undone(term: &WrittenStep, mv: Move) -> bool {
    term.matches(mv) || term.matches(Move { promotion: None, ..mv })
}
