//! The stored spelling of a turn. It is a file format: no language, no spaces, and secrets kept.
//!
//! Steps are joined by commas. Each is a label, squares, and a capital for a new piece:
//! `e2e4`, `e7e8Q`, `undo:d2d4`, `push:c7c6`, `change3:g1f3`, `refuse:`, `else:d1h5`.
//! Castling is the king's move, `e1g1`; in Chess960 the king goes to its rook, `e1h1`.

use std::fmt;

use super::words::shortened;
use super::{Mistake, TurnError};
use crate::rules::{Game, Kind, Move, Part, Pieces, Square, State, Step, Turn};

const RESERVE: &str = ",else:";

pub fn encode_turn(_game: &Game, turn: &Turn) -> String {
    let steps: Vec<_> = turn.steps().iter().map(|&step| encode_step(step)).collect();
    let reserve = turn.reserve().map(|mv| format!("{RESERVE}{}", Squares::from(mv)));
    steps.join(",") + reserve.as_deref().unwrap_or_default()
}

/// The turn that [`encode_turn`] wrote for the present state of `game`.
pub fn decode_turn(game: &Game, text: &str) -> Result<Turn, TurnError> {
    decode(game.state(), text)
        .ok_or_else(|| Mistake::BadStoredTurn { text: shortened(text) }.into())
}

fn decode(start: &State, text: &str) -> Option<Turn> {
    let (public, reserve) = text.split_once(RESERVE).map_or((text, None), |(a, b)| (a, Some(b)));
    let (mut state, mut steps) = (start.clone(), Vec::new());
    for text in public.split(',') {
        let step = decode_step(&state, text)?;
        state.take(step);
        steps.push(step);
    }
    let turn = state.may_end().then(|| Turn::new(&steps))?;
    let Some(reserve) = reserve else { return Some(turn) };
    let Step::Move(mv) = decode_step(&state.if_refused()?, reserve)? else { return None };
    Some(turn.with_reserve(Some(mv)))
}

pub fn decode_step(state: &State, text: &str) -> Option<Step> {
    let (written_label, squares) = text.split_once(':').unwrap_or(("", text));
    let squares = Squares::parse(squares, state.rules().pieces())?;
    let word = written_label.trim_end_matches(|c: char| c.is_ascii_digit());
    let part = state.open_parts().into_iter().find(|&part| label(part) == word)?;
    let step = if part == Part::Move {
        Step::Move(state.position().find_move(squares.from?, squares.to?, squares.kind)?)
    } else {
        let is_written = |&step: &Step| Squares::from(step) == squares && encode_step(step) == text;
        let candidates = match part {
            Part::Change => state.candidate_changes(written_label[word.len()..].parse().ok()?),
            _ => state.candidates(part),
        };
        candidates.into_iter().find(is_written)?
    };
    state.check(step).is_ok().then_some(step)
}

pub fn encode_step(step: Step) -> String {
    match step {
        Step::Move(mv) => Squares::from(mv).to_string(),
        Step::Change(number, mv) => {
            format!("{}{number}:{}", label(Part::Change), Squares::from(mv))
        }
        _ => format!("{}:{}", label(step.part()), Squares::from(step)),
    }
}

fn label(part: Part) -> &'static str {
    match part {
        Part::Move => "",
        Part::Undo => "undo",
        Part::Push => "push",
        Part::Retreat => "retreat",
        Part::Place => "place",
        Part::Remove => "remove",
        Part::Name => "name",
        Part::Refuse => "refuse",
        Part::Accept => "accept",
        Part::Offer => "offer",
        Part::Pick => "pick",
        Part::Change => "change",
    }
}

/// Up to two squares and a new piece, as in `e7e8Q`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Squares {
    pub from: Option<Square>,
    pub to: Option<Square>,
    pub kind: Option<Kind>,
}

impl Squares {
    pub fn parse(mut text: &str, pieces: &Pieces) -> Option<Squares> {
        let mut square = || {
            let (head, tail) = text.split_at_checked(2)?;
            head.parse().ok().inspect(|_| text = tail)
        };
        let (from, to) = (square(), square());
        let kind =
            if text.is_empty() { None } else { Some(pieces.kind_lettered(text.parse().ok()?)?) };
        Some(Squares { from, to, kind })
    }
}

impl From<Move> for Squares {
    fn from(mv: Move) -> Squares {
        Squares { from: Some(mv.from), to: Some(mv.target()), kind: mv.promotion }
    }
}

impl From<Step> for Squares {
    fn from(step: Step) -> Squares {
        let none = Squares::default();
        match step {
            Step::Move(mv)
            | Step::Undo(mv)
            | Step::Offer(mv)
            | Step::Pick(mv)
            | Step::Change(_, mv) => mv.into(),
            Step::Push { from, to } | Step::Retreat { from, to } => {
                Squares { from: Some(from), to: Some(to), ..none }
            }
            Step::Place(square) | Step::Remove(square) => Squares { from: Some(square), ..none },
            Step::Name(square, kind) => Squares { from: Some(square), kind: Some(kind), ..none },
            Step::Refuse | Step::Accept => none,
        }
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        [self.from, self.to].iter().flatten().try_for_each(|square| write!(f, "{square}"))?;
        self.kind.map_or(Ok(()), |kind| write!(f, "{}", kind.letter()))
    }
}
