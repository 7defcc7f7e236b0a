//! Why a turn is good, and what the opponent threatens: what a beginner is told beside a turn.

use super::effort::Effort;
use super::eval::{PAWN, Worth};
use super::score::Score;
use super::think::think;
use crate::rules::{Attack, Board, Color, Game, Kind, Move, Rank, Step, Turn};

/// Enough for a blow, its answer, the capture that it has prepared, and the answer to that.
const TURNS_IN_A_LINE: usize = 4;
const NODES_FOR_A_THREAT: u64 = 6_000;

/// What a turn wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Game,
    /// For nothing, or for far less.
    Man(Kind),
    Promotion,
    /// A trade that pays.
    Material,
}

/// What the player who waits would do, if the other did nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The game in which `turn` could be played.
    pub after_pass: Game,
    pub turn: Turn,
    pub prize: Prize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    WinsIn(u16),
    /// Nothing saves the game.
    Loses,
    /// `line` starts with the turn itself.
    Gains {
        prize: Prize,
        line: Vec<Turn>,
    },
    LeavesCheck,
    Parries(Box<Threat>),
    Threatens(Box<Threat>),
    Trades,
    Castles,
    Develops,
    Improves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tip {
    pub turn: Turn,
    pub purpose: Purpose,
}

/// A good turn, with the first reason for it that holds.
pub fn advise(game: &Game, effort: &Effort) -> Option<Tip> {
    let thought = think(game, effort)?;
    let purpose = match thought.score {
        Score::WinsIn(turns) => Purpose::WinsIn(turns),
        Score::LosesIn(_) => Purpose::Loses,
        Score::Centipawns(_) => purpose_of(game, &thought.turn, effort),
    };
    Some(Tip { turn: thought.turn, purpose })
}

fn purpose_of(game: &Game, turn: &Turn, effort: &Effort) -> Purpose {
    let line = line_after(game, turn, &Effort { nodes: effort.nodes / 8, ..*effort });
    let (position, actor) = (game.state().position(), game.actor());
    if let Some((prize, turns)) = prize_of(game, &line) {
        return Purpose::Gains { prize, line: line[..turns].to_vec() };
    }
    if position.side == actor && position.in_check(actor) {
        return Purpose::LeavesCheck;
    }
    let after = game.after(turn);
    let is_met = |threat: &Threat| {
        prize_of(&after, &line[1..]).is_none_or(|(prize, _)| prize != threat.prize)
    };
    if let Some(threat) = threat(game, effort.must_stop).filter(is_met) {
        return Purpose::Parries(Box::new(threat));
    }
    if let Some(threat) = threat(&after, effort.must_stop) {
        return Purpose::Threatens(Box::new(threat));
    }
    let has = |test: &dyn Fn(Move) -> bool| moves_of(turn).any(test);
    let home = actor.rank(Rank::First);
    let is_officer = |mv: Move| !matches!(mv.kind, Kind::Pawn | Kind::King);
    match () {
        () if has(&|mv| mv.captured.is_some()) => Purpose::Trades,
        () if has(&|mv| mv.wing().is_some()) => Purpose::Castles,
        () if has(&|mv| is_officer(mv) && mv.from.rank() == home && mv.to.rank() != home) => {
            Purpose::Develops
        }
        () => Purpose::Improves,
    }
}

fn moves_of(turn: &Turn) -> impl Iterator<Item = Move> {
    turn.steps().iter().filter_map(|step| if let Step::Move(mv) = step { Some(*mv) } else { None })
}

/// A turn, and how the game would best go on for a few more.
pub fn line_after(game: &Game, turn: &Turn, effort: &Effort) -> Vec<Turn> {
    let (mut game, mut line) = (game.after(turn), vec![turn.clone()]);
    while line.len() < TURNS_IN_A_LINE
        && let Some(thought) = think(&game, effort)
    {
        game.play(&thought.turn);
        line.push(thought.turn);
    }
    line
}

