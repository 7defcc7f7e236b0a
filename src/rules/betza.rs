//! Betza's notation for how a piece moves: the core that Fairy-Stockfish and XBetza share.
//!
//! A piece is a sum of terms, and a term is marks, an atom and a range. A form on which programs
//! differ is refused, never guessed.
//!
//! ```
//! use doublepost::internals::rules::{Betza, Manner};
//!
//! let cannon: Betza = "mRcpR".parse().expect("a piece");
//! let [rook, hop] = cannon.terms() else { panic!("it has two terms") };
//! assert!(!rook.captures && !hop.moves && hop.manner == Manner::Cannon);
//! assert_eq!("RfX".parse::<Betza>().unwrap_err().place, 3);
//! ```

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use crate::phrases::clipped;

const MOST_CHARACTERS: usize = 32;
/// The range of a ride that only the edge of the board stops.
const UNLIMITED: u8 = 7;

const MARKS: &str = "mcnpgfblrsvh";

/// A piece's movement, with the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Betza {
    text: String,
    terms: Vec<Power>,
}

/// One term: one way to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Power {
    pub atom: Atom,
    /// How often the leap can be repeated.
    pub range: u8,
    pub manner: Manner,
    /// None stands for all.
    pub directions: Vec<Direction>,
    pub moves: bool,
    pub captures: bool,
}

/// A leap, by Betza's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Atom {
    W,
    D,
    H,
    F,
    A,
    G,
    N,
    C,
    Z,
    K,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Manner {
    Plain,
    /// A piece on the first square of its way blocks it.
    Lame,
    /// It jumps exactly one piece, and rides on.
    Cannon,
    /// It lands just behind the first piece on its line.
    Grasshopper,
}

/// As the piece's owner sees the board. A narrow leap goes further along the file than across it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Forward,
    Backward,
    Left,
    Right,
    ForwardLeft,
    ForwardRight,
    BackwardLeft,
    BackwardRight,
    Narrow,
    NarrowForward,
    NarrowBackward,
    Wide,
    WideForward,
    WideBackward,
}

/// A text that is no piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BetzaError {
    /// The character at which it goes wrong, from 1.
    pub place: usize,
    pub cause: BadBetza,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "phrases/inventing", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum BadBetza {
    CannotMove,
    TooLong { most: usize },
    UnknownSign { sign: String },
    NoAtom { marks: String },
    BadDirection { term: String },
    BadLame { term: String },
    BadHop { term: String },
    BadRange { term: String },
}

impl Betza {
    pub fn terms(&self) -> &[Power] {
        &self.terms
    }
}

impl fmt::Display for Betza {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl FromStr for Betza {
    type Err = BetzaError;

    fn from_str(text: &str) -> Result<Betza, BetzaError> {
        let at = |index: usize, cause| BetzaError { place: index + 1, cause };
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(at(MOST_CHARACTERS, BadBetza::TooLong { most: MOST_CHARACTERS }));
        }
        let (mut terms, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let start = text.len() - rest.len();
            let body = rest.trim_start_matches(|c| MARKS.contains(c));
            let marks = &rest[..rest.len() - body.len()];
            let no_atom = || at(start, BadBetza::NoAtom { marks: marks.into() });
            let letter = body.chars().next().ok_or_else(no_atom)?;
            let sign = clipped(&letter.to_string(), 1);
            let (atom, slides) = Atom::lettered(letter)
                .ok_or_else(|| at(start + marks.len(), BadBetza::UnknownSign { sign }))?;
            let is_doubled = body[1..].starts_with(letter);
            let tail = &body[1 + usize::from(is_doubled)..];
            let after = tail.trim_start_matches(|c: char| c.is_ascii_digit());
            let written = Written {
                whole: &rest[..rest.len() - after.len()],
                marks,
                digits: &tail[..tail.len() - after.len()],
                rides: usize::from(slides) + usize::from(is_doubled),
            };
            terms.push(written.power(atom).map_err(|cause| at(start, cause))?);
            rest = after;
        }
        if terms.is_empty() {
            return Err(at(0, BadBetza::CannotMove));
        }
        Ok(Betza { text: text.into(), terms })
    }
}

/// One term, cut into its parts.
struct Written<'a> {
    whole: &'a str,
    marks: &'a str,
    digits: &'a str,
    /// In how many ways it says that it rides.
    rides: usize,
}

