//! Castling.

use cozy_chess::get_between_rays;

use super::illegal::require;
use super::{Army, BitBoard, Color, File, Illegal, Kind, Move, Position, Rank, Square, Wing};

impl Position {
    /// The kings that may yet castle. One that starts in a corner never does.
    #[inline]
    pub(super) fn castling_kings(&self) -> BitBoard {
        (self.unmoved & self.board.all(Kind::King)) - BitBoard::CORNERS
    }

    /// The squares of the king and of its partner on a wing, if they have the right to castle.
    #[inline]
    pub fn castling_pair(&self, color: Color, wing: Wing) -> Option<(Square, Square)> {
        let king = (self.castling_kings() & self.board.side(color)).next_square()?;
        Some((king, wing.outermost(king, self.unmoved)?))
    }

    /// Where the king of the side to move lands.
    pub fn castling_target(&self, wing: Wing) -> Square {
        // The Clobberers' bede keeps to one colour of square, also when it castles.
        let is_bede = self.pieces.army(self.side) == Army::Clobberers;
        let file = if is_bede && wing == Wing::Queen { File::B } else { wing.landing_file() };
        Square::new(file, self.side.rank(Rank::First))
    }

    /// The castling of the side to move, if it is legal.
    #[inline]
    pub fn check_castling(&self, wing: Wing) -> Result<Move, Illegal> {
        let (king, partner) =
            self.castling_pair(self.side, wing).ok_or(Illegal::NoCastlingRight)?;
        self.check_vacant(get_between_rays(king, partner))?;
        let castling = match self.pieces.is_shuffled {
            true => Move::shuffled_castling(king, partner),
            false => Move::new(Kind::King, king, self.castling_target(wing), None),
        };
        // In Chess960 either piece may go past the other's square.
        let path = get_between_rays(king, castling.to) | castling.arrivals();
        self.check_vacant(path - castling.departures())?;
        if self.laws.check {
            self.check_kings_path(castling)?;
        }
        Ok(castling)
    }

    #[inline]
    fn check_vacant(&self, squares: BitBoard) -> Result<(), Illegal> {
        let blocker = (squares & self.board.occupied()).next_square();
        blocker.map_or(Ok(()), |square| Err(Illegal::CastlingBlocked { square }))
    }

    fn check_kings_path(&self, castling: Move) -> Result<(), Illegal> {
        let enemies = self.board.side(!self.side);
        let others = self.board.occupied() - castling.from.bitboard();
        let safe = |square, others| !self.is_attacked(square, !self.side, enemies, others);
        require(safe(castling.from, others), Illegal::CastlingOutOfCheck)?;
        for square in get_between_rays(castling.from, castling.to) {
            require(safe(square, others), Illegal::CastlingThroughCheck { square })?;
        }
        // The partner may have shielded the king, and beside it can be a Doublebarrel's screen.
        let landed = (others - castling.departures()) | castling.arrivals();
        require(safe(castling.to, landed), Illegal::ExposesKing)
    }
}
