//! The one spelling that we write: short algebraic, with commas inside a turn.

use serde::Serialize;

use super::Language;
use crate::rules::{BitBoard, Game, Kind, Memory, Move, Part, Position, State, Step, Turn, Wing};

/// A turn that is about to be played in `game`. A secret replacement is left out, and two offers
/// come in a fixed order, so that turns which are the same to the opponent are spelled alike.
pub fn write_turn(game: &Game, turn: &Turn, language: Language) -> String {
    let order = |mv: Move| (mv.from, mv.target(), mv.promotion.map(|kind| kind as u8));
    let mut steps = turn.steps().to_vec();
    if let [.., Step::Offer(first), Step::Offer(second)] = &mut steps[..]
        && order(*first) < order(*second)
    {
        std::mem::swap(first, second);
    }
    Speller::short(language).steps(game.state(), &steps)
}

/// The same for its player's own eyes, with the replacement.
pub fn write_own_turn(game: &Game, turn: &Turn, language: Language) -> String {
    let reserve =
        turn.reserve().map(|mv| Speller::short(language).lone_move(game.state().position(), mv));
    write_turn(game, turn, language)
        + &reserve.map(|text| format!(" else {text}")).unwrap_or_default()
}

/// What a player did with a turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/news", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Narration {
    Moved { steps: String },
    RefusedMove { last: String },
    AcceptedMove { last: String },
    Picked { picked: String },
    OfferedMoves { offers: Vec<String> },
    PickedAndOffered { picked: String, offers: Vec<String> },
    ChangedAndMoved { number: u16, new: String, steps: String },
}

/// The turn is about to be played in `game`.
pub fn narrate_turn(game: &Game, turn: &Turn, language: Language) -> Narration {
    let (state, speller) = (game.state(), Speller::short(language));
    let position = state.position();
    let each = |state: &State, steps: &[Step]| {
        steps.iter().map(|&step| speller.step(state, step)).collect()
    };
    match (turn.steps(), state.memory()) {
        (&[step @ (Step::Refuse | Step::Accept)], &Memory::Refusable(trace)) => {
            let last = speller.lone_move(&position.before(trace), trace.mv);
            if step == Step::Refuse {
                Narration::RefusedMove { last }
            } else {
                Narration::AcceptedMove { last }
            }
        }
        (&[Step::Pick(mv)], _) => Narration::Picked { picked: speller.lone_move(position, mv) },
        (&[pick @ Step::Pick(mv), ref offers @ ..], _) => Narration::PickedAndOffered {
            picked: speller.lone_move(position, mv),
            offers: each(&state.after(pick), offers),
        },
        (offers @ [Step::Offer(_), ..], _) => {
            Narration::OfferedMoves { offers: each(state, offers) }
        }
        (&[change @ Step::Change(number, mv), ref moves @ ..], _) => Narration::ChangedAndMoved {
            number,
            new: speller
                .lone_move(&position_at(state, number).unwrap_or_else(|| position.clone()), mv),
            steps: speller.steps(&state.after(change), moves),
        },
        (steps, _) => Narration::Moved { steps: speller.steps(state, steps) },
    }
}

#[derive(Clone, Copy)]
pub struct Speller {
    language: Language,
    /// Whether every move names both its squares.
    long: bool,
}

impl Speller {
    pub fn short(language: Language) -> Speller {
        Speller { language, long: false }
    }

    pub fn long(language: Language) -> Speller {
        Speller { language, long: true }
    }

    /// A turn, or its beginning.
    pub fn steps(self, start: &State, steps: &[Step]) -> String {
        self.each_step(start, steps).reduce(|text, more| text + &more).unwrap_or_default()
    }

    /// Each with what joins it to the one before.
    pub fn each_step(self, start: &State, steps: &[Step]) -> impl Iterator<Item = String> {
        let mut state = start.clone();
        steps.iter().enumerate().map(move |(index, &step)| {
            let joint = match (state.last_part(), step) {
                _ if index == 0 => "",
                (_, Step::Undo(_)) => "",
                (Some(Part::Offer), _) => " or ",
                (Some(Part::Pick | Part::Change), _) => ", ",
                _ => ",",
            };
            let mut text = self.take(&mut state, step);
            text.insert_str(0, joint);
            if index + 1 == steps.len() && mates(&state) {
                text.truncate(text.trim_end_matches('+').len());
                text.push('#');
            }
            text
        })
    }