impl Written<'_> {
    fn power(&self, atom: Atom) -> Result<Power, BadBetza> {
        let (term, has) = (self.whole.to_owned(), |mark| self.marks.contains(mark));
        let range = match (self.rides, self.digits.as_bytes()) {
            (0, []) => 1,
            (1, []) => UNLIMITED,
            (0 | 1, &[digit @ b'1'..=b'7']) => digit - b'0',
            _ => return Err(BadBetza::BadRange { term }),
        };
        let slides = range == UNLIMITED && atom.is_step();
        let manner = match (has('n'), has('p'), has('g')) {
            (false, false, false) => Manner::Plain,
            (true, false, false) if range == 1 && matches!(atom, Atom::N | Atom::D | Atom::A) => {
                Manner::Lame
            }
            (false, true, false) if slides => Manner::Cannon,
            (false, false, true) if slides => Manner::Grasshopper,
            (true, ..) => return Err(BadBetza::BadLame { term }),
            _ => return Err(BadBetza::BadHop { term }),
        };
        let directions = atom
            .directions(&self.marks.replace(['m', 'c', 'n', 'p', 'g'], ""))
            .ok_or(BadBetza::BadDirection { term })?;
        let (moves, captures) = (has('m') || !has('c'), has('c') || !has('m'));
        Ok(Power { atom, range, manner, directions, moves, captures })
    }
}

impl Atom {
    /// With whether the letter is short for a ride.
    fn lettered(letter: char) -> Option<(Atom, bool)> {
        use Atom::*;
        let index = "WDHFAGNCZKRBQ".find(letter)?;
        Some(([W, D, H, F, A, G, N, C, Z, K, W, F, K][index], "RBQ".contains(letter)))
    }

    /// Whether it goes to a neighbouring square, so that its ride is a rook's or a bishop's.
    pub(super) fn is_step(self) -> bool {
        matches!(self, Atom::W | Atom::F | Atom::K)
    }

    /// Whether it goes so far one way, and no further the other.
    fn leaps(self, long: i8, short: i8) -> bool {
        use Atom::*;
        matches!(
            (self, long, short),
            (W, 1, 0)
                | (D, 2, 0)
                | (H, 3, 0)
                | (F, 1, 1)
                | (A, 2, 2)
                | (G, 3, 3)
                | (N, 2, 1)
                | (C, 3, 1)
                | (Z, 3, 2)
                | (K, 1, _)
        )
    }

    fn directions(self, marks: &str) -> Option<Vec<Direction>> {
        use Atom::*;
        use Direction::*;
        Some(vec![match (self, marks) {
            (_, "") => return Some(Vec::new()),
            (W | D | H, _) if !marks.contains('h') => {
                let each = [(Forward, "fv"), (Backward, "bv"), (Left, "ls"), (Right, "rs")];
                let is_marked = |(_, own): &(_, &str)| marks.contains(|mark| own.contains(mark));
                return Some(each.into_iter().filter(is_marked).map(|it| it.0).collect());
            }
            (F | A | G | K, "f") | (N | C | Z, "fh") => Forward,
            (F | A | G | K, "b") | (N | C | Z, "bh") => Backward,
            (F | A | G | K, "l") => Left,
            (F | A | G | K, "r") => Right,
            (F | A | G, "fl" | "lf") => ForwardLeft,
            (F | A | G, "fr" | "rf") => ForwardRight,
            (F | A | G, "bl" | "lb") => BackwardLeft,
            (F | A | G, "br" | "rb") => BackwardRight,
            (N | C | Z, "v") => Narrow,
            (N | C | Z, "ff") => NarrowForward,
            (N | C | Z, "bb") => NarrowBackward,
            (N | C | Z, "s") => Wide,
            (N | C | Z, "fs") => WideForward,
            (N | C | Z, "bs") => WideBackward,
            _ => return None,
        }])
    }
}

impl Direction {
    fn admits(self, right: i8, forward: i8) -> bool {
        use Direction::*;
        let both = |one: Direction, other: Direction| {
            one.admits(right, forward) && other.admits(right, forward)
        };
        match self {
            Forward => forward > 0,
            Backward => forward < 0,
            Left => right < 0,
            Right => right > 0,
            Narrow => forward.abs() > right.abs(),
            Wide => forward.abs() < right.abs(),
            ForwardLeft => both(Forward, Left),
            ForwardRight => both(Forward, Right),
            BackwardLeft => both(Backward, Left),
            BackwardRight => both(Backward, Right),
            NarrowForward => both(Narrow, Forward),
            NarrowBackward => both(Narrow, Backward),
            WideForward => both(Wide, Forward),
            WideBackward => both(Wide, Backward),
        }
    }
}

impl Power {
    /// Its leaps, in squares to the right and forward.
    pub fn vectors(&self) -> impl Iterator<Item = (i8, i8)> {
        let all = (-3..=3).flat_map(|right| (-3..=3).map(move |forward| (right, forward)));
        all.filter(|&(right, forward): &(i8, i8)| {
            let (across, along) = (right.abs(), forward.abs());
            let admits = |direction: &Direction| direction.admits(right, forward);
            self.atom.leaps(across.max(along), across.min(along))
                && (self.directions.is_empty() || self.directions.iter().any(admits))
        })
    }

    /// Whether it needs another piece to jump.
    pub fn hops(&self) -> bool {
        matches!(self.manner, Manner::Cannon | Manner::Grasshopper)
    }
}
