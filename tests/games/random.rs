//! Seeded random games, for every turn rule with every kind of piece.

use doublepost::internals::notation::{self, Language};
use doublepost::internals::rules::{Condition, Game, Part, RuleSet, State, Step, Turn};
use fastrand::Rng;

use crate::support::{game, rules};

pub const LANGUAGES: [Language; 6] =
    [Language::En, Language::De, Language::Nl, Language::Fr, Language::Es, Language::It];

const PIECES: [&str; 5] = [
    "",
    "960 scorpions",
    "doublebarrel scorpions",
    "white=rookies black=clobberers",
    "white=clobberers black=knights doublebarrel",
];

/// Castling, promotion and en passant are all a move or two away.
const OPEN_POSITION: &str = "r3k2r/1P1p2P1/8/2P1P3/2p1p3/8/1p1P2p1/R3K2R w KQkq - 0 9";

/// Between them the king stays, the rook stays, they change places, and the inner of two rooks castles.
pub const OPEN_SHUFFLES: [&str; 2] = [
    "1rk2r2/1pp2p2/8/8/8/8/1P3PPP/1R4KR w HBfb - 0 9",
    "3rk1rr/p2p2p1/8/8/8/8/P4PP1/R4KR1 w GAgd - 0 9",
];

pub fn rule_sets() -> impl Iterator<Item = RuleSet> {
    let tweaked = [
        "bennekom unbalanced",
        "echo check-ends-turn",
        "avalanche balanced",
        "progressive italian",
    ];
    let with_pieces = |game: RuleSet| PIECES.map(|pieces| rules(&format!("{game} {pieces}")));
    let mut rng = Rng::with_seed(26);
    let conditional = std::iter::repeat_n(rules("marseillais"), 5);
    let invented = RuleSet::games().chain(conditional).map(move |game| invention(&game, &mut rng));
    RuleSet::games().flat_map(with_pieces).chain(tweaked.map(rules)).chain(invented)
}

/// Up to three terms of any form that is read.
pub fn random_betza(rng: &mut Rng) -> String {
    const FORMS: [(&str, &str); 4] = [
        ("W D H R R3 DD nD pR gR", "f b l r s v fs fl"),
        ("F A G B B2 AA nA pB gB", "f b l r fl br"),
        ("N C Z NN N2 CC nN", "fh bh v s ff bb fs bs"),
        ("K Q Q2 pQ gQ", "f b l r"),
    ];
    let mut pick = |words: &'static str, blanks: usize| {
        let all: Vec<_> = words.split(' ').chain(std::iter::repeat_n("", blanks)).collect();
        (all[rng.usize(..all.len())], rng.usize(..FORMS.len()))
    };
    let (mut terms, mut form) = (Vec::<String>::new(), pick("", 0).1);
    for _ in 0..=pick("", 0).1 % 3 {
        let (atoms, directions) = FORMS[form];
        let (mode, direction, atom) = (pick("m c", 4).0, pick(directions, 10).0, pick(atoms, 0).0);
        terms.push(format!("{mode}{direction}{atom}"));
        // Two terms of one atom in a row would read as a ride.
        form = (form + 1) % FORMS.len();
    }
    terms.concat()
}

/// The game with random pieces and first ranks, and with random conditions if it takes any.
pub fn invention(game: &RuleSet, rng: &mut Rng) -> RuleSet {
    loop {
        let letters = rng.choose_multiple("ACDEFGHIJLMOSTUVWXYZ".chars(), 3);
        let mut text = format!("{game} {}", rng.choice(["", "", "doublebarrel"]).unwrap());
        for letter in &letters {
            text += &format!(" piece={letter}:{}", random_betza(rng));
        }
        for side in ["white", "black"] {
            let pool = [&letters[..], &letters[..], &['Q', 'R', 'B', 'N', 'A', 'D']].concat();
            let mut rank: Vec<char> = (0..7).map(|_| pool[rng.usize(..pool.len())]).collect();
            rank.insert(if rng.bool() { 4 } else { rng.usize(..8) }, 'K');
            text += &format!(" {side}={}", String::from_iter(rank));
        }
        if game.name() == "marseillais" {
            for condition in rng.choose_multiple(Condition::ALL, 2) {
                text += &format!(" second={}", condition.name());
            }
        }
        if let Ok(rules) = text.parse() {
            return rules;
        }
    }
}

/// Each rule set from its start, and each game from an open position too.
pub fn starts() -> impl Iterator<Item = Game> {
    let open = |rules: RuleSet| {
        ["", "doublebarrel"].map(|pieces| game(&format!("{rules} {pieces} @ {OPEN_POSITION}"), ""))
    };
    let shuffled =
        |rules: RuleSet| OPEN_SHUFFLES.map(|fen| game(&format!("{rules} 960 @ {fen}"), ""));
    let from_fens = RuleSet::games().flat_map(open).chain(RuleSet::games().flat_map(shuffled));
    rule_sets().map(|rules| Game::new(&rules)).chain(from_fens)
}

/// Plays a random game from each start, and shows `check` each turn before it is played.
pub fn for_each_turn(seed: u64, turns: usize, mut check: impl FnMut(&Game, &Turn, &mut Rng)) {
    let mut rng = Rng::with_seed(seed);
    for mut game in starts() {
        let turns = if game.state().series().is_some() { turns.min(12) } else { turns };
        while game.turns().len() < turns && game.outcome().is_none() {
            let turn = random_turn(game.state(), &mut rng);
            check(&game, &turn, &mut rng);
            game.play(&turn);
        }
    }
}

pub fn random_turn(start: &State, rng: &mut Rng) -> Turn {
    let (mut state, mut steps) = (start.clone(), Vec::new());
    while !(state.may_end() && rng.bool()) {
        let mut parts = state.open_parts();
        rng.shuffle(&mut parts);
        let Some(step) = parts.iter().find_map(|&part| random_step(&state, part, rng)) else {
            break;
        };
        state.take(step);
        steps.push(step);
    }
    assert!(state.may_end(), "every legal step leads on to a whole turn");
    let refused = state.if_refused().filter(|_| rng.bool());
    let reserve = match refused.and_then(|refused| random_step(&refused, Part::Move, rng)) {
        Some(Step::Move(mv)) => Some(mv),
        _ => None,
    };
    Turn::new(&steps).with_reserve(reserve)
}

fn random_step(state: &State, part: Part, rng: &mut Rng) -> Option<Step> {
    let mut candidates = state.candidates(part);
    rng.shuffle(&mut candidates);
    candidates.into_iter().find(|&step| state.check(step).is_ok())
}

/// The games whose turns are few enough to be listed in the middle of a game.
pub fn listable_games() -> impl Iterator<Item = RuleSet> {
    RuleSet::games().filter(|rules| State::start(rules).series().is_none())
}

/// Every legal turn, listed step by step with no short cut.
pub fn all_turns(start: &State) -> Vec<Turn> {
    fn extend(state: &State, steps: &[Step], turns: &mut Vec<Turn>) {
        if state.may_end() {
            turns.push(Turn::new(steps));
        }
        for step in state.open_parts().into_iter().flat_map(|part| state.steps(part)) {
            extend(&state.after(step), &[steps, &[step]].concat(), turns);
        }
    }
    let mut turns = Vec::new();
    extend(start, &[], &mut turns);
    turns
}

pub fn describe(game: &Game) -> String {
    format!("{} @ {}", game.rules(), notation::write_fen(game))
}
