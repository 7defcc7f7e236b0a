//! How a piece moves, on an empty board.

use crate::notation::{Figure, MoveDiagram, Picture, coordinates};
use crate::rules::{Color, Kind, Pieces, RuleSet, movement};
use crate::web::board::{BoardView, points};

/// One for each piece of the rule set that does not move as in chess.
pub fn of(rules: &RuleSet) -> Vec<(Kind, BoardView)> {
    let pieces = rules.pieces();
    let fairies = pieces.officers().filter(|kind| kind.is_fairy());
    let kinds = fairies.chain(pieces.scorpions.then_some(Kind::Pawn));
    kinds.map(|kind| (kind, diagram(pieces, kind))).collect()
}

fn diagram(pieces: &Pieces, kind: Kind) -> BoardView {
    let MoveDiagram { screens, moves, captures } = MoveDiagram::of(pieces, kind);

    let figure = |square, color, kind| Figure { square: coordinates(square), color, kind };
    let mut picture = Picture::default();
    picture.figures.push(figure(MoveDiagram::HOME, Color::White, kind));
    picture.figures.extend(screens.iter().map(|square| figure(square, Color::Black, Kind::Pawn)));
    let mut board = BoardView::from(picture);
    board.mark(moves & captures, "target");
    board.mark(moves - captures, "quiet");
    board.mark(captures - moves, "capture");
    if kind == Kind::Doublebarrel {
        movement::for_each_hop(MoveDiagram::HOME, screens, |hop, behind| {
            board.paths.push(points([MoveDiagram::HOME, hop.bend, behind].map(coordinates)));
        });
    }
    board
}
