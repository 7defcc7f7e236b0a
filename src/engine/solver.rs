//! Proving forced wins. Unlike the search it guesses nothing, and leaves out no step.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::edge::Edge;
use super::hunt::{LONG_TURN, find_mate};
use super::meter::Meter;
use crate::rules::{BitBoard, Color, Game, Part, Piece, State, Step, Turn, stir};

/// A longer list is cut off, and counts as not complete.
const MOST_TURNS_LISTED: usize = 10_000;
/// No line is followed for more steps than the stack of a thread holds.
const MOST_STEPS: usize = 300;
/// Of 8 bytes each: 32 MB.
const MOST_PROOFS: u64 = 1 << 22;
const NODES_TO_HUNT_AT_THE_START: u64 = 5_000_000;
const NODES_TO_HUNT_LATER: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub turn: Turn,
    /// Against the best defence, in turns of the player's own, this one included.
    pub wins_in: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Solutions {
    /// The quickest first. Turns that lead to the same position are there once.
    pub found: Vec<Solution>,
    /// No other turn wins.
    pub is_complete: bool,
}

/// A defence against a solution, and the quickest answer. A defence that loses at once has none.
#[derive(Clone, Debug)]
pub struct Variation {
    pub defence: Turn,
    pub answer: Option<Solution>,
}

/// The budget has ended, or a line or a list has grown too long.
struct GaveUp;

type Proof<T> = Result<T, GaveUp>;

/// What is to be shown of the turn in hand.
#[derive(Clone, Copy)]
struct Claim {
    /// The turn is the player's, so one way to go on must win. Else all must.
    is_ours: bool,
    /// How many turns the player has, one in hand included.
    turns: u16,
    /// Steps since the start.
    depth: usize,
}

impl Claim {
    fn deeper(self) -> Claim {
        Claim { depth: self.depth + 1, ..self }
    }
}

/// Turns of which a claim holds, or fails, as they are found.
struct Listing<'a> {
    turns: Vec<(Turn, State)>,
    player_wins: bool,
    most: usize,
    seen: HashSet<u64>,
    /// Is told how many first steps are done, and of how many.
    progress: &'a dyn Fn(usize, usize),
}

impl Listing<'_> {
    fn of_at_most(most: usize) -> Self {
        Listing {
            turns: Vec::new(),
            player_wins: true,
            most,
            seen: HashSet::new(),
            progress: &|_, _| (),
        }
    }
}

