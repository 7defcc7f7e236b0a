//! A board as a page shows it.

use serde::Serialize;

use crate::notation::{self, Figure, Picture};
use crate::rules::{BitBoard, Color, Game, Square};

/// The squares in the order of a page, from a8 to h1. Each is the classes that draw it.
#[derive(Clone, PartialEq, Eq, Serialize)]
pub struct BoardView {
    pub squares: Vec<SquareView>,
    /// The points of each line that is drawn over the board.
    pub paths: Vec<String>,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize)]
pub struct SquareView {
    /// Such as `wN`, or empty.
    pub piece: String,
    pub marks: Vec<&'static str>,
}

pub fn index(square: Square) -> usize {
    place(notation::coordinates(square))
}

fn place((file, rank): (u8, u8)) -> usize {
    usize::from((7 - rank) * 8 + file)
}

pub fn points(path: impl IntoIterator<Item = (u8, u8)>) -> String {
    let point = |(file, rank): (u8, u8)| format!("{file}.5,{}.5", 7 - rank);
    path.into_iter().map(point).collect::<Vec<_>>().join(" ")
}

impl BoardView {
    pub fn of(game: &Game) -> BoardView {
        BoardView::from(notation::picture_facts(game))
    }

    /// With other squares marked than those of the last turn.
    pub fn marking(game: &Game, squares: BitBoard) -> BoardView {
        let marked = squares.iter().map(notation::coordinates).collect();
        BoardView::from(Picture { marked, ..notation::picture_facts(game) })
    }

    pub fn mark(&mut self, squares: BitBoard, class: &'static str) {
        squares.iter().for_each(|square| self.squares[index(square)].marks.push(class));
    }
}

impl From<Picture> for BoardView {
    fn from(picture: Picture) -> BoardView {
        let mut squares = vec![SquareView::default(); 64];
        for Figure { square, color, kind } in picture.figures {
            squares[place(square)].piece = format!(
                "{}{}",
                if color == Color::White { 'w' } else { 'b' },
                notation::drawing_of(kind)
            );
        }
        let waiting = picture.waiting.iter().map(|figure| {
            (figure.square, if figure.color == Color::White { "waits-w" } else { "waits-b" })
        });
        let marked = picture.marked.into_iter().map(|square| (square, "marked"));
        for (square, class) in
            marked.chain(picture.checked_king.map(|king| (king, "check"))).chain(waiting)
        {
            squares[place(square)].marks.push(class);
        }
        BoardView { squares, paths: picture.paths.into_iter().map(points).collect() }
    }
}
