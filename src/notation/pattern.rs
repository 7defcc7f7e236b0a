//! Every way to read one word, before any position is looked at.

use smallvec::{SmallVec, smallvec};

use super::Language;
use super::language::{OFFICERS, betza_names};
use super::words::{fairy_named, inner_bracket, without_marks};
use crate::rules::{BitBoard, File, Kind, Move, Pieces, Rank, Square, Wing};

/// What a written move says about the move that is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// `None` if only the squares are given.
    pub kind: Option<Kind>,
    pub from: BitBoard,
    pub to: BitBoard,
    pub captures: bool,
    /// There are two where `e8(D)` may be a German queen or a Doublebarrel.
    pub promotions: [Option<Kind>; 2],
}

impl Pattern {
    /// Whether the piece and the squares are the written ones.
    pub fn covers(&self, mv: Move) -> bool {
        self.kind.is_none_or(|kind| kind == mv.kind)
            && self.from.has(mv.from)
            && self.names_target(mv)
            // A Scorpion's jump is written in full.
            && (mv.kind != Kind::Pawn || self.from.len() == 1 || mv.displacement().0.abs() < 2)
    }

    /// Castling in Chess960 is the king taking its rook, or a move of the king that is longer than a step.
    fn names_target(&self, mv: Move) -> bool {
        self.to.has(mv.target()) || self.to.has(mv.to) && mv.displacement().0.abs() > 1
    }

    pub fn matches(&self, mv: Move) -> bool {
        let promotion_agrees = match mv.promotion {
            Some(_) => self.promotions.contains(&mv.promotion),
            None => !self.promotes(),
        };
        let takes =
            || mv.captured.is_some() || mv.shuffled_rook().is_some_and(|at| self.to.has(at));
        self.covers(mv) && promotion_agrees && (!self.captures || takes())
    }

    pub fn promotes(&self) -> bool {
        self.promotions != [None, None]
    }
}

/// One written step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenStep {
    Move(Pattern),
    Castling(Wing),
    /// `@c5`
    Place(Square),
    /// `=Q`
    Name([Option<Kind>; 2]),
    /// `refuse` or `accept`, which the word's role tells apart.
    Keyword,
}

impl WrittenStep {
    pub fn matches(&self, mv: Move) -> bool {
        match self {
            WrittenStep::Move(pattern) => pattern.matches(mv),
            WrittenStep::Castling(wing) => mv.wing() == Some(*wing),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// More than one for a piece's path.
    pub terms: SmallVec<[WrittenStep; 1]>,
    /// Whether a letter had to be taken in its other case.
    pub recased: bool,
}

impl From<WrittenStep> for Reading {
    fn from(term: WrittenStep) -> Reading {
        Reading { terms: smallvec![term], recased: false }
    }
}

/// `pieces` says which piece a letter stands for. A reading may name one that is not among them.
pub fn readings(word: &str, language: Language, pieces: &Pieces) -> Vec<Reading> {
    let word = without_marks(word).replace(char::is_whitespace, "");
    if let Some(term) = castling(&word).or_else(|| numeric(&word)) {
        return vec![term.into()];
    }
    let cursor = Cursor { rest: &word, language, game: pieces, recased: false };
    let bodies = cursor.heads().into_iter().filter_map(|(kind, cursor)| cursor.path(kind));
    cursor.sign().into_iter().chain(bodies).collect()
}

/// The one reading of short algebraic as programs write it, found without allocating.
pub fn plain_move(word: &str, language: Language, pieces: &Pieces) -> Option<Pattern> {
    let word = word.strip_suffix(['+', '#']).unwrap_or(word);
    let kind = language.officer(*word.as_bytes().first()?);
    let mut cursor = Cursor {
        rest: &word[usize::from(kind.is_some())..],
        language,
        game: pieces,
        recased: false,
    };
    let pattern = cursor.first_leg(kind)?;
    (cursor.rest.is_empty() && !cursor.recased).then_some(pattern)
}

fn castling(word: &str) -> Option<WrittenStep> {
    let rings: Vec<_> = word.split('-').collect();
    let well_dashed = rings.len() == 1 || rings.iter().all(|ring| ring.len() == 1);
    let rings = rings.concat();
    match rings.len() {
        _ if !well_dashed || !rings.chars().all(|c| matches!(c, 'O' | 'o' | '0')) => None,
        2 => Some(WrittenStep::Castling(Wing::King)),
        3 => Some(WrittenStep::Castling(Wing::Queen)),
        _ => None,
    }
}

/// The ICCF's notation: `5254`, and a fifth digit to promote.
fn numeric(word: &str) -> Option<WrittenStep> {
    let index = |digit: u8| usize::from(digit.wrapping_sub(b'1'));
    let square = |file, rank| {
        Some(Square::new(File::try_index(index(file))?, Rank::try_index(index(rank))?))
    };
    let (&[a, b, c, d], fifth) = word.as_bytes().split_first_chunk()?;
    let promotion = match *fifth {
        [] => None,
        [digit] => Some(*OFFICERS[1..].get(index(digit))?),
        _ => return None,
    };
    let (from, to) = (square(a, b)?.bitboard(), square(c, d)?.bitboard());
    Some(WrittenStep::Move(Pattern {
        kind: None,
        from,
        to,
        captures: false,
        promotions: [promotion, None],
    }))
}

fn figurine(symbol: char) -> Option<Kind> {
    let index = (symbol as usize).checked_sub('♔' as usize).filter(|&index| index < 12)?;
    Some(OFFICERS.get(index % 6).copied().unwrap_or(Kind::Pawn))
}

#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    language: Language,
    game: &'a Pieces,
    recased: bool,
}

impl Cursor<'_> {
    fn eat(&mut self, symbols: &[u8]) -> bool {
        self.eat_with(|byte| symbols.contains(&byte).then_some(())).is_some()
    }

