//! What the evaluation counts.

use super::squares::{AROUND, distance_and_place, from_edge};
use crate::rules::{Kind, Square};

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident[$length:expr],)*) => {
        /// A row of weights. Ranks are counted from the owner's side, and files from the edge.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
        #[strum(serialize_all = "snake_case")]
        pub enum EvalTerm { $($(#[$doc])* $name,)* }

        /// Each term, with the number of its weights.
        pub const TERMS: &[(EvalTerm, usize)] = &[$((EvalTerm::$name, $length),)*];
    };
}

/// How many sorts of piece `anatomy` tells apart.
pub const ROLES: usize = 4;
/// How many figures describe a piece's movement.
pub const TRAITS: usize = 9;

terms! {
    /// A piece is worth the sum of its traits, each times one of these.
    Movement[TRAITS],
    /// By role, for each own pawn more than five.
    WithPawns[ROLES],
    /// By role, for having more than one.
    Pair[ROLES],
    /// By role, then rank.
    PieceRank[ROLES * 8],
    PieceFile[ROLES * 4],
    /// By role, rank and file: what the last two do not say.
    PieceSquare[ROLES * 32],
    /// By role, for each safe square more than such a piece usually has.
    Mobility[ROLES],
    /// By role, then the number of safe squares.
    Cramped[ROLES * 8],
    /// By role: with no pawn on its file, an enemy one, an own one, and both.
    FilePawns[ROLES * 4],
    /// By role: in the open, behind a pawn, guarded by a pawn where none can attack it, and both.
    Cover[ROLES * 4],
    /// By role, then distance.
    OwnKingDistance[ROLES * 8],
    EnemyKingDistance[ROLES * 8],
    /// By role, then by where it stands from a king.
    AroundOwnKing[ROLES * AROUND],
    AroundEnemyKing[ROLES * AROUND],
    /// Pieces that keep to one colour of square, on both colours.
    BothColours[1],
    /// If they are on one: how many more own pawns stand on it than off it, and how many blocked ones.
    PawnsOnColour[2],
    Pawn[1],
    PawnRank[8],
    PawnFile[4],
    /// On a board that is mirrored so that the own king is in the east.
    PawnSquare[64],
    PawnAroundOwnKing[AROUND],
    PawnAroundEnemyKing[AROUND],
    Doubled[1],
    Isolated[1],
    /// Behind its neighbours, and stopped by a pawn.
    Backward[1],
    /// Isolated or backward, with no enemy pawn ahead.
    WeakAndOpen[1],
    /// By rank, as are the next ten.
    Guarded[8],
    Abreast[8],
    /// A sound pawn that is not passed, with no enemy pawn ahead on its file.
    Candidate[8],
    Passed[8],
    PassedWithHelp[8],
    PassedAndBlocked[8],
    PassedMayStep[8],
    PassedEscorted[8],
    PassedAndFree[8],
    /// For each step between a king and the square before a passed pawn.
    PassedOwnKing[8],
    PassedEnemyKing[8],
    PassedFile[4],
    /// A passed pawn that a lone king cannot catch.
    Unstoppable[1],
    KingRank[8],
    KingFile[4],
    KingSquare[32],
    /// By the distance to the nearest pawn.
    KingToPawns[8],
    /// For three files at the king: by file, then the rank of the nearest own pawn, or 0 for none.
    Shield[32],
    /// The same for the nearest enemy pawn.
    Storm[32],
    BlockedStorm[8],
    /// By the number of partners that an unmoved king has.
    Castling[3],
    /// Squares from which a queen would give check.
    EnemyExposure[1],
    /// By the number of safe squares that the enemy king can go to.
    EnemyFlights[4],
    SafeCheck[ROLES],
    /// Safe squares behind the middle pawns, and squares that are held in the enemy's half.
    Space[2],
    /// For the side that waits and the side to move, then by the role of the piece that is attacked.
    Attacked[2 * ROLES],
    AttackedByPawn[2 * ROLES],
    AttackedByLight[2 * ROLES],
    AttackedByStraight[2 * ROLES],
    /// A piece that is attacked and not guarded. For the two sides, as are the next four.
    Hanging[2],
    HangingPawn[2],
    /// One that no pawn guards.
    AttackedPawn[2],
    /// Two pieces could be won.
    Fork[2],
    /// A pawn can safely step up to attack a piece.
    PushThreat[2],
    /// Where one piece can move twice: as `Attacked`, but by a second move; by a lesser man; unguarded.
    FarAttacked[2 * ROLES],
    FarByLesser[2 * ROLES],
    FarHanging[2 * ROLES],
    /// For the two sides: such a pawn that is not guarded, and one that is not even by a second move.
    FarPawn[4],
    /// By role, for each safe square that a second move reaches.
    FarMobility[ROLES],
    /// For the two sides: a heavy piece can come next to the king, and is guarded there.
    FarContact[2],
    /// For the two sides, by role: a second move can safely check a king that cannot move.
    FarMate[2 * ROLES],
    /// By rank, for the side to move: a passed pawn with nothing in its way.
    PassedAndToMove[8],
    /// For the side that is about to move.
    Tempo[1],
    /// By the half moves that a side will have for its next turn.
    Bank[12],
    /// From here on, terms add to the danger to the enemy king. Without and with a heavy piece.
    DangerBase[2],
    DangerTempo[1],
    /// By role, for each piece that attacks a square near the king, and one next to it.
    DangerNear[ROLES],
    DangerNext[ROLES],
    /// Squares next to the king: attacked, attacked twice, guarded by it alone, and by a light piece.
    DangerSquares[4],
    DangerCheck[ROLES],
    DangerSafeCheck[ROLES],
    DangerFlights[4],
    DangerExposure[1],
    /// By the number of its pawns near it.
    DangerShield[4],
    /// Squares next to it that a second move reaches: a guarded one, by a heavy piece, by another.
    DangerFarSquares[3],
    DangerFarCheck[ROLES],
    /// By the whole moves that the attacker has for its next turn.
    DangerBank[6],
}

const STARTS: [usize; TERMS.len() + 1] = {
    let (mut starts, mut index) = ([0; TERMS.len() + 1], 0);
    while index < TERMS.len() {
        starts[index + 1] = starts[index] + TERMS[index].1;
        index += 1;
    }
    starts
};

pub const WEIGHTS: usize = STARTS[TERMS.len()];

impl EvalTerm {
    /// Where one of its weights stands among all.
    #[inline(always)]
    pub fn at(self, index: usize) -> usize {
        STARTS[self as usize] + index
    }

    #[inline(always)]
    pub fn is_danger(self) -> bool {
        self as usize >= EvalTerm::DangerBase as usize
    }
}

/// The weights that count for a piece of a role on a square, which is seen from its own side.
pub fn placement(role: usize, square: Square) -> [usize; 3] {
    let (rank, file) = (square.rank() as usize, from_edge(square));
    [
        EvalTerm::PieceRank.at(role * 8 + rank),
        EvalTerm::PieceFile.at(role * 4 + file),
        EvalTerm::PieceSquare.at(role * 32 + rank * 4 + file),
    ]
}

/// The weights that count for a piece of a role at an offset from the own king (0) or the enemy's (1).
pub fn near_king(king: usize, role: usize, offset: usize) -> [usize; 2] {
    let (distance, place) = distance_and_place(offset);
    let by_distance = [EvalTerm::OwnKingDistance, EvalTerm::EnemyKingDistance][king];
    let by_place = [EvalTerm::AroundOwnKing, EvalTerm::AroundEnemyKing][king];
    [by_distance.at(role * 8 + distance), by_place.at(role * AROUND + place)]
}

/// Adds up terms: to a value for the search, or to a list for the tuner.
pub trait Accumulator {
    fn add(&mut self, term: EvalTerm, index: usize, count: i32);
    fn add_if(&mut self, term: EvalTerm, index: usize, holds: bool);
    /// Adds the `Movement` terms of a piece, and its [`placement`].
    fn add_piece(&mut self, kind: Kind, square: Square);
    /// Adds the terms [`near_king`], for the own king and the enemy's.
    fn add_near_kings(&mut self, role: usize, offsets: [usize; 2]);
    /// Changes the sign of all that was added, to go on with the other side.
    fn change_sides(&mut self);
}
