//! The pieces that a game is played with, whatever its turn rule: armies, first ranks, and its own.

use std::sync::{Arc, LazyLock};

use cozy_chess::{get_bishop_moves, get_king_moves, get_knight_moves};

use super::reach::{Movement, Reach};
use super::slides::{diagonal, straight};
use super::{Army, Betza, BitBoard, Color, Kind, Piece, Square, Wing, movement};

/// From file a to file h.
pub type FirstRank = [Kind; 8];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pieces {
    pub(super) armies: [Army; 2],
    /// Chess960: the first rank is in any order, and castling starts from there.
    pub is_shuffled: bool,
    pub doublebarrel: bool,
    pub scorpions: bool,
    /// Shared by all positions of a game, and freed with the last.
    invention: Option<Arc<Invention>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Invention {
    /// Each takes the place of that side's army.
    first_ranks: [Option<FirstRank>; 2],
    own: [Option<Movement>; Kind::OWN.len()],
}

impl Pieces {
    pub const MOST_OWN: usize = 8;

    pub(super) fn define(&mut self, kind: Kind, betza: Betza) {
        self.invent().own[kind as usize - Kind::BUILT_IN.len()] = Some(Movement::new(betza));
    }

    /// A rank that is an army's is that army. Not so the Clobberers', who castle in their own way.
    pub(super) fn set_first_rank(&mut self, color: Color, rank: FirstRank) {
        let is_alike = |army: &Army| army.first_rank() == rank && *army != Army::Clobberers;
        match Army::ALL.into_iter().find(is_alike) {
            Some(army) => self.armies[color as usize] = army,
            None => self.invent().first_ranks[color as usize] = Some(rank),
        }
    }

    fn invent(&mut self) -> &mut Invention {
        Arc::make_mut(self.invention.get_or_insert_default())
    }

    pub(super) fn unshare(&mut self) {
        self.invention.iter_mut().for_each(|shared| *shared = Arc::new(Invention::clone(shared)));
    }

    /// Whether it has a piece or a first rank of its own.
    pub fn is_invented(&self) -> bool {
        self.invention.is_some()
    }

    /// The orthodox one for a side with a first rank of its own.
    pub fn army(&self, color: Color) -> Army {
        self.armies[color as usize]
    }

    /// A side's first rank, unless it is an army's.
    pub fn own_first_rank(&self, color: Color) -> Option<FirstRank> {
        self.invention.as_ref()?.first_ranks[color as usize]
    }

    pub fn first_rank(&self, color: Color) -> FirstRank {
        self.own_first_rank(color).unwrap_or_else(|| self.army(color).first_rank())
    }

    /// The king's partner in castling.
    /// One of the game's own pieces that only a FEN can put on the board.
    pub fn in_no_first_rank(&self) -> Option<Kind> {
        let ranks = Color::BOTH.map(|color| self.first_rank(color));
        self.own().map(|(kind, _)| kind).find(|kind| !ranks.as_flattened().contains(kind))
    }

    pub fn corner_piece(&self, color: Color, wing: Wing) -> Kind {
        self.first_rank(color)[wing.corner_file() as usize]
    }

    /// The game's own kinds, in the order of their letters.
    pub fn own(&self) -> impl Iterator<Item = (Kind, &Betza)> {
        let own = Kind::OWN.iter().filter(|_| self.is_invented());
        own.filter_map(|&kind| Some((kind, &self.movement(kind)?.betza)))
    }

    /// What a pawn may become: the pieces of both first ranks, each from its queen's file down.
    pub fn promotions(&self) -> impl Iterator<Item = Kind> + use<> {
        let ranks = Color::BOTH.map(|color| self.first_rank(color));
        let officers =
            ranks.into_iter().flat_map(|[a, b, c, d, e, f, g, h]| [d, a, c, b, e, h, f, g]);
        let mut seen = 1_u64 << Kind::King as u8;
        officers.chain(self.doublebarrel.then_some(Kind::Doublebarrel)).filter(move |&kind| {
            let before = seen;
            seen |= 1 << kind as u8;
            seen != before
        })
    }

    /// All kinds that can stand on the board but king and pawn. Some may do so only in a FEN.
    pub fn officers(&self) -> impl Iterator<Item = Kind> {
        let is_unused = |&kind: &Kind| self.promotions().all(|other| other != kind);
        self.promotions().chain(self.own().map(|(kind, _)| kind).filter(is_unused))
    }

    pub fn include(&self, kind: Kind) -> bool {
        matches!(kind, Kind::Pawn | Kind::King) || self.officers().any(|other| other == kind)
    }

    /// The kind with this English letter, in either case. The game's own hides a built-in one.
    pub fn kind_lettered(&self, letter: char) -> Option<Kind> {
        let own = Kind::own(letter).filter(|&kind| self.movement(kind).is_some());
        own.or_else(|| Kind::lettered(letter))
    }

    /// How a piece moves, unless that cannot be said in Betza's notation.
    #[inline(always)]
    pub fn movement(&self, kind: Kind) -> Option<&Movement> {
        static BUILT_IN: LazyLock<Vec<Option<Movement>>> = LazyLock::new(|| {
            let read =
                |text: &str| Movement::new(text.parse().expect("our pieces are well written"));
            Kind::BUILT_IN.iter().map(|kind| kind.betza().map(read)).collect()
        });
        match (kind as usize).checked_sub(Kind::BUILT_IN.len()) {
            Some(index) => self.invention.as_ref()?.own[index].as_ref(),
            None => BUILT_IN[kind as usize].as_ref(),
        }
    }

    #[inline(always)]
    pub(super) fn reach(&self, piece: Piece, from: Square) -> &Reach {
        static NOWHERE: Reach = Reach::NOWHERE;
        self.movement(piece.kind).map_or(&NOWHERE, |movement| movement.reach(piece.color, from))
    }

    /// The squares on which a piece could capture.
    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Square, occupied: BitBoard) -> BitBoard {
        match piece.kind {
            Kind::Pawn => movement::pawn_attacks(piece.color, from),
            Kind::Knight => get_knight_moves(from),
            Kind::Bishop => diagonal(from, occupied),
            Kind::Rook => straight(from, occupied),
            Kind::Queen => diagonal(from, occupied) | straight(from, occupied),
            Kind::King => get_king_moves(from),
            _ => self.moves_and_captures(piece, from, occupied)[1],
        }
    }

    /// Where a piece other than a pawn could go if the square were empty, and where it could capture.
    pub fn moves_and_captures(
        &self,
        piece: Piece,
        from: Square,
        occupied: BitBoard,
    ) -> [BitBoard; 2] {
        match piece.kind {
            Kind::Doublebarrel => {
                [get_bishop_moves(from, occupied), movement::doublebarrel_attacks(from, occupied)]
            }
            _ => self.reach(piece, from).moves_and_captures(from, occupied),
        }
    }

    /// Whether a piece other than a pawn could capture on one square.
    #[inline(always)]
    pub(super) fn reaches(
        &self,
        piece: Piece,
        from: Square,
        target: Square,
        occupied: BitBoard,
    ) -> bool {
        match piece.kind {
            Kind::Doublebarrel => movement::doublebarrel_attacks(from, occupied).has(target),
            _ => self.reach(piece, from).attacks(from, target, occupied),
        }
    }

    /// What making the tables of its own pieces costs of a [`Budget`](super::Budget).
    pub(super) fn work(&self) -> u64 {
        self.own().filter_map(|(kind, _)| self.movement(kind)).map(Movement::work).sum()
    }
}