/// What the player who waits could win with their next turn.
pub fn threat(game: &Game, must_stop: &dyn Fn() -> bool) -> Option<Threat> {
    let after_pass = Game::from(game.state().if_passed().filter(|_| game.outcome().is_none())?);
    let glance =
        Effort { turns: 1, noise: 0, ..Effort::nodes(NODES_FOR_A_THREAT).until(must_stop) };
    let turn = think(&after_pass, &glance)?.turn;
    let prize = match after_pass.after(&turn).outcome() {
        Some(outcome) => (outcome.winner == Some(after_pass.actor())).then_some(Prize::Game)?,
        // What it takes two turns to win is no threat yet.
        None if !moves_of(&turn).any(|mv| mv.captured.or(mv.promotion).is_some()) => return None,
        None => prize_of(&after_pass, &line_after(&after_pass, &turn, &glance))?.0,
    };
    Some(Threat { after_pass, turn, prize })
}

/// What a beginner who is to move is warned of: the loss of the game, or of the queen.
pub fn peril(game: &Game, must_stop: &dyn Fn() -> bool) -> Option<Prize> {
    let is_grave = |prize: &Prize| match prize {
        Prize::Man(kind) => kind.is_royal(),
        _ => *prize == Prize::Game,
    };
    threat(game, must_stop).map(|threat| threat.prize).filter(is_grave).or_else(|| forked(game))
}

/// Nobody can pass in check, so a queen that a lesser man attacks then is found on the board.
fn forked(game: &Game) -> Option<Prize> {
    let position = game.state().position();
    let (board, side, worth) = (&position.board, position.side, Worth::in_game(&position.pieces));
    let is_attacked = |kind, at| {
        let mut attacks =
            board.side(!side).iter().filter_map(|by| Attack::between(position, by, at));
        attacks.any(|attack| worth.of(attack.piece) + 2 * PAWN < worth.of(kind))
    };
    let men = board.side(side).iter().filter_map(|at| Some((board.kind_on(at)?, at)));
    let mut queens = men.filter(|&(kind, _)| kind.is_royal() && kind != Kind::King);
    let queen = queens.find(|&(kind, at)| position.in_check(side) && is_attacked(kind, at));
    queen.map(|(kind, _)| Prize::Man(kind))
}

/// What the actor has won at the end of a line, and after how many of its turns that is sure.
fn prize_of(game: &Game, line: &[Turn]) -> Option<(Prize, usize)> {
    let (actor, mut state) = (game.actor(), game.state().clone());
    let (start, worth) = (state.position().board, Worth::in_game(&state.position().pieces));
    let count = |board: &Board, color: Color, kind| board.pieces(color, kind).len() as i32;
    let lead = |board: &Board, kind| count(board, actor, kind) - count(board, !actor, kind);
    let won = |board: &Board, kind| lead(board, kind) - lead(&start, kind);
    let kinds = || Kind::ALL.iter().copied().filter(|&kind| kind != Kind::King);
    let gain = |board: &Board| kinds().map(|kind| won(board, kind) * worth.of(kind)).sum::<i32>();
    let played = |turn| {
        state.play(turn);
        state.position().board
    };
    let boards: Vec<Board> = line.iter().map(played).collect();
    let last = boards.last().filter(|last| gain(last) >= PAWN)?;
    // The first of the actor's turns that has won as much, and keeps it after the answer.
    let is_sure = |&at: &usize| boards[at..].iter().take(2).all(|it| gain(it) >= gain(last));
    let turns = (0..boards.len()).step_by(2).find(is_sure).map_or(boards.len(), |at| at + 1);
    let board = &boards[turns - 1];
    let best = kinds().filter(|&kind| won(board, kind) > 0).max_by_key(|&kind| worth.of(kind))?;
    let prize = match best {
        // A man can also come back, when a capture is undone or refused.
        _ if count(board, !actor, best) >= count(&start, !actor, best) => {
            let promotes = line.iter().flat_map(moves_of).any(|mv| mv.promotion == Some(best));
            if promotes { Prize::Promotion } else { Prize::Material }
        }
        _ if 2 * gain(last) >= worth.of(best) || best.is_royal() && gain(last) >= 3 * PAWN => {
            Prize::Man(best)
        }
        _ => Prize::Material,
    };
    Some((prize, turns))
}
