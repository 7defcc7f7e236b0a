//! Looking for a mate in one long turn. What it finds is a mate; that it finds none proves nothing.

use cozy_chess::get_king_moves;

use super::beam::{Beam, Sequel, WIDEST, keep_varied, width_for};
use super::meter::Meter;
use crate::rules::{BitBoard, Kind, Piece, Position, Rank, Square, State, Step};

/// From so many moves on, alpha-beta misses mates in one turn.
pub const LONG_TURN: u16 = 4;
/// Fewer nodes find hardly any mate.
pub const LEAST_HUNT: u64 = 1_000;
/// A mate that needs more moves than this is too rare to save nodes for.
const MOVES_TO_MATE: u16 = 14;
/// What a queen adds to the menace. A pawn on its way to become one adds a part of that.
const QUEEN: i32 = 60;

/// Tries ever wider beams, with about so many nodes in all.
pub fn find_mate(start: &State, nodes: u64, meter: &mut Meter) -> Option<Vec<Step>> {
    Hunt::default().go_on(start, nodes, meter)
}

/// A hunt in one position, which can be taken up again with more nodes.
#[derive(Default)]
pub struct Hunt {
    /// The widest beam that has found nothing.
    tried: usize,
}

impl Hunt {
    pub fn go_on(&mut self, start: &State, nodes: u64, meter: &mut Meter) -> Option<Vec<Step>> {
        let widest = width_for(nodes, start.moves_left().min(MOVES_TO_MATE));
        let limit = meter.nodes.saturating_add(2 * nodes);
        for width in (0..=WIDEST.ilog2() / 2).rev().map(|round| widest >> (2 * round)) {
            if 2 * width > 3 * self.tried && !meter.has_stopped {
                match sweep(start, width, limit, meter) {
                    Catch::Mate(steps) => return Some(steps),
                    Catch::NoneSeen => self.tried = width,
                    Catch::NoneExists => self.tried = WIDEST,
                }
            }
        }
        None
    }
}

enum Catch {
    Mate(Vec<Step>),
    NoneSeen,
    NoneExists,
}

fn sweep(start: &State, width: usize, limit: u64, meter: &mut Meter) -> Catch {
    let (mut beam, mut is_whole) = (Beam::new(start), true);
    for left in (0..start.moves_left()).rev() {
        let (mut sequels, mut mate) = (Vec::new(), None);
        beam.for_each_sequel(meter, |sequel, state| {
            if state.position().gives_check() {
                mate = mate.or_else(|| ends_in_mate(state).then_some(sequel));
            } else if left > 0 {
                sequels.push(Sequel { promise: menace(state.position(), left), ..sequel });
            }
        });
        if let Some(mate) = mate {
            return Catch::Mate(beam.line_of(&mate).steps);
        }
        if meter.has_stopped || meter.nodes > limit {
            return Catch::NoneSeen;
        }
        is_whole &= sequels.len() <= width;
        keep_varied(&mut sequels, width);
        beam.advance(&sequels);
    }
    if is_whole { Catch::NoneExists } else { Catch::NoneSeen }
}

fn ends_in_mate(state: &mut State) -> bool {
    state.may_end() && {
        state.end_turn();
        state.is_mated()
    }
}

/// Whether moves that mated in a similar position are legal here, and mate too.
pub fn mates_again(start: &State, steps: &[Step], meter: &mut Meter) -> bool {
    let mut state = start.clone();
    for &step in steps {
        let Step::Move(old) = step else { return false };
        let mut legal = None;
        if meter.spend(1) && !state.agenda().is_empty() {
            state.for_each_move(old.from.bitboard(), old.target().bitboard(), |mv| {
                legal = legal.or((mv.promotion == old.promotion).then_some(mv));
            });
        }
        let Some(mv) = legal else { return false };
        state.take(Step::Move(mv));
    }
    ends_in_mate(&mut state)
}

/// How near the side to move seems to a mate, with so many moves left.
pub fn menace(position: &Position, left: u16) -> i32 {
    let (board, pieces, side) = (&position.board, &position.pieces, position.side);
    let Some(king) = board.king(!side) else { return 0 };
    let (ring, occupied) = (get_king_moves(king), board.occupied());
    let mut guarded = board.pawn_attacks(!side);
    board.for_each_officer(!side, |piece, from| guarded |= pieces.attacks(piece, from, occupied));
    let own_king = board.king(side).map_or(BitBoard::EMPTY, get_king_moves);
    let (mut attacked, mut menace) = (board.pawn_attacks(side) | own_king, 0);
    let (mut attacked_twice, mut all_checks) = (BitBoard::EMPTY, BitBoard::EMPTY);
    board.for_each_officer(side, |piece, from| {
        let attacks = pieces.attacks(piece, from, occupied);
        let checks = pieces.attacks(Piece { color: !side, ..piece }, king, occupied)
            & (attacks - board.side(side));
        attacked_twice |= attacked & attacks;
        attacked |= attacks;
        all_checks |= checks;
        menace += 8 * i32::from(!checks.is_empty()) + attacks.len() as i32 / 2;
        menace += if piece.kind.is_royal() { QUEEN } else { 0 };
    });
    let size = |squares: BitBoard| squares.len() as i32;
    let defenders = board.side(!side);
    menace += 10 * size(ring & attacked) - 15 * size(ring - defenders - attacked);
    menace -= 10 * size(defenders - board.all(Kind::Pawn)) + 2 * size(guarded);
    if left == 1 && (all_checks - guarded - (ring - attacked_twice)).is_empty() {
        menace -= 200;
    }
    let to_go = |pawn: Square| Rank::Eighth as u16 - side.rank(pawn.rank()) as u16;
    let runner = board.pieces(side, Kind::Pawn).iter().map(to_go).min().filter(|&it| it <= left);
    menace + runner.map_or(0, |steps| QUEEN * (6 - i32::from(steps)).max(0) / 6)
}
