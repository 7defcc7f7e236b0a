//! Gives the choices of a node, the most promising first. It works in stages, because the first
//! choice often settles a node and the rest need then never be listed.

use super::edge::{Code, Edge};
use super::exchange::{attacked_by, wins_at_least};
use super::history::History;
use super::node::Node;
use super::ordering::{QuietOrder, rank_capture, rank_other};
use super::style::Style;
use crate::rules::{Agenda, BitBoard, Duty, Kind, Move, Part, Rank, State};

const REMEMBERED: i32 = 1 << 24;
const KILLER: i32 = 1 << 16;
const SHARP: i32 = 4_000;
const LOSING_CAPTURE: i32 = -6_000;

#[derive(Clone, Copy)]
pub struct Pick {
    pub choice: Edge,
    pub rank: i32,
    /// A quiet move that checks, or prepares a capture.
    pub is_sharp: bool,
    /// A quiet move to a square that is not attacked.
    pub is_safe: bool,
}

impl Pick {
    pub fn new(choice: Edge, rank: i32) -> Pick {
        Pick { choice, rank, is_sharp: false, is_safe: false }
    }

    pub fn is_remembered(&self) -> bool {
        self.rank >= REMEMBERED / 2
    }

    pub fn is_losing_capture(&self) -> bool {
        !self.choice.is_quiet() && self.rank < LOSING_CAPTURE / 2
    }

    pub fn is_killer(&self) -> bool {
        self.rank >= KILLER / 2
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Remembered,
    Captures,
    Rest,
    Done,
}

pub struct Picker {
    /// The stage to list next.
    stage: Stage,
    /// The parts that are open now, and those that open if these have no step.
    open: Agenda,
    later: Agenda,
    remembered: [Code; 2],
    /// Losing captures wait at the start of the list, up to `waiting`.
    list: Vec<Pick>,
    waiting: usize,
    has_picked: bool,
    /// Leaves out the quiet choices that are not sharp.
    pub skips_quiet: bool,
}

impl Picker {
    /// `list` is an empty buffer, which [`Picker::into_buffer`] gives back.
    pub fn new(node: &Node, remembered: [Code; 2], list: Vec<Pick>) -> Picker {
        let (open, later) = split(node.agenda);
        let stage = Stage::Remembered;
        Picker {
            stage,
            open,
            later,
            remembered,
            list,
            waiting: 0,
            has_picked: false,
            skips_quiet: false,
        }
    }

    /// For a node that has only moves: all but one.
    pub fn without(node: &Node, left_out: Code, list: Vec<Pick>) -> Picker {
        Picker { stage: Stage::Captures, ..Picker::new(node, [left_out, Code::NONE], list) }
    }

    pub fn into_buffer(mut self) -> Vec<Pick> {
        self.list.clear();
        self.list
    }

    /// Whether the turn may end here without another step.
    pub fn may_end(&self) -> bool {
        self.open.iter().all(|&(_, duty)| is_optional(duty))
    }

    pub fn next(&mut self, node: &Node, history: &History, style: &Style) -> Option<Pick> {
        loop {
            let Some(pick) = take_best(&mut self.list, self.waiting) else {
                self.list_more(node, history, style)?;
                continue;
            };
            match pick.choice {
                Edge::Step(step)
                    if pick.choice.as_move().is_none() && node.state.check(step).is_err() => {}
                _ if self.stage == Stage::Rest && is_losing(node, pick.choice, style) => {
                    self.list.push(Pick { rank: LOSING_CAPTURE + pick.rank / 16, ..pick });
                    let last = self.list.len() - 1;
                    self.list.swap(self.waiting, last);
                    self.waiting += 1;
                }
                _ if self.skips_quiet && pick.choice.is_quiet() && !pick.is_sharp => {
                    self.list.retain(|pick| pick.is_sharp || !pick.choice.is_quiet());
                }
                _ => {
                    self.has_picked = true;
                    return Some(pick);
                }
            }
        }
    }

    fn list_more(&mut self, node: &Node, history: &History, style: &Style) -> Option<()> {
        // Under a veto, offers are searched as the moves that they may become.
        let has_moves = matches!(self.open.last(), Some((Part::Move | Part::Offer, _)));
        match self.stage {
            Stage::Remembered if has_moves => {
                self.list_remembered(&node.state);
                self.stage = Stage::Captures;
            }
            Stage::Captures => {
                for_each_capture(&node.state, BitBoard::FULL, |mv| {
                    if !self.remembered.contains(&Code::of(mv)) {
                        self.list
                            .push(Pick::new(Edge::of(mv), rank_capture(node, mv, history, style)));
                    }
                });
                self.stage = Stage::Rest;
            }
            Stage::Remembered | Stage::Rest => {
                if has_moves {
                    self.list_quiet_moves(node, history, style);
                }
                if !matches!(self.open, [(Part::Move, Duty::Must)]) {
                    self.list_others(node, history, style);
                }
                (self.stage, self.waiting) = (Stage::Done, 0);
            }
            Stage::Done => {
                let is_skipped = matches!(self.open.last(), Some((_, Duty::IfPossible)));
                (is_skipped && !self.has_picked).then_some(())?;
                (self.open, self.later) = split(self.later);
                self.stage = Stage::Remembered;
            }
        }
        Some(())
    }

