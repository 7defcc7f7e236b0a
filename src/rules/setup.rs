//! A position as somebody describes it, and the checks that make it a [`State`].

use cozy_chess::get_king_moves;
use serde::Serialize;

use super::draws::useful_homes;
use super::position::BACK_RANKS;
use super::{
    BitBoard, Board, Color, Kind, Memory, Move, MoveKind, Part, Piece, Position, Rank, RuleSet,
    Square, State, Trace, as_text, king_home, parts,
};

/// Anything may be written here. [`Setup::into_state`] decides whether it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub side: Color,
    pub unmoved: BitBoard,
    pub en_passant: BitBoard,
    pub quiet_turns: u16,
    pub move_number: u16,
    /// `Nothing` asks for what the turn rule starts with.
    pub memory: Memory,
}

/// Why no game of these rules can be in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/positions", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Impossible {
    Kings {
        side: Color,
        count: u32,
    },
    ForeignPiece {
        piece: Kind,
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    TooManyPawns {
        side: Color,
    },
    TooManyPieces {
        side: Color,
    },
    PawnOnEdgeRank {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    /// The side that is not to move is in check.
    Check {
        checked: Color,
        to_move: Color,
    },
    /// The piece that should stand unmoved on this square does not.
    NotAtHome {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    EnPassant {
        #[serde(serialize_with = "as_text")]
        square: Square,
    },
    SeveralEnPassant,
    /// The turn rule remembers no such thing.
    ForeignMemory,
    RememberedMove {
        remembered: Move,
    },
}

fn require(condition: bool, otherwise: Impossible) -> Result<(), Impossible> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl From<&State> for Setup {
    /// Leaves out what cannot matter any more, so that equal positions give equal set-ups.
    fn from(state: &State) -> Setup {
        let &Position { board, side, unmoved, en_passant, quiet_turns, move_number, .. } =
            state.position();
        let restorable = state.memory().traces().fold(unmoved, |all, trace| all | trace.rights);
        let useful = useful_homes(state, restorable) | !BACK_RANKS;
        let trim = |trace: Trace| Trace { rights: trace.rights & useful, ..trace };
        let memory = match state.memory().clone() {
            Memory::Undoable(traces) => Memory::Undoable(traces.map(|trace| trace.map(trim))),
            Memory::Refusable(trace) => Memory::Refusable(trim(trace)),
            other => other,
        };
        let unmoved = unmoved & useful;
        Setup { board, side, unmoved, en_passant, quiet_turns, move_number, memory }
    }
}

impl Setup {
    pub fn into_state(self, rules: &RuleSet) -> Result<State, Impossible> {
        let position = self.position(rules);
        check_position(&position, rules)?;
        let plain = State::first(rules, position.clone());
        if self.memory == Memory::Nothing {
            return Ok(plain);
        }
        check_memory(&plain, &self.memory)?;
        Ok(State::new(rules, position, self.memory))
    }

    /// The position as described, unchecked.
    pub fn position(&self, rules: &RuleSet) -> Position {
        let start = Position::start(rules.pieces(), rules.turn_rule.laws);
        Position {
            board: self.board,
            side: self.side,
            unmoved: self.unmoved,
            // Programs for orthodox chess write this square whatever the game.
            en_passant: if start.laws.en_passant { self.en_passant } else { BitBoard::EMPTY },
            quiet_turns: self.quiet_turns,
            move_number: self.move_number.max(1),
            ..start
        }
    }
}

fn check_position(position: &Position, rules: &RuleSet) -> Result<(), Impossible> {
    for color in Color::BOTH {
        check_men(position, rules, color)?;
    }
    // Only a losing push leaves the player who has just moved in check.
    let kings = position.board.all(Kind::King);
    let kings_touch = kings.iter().any(|king| !get_king_moves(king).is_disjoint(kings));
    let may_have_lost = rules.has_part(Part::Push) && !kings_touch;
    require(
        !position.gives_check() || may_have_lost,
        Impossible::Check { checked: !position.side, to_move: position.side },
    )?;
    for square in position.unmoved {
        require(is_at_home(position, square), Impossible::NotAtHome { square })?;
    }
    check_en_passant(position, rules)
}

/// Whether the piece on a square is a king, or its partner in castling, that may never have moved.
fn is_at_home(position: &Position, square: Square) -> bool {
    let Some(Piece { color, kind }) = position.board.piece_on(square) else { return false };
    let starts_there = position.pieces.first_rank(color)[square.file() as usize] == kind;
    let is_home = match kind {
        _ if position.pieces.is_shuffled => [Kind::King, Kind::Rook].contains(&kind),
        Kind::King if square == king_home(color) => starts_there,
        _ => starts_there && BitBoard::CORNERS.has(square),
    };
    square.rank() == color.rank(Rank::First) && is_home
}

fn check_men(position: &Position, rules: &RuleSet, color: Color) -> Result<(), Impossible> {
    let board = &position.board;
    let kings = board.pieces(color, Kind::King).len();
    let just_captured = kings == 0 && !position.laws.check && color == position.side;
    require(kings == 1 || just_captured, Impossible::Kings { side: color, count: kings })?;
    for square in board.side(color) {
        if let Some(kind) = board.kind_on(square).filter(|&kind| !position.pieces.include(kind)) {
            return Err(Impossible::ForeignPiece { piece: kind, square });
        }
    }
    let pawns = board.pieces(color, Kind::Pawn);
    if !rules.has_part(Part::Place) {
        let most = if position.pieces.doublebarrel { 18 } else { 16 };
        require(pawns.len() <= 8, Impossible::TooManyPawns { side: color })?;
        require(board.side(color).len() <= most, Impossible::TooManyPieces { side: color })?;
    }
    let mut astray = pawns & BACK_RANKS;
    if rules.has_part(Part::Name) && color == position.side {
        let pushed = (pawns & color.rank(Rank::Eighth).bitboard()).next_square();
        astray -= pushed.map_or(BitBoard::EMPTY, Square::bitboard);
    }
    astray.next_square().map_or(Ok(()), |square| Err(Impossible::PawnOnEdgeRank { square }))
}

fn check_en_passant(position: &Position, rules: &RuleSet) -> Result<(), Impossible> {
    let (board, side) = (&position.board, position.side);
    let most_moves = rules.most_moves();
    require(position.en_passant.len() <= most_moves.into(), Impossible::SeveralEnPassant)?;
    for square in position.en_passant {
        let pawn = (!side).ahead_of(square).and_then(|square| board.piece_on(square));
        let origin = side.ahead_of(square).and_then(|square| board.piece_on(square));
        let passed = square.rank() == side.rank(Rank::Sixth)
            && !board.occupied().has(square)
            && pawn == Some(Piece { color: !side, kind: Kind::Pawn })
            && (origin.is_none() || most_moves > 1);
        require(passed, Impossible::EnPassant { square })?;
    }
    Ok(())
}

fn check_memory(state: &State, memory: &Memory) -> Result<(), Impossible> {
    let (position, rules) = (state.position(), state.rules());
    let needs = |part| require(rules.has_part(part), Impossible::ForeignMemory);
    let legal =
        |mv| require(position.moves().contains(&mv), Impossible::RememberedMove { remembered: mv });
    match *memory {
        Memory::Nothing | Memory::Past(_) => Err(Impossible::ForeignMemory),
        Memory::Stalemated => {
            require(state.series().is_some(), Impossible::ForeignMemory)?;
            require(!position.in_check(position.side), Impossible::ForeignMemory)
        }
        Memory::Banks(_) => {
            require(matches!(state.memory(), Memory::Banks(_)), Impossible::ForeignMemory)
        }
        Memory::Undoable(_) => {
            needs(Part::Undo)?;
            memory.traces().try_for_each(|trace| check_undoable(state, trace))
        }
        Memory::Refusable(trace) => {
            needs(Part::Refuse).and_then(|()| check_refusable(state, trace))
        }
        Memory::Refused(mv) => {
            needs(Part::Refuse)?;
            legal(mv)?;
            require(position.count_moves() > 1, Impossible::RememberedMove { remembered: mv })
        }
        Memory::Offered(first, second) => {
            needs(Part::Offer)?;
            [Some(first), second].into_iter().flatten().try_for_each(legal)?;
            let complete = second.map_or(position.count_moves() == 1, |second| second != first);
            require(complete, Impossible::RememberedMove { remembered: first })
        }
    }
}

/// The move must be one that its piece can make, and give back only rights that it can have used.
fn check_undoable(state: &State, trace: Trace) -> Result<(), Impossible> {
    let (mv, position) = (trace.mv, state.position());
    let wrong = Impossible::RememberedMove { remembered: mv };
    let mut bare = Position { board: Board::EMPTY, unmoved: BitBoard::EMPTY, ..position.clone() };
    bare.laws.check = false;
    bare.retract(trace);
    bare.side = !position.side;
    bare.en_passant =
        if mv.move_kind == MoveKind::EnPassant { mv.to.bitboard() } else { BitBoard::EMPTY };
    // A hop needs a screen, which may have left since.
    let mover = Piece { color: bare.side, kind: mv.kind };
    let is_hop = mv.kind == Kind::Doublebarrel && mv.captured.is_some() && mv.from != mv.to
        || position.pieces.reach(mover, mv.from).may_hop_to(mv.to);
    require(is_hop || bare.moves().contains(&mv), wrong)?;

    let at_home = |square| is_at_home(&bare, square);
    require(
        trace.rights.iter().all(at_home) && !parts::brought_doublebarrel(position, trace),
        wrong,
    )?;
    require((bare.board.all(Kind::Pawn) & BACK_RANKS).is_empty(), wrong)?;
    require(
        mv.captured.is_none_or(|kind| kind != Kind::King && position.pieces.include(kind)),
        wrong,
    )?;

    let mut made = bare.clone();
    made.make(mv);
    let stands = |square| position.board.piece_on(square) == made.board.piece_on(square);
    require(mv.arrivals().iter().all(stands), wrong)
}

/// Taking the move back and making it again must lead here.
fn check_refusable(state: &State, trace: Trace) -> Result<(), Impossible> {
    let (position, wrong) = (state.position(), Impossible::RememberedMove { remembered: trace.mv });
    require(!position.is_whites_first_turn(), wrong)?;
    let before = position.before(trace);
    check_position(&before, state.rules()).map_err(|_| wrong)?;
    require(before.count_moves() > 1 && before.moves().contains(&trace.mv), wrong)?;
    require(before.after(trace.mv).board == position.board, wrong)
}
