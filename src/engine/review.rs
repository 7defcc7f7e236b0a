//! Finding the turns of a game that lost most.

use super::coach::line_after;
use super::effort::Effort;
use super::experience::Experience;
use crate::rules::{Color, Game, State, Turn};

/// A larger lead wins as surely, so to give some of it away is no mistake.
pub const DECISIVE: i32 = 1_000;
/// Two searches of one position can differ by this much.
const UNCERTAINTY: i32 = 20;

#[derive(Clone, Debug)]
pub struct Blunder {
    /// How many turns came before it.
    pub index: usize,
    /// The turn that was played, and a better one, each with how the game would best go on.
    pub punishment: Vec<Turn>,
    pub better: Vec<Turn>,
    /// For its player, in centipawns: with the better turn, and after the one played.
    pub lead_before: i32,
    pub lead_after: i32,
}

/// The worst mistakes of one side or both, in the order of the game. The positions share the effort's nodes.
pub fn review(game: &Game, side: Option<Color>, effort: &Effort, most: usize) -> Vec<Blunder> {
    let mut experience = Experience::for_nodes(effort.nodes);
    let for_lines = Effort { nodes: effort.nodes / 100, ..*effort };
    let effort = Effort { nodes: effort.nodes / (game.turns().len() as u64 + 1), ..*effort };
    let mut judge = |game: &Game| match experience.think(game, &effort) {
        Some(thought) => (thought.score.capped(DECISIVE), Some(thought.turn)),
        None => match game.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) => (if winner == game.actor() { DECISIVE } else { -DECISIVE }, None),
            None => (0, None),
        },
    };
    let (mut position, mut mistakes) = (game.rewound(0), Vec::new());
    let mut judged = judge(&position);
    for (index, (before, played)) in game.played().enumerate() {
        position.play(played);
        let (lead_before, better) = std::mem::replace(&mut judged, judge(&position));
        let lead_after = if position.actor() == before.actor() { judged.0 } else { -judged.0 };
        if lead_before - lead_after > UNCERTAINTY
            && side.is_none_or(|side| side == before.actor())
            && let Some(better) = better.filter(|it| !leads_to(before, it, position.state()))
        {
            let (punishment, better) = (vec![played.clone()], vec![better]);
            mistakes.push(Blunder { index, punishment, better, lead_before, lead_after });
        }
    }
    mistakes.sort_by_key(|mistake| mistake.lead_after - mistake.lead_before);
    mistakes.truncate(most);
    mistakes.sort_by_key(|mistake| mistake.index);
    for Blunder { index, punishment, better, .. } in &mut mistakes {
        let before = game.rewound(*index);
        [punishment, better]
            .into_iter()
            .for_each(|line| *line = line_after(&before, &line[0], &for_lines));
    }
    mistakes
}

/// The same steps in another order are no better turn.
fn leads_to(before: &State, turn: &Turn, after: &State) -> bool {
    let mut state = before.clone();
    state.play(turn);
    let fingerprints = |state: &State| (state.position_fingerprint(), state.turn_fingerprint());
    fingerprints(&state) == fingerprints(after)
}
