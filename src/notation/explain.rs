//! Why a turn was not played, in the game's own terms, with what could be played instead.

use super::causes::{only, task};
use super::diagnosis::Cause;
use super::facts::{listed, piece_letters, reason_words};
use super::language::name;
use super::pattern::{Term, readings};
use super::search::{DeadEnd, Trail};
use super::texts::game_title;
use super::words::Role;
use super::write::Speller;
use super::{Language, TurnError, TurnErrorKind, advice};
use crate::rules::{Kind, Outcome, Part, State, Step};

/// How many legal continuations an explanation lists.
const MOST_LISTED: usize = 20;

/// A player's text, made short and harmless.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().filter(|c| !c.is_control()).take(24).collect();
    let cut = if text.chars().nth(24).is_some() { "..." } else { "" };
    format!("\"{shown}{cut}\"")
}

pub struct Explainer<'a> {
    /// The state before the turn.
    pub start: &'a State,
    pub language: Language,
}

impl Explainer<'_> {
    pub fn game_over(outcome: Outcome) -> TurnError {
        let explanation =
            format!("The game has already ended by {}.", reason_words(outcome.reason));
        TurnError::new(TurnErrorKind::Illegal, explanation)
    }

    pub fn too_vague() -> TurnError {
        let explanation = "Too many of these moves fit more than one piece. \
            Write each with both its squares, as in g1-f3.";
        TurnError::new(TurnErrorKind::Ambiguous, explanation.into())
    }

    pub fn unreadable(&self, word: &str) -> TurnError {
        let mut text = match word {
            "" => "A move is missing.".into(),
            _ => format!("{} cannot be read as a move.", quoted(word)),
        };
        let reads = |&language: &Language| !readings(word, language).is_empty();
        if Language::ALL.iter().any(reads) {
            let letters = piece_letters(self.start.rules(), self.language);
            text += &format!(" The piece letters for language {} are: {letters}.", self.language);
            text += " A pawn has no letter.";
        } else if let Some(example) = advice::example(self.start, self.language) {
            text += &format!(" A whole turn is written like this: {example}");
        }
        TurnError::new(TurnErrorKind::Unreadable, text)
    }

    pub fn ambiguous(&self, one: &Trail, other: &Trail) -> TurnError {
        let [first, second] =
            [one, other].map(|trail| self.written(Speller::long(self.language), trail));
        let mut text = format!("This can mean {first} or {second}. Send the one that you mean.");
        let is_pawns = |trail: &Trail| matches!(trail.steps[0], Step::Move(mv) | Step::Offer(mv) if mv.kind == Kind::Pawn);
        if is_pawns(one) != is_pawns(other) && one.recased == 0 {
            text += " Phones put a capital at the start of a line, so it helps to write \"move\" in front.";
        }
        TurnError::new(TurnErrorKind::Ambiguous, text)
    }

    pub fn unfinished(&self, trail: &Trail) -> TurnError {
        let so_far = self.written(Speller::short(self.language), trail);
        let owed = trail.state.owed_part().unwrap_or(Part::Move);
        let text = format!(
            "{so_far} is not a whole turn. In {} you must now {}.{} Send the whole turn on one line.",
            self.game(),
            task(&trail.state, owed),
            self.alternatives(trail, None),
        );
        TurnError::new(TurnErrorKind::Unfinished, text)
    }

    pub fn dead_end(&self, end: &DeadEnd) -> TurnError {
        let trail = &end.trail;
        let word = quoted(&match end.role {
            Role::Bracketed => format!("({})", end.text),
            Role::Undo => format!("(undo {})", end.text),
            Role::Pick => format!("pick {}", end.text),
            Role::Change(number) => format!("change {number} {}", end.text),
            _ => end.text.clone(),
        });
        if end.cause == Cause::Unpromoted {
            let pieces = self.promotions();
            let text = format!("{word} does not say what the pawn becomes. Add one of {pieces}.");
            return TurnError::new(TurnErrorKind::Unfinished, text);
        }
        let opening = match Speller::short(self.language).steps(self.start, trail.public_steps()) {
            so_far if trail.before_else.is_some() => format!("{word} cannot replace {so_far}."),
            so_far if so_far.is_empty() => format!("{word} cannot be played."),
            so_far => format!("{word} cannot follow {so_far}."),
        };
        let cause = self.cause(&trail.state, end.cause);
        let text = format!("{opening} {cause}{}", self.alternatives(trail, Some(end)));
        TurnError::new(TurnErrorKind::Illegal, text)
    }

    pub fn game(&self) -> &'static str {
        game_title(self.start.rules())
    }

    pub fn promotions(&self) -> String {
        let kinds = self.start.rules().pieces().promotions();
        listed(kinds.map(|kind| format!("={}", self.language.symbol(kind))), "or")
    }

    fn written(&self, speller: Speller, trail: &Trail) -> String {
        let public = speller.steps(self.start, trail.public_steps());
        match trail.steps.get(trail.public_steps().len()) {
            Some(&Step::Move(mv)) => {
                format!("{public} else {}", speller.bare_move(self.start.position(), mv))
            }
            _ => public,
        }
    }

    /// The legal continuations. Where they are many, those most like the step that failed.
    fn alternatives(&self, trail: &Trail, failed: Option<&DeadEnd>) -> String {
        let (state, speller) = (&trail.state, Speller::short(self.language));
        let mut steps = advice::next_steps(state);
        let mut lead = match speller.steps(self.start, trail.public_steps()) {
            so_far if steps.is_empty() => return format!(" {so_far} is a whole turn by itself."),
            so_far if so_far.is_empty() || trail.before_else.is_some() => {
                "You can play one of".into()
            }
            so_far if state.may_end() => format!("After {so_far} you can stop, or play one of"),
            so_far => format!("After {so_far} you can play one of"),
        };
        if let Some((like, alike)) = failed.and_then(|end| likes(end, &steps)) {
            (lead, steps) = (like, alike);
        }
        let shown: Vec<_> =
            steps.iter().take(MOST_LISTED).map(|&step| speller.step(state, step)).collect();
        match steps.len() - shown.len() {
            0 => format!(" {lead}: {}.", shown.join(", ")),
            more => format!(" {lead}: {} and {more} more.", shown.join(", ")),
        }
    }
}

/// The legal changes of the same move, or the legal moves of the same kind of piece, if any.
fn likes(end: &DeadEnd, legal: &[Step]) -> Option<(String, Vec<Step>)> {
    let state = &end.trail.state;
    let kind = match (end.role, end.term) {
        (Role::Change(number), _) if state.open_parts().contains(&Part::Change) => {
            let is_like = |&step: &Step| {
                matches!(step, Step::Change(n, _) if n == number) && state.check(step).is_ok()
            };
            let steps: Vec<_> =
                state.candidates(Part::Change).into_iter().filter(is_like).collect();
            return (!steps.is_empty())
                .then(|| (format!("The legal changes of move {number} are"), steps));
        }
        _ if legal.len() < MOST_LISTED => return None,
        (_, Term::Move(pattern)) => {
            pattern.kind.or_else(|| state.position().board.kind_on(only(pattern.from)?))?
        }
        (_, Term::Castling(_)) => Kind::King,
        _ => return None,
    };
    let is_like = |step: &Step| matches!(step, Step::Move(mv) | Step::Offer(mv) if mv.kind == kind);
    let steps: Vec<_> = legal.iter().copied().filter(is_like).collect();
    (!steps.is_empty()).then(|| (format!("Your legal {} moves here are", name(kind)), steps))
}
