//! A state in the search tree, with what the way to it has shown.

use super::edge::{Arrival, Edge};
use super::score::{INFINITY, Value, WIN};
use super::style::Style;
use crate::rules::{Agenda, Color, Duty, Kind, Move, Part, State, Step, stir};

/// A full bank could pay for more moves than the stack holds.
const PLIES_TO_END_A_TURN: usize = 120;
/// About how much more two estimates add up to, one from each side, because each has the move.
const TO_BE_TO_MOVE: Value = 150;

#[derive(Clone)]
pub struct Node {
    pub state: State,
    /// What the turn may still hold.
    pub agenda: Agenda,
    /// Whose turn it is. Values are from this player's side.
    pub actor: Color,
    /// Steps since the root.
    pub ply: usize,
    /// Whole turns since the root.
    pub turns: i32,
    pub in_check: bool,
    /// The last move of either side. `None` after a turn was skipped.
    pub last_move: Option<Move>,
    /// The last two choices, the newest first.
    pub trail: [Arrival; 2],
    /// How each side stood when its last turn began.
    pub earlier: [Value; 2],
    /// The search expects the actor to refute the line that led here.
    pub should_refute: bool,
    /// Where turns have two moves: the last estimate on the way here, with what has been captured since.
    pub guess: Option<Value>,
}

impl Node {
    pub fn root(state: &State) -> Node {
        Node {
            state: state.clone(),
            agenda: state.agenda(),
            actor: state.actor(),
            ply: 0,
            turns: 0,
            in_check: state.position().in_check(state.position().side),
            last_move: None,
            trail: Default::default(),
            earlier: [-INFINITY; 2],
            should_refute: false,
            guess: None,
        }
    }

    /// Makes a legal choice. A turn with nothing more to come ends by itself. So does a very long one.
    #[inline]
    pub fn choose(&mut self, choice: Edge, style: &Style) {
        self.note(choice);
        match choice {
            Edge::Step(Step::Move(mv)) if style.veto => {
                // A refusal and the replacement are turns too.
                let is_refusable = self.state.rules().has_part(Part::Refuse);
                self.turns += if is_refusable && self.state.faces_veto() { 2 } else { 0 };
                self.state.let_stand(mv);
            }
            Edge::Step(step) => {
                let mv =
                    choice.as_move().filter(|_| style.two_moves && self.state.moves_made() < 2);
                self.guess = self.guess.zip(mv).map(|(guess, mv)| guess + style.worth.gain(mv));
                self.state.take(step);
                self.agenda = self.state.agenda();
                let is_too_long = self.ply >= PLIES_TO_END_A_TURN && self.state.may_end();
                if !self.agenda.is_empty() && !is_too_long {
                    return self.look_for_check();
                }
                self.state.end_turn();
            }
            Edge::EndTurn => self.state.end_turn(),
        }
        self.begin_turn();
    }

    /// The node after one last step, if any, with the rest of the turn left out.
    pub fn cut_short(&self, last: Option<Step>) -> Node {
        let mut next = self.clone();
        next.note(last.map_or(Edge::EndTurn, Edge::Step));
        next.last_move = self.last_move.filter(|_| !self.is_before_moves());
        last.into_iter().for_each(|step| next.state.take(step));
        next.state.skip_rest_of_turn();
        next.begin_turn();
        next
    }

    #[inline]
    fn note(&mut self, choice: Edge) {
        self.ply += 1;
        self.trail = [choice.arrival(self.actor), self.trail[0]];
        self.last_move = choice.as_move().or(self.last_move);
    }

    #[inline]
    fn begin_turn(&mut self) {
        self.turns += 1;
        self.guess = self.guess.map(|guess| TO_BE_TO_MOVE - guess);
        self.actor = self.state.actor();
        self.agenda = self.state.agenda();
        self.look_for_check();
    }

    #[inline]
    fn look_for_check(&mut self) {
        let position = self.state.position();
        self.in_check = self.is_before_moves() && position.in_check(position.side);
    }

    /// Whether the turn has yet to make its first move.
    pub fn is_before_moves(&self) -> bool {
        self.state.moves_made() == 0
    }

    /// Whether the turn in hand is the one that the search is to find.
    pub fn is_first_turn(&self) -> bool {
        self.turns == 0
    }

    /// Whether another move may follow the next one in this turn.
    pub fn has_two_moves(&self) -> bool {
        matches!(
            self.agenda,
            [(Part::Move, Duty::MayRepeat), ..] | [(Part::Move, _), (Part::Move, _), ..]
        )
    }

    pub fn owes_a_move(&self) -> bool {
        matches!(self.agenda, [(Part::Move, Duty::Must | Duty::IfPossible), ..])
    }

    /// Whether the actor has more than king and pawns.
    pub fn has_officers(&self) -> bool {
        let board = &self.state.position().board;
        !(board.side(self.actor) - board.all(Kind::Pawn) - board.all(Kind::King)).is_empty()
    }

    /// Whether the actor has no move. With an officer that is too rare to look for.
    pub fn is_stuck(&self) -> bool {
        self.is_before_moves() && !self.has_officers() && self.state.position().count_moves() == 0
    }

    pub fn may_come(&self, part: Part) -> bool {
        self.agenda.iter().any(|&(other, _)| other == part)
    }

    /// The key of the table, from the fingerprint of the position.
    #[inline]
    pub fn key(&self, fingerprint: u64) -> u64 {
        let last_part = self.agenda.last().map_or(0, |&(part, _)| part as u64);
        stir(fingerprint ^ self.state.turn_fingerprint(), last_part << 8 | self.agenda.len() as u64)
    }

    /// The value of a game that the board has decided.
    pub fn verdict(&self) -> Option<Value> {
        Some(match self.state.verdict()?.winner {
            Some(winner) if winner == self.actor => WIN - self.turns,
            Some(_) => self.turns - WIN,
            None => 0,
        })
    }
}
