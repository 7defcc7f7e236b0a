//! How one piece reaches another, so that a check or a capture can be shown.

use serde::Serialize;

use super::movement::{self, Hop};
use super::{Color, Kind, Position, Square, as_text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Attack {
    pub piece: Kind,
    #[serde(serialize_with = "as_text")]
    pub from: Square,
    #[serde(serialize_with = "as_text")]
    pub target: Square,
    /// Only a Doublebarrel has one.
    pub hop: Option<Hop>,
}

impl Attack {
    /// The attack of the piece on `from`, if it reaches `target`.
    pub fn between(position: &Position, from: Square, target: Square) -> Option<Attack> {
        let (piece, occupied) = (position.board.piece_on(from)?, position.board.occupied());
        let mut hop = None;
        if piece.kind == Kind::Doublebarrel {
            movement::for_each_hop(from, occupied, |way, behind| {
                hop = hop.or((behind == target).then_some(way));
            });
        }
        let reaches = position.pieces.attacks(piece, from, occupied).has(target);
        reaches.then_some(Attack { piece: piece.kind, from, target, hop })
    }

    /// The squares where its path begins, bends and ends.
    pub fn path(self) -> impl Iterator<Item = Square> {
        [Some(self.from), self.hop.map(|hop| hop.bend), Some(self.target)].into_iter().flatten()
    }
}

impl Position {
    /// Each check that a side is in.
    pub fn checks(&self, color: Color) -> Vec<Attack> {
        let king = self.board.king(color).filter(|_| self.laws.check);
        let check = |from| Attack::between(self, from, king?);
        self.board.side(!color).iter().filter_map(check).collect()
    }
}
