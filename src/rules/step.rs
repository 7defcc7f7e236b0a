//! Moves, steps and turns.

use serde::Serialize;
use smallvec::SmallVec;

use super::piece::as_text;
use super::{BitBoard, File, Kind, Square, Wing};

/// One piece's move. It says all that is needed to make it and to take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Move {
    /// What moves: a pawn even if it promotes, the king in castling.
    pub kind: Kind,
    #[serde(serialize_with = "as_text")]
    pub from: Square,
    #[serde(serialize_with = "as_text")]
    pub to: Square,
    pub captured: Option<Kind>,
    pub promotion: Option<Kind>,
    #[serde(skip)]
    pub move_kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    Plain,
    DoubleStep,
    EnPassant,
    Castling(Castling),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Castling {
    pub wing: Wing,
    /// Where the rook starts in Chess960. Otherwise the king's partner is in the corner.
    rook: Option<File>,
}

impl Move {
    /// The move of a piece to a square on which `target` stands, without a promotion.
    #[inline]
    pub fn new(kind: Kind, from: Square, to: Square, target: Option<Kind>) -> Move {
        let mv =
            Move { kind, from, to, captured: target, promotion: None, move_kind: MoveKind::Plain };
        match (kind, mv.displacement()) {
            (Kind::Pawn, (0, 2 | -2)) => Move { move_kind: MoveKind::DoubleStep, ..mv },
            (Kind::Pawn, (1 | -1, _)) if target.is_none() => {
                Move { move_kind: MoveKind::EnPassant, captured: Some(Kind::Pawn), ..mv }
            }
            (Kind::King, (2 | ..=-2, _)) => {
                let castling = Castling { wing: Wing::of(to, from), rook: None };
                Move { move_kind: MoveKind::Castling(castling), ..mv }
            }
            _ => mv,
        }
    }

    /// Castling in Chess960, where the king may go any distance, or none.
    pub fn shuffled_castling(king: Square, rook: Square) -> Move {
        let wing = Wing::of(rook, king);
        let to = Square::new(wing.landing_file(), king.rank());
        let move_kind = MoveKind::Castling(Castling { wing, rook: Some(rook.file()) });
        Move { kind: Kind::King, from: king, to, captured: None, promotion: None, move_kind }
    }

    /// The wing, if this is castling.
    pub fn wing(self) -> Option<Wing> {
        let MoveKind::Castling(castling) = self.move_kind else { return None };
        Some(castling.wing)
    }

    /// The rook's square, if this is castling in Chess960.
    pub fn shuffled_rook(self) -> Option<Square> {
        let MoveKind::Castling(castling) = self.move_kind else { return None };
        Some(Square::new(castling.rook?, self.from.rank()))
    }

    /// The square that tells it from its piece's other moves: `to`, or the rook's in a castling of Chess960.
    pub fn target(self) -> Square {
        self.shuffled_rook().unwrap_or(self.to)
    }

    /// Files to the east and ranks to the north.
    pub fn displacement(self) -> (i8, i8) {
        let files = self.to.file() as i8 - self.from.file() as i8;
        (files, self.to.rank() as i8 - self.from.rank() as i8)
    }

    /// Where the captured piece stood.
    pub fn victim_square(self) -> Option<Square> {
        self.captured.map(|_| match self.move_kind {
            MoveKind::EnPassant => Square::new(self.to.file(), self.from.rank()),
            _ => self.to,
        })
    }

    /// From where to where the king's partner goes in castling.
    pub fn corner_move(self) -> Option<(Square, Square)> {
        let MoveKind::Castling(Castling { wing, rook }) = self.move_kind else { return None };
        let beside_king = self.to.try_offset(if wing == Wing::King { -1 } else { 1 }, 0)?;
        Some((Square::new(rook.unwrap_or(wing.corner_file()), self.from.rank()), beside_king))
    }

    /// The squares that the mover's pieces left.
    pub fn departures(self) -> BitBoard {
        self.corner_move().map(|(from, _)| from).into_iter().chain([self.from]).collect()
    }

    /// The squares on which the mover's pieces came to stand.
    pub fn arrivals(self) -> BitBoard {
        self.corner_move().map(|(_, to)| to).into_iter().chain([self.to]).collect()
    }

