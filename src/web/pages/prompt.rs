//! What the board asks for. It is read off the legal steps, so it holds for any game.

use serde::Serialize;

use crate::rules::{BitBoard, Kind, Move, Part, State, Step};
use crate::web::line::TriedLine;
use crate::web::page::value;

#[derive(Serialize)]
#[serde(tag = "phrases/web", rename_all = "snake_case")]
pub enum Prompt {
    MoveAgain,
    MoveOfSeries {
        number: u16,
        moves: u16,
    },
    MovePiece {
        piece: Kind,
        square: String,
    },
    /// It is of the kind that has just moved.
    MoveTwin {
        piece: Kind,
        square: String,
    },
    MoveKind {
        piece: Kind,
    },
    MoveMarked,
    OfferAgain,
    CastleOntoRook,
    /// A step of one part, of which there is no more to say.
    #[serde(untagged)]
    Plain {
        #[serde(rename = "phrases/web")]
        phrase: String,
    },
}

fn plain(part: Part) -> Prompt {
    Prompt::Plain { phrase: "ask_".to_owned() + value(part).as_str().unwrap_or_default() }
}

pub fn of(line: &TriedLine, legal: &[Step]) -> Vec<Prompt> {
    let mut parts: Vec<Part> = legal.iter().map(|step| step.part()).collect();
    parts.dedup();
    let prompt = |part| match part {
        Part::Move => for_a_move(line, legal),
        Part::Offer if line.state.last_part() == Some(part) => Prompt::OfferAgain,
        part => plain(part),
    };
    parts.into_iter().map(prompt).collect()
}

/// A king of Chess960 does not castle by going where it lands.
pub fn hint(legal: &[Step]) -> Option<Prompt> {
    legal.iter().any(|&step| is_shuffled_castling(step)).then_some(Prompt::CastleOntoRook)
}

pub fn is_shuffled_castling(step: Step) -> bool {
    matches!(step, Step::Move(mv) | Step::Offer(mv) if mv.shuffled_rook().is_some())
}

/// The pieces that may move, if the game's rule holds back others that could.
pub fn singled_out(state: &State, legal: &[Step]) -> BitBoard {
    let movers = |steps: &[Step]| BitBoard::from_iter(moves(steps).map(|mv| mv.from));
    let allowed = movers(legal);
    if allowed.is_empty() || allowed == movers(&state.candidates(Part::Move)) {
        return BitBoard::EMPTY;
    }
    allowed
}

fn for_a_move(line: &TriedLine, legal: &[Step]) -> Prompt {
    if let Some(moves) = line.state.series().filter(|&moves| moves > 1) {
        return Prompt::MoveOfSeries { number: line.state.moves_made() + 1, moves };
    }
    let (squares, last) = (singled_out(&line.state, legal), moves(&line.steps).last());
    let Some(Move { kind: piece, from, .. }) = moves(legal).next().filter(|_| !squares.is_empty())
    else {
        return if last.is_some() { Prompt::MoveAgain } else { plain(Part::Move) };
    };
    let square = from.to_string();
    match squares.len() {
        1 if last.is_some_and(|mv| mv.kind == piece && mv.to != from) => {
            Prompt::MoveTwin { piece, square }
        }
        1 => Prompt::MovePiece { piece, square },
        _ if moves(legal).all(|mv| mv.kind == piece) => Prompt::MoveKind { piece },
        _ => Prompt::MoveMarked,
    }
}

fn moves(steps: &[Step]) -> impl Iterator<Item = Move> {
    steps.iter().filter_map(|step| if let Step::Move(mv) = step { Some(*mv) } else { None })
}
