//! What the search must know about a rule set. It is found by trying a turn, never from the name.

use super::eval::{LAYERS, Worth};
use crate::rules::{BitBoard, Kind, Part, RuleSet, State, Step};

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// How many steps a plain turn has.
    pub steps: i32,
    /// A turn can have a second move.
    pub two_moves: bool,
    /// One piece can make both: it captures from afar, or captures and gets away.
    pub piece_moves_twice: bool,
    /// After most first moves, many moves of other pieces may follow.
    pub second_is_free: bool,
    /// The opponent can stop any one move, so a position is worth its second best.
    pub veto: bool,
    /// Earlier moves can be replaced.
    pub changes: bool,
    /// Pawns come onto the board, so there is always enough to win with.
    pub adds_pawns: bool,
    pub worth: Worth,
}

impl Style {
    /// Whether a turn is one move, which stands.
    pub fn is_plain(&self) -> bool {
        self.steps == 1 && !self.veto && !self.changes
    }

    /// Whether a turn is two moves and nothing else, give or take a bank.
    pub fn is_double(&self) -> bool {
        self.two_moves && self.steps == 2
    }

    /// Which layers of weights add up: that of all games, that of two moves a turn, that of two
    /// moves by one piece, and that of a second move by most other pieces.
    pub fn layers(&self) -> [bool; LAYERS] {
        [true, self.two_moves, self.piece_moves_twice, self.second_is_free]
    }

    pub fn of(rules: &RuleSet, worth: Worth) -> Style {
        // White's first turn is often short, and a bank needs time to fill.
        let mut state = State::start(rules);
        let veto = state.faces_veto();
        (0..3).for_each(|_| state.skip_rest_of_turn());
        let agenda = state.agenda();
        let two_moves = agenda.iter().filter(|(part, _)| *part == Part::Move).count() > 1;
        let (mut piece_moves_twice, mut possible, mut allowed) = (false, 0, 0);
        if two_moves {
            // At the start most moves are pawns', so the knights' tell best what else may follow.
            let officers = !state.position().board.all(Kind::Pawn);
            state.for_each_move(BitBoard::FULL, BitBoard::FULL, |first| {
                let (after, moved) = (state.after(Step::Move(first)), first.to.bitboard());
                after.for_each_move(moved, BitBoard::FULL, |_| piece_moves_twice = true);
                if officers.has(first.from) {
                    after.position().for_each_move(!moved, BitBoard::FULL, |_| possible += 1);
                    after.for_each_move(!moved, BitBoard::FULL, |_| allowed += 1);
                }
            });
        }
        let second_is_free = 2 * allowed > possible;
        let changes = rules.has_part(Part::Change);
        let steps = if veto || changes { 1 } else { agenda.len() as i32 };
        let adds_pawns = rules.has_part(Part::Place);
        Style {
            steps,
            two_moves,
            piece_moves_twice,
            second_is_free,
            veto,
            changes,
            adds_pawns,
            worth,
        }
    }
}