    fn eat_with<T>(&mut self, read: impl Fn(u8) -> Option<T>) -> Option<T> {
        let value = read(self.rest.bytes().next().filter(u8::is_ascii)?)?;
        self.rest = &self.rest[1..];
        Some(value)
    }

    fn file(&mut self) -> Option<File> {
        let is_capital = self.rest.starts_with(|c: char| c.is_ascii_uppercase());
        let index = |byte: u8| byte.to_ascii_lowercase().wrapping_sub(b'a').into();
        let file = self.eat_with(|byte| File::try_index(index(byte)))?;
        self.recased |= is_capital;
        Some(file)
    }

    fn rank(&mut self) -> Option<Rank> {
        self.eat_with(|byte| Rank::try_index(byte.wrapping_sub(b'1').into()))
    }

    fn square(&mut self) -> Option<Square> {
        Some(Square::new(self.file()?, self.rank()?))
    }

    /// The dash or capture sign between two squares. True for a capture.
    fn link(&mut self) -> bool {
        self.eat(b"-");
        self.eat(b"xX:")
    }

    fn past(self, length: usize) -> Self {
        let recased = self.rest[..length].contains(|c: char| c.is_ascii_lowercase());
        Cursor { rest: &self.rest[length..], recased: self.recased || recased, ..self }
    }

