//! Which choices have done well so far.

use super::edge::{Code, Edge};
use super::exchange::attacked_by;
use super::node::Node;
use crate::rules::{BitBoard, Move};

pub const MOST_PLIES: usize = 120;
const LIMIT: i32 = 8_192;
/// For each actor, before and after the first move of a turn, each pair of squares, and whether
/// each of the two is attacked.
const BY_SQUARES: usize = 16 << 12;
const BY_CAPTURE: usize = 1 << 13;

pub struct History {
    /// By squares; and then, hashed, for a choice after another.
    merits: Vec<i16>,
    captures: Vec<i16>,
    /// The last two choices that refuted a line at each ply. A first turn that cannot end yet may go deeper.
    killers: [[Code; 2]; MOST_PLIES + 1],
}

/// Adds to a number. The nearer it is to the limit, the less it grows.
#[inline]
pub fn nudge(number: &mut i16, bonus: i32, limit: i32) {
    *number += (bonus - i32::from(*number) * bonus.abs() / limit) as i16;
}

impl History {
    /// `sequels` is a power of two.
    pub fn new(sequels: usize) -> History {
        History {
            merits: vec![0; BY_SQUARES + sequels],
            captures: vec![0; BY_CAPTURE],
            killers: [[Code::NONE; 2]; MOST_PLIES + 1],
        }
    }

    /// Gives the merit of each choice at a node where the opponent attacks these squares.
    #[inline]
    pub fn merits_at(&self, node: &Node, attacked: BitBoard) -> impl Fn(Edge) -> i32 {
        let places = self.places_at(node, attacked);
        #[inline(always)]
        move |choice| {
            let [squares, sequel, follow_up] = places(choice);
            let merit = |place: usize| i32::from(self.merits[place]);
            merit(squares) + merit(sequel) + merit(follow_up)
        }
    }

    #[inline]
    pub fn merit_of_capture(&self, node: &Node, mv: Move) -> i32 {
        self.captures[place_of_capture(node, mv)].into()
    }

    pub fn killers(&self, node: &Node) -> [Code; 2] {
        self.killers.get(node.ply).copied().unwrap_or([Code::NONE; 2])
    }

    /// A killer seldom works far from where it was found.
    pub fn forget_killers_below(&mut self, node: &Node) {
        if let Some(killers) = self.killers.get_mut(node.ply + 1) {
            *killers = [Code::NONE; 2];
        }
    }

    /// Notes that `best` refuted a line, after the choices `failed` had not.
    pub fn reward(&mut self, node: &Node, best: Edge, failed: &[Edge], depth: i32) {
        let bonus = (170 * depth - 50).min(1_400);
        let judged = failed.iter().map(|&choice| (choice, -bonus)).chain([(best, bonus)]);
        for (choice, bonus) in judged.clone().filter(|(choice, _)| !choice.is_quiet()) {
            if let Some(mv) = choice.as_move() {
                nudge(&mut self.captures[place_of_capture(node, mv)], bonus, LIMIT);
            }
        }
        if !best.is_quiet() {
            return;
        }
        if let Some(killers) = self.killers.get_mut(node.ply)
            && killers[0] != best.code()
        {
            *killers = [best.code(), killers[0]];
        }
        let position = node.state.position();
        let places = self.places_at(node, attacked_by(position, !position.side));
        for (choice, bonus) in judged.filter(|(choice, _)| choice.is_quiet()) {
            places(choice).into_iter().for_each(|at| nudge(&mut self.merits[at], bonus, LIMIT));
        }
    }

    /// Where the merits of a node's choices are kept.
    #[inline]
    fn places_at(&self, node: &Node, attacked: BitBoard) -> impl Fn(Edge) -> [usize; 3] + use<> {
        let (actor, mask) = (node.actor, self.merits.len() - BY_SQUARES - 1);
        let stage = 2 * actor as usize + usize::from(node.is_before_moves());
        let start = |back: usize| (usize::from(node.trail[back].0) * 2 + back) * 40_503;
        let (last, before_last) = (start(0), start(1));
        #[inline(always)]
        move |choice| {
            let (code, arrival) = (choice.code(), usize::from(choice.arrival(actor).0));
            let [from, to] = [code.from(), code.to()].map(|at| usize::from(attacked.has(at)));
            let sequel = |start: usize| BY_SQUARES + ((start + arrival) & mask);
            [
                (stage << 2 | from << 1 | to) << 12 | code.squares(),
                sequel(last),
                sequel(before_last),
            ]
        }
    }
}

#[inline]
fn place_of_capture(node: &Node, mv: Move) -> usize {
    let victim = mv.captured.map_or(0, |kind| kind as usize + 1);
    (usize::from(Edge::of(mv).arrival(node.actor).0) + 773 * victim) % BY_CAPTURE
}
