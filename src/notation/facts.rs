//! What the board does not show. Both players read it, so it names colours.

use serde::Serialize;

use super::Language;
use super::diagram::board_symbol;
use super::sheet::Sheet;
use super::write::{Speller, position_at};
use crate::rules::{
    Attack, Color, Game, Kind, Memory, MoveKind, Part, Rank, Square, StartNumber, State, Step,
};

/// `side` is the side to move, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/facts", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fact {
    Changed {
        liar: Color,
        number: u16,
        old: String,
        new: String,
    },
    NowReads {
        score: String,
    },
    BentCapture(Attack),
    Numbered {
        number: StartNumber,
    },
    /// In Chess960, with each piece's squares before and after.
    Castled {
        side: Color,
        king: Vec<String>,
        rook: Vec<String>,
    },
    Check {
        side: Color,
        checks: Vec<Attack>,
    },
    SingleMove,
    Series {
        side: Color,
        moves: u16,
    },
    /// Of the side that has just moved.
    RanOutOfMoves {
        side: Color,
    },
    /// In half moves.
    Banks {
        side: Color,
        available: u16,
        other: Color,
        saved: u16,
    },
    Undoable {
        side: Color,
        undos: Vec<String>,
    },
    Refusable {
        side: Color,
        last: String,
    },
    Refused {
        by: Color,
        refused: String,
    },
    Offered {
        side: Color,
        offers: Vec<String>,
    },
    EnPassant {
        side: Color,
        squares: Vec<String>,
    },
    Waiting {
        corners: Vec<String>,
    },
    Legend {
        entries: Vec<LegendEntry>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LegendEntry {
    symbol: String,
    piece: Kind,
    /// How it is written in a move, if that differs.
    written: Option<String>,
}

/// What has changed, what decides the next turn, and a legend of unusual letters.
pub fn facts(game: &Game, language: Language) -> Vec<Fact> {
    let (state, speller) = (game.state(), Speller::short(language));
    let (position, side) = (state.position(), state.position().side);
    let mut facts = Vec::from_iter(last_change(game, speller));
    facts.extend(changed_score(game, speller));
    let has_just_begun = game.turns().len() < 2;
    let number = has_just_begun.then(|| game.start_number()).flatten();
    facts.extend(number.map(|number| Fact::Numbered { number }));
    facts.extend(last_shuffled_castling(game));
    facts.extend(game.last_hops().into_iter().map(Fact::BentCapture));
    for side in Color::BOTH {
        let checks = position.checks(side);
        facts.extend((!checks.is_empty()).then_some(Fact::Check { side, checks }));
    }
    facts.extend(
        (*state.memory() == Memory::Stalemated).then_some(Fact::RanOutOfMoves { side: !side }),
    );
    if game.outcome().is_none() {
        let is_single = state.rules().most_moves() == 2 && state.is_single_step();
        facts.extend(is_single.then_some(Fact::SingleMove));
        facts.extend(state.series().map(|moves| Fact::Series { side, moves }));
        facts.extend(remembered(state, speller));
        let squares = en_passant(state);
        facts.extend((!squares.is_empty()).then_some(Fact::EnPassant { side, squares }));
        let corners = written(position.waiting_doublebarrels());
        facts.extend((!corners.is_empty()).then_some(Fact::Waiting { corners }));
    }
    let entries = legend(state, language);
    facts.extend((!entries.is_empty()).then_some(Fact::Legend { entries }));
    facts
}

/// What the last turn did or left behind that the board does not show.
pub fn brief_facts(game: &Game, language: Language) -> Vec<Fact> {
    let speller = Speller::short(language);
    let hops = game.last_hops().into_iter().map(Fact::BentCapture);
    let done =
        last_change(game, speller).into_iter().chain(last_shuffled_castling(game)).chain(hops);
    done.chain(remembered(game.state(), speller)).collect()
}

fn written(squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| square.to_string()).collect()
}

fn last_shuffled_castling(game: &Game) -> Option<Fact> {
    game.turns().last()?.steps().iter().find_map(|&step| {
        let (Step::Move(mv) | Step::Pick(mv)) = step else { return None };
        let (from, to) = mv.shuffled_rook().and(mv.corner_move())?;
        let side = if from.rank() == Rank::First { Color::White } else { Color::Black };
        Some(Fact::Castled { side, king: written([mv.from, mv.to]), rook: written([from, to]) })
    })
}

fn remembered(state: &State, speller: Speller) -> Option<Fact> {
    let (position, side) = (state.position(), state.position().side);
    let spell = |mv| speller.lone_move(position, mv);
    Some(match *state.memory() {
        Memory::Banks(banks) => {
            let (available, saved) = (banks.available(position).0, banks.kept(!side).0);
            Fact::Banks { side, available, other: !side, saved }
        }
        Memory::Undoable(_) => {
            let undos = state.memory().traces().map(|trace| speller.undo(position, trace.mv));
            Fact::Undoable { side, undos: undos.collect() }
        }
        Memory::Refusable(trace) => {
            Fact::Refusable { side, last: speller.lone_move(&position.before(trace), trace.mv) }
        }
        Memory::Refused(mv) => Fact::Refused { by: !side, refused: spell(mv) },
        Memory::Offered(first, second) => {
            Fact::Offered { side, offers: [first].into_iter().chain(second).map(spell).collect() }
        }
        Memory::Nothing | Memory::Past(_) | Memory::Stalemated => return None,
    })
}

fn en_passant(state: &State) -> Vec<String> {
    let position = state.position();
    let pawns = position.board.pieces(position.side, Kind::Pawn);
    let can_take = |square: &Square| {
        let captures = position.moves_between(pawns, square.bitboard());
        captures.iter().any(|mv| mv.move_kind == MoveKind::EnPassant)
    };
    written(position.en_passant.iter().filter(can_take))
}

fn legend(state: &State, language: Language) -> Vec<LegendEntry> {
    let is_unusual = |&kind: &Kind| kind.is_fairy() || language.shadows(kind);
    let entry = |piece: Kind| LegendEntry {
        symbol: board_symbol(piece, language),
        piece,
        written: (piece.is_fairy() && language.shadows(piece)).then(|| language.symbol(piece)),
    };
    let on_board =
        Kind::ALL.iter().copied().filter(|&kind| !state.position().board.all(kind).is_empty());
    on_board.filter(is_unusual).map(entry).collect()
}

fn last_change(game: &Game, speller: Speller) -> Option<Fact> {
    let (before, turn) = game.played().next_back()?;
    let (Step::Change(number, new), Memory::Past(past)) = (turn.steps()[0], before.memory()) else {
        return None;
    };
    let (then, liar) = (position_at(before, number)?, before.actor());
    let old = past.at(past.index_of(number, liar)?);
    let [old, new] = [old, new].map(|mv| speller.lone_move(&then, mv));
    Some(Fact::Changed { liar, number, old, new })
}

/// How the game reads, if any turn has changed it.
fn changed_score(game: &Game, speller: Speller) -> Option<Fact> {
    let Memory::Past(past) = game.state().memory() else { return None };
    game.turns().iter().find(|turn| turn.steps()[0].part() == Part::Change)?;
    let mut sheet = Sheet::default();
    past.replay().for_each(|(then, mv)| sheet.begin(&then, &speller.lone_move(&then, mv)));
    let score = if game.state().is_mated() { sheet.text } else { sheet.text.replace('#', "+") };
    Some(Fact::NowReads { score })
}