    fn list_remembered(&mut self, state: &State) {
        for (code, rank) in self.remembered.into_iter().zip([REMEMBERED + 1, REMEMBERED]) {
            if code != Code::NONE {
                state.for_each_move(code.from().bitboard(), code.to().bitboard(), |mv| {
                    if Code::of(mv) == code {
                        self.list.push(Pick::new(Edge::of(mv), rank));
                    }
                });
            }
        }
    }

    fn list_quiet_moves(&mut self, node: &Node, history: &History, style: &Style) {
        let (position, killers) = (node.state.position(), history.killers(node));
        let surroundings = QuietOrder::of(node, style);
        let merit = history.merits_at(node, surroundings.attacked);
        let sharp = if style.is_double() { SHARP + 3_000 } else { SHARP };
        let targets = if self.skips_quiet { surroundings.sharp_targets() } else { BitBoard::FULL };
        node.state.for_each_move(
            BitBoard::FULL,
            targets - position.board.side(!position.side),
            #[inline(always)]
            |mv| {
                let (choice, code) = (Edge::of(mv), Code::of(mv));
                if choice.is_quiet() && !self.remembered.contains(&code) {
                    let is_sharp = surroundings.is_sharp(mv);
                    if self.skips_quiet && !is_sharp {
                        return;
                    }
                    let guess = surroundings.rank(mv) + sharp * i32::from(is_sharp);
                    let killer = if killers.contains(&code) { KILLER } else { 0 };
                    let rank = guess + killer + merit(choice);
                    let is_safe = !surroundings.attacked.has(mv.to);
                    self.list.push(Pick { choice, rank, is_sharp, is_safe });
                }
            },
        );
    }

    fn list_others(&mut self, node: &Node, history: &History, style: &Style) {
        let (may_end, position) = (self.may_end(), node.state.position());
        let merit = history.merits_at(node, attacked_by(position, !position.side));
        let mut add = |choice: Edge| {
            let known = if self.remembered[0] == choice.code() { REMEMBERED } else { 0 };
            let rank = known + rank_other(node, choice, style) + merit(choice);
            self.list.push(Pick::new(choice, rank));
        };
        for &(part, _) in self.open {
            // Changes of the past are too many for this: see `changes`.
            if !matches!(part, Part::Move | Part::Offer | Part::Change) {
                node.state.candidates(part).into_iter().map(Edge::Step).for_each(&mut add);
            }
        }
        if may_end && node.state.last_part().is_some() {
            add(Edge::EndTurn);
        }
    }
}

fn is_optional(duty: Duty) -> bool {
    matches!(duty, Duty::May | Duty::MayRepeat)
}

/// Splits an agenda after its first compulsory part.
fn split(agenda: Agenda) -> (Agenda, Agenda) {
    let compulsory = agenda.iter().position(|&(_, duty)| !is_optional(duty));
    agenda.split_at(compulsory.map_or(agenda.len(), |index| index + 1))
}

/// Whether a capture loses more than it takes, as far as its own square shows.
pub fn is_losing(node: &Node, choice: Edge, style: &Style) -> bool {
    let may_get_away = style.veto || style.piece_moves_twice && node.has_two_moves();
    let loses = |mv| !wins_at_least(node.state.position(), mv, -30, style);
    !may_get_away && choice.as_move().is_some_and(loses)
}

/// Removes the pick of the highest rank, of those from `start` on.
#[inline]
pub fn take_best(list: &mut Vec<Pick>, start: usize) -> Option<Pick> {
    // With rank and place in one number, the loop has no branch to mispredict.
    let number = |(place, pick): (usize, &Pick)| i64::from(pick.rank) << 32 | place as i64;
    let best = list[start..].iter().enumerate().map(number).max()?;
    Some(list.swap_remove(start + best as u32 as usize))
}

/// Visits the captures of pieces on `victims`, and all promotions and captures en passant.
#[inline]
pub fn for_each_capture(state: &State, victims: BitBoard, mut visit: impl FnMut(Move)) {
    let (position, side) = (state.position(), state.position().side);
    let enemies = position.board.side(!side);
    state.for_each_move(BitBoard::FULL, enemies & victims, &mut visit);
    let pawns = position.board.pieces(side, Kind::Pawn);
    let may_promote = !pawns.is_disjoint(side.rank(Rank::Seventh).bitboard());
    if may_promote || !position.en_passant.is_empty() {
        let targets = (side.rank(Rank::Eighth).bitboard() | position.en_passant) - enemies;
        state.for_each_move(pawns, targets, |mv| {
            if !Edge::of(mv).is_quiet() {
                visit(mv);
            }
        });
    }
}
