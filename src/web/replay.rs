//! A game to step through: its score, and what each step changes on the board.

use minijinja::{Value, context};
use serde::Serialize;

use super::arrows::{self, Arrow};
use super::board::BoardView;
use super::error::Result;
use super::page::{PageContext, value};
use crate::notation;
use crate::notation::pgn::{Annotations, NotePart};
use crate::rules::{BitBoard, Color, Game, Part, Step};

/// As `assets/replay.js` reads it: the squares that differ from the frame before, the lines, the arrows, and a note.
#[derive(Serialize)]
struct Frame(Vec<(usize, String, String)>, Vec<String>, Vec<Arrow>, String);

#[derive(Serialize)]
struct WrittenTurn {
    /// Such as `12.`, where one is due.
    number: String,
    is_white: bool,
    steps: Vec<String>,
    remarks: Vec<NotePart>,
}

struct Frames {
    all: Vec<Frame>,
    last: Option<BoardView>,
}

/// The values of the macro `replay`.
pub fn of(page: &PageContext, whole: &Game, annotations: &Annotations) -> Result<Value> {
    let language = page.letters;
    let note = |game: &Game| -> Result<String> {
        let facts = page.words(notation::brief_facts(game, language))?;
        Ok(facts.try_iter()?.map(|fact| fact.to_string()).collect::<Vec<_>>().join(" "))
    };
    let (mut game, mut turns, mut last_number) = (whole.rewound(0), Vec::new(), None);
    let mut frames = Frames { all: Vec::new(), last: None };
    frames.add(BoardView::of(&game), &[], note(&game)?);
    for (before, turn) in whole.played() {
        let (mut state, mut marked) = (before.clone(), BitBoard::EMPTY);
        for (count, &step) in (1..turn.steps().len()).zip(turn.steps()) {
            state.take(step);
            marked |= step.squares();
            let board = BoardView::marking(&state.clone().into(), marked);
            frames.add(board, &turn.steps()[..count], String::new());
        }
        game.play(turn);
        frames.add(BoardView::of(&game), turn.steps(), note(&game)?);
        let (number, is_white) = (before.move_number(), before.actor() == Color::White);
        let is_numbered =
            turn.steps()[0].part() != Part::Refuse && last_number.replace(number) != Some(number);
        turns.push(WrittenTurn {
            number: if is_numbered {
                format!("{number}{}", if is_white { "." } else { "..." })
            } else {
                String::new()
            },
            is_white,
            steps: page.spelling().each_step(before, turn.steps()),
            remarks: annotations.remarks_after(turns.len() + 1),
        });
    }
    // It stands in a script element, which only `<` could end.
    let json = serde_json::to_string(&frames.all).unwrap_or_default().replace('<', "\\u003c");
    Ok(context! {
        board => value(BoardView::of(whole)),
        description => page.words(notation::describe(whole))?,
        note => note(whole)?,
        arrows => value(arrows::of_last_turn(whole)),
        first_remarks => value(annotations.remarks_after(0)),
        turns => value(turns),
        frames => Value::from_safe_string(json),
        script => page.asset("replay.js"),
    })
}

impl Frames {
    fn add(&mut self, board: BoardView, steps: &[Step], note: String) {
        let has_changed = |&(at, square): &(usize, &_)| {
            self.last.as_ref().is_none_or(|last| last.squares[at] != *square)
        };
        let changed = board.squares.iter().enumerate().filter(has_changed);
        let changes = changed
            .map(|(at, square)| (at, square.piece.clone(), square.marks.join(" ")))
            .collect();
        self.all.push(Frame(changes, board.paths.clone(), arrows::of(steps), note));
        self.last = Some(board);
    }
}
