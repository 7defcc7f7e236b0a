//! Turns that grow ever longer. Alpha-beta would not see the end of one, so this is a beam search:
//! after each move only the most promising lines are kept. The best whole turns are then tried
//! against the same search for the opponent.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::choice::Choice;
use super::exchange::attacked_by;
use super::node::Node;
use super::score::{LARGEST_ESTIMATE, Value, WIN, is_decided};
use super::searcher::Searcher;
use crate::rules::{BitBoard, Kind, Move, Piece, Rank, Square, Step};

/// About how many moves a position has.
const BRANCHES: u64 = 32;
/// It bounds the memory that a search needs.
const WIDEST: u64 = 8_000;

/// Some moves of one turn.
struct Line {
    node: Node,
    steps: Vec<Step>,
}

/// One more move for a line of the beam.
#[derive(Clone, Copy)]
struct Sequel {
    line: usize,
    mv: Move,
    value: Value,
    menace: i32,
}

impl Searcher<'_> {
    pub fn best_series(&mut self, root: &Node) -> (Vec<Step>, Value) {
        let replies = if self.overlooks { 0 } else { (self.effort.nodes.isqrt() / 10).min(60) };
        let turns = self.beam(root, self.effort.nodes / 2, 1 + replies as usize);
        let share = self.effort.nodes.saturating_sub(self.nodes) / turns.len() as u64;
        let mut best: Option<(&Line, Value)> = None;
        for (line, estimate) in &turns {
            let is_over = line.node.state.verdict().is_some();
            let value = match is_over || replies == 0 {
                true => *estimate,
                // The beam has left out most turns, so this proves nothing.
                false => {
                    -self.beam(&line.node, share, 1)[0].1.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
                }
            };
            if self.has_stopped {
                break;
            }
            best = best.filter(|&(_, other)| other >= value).or(Some((line, value)));
        }
        let (line, value) = best.unwrap_or((&turns[0].0, turns[0].1));
        (line.steps.clone(), value)
    }

    /// Up to `most` whole turns with their values, the best first. There is one even without `nodes`.
    fn beam(&mut self, root: &Node, nodes: u64, most: usize) -> Vec<(Line, Value)> {
        let length = root.state.series().map_or(1, u64::from);
        let (mut lines, mut turns) =
            (vec![Line { node: root.clone(), steps: Vec::new() }], Vec::new());
        let limit = self.nodes.saturating_add(nodes);
        for left in (0..length).rev() {
            let (mut sequels, mut endings) = (Vec::new(), Vec::new());
            self.list_sequels(&lines, left, &mut sequels, &mut endings);
            endings.sort_by_key(|ending| Reverse(ending.value));
            turns.extend(endings.iter().take(most).map(|it| (self.extended(&lines, it), it.value)));
            if turns.iter().any(|&(_, value)| value > 0 && is_decided(value)) {
                break;
            }
            let width = limit.saturating_sub(self.nodes) / (BRANCHES * left.max(1));
            let width = if self.has_stopped { 1 } else { width.clamp(1, WIDEST) as usize };
            // Half of the beam hunts the king, whatever that costs.
            sequels.sort_by_key(|sequel| Reverse(sequel.value));
            let greedy = width.div_ceil(2).min(sequels.len());
            sequels[greedy..].sort_by_key(|sequel| Reverse(sequel.menace));
            lines = sequels.iter().take(width).map(|it| self.extended(&lines, it)).collect();
        }
        turns.sort_by_key(|&(_, value)| Reverse(value));
        turns.truncate(most);
        turns
    }

    /// Each move that leads to a new position. `endings` gets those that end the turn.
    fn list_sequels(
        &mut self,
        lines: &[Line],
        left: u64,
        sequels: &mut Vec<Sequel>,
        endings: &mut Vec<Sequel>,
    ) {
        let mut seen = HashSet::new();
        for (line, Line { node, .. }) in lines.iter().enumerate() {
            if self.has_stopped && line > 0 {
                break;
            }
            node.state.for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| {
                let child = self.after(node, mv);
                let key = child.key(child.state.position_fingerprint());
                if !seen.insert(key) {
                    return;
                }
                self.spend(1);
                let estimate = self.estimate(&child, key).value;
                if child.turns == node.turns {
                    sequels.push(Sequel {
                        line,
                        mv,
                        value: estimate,
                        menace: menace(&child, left),
                    });
                } else {
                    let value = -child.verdict().unwrap_or(estimate);
                    endings.push(Sequel { line, mv, value: value.min(WIN - 1), menace: 0 });
                }
            });
        }
    }

    /// A turn that has run out of moves ends too.
    fn after(&self, node: &Node, mv: Move) -> Node {
        let mut child = self.child(node, Choice::of(mv));
        if child.turns == node.turns && child.state.may_end() {
            child.choose(Choice::EndTurn, &self.style);
        }
        child
    }

    fn extended(&self, lines: &[Line], sequel: &Sequel) -> Line {
        let Line { node, steps } = &lines[sequel.line];
        Line {
            node: self.after(node, sequel.mv),
            steps: [steps, &[Step::Move(sequel.mv)][..]].concat(),
        }
    }
}

/// How near the actor seems to a mate, with so many moves left.
fn menace(node: &Node, left: u64) -> i32 {
    let (position, side) = (node.state.position(), node.actor);
    let (board, pieces) = (&position.board, &position.pieces);
    let Some(king) = board.king(!side) else { return 0 };
    let ring = pieces.attacks(Piece { color: side, kind: Kind::King }, king, BitBoard::EMPTY);
    let attacked = attacked_by(position, side);
    let flights = ring - board.side(!side) - attacked;
    let mut menace = 10 * (ring & attacked).len() as i32 - 25 * flights.len() as i32;
    board.for_each_officer(side, |piece, from| {
        let attacks = pieces.attacks(piece, from, board.occupied());
        let checks = pieces.attacks(Piece { color: !side, ..piece }, king, board.occupied());
        let can_check = !(attacks - board.side(side)).is_disjoint(checks);
        menace += 12 * i32::from(can_check) + 8 * (attacks & ring).len().min(2) as i32;
        menace += attacks.len() as i32 + if piece.kind.is_royal() { 80 } else { 0 };
    });
    let to_go = |pawn: Square| Rank::Eighth as u64 - side.rank(pawn.rank()) as u64;
    let runner =
        board.pieces(side, Kind::Pawn).iter().map(to_go).min().filter(|&steps| steps <= left);
    menace + runner.map_or(0, |steps| 90 - 15 * steps as i32)
}
