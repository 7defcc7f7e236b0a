//! The few steps, beside captures, that are worth trying beyond the horizon.

use arrayvec::ArrayVec;
use cozy_chess::get_between_rays;

use super::edge::Edge;
use super::eval::Worth;
use super::exchange::{attacked_by, wins_at_least};
use super::fills::Posts;
use super::node::Node;
use super::ordering::{QuietOrder, rank_other};
use super::picker::{Pick, for_each_capture};
use super::score::Value;
use super::style::Style;
use crate::rules::{BitBoard, Kind, Move, Part, Piece, Rank, Square, State, Step};

/// True also for a move that does not promote.
#[inline]
pub fn is_best_promotion(state: &State, mv: Move, worth: &Worth) -> bool {
    mv.promotion.is_none()
        || mv.promotion == state.position().pieces.promotions().max_by_key(|&kind| worth.of(kind))
}

/// Lists quiet moves after which one of `victims`, worth more than `needed`, can be taken: one
/// move for each piece and victim. Unless it is among `avenged`, it must be worth its taker.
pub fn list_approaches(
    state: &State,
    victims: BitBoard,
    avenged: BitBoard,
    needed: Value,
    worth: &Worth,
    list: &mut Vec<Pick>,
) {
    let (board, color) = (&state.position().board, state.position().side);
    let occupied = board.occupied();
    let worth_on = |square| board.kind_on(square).map_or(0, |kind| worth.of(kind));
    let spared =
        if state.position().has_check_rule() { board.all(Kind::King) } else { BitBoard::EMPTY };
    let victims: BitBoard = ((victims & board.side(!color)) - spared)
        .iter()
        .filter(|&at| worth_on(at) > needed)
        .collect();
    let promoting = color.rank(Rank::Seventh).bitboard();
    let mut uncovering = uncovering(state, victims - board.all(Kind::Pawn), worth);
    let (mut mover, mut left) = (None, BitBoard::EMPTY);
    let posts = Posts::against(victims, state.position());
    let may_promote =
        !board.pieces(color, Kind::Pawn).is_disjoint(color.rank(Rank::Sixth).bitboard());
    let targets = match &posts {
        Some(posts) if uncovering.is_empty() && may_promote => posts.all() | promoting,
        Some(posts) if uncovering.is_empty() => posts.all(),
        _ => BitBoard::FULL,
    };
    if targets.is_empty() {
        return;
    }
    state.for_each_move(BitBoard::FULL, targets - occupied, |mv| {
        let may_reach = posts.as_ref().is_none_or(|posts| posts.of(mv.kind).has(mv.to));
        let piece = Piece { color, kind: mv.kind };
        if may_reach && mover.replace(mv.from) != Some(mv.from) {
            let least = worth.of(mv.kind).min(1_000) - 50;
            left = victims.iter().filter(|&at| avenged.has(at) || worth_on(at) >= least).collect();
            left -= state.position().pieces.attacks(piece, mv.from, occupied);
        }
        let mut prize = if mv.kind == Kind::Pawn && promoting.has(mv.to) { 800 } else { 0 };
        if may_reach && !left.is_empty() {
            let reached =
                state.position().pieces.attacks(piece, mv.to, occupied - mv.from.bitboard()) & left;
            prize = reached.iter().map(worth_on).fold(prize, Value::max);
            left -= reached;
        }
        if let Some(index) =
            uncovering.iter().position(|line| line.has(mv.from) && !line.has(mv.to))
        {
            uncovering.swap_remove(index);
            prize = prize.max(300);
        }
        if prize > 0 && Edge::of(mv).is_quiet() {
            list.push(Pick::new(Edge::of(mv), 16 * (prize - worth.of(mv.kind).min(1_000) / 2)));
        }
    });
}

/// The lines from a piece of the side to move to a victim that is worth it, with one own man between.
fn uncovering(state: &State, victims: BitBoard, worth: &Worth) -> ArrayVec<BitBoard, 8> {
    let (board, color) = (&state.position().board, state.position().side);
    let mut lines = ArrayVec::new();
    if !victims.is_empty() {
        board.for_each_officer(color, |piece, from| {
            for at in state.position().pieces.attacks(piece, from, board.side(!color)) & victims {
                let line = get_between_rays(from, at);
                let is_worth_it =
                    board.kind_on(at).map_or(0, |kind| worth.of(kind)) >= worth.of(piece.kind) - 50;
                if is_worth_it && (line & board.occupied()).len() == 1 {
                    let _ = lines.try_push(line);
                }
            }
        });
    }
    lines
}

