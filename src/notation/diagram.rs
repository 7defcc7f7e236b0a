//! The board as text, and as plain data for a picture.

use serde::Serialize;

use super::Language;
use crate::rules::{BitBoard, Color, File, Game, Kind, Piece, Position, Rank, Square, Turn};

/// What a picture of the board shows. A square is `(file, rank)`, each from 0: a1 is `(0, 0)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub figures: Vec<Figure>,
    /// The squares that the last turn touched.
    pub marked: Vec<(u8, u8)>,
    pub checked_king: Option<(u8, u8)>,
    /// Where each check and each Doublebarrel's capture of the last turn begins, bends and ends.
    pub paths: Vec<Vec<(u8, u8)>>,
    /// Each waiting Doublebarrel, with the corner that it waits beside.
    pub waiting: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub square: (u8, u8),
    pub color: Color,
    pub kind: Kind,
}

/// An arrow for one step of a turn that has not been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnArrow {
    pub ends: [(u8, u8); 2],
    /// Else it shows a threat or a mistake.
    pub is_advised: bool,
}

impl TurnArrow {
    pub fn in_favour_of(turn: &Turn) -> impl Iterator<Item = TurnArrow> {
        let ends = turn.steps().iter().filter_map(|step| step.arrow());
        ends.map(|(from, to)| TurnArrow {
            ends: [coordinates(from), coordinates(to)],
            is_advised: true,
        })
    }

    pub fn against(turn: &Turn) -> impl Iterator<Item = TurnArrow> {
        TurnArrow::in_favour_of(turn).map(|arrow| TurnArrow { is_advised: false, ..arrow })
    }
}

/// The name of a piece's file in `art/pieces`. A game's own piece is a disc with its letter.
pub fn drawing_of(kind: Kind) -> String {
    format!("{}{}", kind.letter(), if kind.is_own() { "-disc" } else { "" })
}

/// Where each piece stands, for a screen reader or a client that shows no pictures.
#[derive(Serialize)]
#[serde(tag = "phrases/facts", rename = "picture")]
pub struct Description {
    white: Vec<String>,
    black: Vec<String>,
}

pub fn coordinates(square: Square) -> (u8, u8) {
    (square.file() as u8, square.rank() as u8)
}

/// The present position, with what the last turn did.
pub fn picture_facts(game: &Game) -> Picture {
    let mut picture = picture_of(game.state().position());
    picture.marked = marked(game).iter().map(coordinates).collect();
    picture.paths.splice(
        0..0,
        game.last_hops().iter().map(|attack| attack.path().map(coordinates).collect()),
    );
    picture
}

pub fn picture_of(position: &Position) -> Picture {
    let figure = |square| {
        let Piece { color, kind } = position.board.piece_on(square)?;
        Some(Figure { square: coordinates(square), color, kind })
    };
    let waiting = |corner| Some(Figure { kind: Kind::Doublebarrel, ..figure(corner)? });
    let checked = Color::BOTH.into_iter().find(|&color| position.in_check(color));
    let checks = checked.into_iter().flat_map(|color| position.checks(color));
    Picture {
        figures: position.board.occupied().iter().filter_map(figure).collect(),
        marked: Vec::new(),
        checked_king: checked.and_then(|color| position.board.king(color)).map(coordinates),
        paths: checks.map(|attack| attack.path().map(coordinates).collect()).collect(),
        waiting: position.waiting_doublebarrels().iter().filter_map(waiting).collect(),
    }
}

pub fn describe(game: &Game) -> Description {
    let mut figures = picture_of(game.state().position()).figures;
    figures.sort_by_key(|figure| {
        (figure.kind != Kind::King, figure.kind == Kind::Pawn, figure.kind.letter(), figure.square)
    });
    let written = |&Figure { square: (file, rank), kind, .. }: &Figure| {
        let square = [b'a' + file, b'1' + rank].map(char::from);
        (kind != Kind::Pawn).then_some(kind.letter()).into_iter().chain(square).collect()
    };
    let of = |color| figures.iter().filter(|figure| figure.color == color).map(written).collect();
    Description { white: of(Color::White), black: of(Color::Black) }
}

fn marked(game: &Game) -> BitBoard {
    let Some((before, turn)) = game.played().next_back() else { return BitBoard::EMPTY };
    let changed = before.position().board.difference(&game.state().position().board);
    turn.steps().iter().fold(changed, |marked, step| marked | step.squares())
}

/// The board from one side, in ASCII. White has capitals, and the last turn's squares brackets.
pub fn diagram(game: &Game, viewer: Color, language: Language) -> String {
    let (mut files, mut ranks) = (File::ALL, Rank::ALL);
    match viewer {
        Color::White => ranks.reverse(),
        Color::Black => files.reverse(),
    }
    let pieces = game.rules().pieces();
    let width =
        2 + pieces.officers().map(|kind| board_symbol(kind, language).len()).max().unwrap_or(1);
    let (board, marked) = (&game.state().position().board, marked(game));
    let edge = format!("  +{}+\n", "-".repeat(8 * width));
    let mut text = edge.clone();
    for rank in ranks {
        text.extend([rank.into(), ' ', '|']);
        for square in files.map(|file| Square::new(file, rank)) {
            let end = text.len() + width;
            text.push(if marked.has(square) { '[' } else { ' ' });
            match board.piece_on(square) {
                Some(Piece { color: Color::White, kind }) => text += &board_symbol(kind, language),
                Some(Piece { kind, .. }) => text += &board_symbol(kind, language).to_lowercase(),
                None => text.push('.'),
            }
            text.extend(marked.has(square).then_some(']'));
            text.extend(std::iter::repeat_n(' ', end - text.len()));
        }
        text += "|\n";
    }
    let labels = files.map(|file| file.to_string()).join(&" ".repeat(width - 1));
    format!("{text}{edge}    {labels}")
}

/// A piece's capital on the board. One whose letter the language has taken gets another sign.
pub fn board_symbol(kind: Kind, language: Language) -> String {
    match kind {
        Kind::OwnX if language.shadows(Kind::Pawn) => "X'".into(),
        _ if !language.shadows(kind) => language.letter(kind).into(),
        Kind::Pawn => "X".into(),
        _ => format!("{}'", kind.letter()),
    }
}
