//! A board to tap: the line so far, and each step that can follow.

use minijinja::value::merge_maps;
use minijinja::{Value, context};
use serde::Serialize;

use super::prompt;
use crate::notation::{self, Fact, Speller, Task, TurnSource};
use crate::rules::{
    BitBoard, Color, File, Game, Memory, Part, Position, Rank, Square, State, Step,
};
use crate::web::arrows;
use crate::web::board::{self, BoardView};
use crate::web::error::{Error, Result};
use crate::web::line::TriedLine;
use crate::web::page::{Fields, PageContext, value};

/// Longer than nearly any game.
const MOST_STEPS: usize = 1000;

/// A line, after what one request did to it.
pub struct Tried {
    pub line: TriedLine,
    /// A typed turn that was not played, and why.
    refused: Option<(String, notation::TurnError)>,
    /// The number of the earlier move that is to be changed.
    change: Option<u16>,
    /// The game has ended off the board.
    is_closed: bool,
}

/// The button of a legal step. One with squares is also pressed by tapping them.
#[derive(Serialize)]
struct StepButton {
    word: String,
    text: String,
    from: Option<String>,
    to: Option<String>,
    /// What then stands on `to`, for the script to show at once. None if the step moves nothing yet.
    shows: Option<String>,
    /// It is easily missed on the board, so its button is always in sight.
    is_prominent: bool,
}

impl Tried {
    /// `human` is the side to which `back` returns, where the other answers at once.
    pub fn new(
        page: &PageContext,
        mut start: Game,
        form: &Fields,
        human: Option<Color>,
    ) -> Result<Tried> {
        start.charge_to(&page.budget);
        let mut words: Vec<&str> = form.get("line").split_whitespace().collect();
        match form.get("action") {
            "reset" => words.clear(),
            "back" => words.truncate(TriedLine::new(start.clone(), &words).last_step_of(human)),
            _ => words.extend(form.get("step").split_whitespace().next()),
        }
        let (mut line, typed) = (TriedLine::new(start, &words), form.get("typed"));
        if words.len() > MOST_STEPS || page.budget.is_spent() {
            return Err(Error::TooMuchWork);
        }
        let mut refused = None;
        if !typed.is_empty() {
            let text = page.spelling().english(typed);
            match notation::read_turn(&line.game, &text, page.letters, TurnSource::Command) {
                Ok(turn) => line.play(&turn),
                Err(why) => refused = Some((typed.to_owned(), why)),
            }
        }
        Ok(Tried { line, refused, change: form.get("change").parse().ok(), is_closed: false })
    }

    pub fn closed(game: Game) -> Tried {
        Tried { line: TriedLine::new(game, &[]), refused: None, change: None, is_closed: true }
    }

    /// No more steps are offered.
    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// The values of `panel.html`.
    pub fn values(&self, page: &PageContext, viewer: Color) -> Result<Value> {
        let TriedLine { game, state, steps, words, .. } = &self.line;
        let outcome = steps.is_empty().then(|| game.outcome()).flatten();
        let is_open = outcome.is_none() && !self.is_closed;
        let parts: Vec<Part> = state.open_parts().into_iter().filter(|_| is_open).collect();
        let change = self
            .change
            .filter(|_| parts.contains(&Part::Change))
            .and_then(|number| Some((number, notation::position_at(state, number)?)));
        let legal = self.legal_steps(&parts, change.as_ref().map(|&(number, _)| number));
        let task =
            (is_open && steps.is_empty()).then(|| notation::task(game, page.letters)).flatten();
        let escapes = matches!(task, Some(Task::ChangeToEscape { .. })) && change.is_none();
        let prompts = match task {
            Some(task) => page.words([task])?,
            None if change.is_some() => Value::from(Vec::<Value>::new()),
            None => page.words(prompt::of(&self.line, &legal))?,
        };
        let values = context! {
            line => words.join(" "),
            is_flipped => viewer == Color::Black,
            actor => value(game.actor()),
            outcome => outcome.map(|outcome| context! { winner => value(outcome.winner), reason => value(outcome.reason) }),
            prompts,
            hint => page.words(prompt::hint(&legal))?,
            buttons => value(legal.iter().map(|&step| button(page, state, step)).collect::<Vec<_>>()),
            may_end => state.may_end(),
            change => change.as_ref().map(|&(number, _)| number),
            past => if parts.contains(&Part::Change) { own_past(page, state, escapes) } else { Vec::new() },
            example => is_open.then(|| notation::example_turn(game, page.letters)).flatten().map(|it| page.spelling().native(&it)),
            typed => self.refused.as_ref().map_or("", |(typed, _)| typed),
            fault => self.refused.as_ref().map(|(_, why)| page.words(why)).transpose()?,
        };
        let board = self.board(change.as_ref().map(|(_, then)| then), &legal);
        Ok(merge_maps([values, board, self.facts(page)?, self.score(page)]))
    }