/// The captures and promotions that the quiet move from `before` to `after` has made possible.
pub fn captures_after(
    before: &State,
    after: &State,
    quiet: Move,
    worth: &Worth,
) -> ArrayVec<Move, 8> {
    let occupied = before.position().board.occupied();
    let mut captures = ArrayVec::<Move, 8>::new();
    for_each_capture(after, BitBoard::FULL, |mv| {
        let from = if mv.from == quiet.to { quiet.from } else { mv.from };
        let piece = Piece { color: before.position().side, kind: mv.kind };
        let is_new = if mv.captured.is_some() {
            !before.position().pieces.attacks(piece, from, occupied).has(mv.to)
        } else {
            from != mv.from
        };
        if is_new && is_best_promotion(after, mv, worth) {
            let _ = captures.try_push(mv);
        }
    });
    captures.sort_by_key(|&mv| -worth.gain(mv));
    captures
}

/// Lists the quiet checks that lose nothing.
pub fn list_checks(node: &Node, style: &Style, list: &mut Vec<Pick>) {
    let (position, surroundings) = (node.state.position(), QuietOrder::of(node, style));
    let targets = surroundings.sharp_targets() - position.board.occupied();
    node.state.for_each_move(BitBoard::FULL, targets, |mv| {
        let choice = Edge::of(mv);
        if surroundings.is_sharp(mv) && choice.is_quiet() && wins_at_least(position, mv, 0, style) {
            list.push(Pick::new(choice, 0));
        }
    });
}

pub fn list_undone_captures(node: &Node, worth: &Worth, list: &mut Vec<Pick>) {
    if node.may_come(Part::Undo) {
        for mv in
            node.state.memory().traces().map(|trace| trace.mv).filter(|&mv| worth.gain(mv) > 0)
        {
            if node.state.check(Step::Undo(mv)).is_ok() {
                list.push(Pick::new(Edge::Step(Step::Undo(mv)), 16 * worth.gain(mv)));
            }
        }
    }
}

/// Lists calm ways to end a turn that has made a move.
pub fn list_endings(node: &Node, style: &Style, list: &mut Vec<Pick>) {
    if style.piece_moves_twice
        && node.may_come(Part::Move)
        && let Some(mv) = node.last_move.and_then(|last| retreat(&node.state, last))
    {
        return list.push(Pick::new(Edge::of(mv), 1));
    }
    let length = list.len();
    list_undone_captures(node, &style.worth, list);
    // A pawn that comes or goes must be counted. Which one it is matters less.
    if let Some(&(part @ (Part::Place | Part::Remove), _)) = node.agenda.first() {
        let enemy_home =
            |step: &Step| step.squares().is_subset((!node.actor).rank(Rank::Second).bitboard());
        let mut steps = node.state.candidates(part);
        steps.retain(|step| part == Part::Remove || enemy_home(step));
        steps.sort_by_key(|&step| -rank_other(node, Edge::Step(step), style));
        let legal = steps.into_iter().find(|&step| node.state.check(step).is_ok());
        list.extend(legal.map(|step| Pick::new(Edge::Step(step), 0)));
    }
    if list.len() == length {
        list.push(Pick::new(Edge::EndTurn, 0));
    }
}

/// The safest way back for a piece that has just captured, or that stands attacked.
fn retreat(state: &State, last: Move) -> Option<Move> {
    let (board, color) = (&state.position().board, state.position().side);
    let attacked = attacked_by(state.position(), !color);
    if !attacked.has(last.to) && (last.captured.is_none() || last.kind == Kind::Pawn) {
        return None;
    }
    let safety = |to: Square| i32::from(to == last.from) * 2 - color.rank(to.rank()) as i32;
    let mut best: Option<Move> = None;
    state.for_each_move(last.to.bitboard(), !(attacked | board.occupied()), |mv| {
        if best.is_none_or(|best| safety(mv.to) > safety(best.to)) {
            best = Some(mv);
        }
    });
    best
}
