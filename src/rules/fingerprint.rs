//! Quick hashes for a search. Unlike `Board::hash` they are never stored, and may change.

use super::{Color, Game, Kind, Memory, Move, Part, State};

/// Stirs a word into a hash, by folding their wide product.
#[inline]
pub fn stir(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x2d35_8dcc_aa6c_78a5) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}

fn of_move(mv: Move) -> u64 {
    let captured = mv.captured.map_or(0, |kind| kind as u64 + 1);
    let promotion = mv.promotion.map_or(0, |kind| kind as u64);
    let squares = (mv.from as u64) << 8 | mv.to as u64;
    stir(1, promotion << 32 | captured << 24 | (mv.kind as u64) << 16 | squares)
}

impl State {
    /// Equal for states that repeat each other.
    #[inline]
    pub fn position_fingerprint(&self) -> u64 {
        let (position, board) = (self.position(), &self.position().board);
        let chain = |start, kinds: [Kind; 3]| {
            kinds.iter().fold(start, |hash, &kind| stir(hash, board.all(kind).0))
        };
        // Three short chains, which the processor works on at once.
        let light = chain(position.side as u64, [Kind::Pawn, Kind::Knight, Kind::Bishop]);
        let heavy = chain(2, [Kind::Rook, Kind::Queen, Kind::King]);
        let rights = position.unmoved | position.en_passant;
        let mut rest = stir(stir(3, board.side(Color::White).0), rights.0);
        for square in board.fairies() {
            rest ^=
                stir(4, board.kind_on(square).map_or(0, |kind| kind as u64) << 8 | square as u64);
        }
        if let Memory::Banks(banks) = self.memory() {
            rest = stir(rest, u64::from(banks.0[0].0) << 16 | u64::from(banks.0[1].0));
        }
        stir(light ^ heavy, rest ^ self.series().map_or(0, u64::from))
    }

    /// What else decides the next steps, but for a past that can be changed. Both orders of two
    /// moves give the same, unless the turn rule tells them apart.
    #[inline]
    pub fn turn_fingerprint(&self) -> u64 {
        let progress = &self.now.progress;
        let last = progress.last.map_or(0, |part| part as u64 + 1);
        let mut hash =
            stir(stir(5, self.position().passed.0), last << 16 | u64::from(progress.moves));
        let has_conditions = !self.now.options.second.is_empty();
        if progress.moves > 0 && (has_conditions || self.rules().has_part(Part::Undo)) {
            hash = progress.first_two.iter().flatten().fold(hash, |all, it| all ^ of_move(it.mv));
        }
        let remembered = match *self.memory() {
            Memory::Nothing | Memory::Banks(_) | Memory::Past(_) => return hash,
            Memory::Stalemated => 7,
            Memory::Refused(mv) | Memory::Offered(mv, None) => of_move(mv),
            Memory::Offered(first, Some(second)) => of_move(first) ^ of_move(second),
            _ => self.memory().traces().fold(6, |all, trace| all ^ of_move(trace.mv)),
        };
        stir(hash, remembered)
    }

    /// Equal only for states with the same future, repetitions aside. It is slower than the others.
    pub fn whole_fingerprint(&self) -> u64 {
        let position = self.position();
        let quiet_turns = if position.eventful { u16::MAX } else { position.quiet_turns };
        let counts = (position.ply() as u64) << 16 | u64::from(quiet_turns);
        let mut hash = stir(stir(self.position_fingerprint(), counts), self.turn_fingerprint());
        let coming = self.now.progress.first_two.into_iter().flatten();
        let coming = coming.filter(|_| self.rules().has_part(Part::Undo));
        for trace in self.memory().traces().chain(coming) {
            hash ^= stir(stir(of_move(trace.mv), trace.rights.0), trace.quiet_turns.into());
        }
        if let Memory::Past(past) = self.memory() {
            hash = past
                .moves()
                .chain(self.now.first_move())
                .fold(hash, |all, mv| stir(all, of_move(mv)));
        }
        hash
    }
}

impl Game {
    /// The ply and the fingerprint of each position that came to stand, the newest first.
    pub fn fingerprints(&self) -> impl Iterator<Item = (usize, u64)> {
        let of = |state: &State| (state.position().ply(), state.position_fingerprint());
        self.standing().into_iter().map(of)
    }
}
