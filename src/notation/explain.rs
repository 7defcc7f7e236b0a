//! Gathers what a player needs to mend a turn: the step that failed, and what could be played.

use super::causes::{Cause, Owed};
use super::mistake::{Choices, EarlierMove, IllegalStep};
use super::pattern::{WrittenStep, readings};
use super::resolve::{TurnReader, Unresolved};
use super::search::{DeadEnd, Trail};
use super::words::{WordRole, shortened};
use super::write::Speller;
use super::{Language, Mistake, TurnError, advice, piece_letters};
use crate::rules::{Illegal, Kind, Memory, Part, State, Step};

/// How many legal continuations an explanation lists.
const MOST_LISTED: usize = 20;

pub fn explain(reader: TurnReader, failure: Unresolved) -> TurnError {
    TurnError::from(match failure {
        Unresolved::Known(error) => return error,
        Unresolved::Unreadable(word) => reader.unreadable(&word),
        Unresolved::Ambiguous(trails) => reader.ambiguous(&trails[0], &trails[1]),
        Unresolved::Unfinished(trail) => reader.unfinished(&trail),
        Unresolved::DeadEnd(end) => reader.dead_end(&end),
    })
}

impl TurnReader<'_> {
    fn unreadable(&self, text: &str) -> Mistake {
        let (word, language) = (shortened(text), self.language);
        let pieces = self.state.rules().pieces();
        if Language::ALL.iter().any(|&other| !readings(text, other, pieces).is_empty()) {
            let letters = piece_letters(self.state.rules(), language);
            Mistake::ForeignLetters { word, language: language.to_string(), letters }
        } else {
            Mistake::Unreadable { word, example: advice::example(self.state, language) }
        }
    }

    fn ambiguous(&self, one: &Trail, other: &Trail) -> Mistake {
        let [first, second] =
            [one, other].map(|trail| self.written(Speller::long(self.language), trail));
        let is_pawns = |trail: &Trail| moved_piece(trail.steps[0]) == Some(Kind::Pawn);
        let hangs_on_capital = is_pawns(one) != is_pawns(other) && one.recased == 0;
        Mistake::Ambiguous { first, second, hangs_on_capital }
    }

    fn unfinished(&self, trail: &Trail) -> Mistake {
        Mistake::Unfinished {
            game: self.state.rules().family(),
            so_far: self.written(Speller::short(self.language), trail),
            owed: Owed::new(&trail.state, trail.state.owed_part().unwrap_or(Part::Move)),
            choices: self.continuations(trail, None),
        }
    }

    fn dead_end(&self, end: &DeadEnd) -> Mistake {
        let word = shortened(&match end.role {
            WordRole::Bracketed => format!("({})", end.text),
            WordRole::Undo => format!("(undo {})", end.text),
            WordRole::Pick => format!("pick {}", end.text),
            WordRole::Change(number) => format!("change {number} {}", end.text),
            _ => end.text.clone(),
        });
        let kinds = self.state.rules().pieces().promotions();
        let promotions = kinds.map(|kind| format!("={}", self.language.symbol(kind))).collect();
        if end.cause == Cause::Unpromoted {
            return Mistake::Unpromoted { word, promotions };
        }
        Mistake::Illegal(IllegalStep {
            game: self.state.rules().family(),
            word,
            so_far: Speller::short(self.language).steps(self.state, end.trail.public_steps()),
            is_replacement: end.trail.before_else.is_some(),
            cause: end.cause,
            promotions,
            broken: self.broken_move(end),
            choices: self.continuations(&end.trail, Some(end)),
        })
    }

    fn broken_move(&self, end: &DeadEnd) -> Option<EarlierMove> {
        let (Cause::Illegal(Illegal::BreaksLaterMove { index }), Memory::Past(past)) =
            (end.cause, end.trail.state.memory())
        else {
            return None;
        };
        let (then, mv) = past.replay().nth(index)?;
        let written = Speller::short(self.language).bare_move(&then, mv);
        Some(EarlierMove { side: then.side, number: then.move_number, written })
    }

    fn written(&self, speller: Speller, trail: &Trail) -> String {
        let public = speller.steps(self.state, trail.public_steps());
        match trail.reserve() {
            Some(mv) => {
                format!("{public} else {}", speller.bare_move(self.state.position(), mv))
            }
            None => public,
        }
    }

    /// The legal continuations. Where they are many, those most like the step that failed.
    fn continuations(&self, trail: &Trail, failed: Option<&DeadEnd>) -> Choices {
        let (state, speller) = (&trail.state, Speller::short(self.language));
        let legal = advice::next_steps(state);
        let (mut choices, steps) = failed.and_then(|end| alike(end, &legal)).unwrap_or_else(|| {
            let follows = trail.before_else.is_none() || legal.is_empty();
            let after = speller.steps(self.state, if follows { trail.public_steps() } else { &[] });
            (Choices { after, may_end: state.may_end(), ..Choices::default() }, legal)
        });
        choices.steps.extend(steps.iter().take(MOST_LISTED).map(|&step| speller.step(state, step)));
        Choices { more: steps.len() - choices.steps.len(), ..choices }
    }
}

/// The legal changes of the same move, or the legal moves of the same kind of piece, if any.
fn alike(end: &DeadEnd, legal: &[Step]) -> Option<(Choices, Vec<Step>)> {
    let (state, mut choices) = (&end.trail.state, Choices::default());
    let steps: Vec<_> = match end.role {
        WordRole::Change(number) if state.open_parts().contains(&Part::Change) => {
            choices.changing = Some(number);
            let of_move = state.candidate_changes(number).into_iter();
            of_move.filter(|&step| state.check(step).is_ok()).collect()
        }
        _ if legal.len() < MOST_LISTED => return None,
        _ => {
            choices.piece = Some(written_piece(state, end.term)?);
            legal.iter().copied().filter(|&step| moved_piece(step) == choices.piece).collect()
        }
    };
    (!steps.is_empty()).then_some((choices, steps))
}

fn written_piece(state: &State, term: WrittenStep) -> Option<Kind> {
    match term {
        WrittenStep::Move(pattern) if pattern.kind.is_none() && pattern.from.len() == 1 => {
            state.position().board.kind_on(pattern.from.next_square()?)
        }
        WrittenStep::Move(pattern) => pattern.kind,
        WrittenStep::Castling(_) => Some(Kind::King),
        _ => None,
    }
}

fn moved_piece(step: Step) -> Option<Kind> {
    match step {
        Step::Move(mv) | Step::Offer(mv) => Some(mv.kind),
        _ => None,
    }
}