    /// Each piece that the text may begin with, and what then remains.
    fn pieces(self) -> Vec<(Kind, Self)> {
        let Some(first) = self.rest.chars().next() else { return Vec::new() };
        if let Some(name) = inner_bracket(self.rest) {
            return Vec::from_iter(
                fairy_named(name, self.game).map(|kind| (kind, self.past(name.len() + 2))),
            );
        }
        let (symbol, _) = self.rest.split_at(first.len_utf8());
        let officer =
            u8::try_from(first.to_ascii_uppercase()).ok().and_then(|c| self.language.officer(c));
        let single = officer.or_else(|| fairy_named(symbol, self.game)).or_else(|| figurine(first));
        let mut pieces = Vec::from_iter(single.map(|kind| (kind, self.past(symbol.len()))));
        for &kind in Kind::BUILT_IN {
            // Bare, R4 would be a rook from the fourth rank.
            for name in betza_names(kind).iter().filter(|name| !name.ends_with('4')) {
                if self.rest.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name)) {
                    pieces.push((kind, self.past(name.len())));
                }
            }
        }
        pieces
    }

    fn heads(self) -> Vec<(Option<Kind>, Self)> {
        let named = self.pieces().into_iter().map(|(kind, rest)| (Some(kind), rest));
        named.chain([(None, self)]).collect()
    }

    /// A word that is `@c5` or `=Q`.
    fn sign(mut self) -> Option<Reading> {
        let term = if self.eat(b"@") {
            WrittenStep::Place(self.square()?)
        } else if self.rest.starts_with('=') {
            WrittenStep::Name(self.promotions()?)
        } else {
            return None;
        };
        self.rest.is_empty().then(|| term.into())
    }

    /// `=Q`, `Q`, `(Q)` or nothing. `None` if a promotion is announced and not named.
    fn promotions(&mut self) -> Option<[Option<Kind>; 2]> {
        let announced = self.eat(b"=");
        if let Some(name) = inner_bracket(self.rest) {
            let letter = name.bytes().next().filter(|_| name.len() == 1);
            let officer =
                letter.and_then(|letter| self.language.officer(letter.to_ascii_uppercase()));
            let fairy = fairy_named(name, self.game);
            self.rest = &self.rest[name.len() + 2..];
            // `=(D)` is how we write the fairy piece, so it is not asked back.
            let officer = officer.filter(|_| !announced || fairy.is_none());
            return Some([officer, fairy]).filter(|kinds| *kinds != [None, None]);
        }
        let ends_leg = |(_, after): &(Kind, Self)| {
            after.rest.is_empty() || after.rest.starts_with(['-', 'x', 'X', ':'])
        };
        // Bare, an x is the sign of a capture, unless it is a capital and the game has such a piece.
        let is_sign = !announced
            && self.rest.starts_with(['x', 'X'])
            && !(self.rest.starts_with('X') && self.game.include(Kind::OwnX));
        let Some((kind, after)) = self.pieces().into_iter().find(ends_leg).filter(|_| !is_sign)
        else {
            return (!announced).then_some([None, None]);
        };
        // The case of this letter decides nothing: no file can stand here.
        self.rest = after.rest;
        Some([Some(kind), None])
    }

    /// `f3`, `bd2`, `g1-f3`, `xe5`, `ed5` or `ed`, after the piece if one was named.
    fn first_leg(&mut self, kind: Option<Kind>) -> Option<Pattern> {
        let first = (self.file(), self.rank());
        let mut ahead = *self;
        // A capital that opens a word is sooner a piece than the sign of a capture.
        ahead.recased |= (kind, first) == (None, (None, None)) && self.rest.starts_with('X');
        let captures = ahead.link();
        let (from, to, captures) = match (ahead.file(), ahead.rank()) {
            (Some(file), rank) if rank.is_some() || first.1.is_none() => {
                *self = ahead;
                (first, (file, rank), captures)
            }
            _ => ((None, None), (first.0?, first.1), false),
        };
        let squares = |file: Option<File>, rank: Option<Rank>| {
            file.map_or(BitBoard::FULL, File::bitboard)
                & rank.map_or(BitBoard::FULL, Rank::bitboard)
        };
        let pattern = Pattern {
            kind,
            from: squares(from.0, from.1),
            to: squares(Some(to.0), to.1),
            captures,
            promotions: [None, None],
        };
        let pawn = Pattern { kind: Some(Kind::Pawn), ..pattern };
        match (kind, from, to) {
            (Some(Kind::Pawn) | None, (Some(file), None), (target, _)) => file
                .adjacent()
                .has(Square::new(target, Rank::First))
                .then_some(Pattern { captures: true, ..pawn }),
            (_, _, (_, None)) | (None, (None, Some(_)), _) => None,
            (Some(Kind::Pawn) | None, (None, None), _) if captures => Some(pawn),
            (Some(Kind::Pawn) | None, (None, None), _) => {
                Some(Pattern { from: to.0.bitboard(), ..pawn })
            }
            _ => Some(pattern),
        }
    }

    /// A move, or one piece's path of several.
    fn path(mut self, kind: Option<Kind>) -> Option<Reading> {
        let mut terms = SmallVec::new();
        let mut leg = self.first_leg(kind)?;
        loop {
            leg.promotions = self.promotions()?;
            if matches!(self.rest, ":" | "x" | "X") {
                self.rest = "";
                leg.captures = true;
                if leg.kind == Some(Kind::Pawn)
                    && leg.from.len() > 1
                    && leg.from.is_superset(leg.to)
                {
                    leg.from = BitBoard::FULL;
                }
            }
            terms.push(WrittenStep::Move(leg));
            if self.rest.is_empty() {
                return Some(Reading { terms, recased: self.recased });
            }
            let (from, captures) = (Some(leg.to).filter(|to| to.len() == 1)?, self.link());
            let to = self.square()?.bitboard();
            leg = Pattern { kind: None, from, to, captures, promotions: [None, None] };
        }
    }
}