/// Answers questions about one position, for the player who acts in it, from one budget.
pub struct Solver<'a> {
    game: &'a Game,
    player: Color,
    meter: Meter<'a>,
    nodes: u64,
    /// Keys of claims, with the answer in the lowest bit.
    proofs: Vec<u64>,
    /// How often each step has decided a claim: by whose it is, moves made before it, and squares.
    merits: Vec<u32>,
    /// Turns have only moves, so nobody loses by their own turn.
    has_only_moves: bool,
    may_end_by_repetition: bool,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Game, nodes: u64, must_stop: &'a dyn Fn() -> bool) -> Solver<'a> {
        Solver {
            game,
            player: game.actor(),
            meter: Meter::new(nodes, must_stop),
            nodes,
            proofs: vec![0; (nodes / 16).clamp(256, MOST_PROOFS).next_power_of_two() as usize],
            merits: vec![0; 4 << 12],
            has_only_moves: game.rules().has_only_moves(),
            may_end_by_repetition: game.has_fourfold_board(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }

    /// Every turn that wins within so many, or the first `most` of them. `progress` gets the number
    /// of turns that are being tried, and the share of that round which is done.
    pub fn solve(&mut self, turns: u16, most: usize, progress: &dyn Fn(u16, f64)) -> Solutions {
        let (start, most) = (self.game.state(), most.min(MOST_TURNS_LISTED));
        if self.game.outcome().is_some() {
            return Solutions { found: Vec::new(), is_complete: true };
        }
        let (mut found, mut known) = (Vec::new(), HashSet::new());
        for wins_in in 1..=turns {
            let progress = |done, of| progress(wins_in, done as f64 / of as f64);
            let mut listing = Listing { progress: &progress, ..Listing::of_at_most(most) };
            if wins_in == 1
                && let Some(steps) = self.hunt(start, NODES_TO_HUNT_AT_THE_START)
            {
                let (turn, mut after) = (Turn::new(&steps), start.clone());
                after.play(&turn);
                listing.seen.insert(after.whole_fingerprint());
                listing.turns.push((turn, after));
            }
            let claim = Claim { is_ours: true, turns: wins_in, depth: 0 };
            let listed = self.list(start, claim, &mut Vec::new(), &mut listing);
            let new = listing.turns.into_iter().filter(|it| known.insert(it.1.whole_fingerprint()));
            found.extend(new.map(|(turn, _)| Solution { turn, wins_in }));
            if listed.is_err() || found.len() >= most {
                found.truncate(most);
                return Solutions { found, is_complete: false };
            }
        }
        Solutions { found, is_complete: true }
    }

    /// Every defence against a solution. `None` if the budget ends first.
    pub fn variations(&mut self, solution: &Solution) -> Option<Vec<Variation>> {
        let mut state = self.game.state().clone();
        state.play(&solution.turn);
        let (turns, mut defences) = (solution.wins_in - 1, Listing::of_at_most(MOST_TURNS_LISTED));
        let claim = Claim { is_ours: false, turns, depth: 0 };
        self.list(&state, claim, &mut Vec::new(), &mut defences).ok()?;
        let answered = |(defence, after)| {
            Some(Variation { defence, answer: self.quickest(&after, turns).ok()? })
        };
        defences.turns.into_iter().map(answered).collect()
    }

    /// Whether a turn of the player's wins within so many. `None` if the budget ends first.
    pub fn is_solution(&mut self, turn: &Turn, turns: u16) -> Option<bool> {
        let mut state = self.game.state().clone();
        state.play(turn);
        self.wins_from(&state, turns.checked_sub(1)?, 0).ok()
    }

    /// An answer to a turn after which the player cannot win in time: `likely`, if that is one.
    pub fn refutation(&mut self, turn: &Turn, turns: u16, likely: &Turn) -> Option<Turn> {
        let (after, turns) = (self.game.after(turn), turns.checked_sub(1)?);
        if !self.wins_from(after.after(likely).state(), turns, 0).ok()? {
            return Some(likely.clone());
        }
        let mut escapes = Listing { player_wins: false, ..Listing::of_at_most(1) };
        let claim = Claim { is_ours: false, turns, depth: 0 };
        let _ = self.list(after.state(), claim, &mut Vec::new(), &mut escapes);
        escapes.turns.pop().map(|(turn, _)| turn)
    }

    fn quickest(&mut self, state: &State, turns: u16) -> Proof<Option<Solution>> {
        for wins_in in 1..=turns {
            let (claim, mut listing) =
                (Claim { is_ours: true, turns: wins_in, depth: 0 }, Listing::of_at_most(1));
            let listed = self.list(state, claim, &mut Vec::new(), &mut listing);
            if let Some((turn, _)) = listing.turns.pop() {
                return Ok(Some(Solution { turn, wins_in }));
            }
            listed?;
        }
        Ok(None)
    }

    /// Lists the ways to finish the turn after which the player wins, or does not.
    fn list(
        &mut self,
        state: &State,
        claim: Claim,
        steps: &mut Vec<Step>,
        listing: &mut Listing,
    ) -> Proof<()> {
        if let Some(after) = state.with_turn_ended()
            && self.wins_from(&after, claim.turns - u16::from(claim.is_ours), claim.depth)?
                == listing.player_wins
            && listing.seen.insert(after.whole_fingerprint())
        {
            listing.turns.push((Turn::new(steps), after));
        }
        let next_steps = self.steps_in_order(state, claim);
        for (done, &step) in next_steps.iter().enumerate() {
            if listing.turns.len() >= listing.most {
                break;
            }
            if steps.is_empty() {
                (listing.progress)(done, next_steps.len());
            }
            let next = state.after(step);
            if self.holds(&next, claim.deeper())? == listing.player_wins
                && listing.seen.insert(next.whole_fingerprint())
            {
                self.merits[place_of(state, step, claim)] += 1;
                steps.push(step);
                self.list(&next, claim.deeper(), steps, listing)?;
                steps.pop();
            }
        }
        if listing.turns.len() >= listing.most { Err(GaveUp) } else { Ok(()) }
    }

    /// Whether the player wins with so many more turns, from a state between two turns.
    fn wins_from(&mut self, state: &State, turns: u16, depth: usize) -> Proof<bool> {
        let (position, is_ours) = (state.position(), state.actor() == self.player);
        let must_be_over = turns == 0 && (is_ours || self.has_only_moves);
        if must_be_over
            && self.has_only_moves
            && position.has_check_rule()
            && !position.in_check(!self.player)
        {
            return Ok(false);
        }
        if let Some(outcome) = state.verdict() {
            return Ok(outcome.winner == Some(self.player));
        }
        if must_be_over || self.game.is_drawn_in(state, self.may_end_by_repetition) {
            return Ok(false);
        }
        if !is_ours {
            return self.holds(state, Claim { is_ours, turns, depth });
        }
        if self.hunt(state, NODES_TO_HUNT_LATER).is_some() {
            return Ok(true);
        }
        // A quick win is found far sooner than a slow one.
        for turns in 1..=turns {
            if self.holds(state, Claim { is_ours, turns, depth })? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// In a long turn a beam finds most mates long before all orders of its moves are tried.
    fn hunt(&mut self, state: &State, nodes: u64) -> Option<Vec<Step>> {
        let nodes = nodes.min(self.nodes / 2);
        (state.moves_left() >= LONG_TURN).then(|| find_mate(state, nodes, &mut self.meter))?
    }

    fn holds(&mut self, state: &State, claim: Claim) -> Proof<bool> {
        if !self.meter.spend(state.cost_of_a_step()) || claim.depth > MOST_STEPS {
            return Err(GaveUp);
        }
        if let Some(after) = state.with_turn_ended() {
            let wins =
                self.wins_from(&after, claim.turns - u16::from(claim.is_ours), claim.depth)?;
            if wins == claim.is_ours || state.agenda().is_empty() {
                return Ok(wins);
            }
        }
        let key =
            stir(state.whole_fingerprint(), u64::from(claim.turns) << 1 | claim.is_ours as u64);
        let slot = (key >> 1) as usize & (self.proofs.len() - 1);
        if self.proofs[slot] | 1 == key | 1 {
            return Ok(self.proofs[slot] & 1 == 1);
        }
        let mut wins = !claim.is_ours;
        for step in self.steps_in_order(state, claim) {
            if self.holds(&state.after(step), claim.deeper())? == claim.is_ours {
                let merit = &mut self.merits[place_of(state, step, claim)];
                (*merit, wins) = (merit.saturating_add(1), claim.is_ours);
                break;
            }
        }
        self.proofs[slot] = key & !1 | u64::from(wins);
        Ok(wins)
    }

    /// All legal steps: first the checks, the captures, and those that have decided other claims.
    fn steps_in_order(&self, state: &State, claim: Claim) -> Vec<Step> {
        let mut steps = Vec::with_capacity(64);
        for part in state.open_parts() {
            match part {
                Part::Move => state
                    .for_each_move(BitBoard::FULL, BitBoard::FULL, |mv| steps.push(Step::Move(mv))),
                _ => steps.extend(state.steps(part)),
            }
        }
        let position = state.position();
        let (board, color) = (&position.board, position.side);
        steps.sort_by_cached_key(|&step| {
            let force = Edge::Step(step).as_move().map_or(0, |mv| {
                let piece = Piece { color, kind: mv.promotion.unwrap_or(mv.kind) };
                let attacks = position.pieces.attacks(piece, mv.to, board.occupied());
                let checks = board.king(!color).is_some_and(|king| attacks.has(king));
                2 * u64::from(checks) + u64::from(mv.captured.is_some())
            });
            Reverse((1 + 2 * force) * (2 + u64::from(self.merits[place_of(state, step, claim)])))
        });
        steps
    }
}

fn place_of(state: &State, step: Step, claim: Claim) -> usize {
    let stage = 2 * usize::from(claim.is_ours) + usize::from(state.moves_made() > 0);
    stage << 12 | Edge::Step(step).code().squares()
}