    /// Whether it starts the count of fifty turns afresh.
    pub fn resets_count(self) -> bool {
        self.kind == Kind::Pawn || self.captured.is_some()
    }
}

/// A move that was made, with what taking it back restores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trace {
    pub mv: Move,
    /// The squares that were `unmoved` until this move, and the en passant squares before it.
    pub rights: BitBoard,
    /// The count of quiet turns without this move.
    pub quiet_turns: u16,
}

/// The least thing that a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Move(Move),
    /// Takes back this move of the opponent.
    Undo(Move),
    /// Pushes an enemy pawn forward.
    Push {
        from: Square,
        to: Square,
    },
    /// Pushes an enemy pawn back.
    Retreat {
        from: Square,
        to: Square,
    },
    /// Puts an enemy pawn on the board.
    Place(Square),
    /// Takes an enemy pawn off it.
    Remove(Square),
    /// Says what one's pawn, pushed to its last rank, becomes.
    Name(Square, Kind),
    Refuse,
    /// Lets a move stand that leaves no answer.
    Accept,
    Offer(Move),
    Pick(Move),
    /// Replaces one's own earlier move of this number.
    Change(u16, Move),
}

/// A sort of step. A turn rule describes a turn as a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Move,
    Undo,
    Push,
    Retreat,
    Place,
    Remove,
    Name,
    Refuse,
    Accept,
    Offer,
    Pick,
    Change,
}

impl Step {
    pub fn part(self) -> Part {
        match self {
            Step::Move(_) => Part::Move,
            Step::Undo(_) => Part::Undo,
            Step::Push { .. } => Part::Push,
            Step::Retreat { .. } => Part::Retreat,
            Step::Place(_) => Part::Place,
            Step::Remove(_) => Part::Remove,
            Step::Name(..) => Part::Name,
            Step::Refuse => Part::Refuse,
            Step::Accept => Part::Accept,
            Step::Offer(_) => Part::Offer,
            Step::Pick(_) => Part::Pick,
            Step::Change(..) => Part::Change,
        }
    }

    /// The squares between which a step goes. Some have only the second, and some neither.
    pub fn ends(self) -> (Option<Square>, Option<Square>) {
        match self {
            Step::Move(mv) | Step::Offer(mv) | Step::Pick(mv) | Step::Change(_, mv) => {
                (Some(mv.from), Some(mv.target()))
            }
            Step::Undo(mv) => (Some(mv.to), Some(mv.from)),
            Step::Push { from, to } | Step::Retreat { from, to } => (Some(from), Some(to)),
            Step::Place(square) | Step::Remove(square) | Step::Name(square, _) => {
                (None, Some(square))
            }
            Step::Refuse | Step::Accept => (None, None),
        }
    }

    /// Its two ends, if it goes from one square of the present board to another.
    pub fn arrow(self) -> Option<(Square, Square)> {
        let (from, to) = self.ends();
        from.zip(to).filter(|(from, to)| from != to && self.part() != Part::Change)
    }

    /// The squares that the step names on the present board.
    pub fn squares(self) -> BitBoard {
        match self {
            Step::Move(mv) | Step::Undo(mv) | Step::Pick(mv) => mv.departures() | mv.arrivals(),
            Step::Push { from, to } | Step::Retreat { from, to } => from.bitboard() | to.bitboard(),
            Step::Place(square) | Step::Remove(square) | Step::Name(square, _) => square.bitboard(),
            Step::Refuse | Step::Accept | Step::Offer(_) | Step::Change(..) => BitBoard::EMPTY,
        }
    }
}

/// All that one player does before the other acts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Turn {
    steps: SmallVec<[Step; 3]>,
    reserve: Option<Move>,
}

impl Turn {
    pub fn new(steps: &[Step]) -> Turn {
        Turn { steps: SmallVec::from_slice(steps), reserve: None }
    }

    /// Adds the secret move to play if this turn's move is refused.
    pub fn with_reserve(self, reserve: Option<Move>) -> Turn {
        Turn { reserve, ..self }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn reserve(&self) -> Option<Move> {
        self.reserve
    }
}
