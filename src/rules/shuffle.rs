//! The starting positions of Chess960.

use std::str::FromStr;
use std::sync::LazyLock;

use serde::Serialize;

use super::{Board, Kind};

/// Reinhard Scharnagl's number of a starting position. 518 is the orthodox one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct StartNumber(u16);

impl StartNumber {
    const COUNT: u16 = 960;

    pub fn all() -> impl Iterator<Item = StartNumber> {
        (0..Self::COUNT).map(StartNumber)
    }

    pub fn by_lot(random: u64) -> StartNumber {
        StartNumber((random % u64::from(Self::COUNT)) as u16)
    }

    /// The number of a board, if it is a starting position.
    pub fn of(board: &Board) -> Option<StartNumber> {
        static BOARDS: LazyLock<Vec<Board>> =
            LazyLock::new(|| StartNumber::all().map(StartNumber::board).collect());
        Self::all().zip(&*BOARDS).find(|(_, start)| *start == board).map(|(number, _)| number)
    }

    pub fn board(self) -> Board {
        let first_rank = self.first_rank();
        Board::array(|_| first_rank)
    }

    /// The number's digits, in bases 4, 4, 6 and 10, place the two bishops, the queen and the knights.
    fn first_rank(self) -> [Kind; 8] {
        let number = usize::from(self.0);
        let mut rank = [None; 8];
        rank[2 * (number % 4) + 1] = Some(Kind::Bishop);
        rank[2 * (number / 4 % 4)] = Some(Kind::Bishop);
        let mut put_on_vacant = |index: usize, kind| {
            if let Some(square) = rank.iter_mut().filter(|square| square.is_none()).nth(index) {
                *square = Some(kind);
            }
        };
        put_on_vacant(number / 16 % 6, Kind::Queen);
        let mut pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| [right, left]));
        for index in pairs.nth(number / 96).into_iter().flatten() {
            put_on_vacant(index, Kind::Knight);
        }
        put_on_vacant(1, Kind::King);
        rank.map(|kind| kind.unwrap_or(Kind::Rook))
    }
}

impl FromStr for StartNumber {
    type Err = ();

    fn from_str(text: &str) -> Result<StartNumber, ()> {
        text.parse().ok().filter(|&number| number < Self::COUNT).map(StartNumber).ok_or(())
    }
}