    /// One step. Only the end of a turn tells whether its check is mate.
    pub fn step(self, state: &State, step: Step) -> String {
        self.take(&mut state.clone(), step)
    }

    fn take(self, state: &mut State, step: Step) -> String {
        let text = self.bare_step(state, step);
        let is_news = match step.part() {
            Part::Move => true,
            Part::Offer | Part::Pick | Part::Change | Part::Refuse | Part::Accept => false,
            _ => !state.position().gives_check(),
        };
        state.take(step);
        if is_news && state.position().gives_check() { text + "+" } else { text }
    }

    /// Without the sign of a check that stands after it.
    fn bare_step(self, state: &State, step: Step) -> String {
        let position = state.position();
        match step {
            Step::Offer(mv) => self.lone_move(position, mv),
            Step::Pick(mv) => format!("pick {}", self.lone_move(position, mv)),
            Step::Change(number, mv) => {
                let then = position_at(state, number).unwrap_or_else(|| position.clone());
                format!("change {number} {}", self.lone_move(&then, mv))
            }
            Step::Refuse => "refuse".into(),
            Step::Accept => "accept".into(),
            Step::Move(mv) => self.bare_move(position, mv),
            Step::Undo(mv) => self.undo(position, mv),
            Step::Push { to, .. } => to.to_string(),
            Step::Retreat { from, to } => format!("{from}-{to}"),
            Step::Place(square) => format!("@{square}"),
            Step::Remove(square) => format!("x{square}"),
            Step::Name(_, kind) => format!("={}", self.language.symbol(kind)),
        }
    }

    pub fn undo(self, position: &Position, mv: Move) -> String {
        match mv.corner_move() {
            Some(_) => format!("(undo {})", self.bare_move(position, mv)),
            None => format!("({}-{})", mv.to, mv.from),
        }
    }

    /// A move after which the other side is to move.
    pub fn lone_move(self, position: &Position, mv: Move) -> String {
        let after = position.after(mv);
        let sign = match after.in_check(after.side) {
            true if after.count_moves() == 0 => "#",
            true => "+",
            false => "",
        };
        self.bare_move(position, mv) + sign
    }

    /// A move without a sign of check.
    pub fn bare_move(self, position: &Position, mv: Move) -> String {
        match mv.wing() {
            Some(Wing::King) => return "O-O".into(),
            Some(Wing::Queen) => return "O-O-O".into(),
            None => {}
        }
        let in_full = self.long || mv.kind == Kind::Pawn && mv.displacement().0.abs() == 2;
        let mut text = String::with_capacity("Ng1xf3=Q+".len());
        if mv.kind != Kind::Pawn {
            self.language.push_symbol(&mut text, mv.kind);
        }
        let (file, rank) = if in_full { (true, true) } else { origin(position, mv) };
        text.extend(file.then(|| char::from(mv.from.file())));
        text.extend(rank.then(|| char::from(mv.from.rank())));
        text.extend(mv.captured.map(|_| 'x').or(in_full.then_some('-')));
        text.extend([char::from(mv.to.file()), char::from(mv.to.rank())]);
        if let Some(kind) = mv.promotion {
            text.push('=');
            self.language.push_symbol(&mut text, kind);
        }
        text
    }
}

/// Whether the file and the rank of a move's first square are needed to tell it from all that are legal taken alone.
fn origin(position: &Position, mv: Move) -> (bool, bool) {
    if mv.kind == Kind::Pawn {
        return (mv.captured.is_some(), false);
    }
    let others = position.board.pieces(position.side, mv.kind) - mv.from.bitboard();
    let mut rivals = BitBoard::EMPTY;
    if !others.is_empty() {
        position.for_each_move(others, mv.to.bitboard(), |rival| rivals |= rival.from.bitboard());
    }
    let shares_file = !rivals.is_disjoint(mv.from.file().bitboard());
    let shares_rank = !rivals.is_disjoint(mv.from.rank().bitboard());
    (!rivals.is_empty() && (!shares_file || shares_rank), shares_file)
}

/// The position in which the actor made the move of this number.
pub fn position_at(state: &State, number: u16) -> Option<Position> {
    let Memory::Past(past) = state.memory() else { return None };
    Some(past.position_before(past.index_of(number, state.actor())?))
}

fn mates(state: &State) -> bool {
    state.position().gives_check() && state.moves_made() > 0 && state.may_end() && {
        let mut next = state.clone();
        next.end_turn();
        next.is_mated()
    }
}