    /// `then` is the earlier position whose move is being changed.
    fn board(&self, then: Option<&Position>, legal: &[Step]) -> Value {
        let TriedLine { game, state, steps, .. } = &self.line;
        let touched = steps.iter().fold(BitBoard::EMPTY, |all, step| all | step.squares());
        let mut board = match then {
            Some(then) => BoardView::from(notation::picture_of(then)),
            None if steps.is_empty() => BoardView::of(game),
            None => BoardView::marking(&state.clone().into(), touched),
        };
        board.mark(prompt::singled_out(state, legal), "due-to-move");
        let latest = self.line.latest().filter(|_| then.is_none());
        context! {
            board => value(board),
            arrows => value(arrows::of(latest.map_or(&[], |(_, steps)| steps))),
            labels => labels(then.unwrap_or(state.position())),
        }
    }

    /// The bank stays in sight throughout a turn. The other facts are of its start.
    fn facts(&self, page: &PageContext) -> Result<Value> {
        let (bank, mut facts): (Vec<_>, Vec<_>) = notation::facts(&self.line.game, page.letters)
            .into_iter()
            .partition(|fact| matches!(fact, Fact::Banks { .. }));
        facts.retain(|_| self.line.steps.is_empty() && !self.is_closed);
        Ok(context! { bank => page.words(bank)?, facts => page.words(facts)? })
    }

    /// The score, with what was only tried set apart.
    fn score(&self, page: &PageContext) -> Value {
        let (TriedLine { game, steps, .. }, spelling) = (&self.line, page.spelling());
        let whole = spelling.score(game);
        let before = spelling.score(&game.rewound(self.line.turns_before()));
        let words: Vec<&str> = whole.split(' ').collect();
        let played = before.split(' ').zip(&words).take_while(|(one, other)| one == *other).count();
        let latest = self.line.latest().map(|(before, steps)| {
            context! { side => value(before.actor()), text => spelling.each_step(before, steps).concat() }
        });
        let is_numbered =
            game.actor() == Color::White && game.state().position().side == Color::White;
        context! {
            played => words[..played].join(" "),
            tried => words[played..].join(" "),
            in_hand => !steps.is_empty(),
            number_in_hand => is_numbered.then(|| game.move_number()),
            latest,
        }
    }

    /// Changes of the past are too many to list, so only those of one move are.
    fn legal_steps(&self, parts: &[Part], change: Option<u16>) -> Vec<Step> {
        let state = &self.line.state;
        let plain = parts.iter().filter(|&&part| part != Part::Change);
        match change {
            Some(number) => changes(state, number).collect(),
            None => plain.flat_map(|&part| state.steps(part)).collect(),
        }
    }
}

fn changes(state: &State, number: u16) -> impl Iterator<Item = Step> {
    state.candidate_changes(number).into_iter().filter(|&step| state.check(step).is_ok())
}

fn button(page: &PageContext, state: &State, step: Step) -> StepButton {
    let ((from, to), is_castling) = (step.ends(), prompt::is_shuffled_castling(step));
    let moves_a_piece = !matches!(step.part(), Part::Offer | Part::Change) && !is_castling;
    let shows = |square: Square| {
        let mut after = BoardView::from(notation::picture_of(state.after(step).position()));
        after.squares.swap_remove(board::index(square)).piece
    };
    StepButton {
        word: notation::encode_step(step),
        text: page.spelling().step(state, step),
        from: from.map(|square| square.to_string()),
        to: to.map(|square| square.to_string()),
        shows: to.filter(|_| moves_a_piece).map(shows),
        is_prominent: is_castling
            || matches!(
                step.part(),
                Part::Undo | Part::Name | Part::Refuse | Part::Accept | Part::Pick
            ),
    }
}

/// What a screen reader says of each square, in the order of the page.
fn labels(position: &Position) -> Vec<Value> {
    let squares =
        Rank::ALL.into_iter().rev().flat_map(|rank| File::ALL.map(|file| Square::new(file, rank)));
    let label = |square: Square| {
        let piece = position.board.piece_on(square);
        context! { square => square.to_string(), side => value(piece.map(|it| it.color)), kind => value(piece.map(|it| it.kind)) }
    };
    squares.map(label).collect()
}

/// The actor's earlier moves, the newest first. If only a change `escapes` mate, those that can do so are prominent.
fn own_past(page: &PageContext, state: &State, escapes: bool) -> Vec<Value> {
    let Memory::Past(past) = state.memory() else { return Vec::new() };
    let own = past.replay().filter(|(then, _)| then.side == state.actor());
    let entry = |(then, mv): (Position, _)| {
        context! {
            number => then.move_number,
            text => Speller::short(page.letters).lone_move(&then, mv),
            is_prominent => escapes && changes(state, then.move_number).next().is_some(),
        }
    };
    let mut moves: Vec<Value> = own.map(entry).collect();
    moves.reverse();
    moves
}
