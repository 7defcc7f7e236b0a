//! Where a piece that is given in Betza's notation can go.
//!
//! Leaps and the slides of rooks and bishops are masks. All else is a [`Ray`], which is followed.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use cozy_chess::{get_bishop_moves, get_rook_moves};

use super::betza::{Betza, Manner, Power};
use super::{BitBoard, Color, Square};

/// A piece's Betza text, and its tables. They are made at their first use, and go when it goes.
#[derive(Clone, Debug)]
pub struct Movement {
    pub betza: Betza,
    /// By colour, then square.
    table: OnceLock<Box<[Reach]>>,
}

impl Movement {
    pub fn new(betza: Betza) -> Movement {
        Movement { betza, table: OnceLock::new() }
    }

    #[inline]
    pub(super) fn reach(&self, color: Color, from: Square) -> &Reach {
        &self.table.get_or_init(|| self.tabulate())[64 * color as usize + from as usize]
    }

    fn tabulate(&self) -> Box<[Reach]> {
        let leaps = self.leaps();
        let of = |color| Square::ALL.map(|from| Reach::trace(&leaps, color, from));
        Color::BOTH.into_iter().flat_map(of).collect()
    }

    fn leaps(&self) -> Vec<(&Power, (i8, i8))> {
        let terms = self.betza.terms().iter();
        terms.flat_map(|power| power.vectors().map(move |vector| (power, vector))).collect()
    }

    /// What making its tables costs of a [`Budget`](super::Budget).
    pub(super) fn work(&self) -> u64 {
        20 * self.betza.terms().len() as u64
    }
}

impl PartialEq for Movement {
    fn eq(&self, other: &Movement) -> bool {
        self.betza == other.betza
    }
}

impl Eq for Movement {}

impl Hash for Movement {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.betza.hash(hasher);
    }
}

/// Squares of an empty board.
#[derive(Clone, Copy, Debug)]
pub struct Masks {
    pub leaps: BitBoard,
    pub slides: BitBoard,
}

impl Masks {
    const EMPTY: Masks = Masks { leaps: BitBoard::EMPTY, slides: BitBoard::EMPTY };

    #[inline(always)]
    fn within(self, lines: BitBoard) -> BitBoard {
        self.leaps | self.slides & lines
    }
}

/// What a piece can do from one square.
#[derive(Clone, Debug)]
pub struct Reach {
    moves: Masks,
    pub captures: Masks,
    rays: Vec<Ray>,
    /// Where its rays could capture, if the other pieces stood right.
    pub threatened: BitBoard,
}

impl Reach {
    pub const NOWHERE: Reach = Reach {
        moves: Masks::EMPTY,
        captures: Masks::EMPTY,
        rays: Vec::new(),
        threatened: BitBoard::EMPTY,
    };

    fn trace(leaps: &[(&Power, (i8, i8))], color: Color, from: Square) -> Reach {
        let mut reach = Reach::NOWHERE;
        for &(power, (right, forward)) in leaps {
            let (files, ranks) = (right * color.forward(), forward * color.forward());
            let squares: BitBoard = line(from, files, ranks).take(power.range.into()).collect();
            if power.manner == Manner::Plain && (power.range == 1 || power.atom.is_step()) {
                let both = [(power.moves, &mut reach.moves), (power.captures, &mut reach.captures)];
                for (_, masks) in both.into_iter().filter(|&(applies, _)| applies) {
                    *if power.range == 1 { &mut masks.leaps } else { &mut masks.slides } |= squares;
                }
            } else if !squares.is_empty() {
                // Halving rounds toward zero, which gives a knight its straight step.
                let first = from.try_offset(files / 2, ranks / 2);
                let only_if = |applies| if applies { squares } else { BitBoard::EMPTY };
                reach.threatened |= only_if(power.captures);
                reach.rays.push(Ray {
                    squares,
                    moves: only_if(power.moves),
                    captures: only_if(power.captures),
                    gate: first.into_iter().filter(|_| power.manner == Manner::Lame).collect(),
                    manner: power.manner,
                    rises: 8 * ranks + files > 0,
                });
            }
        }
        reach
    }

    /// Where it could go if the square were empty, and where it could capture if an enemy stood there.
    #[inline(always)]
    pub fn moves_and_captures(&self, from: Square, occupied: BitBoard) -> [BitBoard; 2] {
        let lines = get_rook_moves(from, occupied) | get_bishop_moves(from, occupied);
        let masked = [self.moves.within(lines), self.captures.within(lines)];
        self.rays.iter().fold(masked, |[moves, captures], ray| {
            let reached = ray.follow(occupied);
            [moves | reached & ray.moves, captures | reached & ray.captures]
        })
    }

    /// Whether it could capture on one square. Mostly the masks say no at once.
    #[inline(always)]
    pub fn attacks(&self, from: Square, target: Square, occupied: BitBoard) -> bool {
        self.captures.leaps.has(target)
            || (self.captures.slides | self.threatened).has(target)
                && self.moves_and_captures(from, occupied)[1].has(target)
    }

    /// The squares that decide whether one of its rays captures on `target`.
    pub fn ways_to(&self, target: Square) -> BitBoard {
        let rays = self.rays.iter().filter(|ray| ray.captures.has(target));
        rays.fold(BitBoard::EMPTY, |ways, ray| ways | ray.squares | ray.gate)
    }

    /// Whether it could get to a square by jumping some other piece.
    pub fn may_hop_to(&self, target: Square) -> bool {
        let hops = |ray: &&Ray| matches!(ray.manner, Manner::Cannon | Manner::Grasshopper);
        self.rays.iter().filter(hops).any(|ray| ray.squares.has(target))
    }
}

/// The landing squares of one leap that is repeated.
#[derive(Clone, Copy, Debug)]
struct Ray {
    squares: BitBoard,
    /// Each is `squares`, or nothing.
    moves: BitBoard,
    captures: BitBoard,
    /// The square on which a lame leap is blocked.
    gate: BitBoard,
    manner: Manner,
    /// Whether the numbers of its squares rise along it.
    rises: bool,
}

impl Ray {
    #[inline(always)]
    fn follow(&self, occupied: BitBoard) -> BitBoard {
        let ride = |squares: BitBoard| squares & self.up_to_first(squares & occupied);
        let behind_screen = || self.squares - ride(self.squares);
        match self.manner {
            Manner::Plain => ride(self.squares),
            Manner::Lame if self.gate.is_disjoint(occupied) => self.squares,
            Manner::Lame => BitBoard::EMPTY,
            Manner::Cannon => ride(behind_screen()),
            Manner::Grasshopper => behind_screen() & self.up_to_first(behind_screen()),
        }
    }

    /// All squares that do not come after the first of these.
    #[inline(always)]
    fn up_to_first(&self, BitBoard(squares): BitBoard) -> BitBoard {
        BitBoard(match self.rises {
            true => squares ^ squares.wrapping_sub(1),
            false => u64::MAX << (squares | 1).ilog2(),
        })
    }
}

/// The squares that a repeated leap lands on, on an empty board.
pub fn line(from: Square, files: i8, ranks: i8) -> impl Iterator<Item = Square> {
    let next = move |square: &Square| square.try_offset(files, ranks);
    std::iter::successors(next(&from), next)
}
