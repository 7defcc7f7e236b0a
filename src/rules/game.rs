//! A game: its turns, the states between them, and how it ended.

use super::{
    Attack, Budget, Color, Memory, Outcome, Part, Reason, RuleSet, StartNumber, State, Step, Turn,
    draws,
};

#[derive(Clone, Debug)]
pub struct Game {
    /// The state before each turn.
    history: Vec<State>,
    turns: Vec<Turn>,
    state: State,
    /// What reading and playing turns is charged to, in this game and in its copies.
    budget: Budget,
}

impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        (&self.history, &self.turns, &self.state) == (&other.history, &other.turns, &other.state)
    }
}

impl Eq for Game {}

impl From<State> for Game {
    fn from(state: State) -> Game {
        Game { history: Vec::new(), turns: Vec::new(), state, budget: Budget::default() }
    }
}

impl Game {
    pub fn new(rules: &RuleSet) -> Game {
        State::start(rules).into()
    }

    pub fn rules(&self) -> &RuleSet {
        self.state.rules()
    }

    /// The state before the first turn.
    pub fn start(&self) -> &State {
        self.history.first().unwrap_or(&self.state)
    }

    /// Which of the 960 positions it began in, if it is a game of Chess960 from the start.
    pub fn start_number(&self) -> Option<StartNumber> {
        let position = self.start().position();
        position.pieces.is_shuffled.then(|| StartNumber::of(&position.board))?
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Who must send the next turn.
    pub fn actor(&self) -> Color {
        self.state.actor()
    }

    pub fn move_number(&self) -> u32 {
        self.state.move_number().into()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Each turn, with the state before it.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = (&State, &Turn)> {
        self.history.iter().zip(&self.turns)
    }

    /// The captures of the last turn that cannot be guessed from the board: a Doublebarrel's.
    pub fn last_hops(&self) -> Vec<Attack> {
        let Some((before, turn)) = self.played().next_back() else { return Vec::new() };
        let (mut state, mut hops) = (before.clone(), Vec::new());
        for &step in turn.steps() {
            if let Step::Move(mv) | Step::Pick(mv) = step {
                let attack = Attack::between(state.position(), mv.from, mv.to);
                hops.extend(attack.filter(|attack| attack.hop.is_some() && mv.captured.is_some()));
            }
            state.take(step);
        }
        hops
    }

    /// The game as it was after its first `turns` turns.
    pub fn rewound(&self, turns: usize) -> Game {
        let Some(state) = self.history.get(turns) else { return self.clone() };
        let (history, turns) = (self.history[..turns].to_vec(), self.turns[..turns].to_vec());
        Game { history, turns, state: state.clone(), budget: self.budget.clone() }
    }

    /// Plays a turn that was read for the present state.
    pub fn play(&mut self, turn: &Turn) {
        self.history.push(self.state.clone());
        self.turns.push(turn.clone());
        self.state.play(turn);
        if self.budget.is_limited() {
            self.budget.spend(work_of(turn, &self.state));
        }
    }

    pub fn after(&self, turn: &Turn) -> Game {
        let mut game = self.clone();
        game.play(turn);
        game
    }

    /// Makes room for so many more turns.
    pub fn reserve(&mut self, turns: usize) {
        self.history.reserve(turns);
        self.turns.reserve(turns);
    }

    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// From now on its turns are charged to the budget, and none is read once that is spent.
    pub fn charge_to(&mut self, budget: &Budget) {
        budget.spend(self.rules().pieces().work());
        self.budget = budget.clone();
    }

    /// A game with the same budget that starts in another state.
    pub fn starting_at(&self, state: &State) -> Game {
        Game { budget: self.budget.clone(), ..Game::from(state.clone()) }
    }

    /// What it costs to replay the game and to write it out.
    pub fn work(&self) -> u64 {
        let states_after = self.history.iter().skip(1).chain([&self.state]);
        self.turns.iter().zip(states_after).map(|(turn, after)| work_of(turn, after)).sum()
    }

    /// The turn that the actor gave in advance: the replacement of a move just refused.
    pub fn automatic_turn(&self) -> Option<Turn> {
        let Memory::Refused(_) = self.state.memory() else { return None };
        let refused = self.turns.iter().nth_back(1)?;
        refused.reserve().map(|mv| Turn::new(&[Step::Move(mv)]))
    }

    /// The game as both players know it, without the replacements that were given in advance.
    pub fn without_secrets(&self) -> Game {
        let turns = self.turns.iter().map(|turn| Turn::new(turn.steps())).collect();
        Game { turns, ..self.clone() }
    }

    /// A hash of the placement and the side to move, fit to be stored.
    pub fn position_hash(&self) -> u64 {
        let position = self.state.position();
        position.board.hash(position.side)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let drawn = || draws::forced(&self.standing());
        self.state.verdict().or_else(|| drawn().map(|reason| Outcome { winner: None, reason }))
    }

    /// Whether some board has stood so often that one more time could end the game.
    pub fn has_fourfold_board(&self) -> bool {
        let hash = |state: &&State| state.position().board.hash(state.position().side);
        let mut boards: Vec<u64> = self.standing().iter().map(hash).collect();
        boards.sort_unstable();
        boards.windows(4).any(|run| run[0] == run[3])
    }

    /// Whether a state some turns from now would be a draw by count or, if asked, by repetition.
    pub fn is_drawn_in(&self, later: &State, by_repetition: bool) -> bool {
        let is_provisional = matches!(later.memory(), Memory::Refusable(_));
        (by_repetition || draws::has_run_out(later))
            && !is_provisional
            && draws::forced(&[&[later], &self.standing()[..]].concat()).is_some()
    }

    pub fn claimable_draw(&self) -> Option<Reason> {
        draws::claimable(&self.standing())
    }

    /// One state for each position that came to stand, the newest first.
    pub(super) fn standing(&self) -> Vec<&State> {
        let provisional = matches!(self.state.memory(), Memory::Refusable(_));
        let mut next_ply = self.state.position().ply() + usize::from(!provisional);
        let newest_first = [&self.state].into_iter().chain(self.history.iter().rev());
        let stood = |state: &&State| {
            let ply = state.position().ply();
            let is_earlier = ply < next_ply;
            next_ply = next_ply.min(ply);
            is_earlier
        };
        newest_first.filter(stood).collect()
    }
}

/// The units of a [`Budget`] for playing a turn and for writing it, in all the places that do.
fn work_of(turn: &Turn, after: &State) -> u64 {
    let plain = 10 + 5 * turn.steps().len() as u64;
    let Memory::Past(past) = after.memory() else { return plain };
    let is_change = turn.steps().iter().any(|step| step.part() == Part::Change);
    // A change replays the past, and the search for a way out of a mate does so hundreds of times.
    let replays = u64::from(is_change) + if after.position().count_moves() == 0 { 40 } else { 0 };
    plain + replays * past.count() as u64
}
