//! Who plays in which section, and which games may start.

use std::collections::{HashMap, HashSet};

use crate::model::{Pairing, PairingState, PlayerId};

/// Cuts a field into the fewest sections of `size` at most, as even as can be. Nobody is left alone in one.
pub fn sections<T>(mut field: &[T], size: usize) -> Vec<&[T]> {
    let count = field.len().div_ceil(size).min(field.len() / 2);
    (1..=count).rev().filter_map(|left| field.split_off(..field.len().div_ceil(left))).collect()
}

/// The games that may start now. `pairings` are in the order of the rounds, and each player's games start in it.
pub fn startable(pairings: &[Pairing], at_once: Option<usize>) -> Vec<&Pairing> {
    let both = |pairing: &Pairing| [pairing.players.white, pairing.players.black];
    let mut running: HashMap<PlayerId, usize> = HashMap::new();
    let is_running = |pairing: &&Pairing| matches!(pairing.progress, PairingState::Running(_));
    for player in pairings.iter().filter(is_running).flat_map(both) {
        *running.entry(player).or_default() += 1;
    }
    let (mut behind, mut starting) = (HashSet::new(), Vec::new());
    for pairing in pairings.iter().filter(|pairing| pairing.progress == PairingState::Waiting) {
        let is_free = |player: &PlayerId| {
            let games = running.get(player).copied().unwrap_or(0);
            !behind.contains(player) && at_once.is_none_or(|most| games < most)
        };
        if both(pairing).iter().all(is_free) {
            both(pairing).into_iter().for_each(|player| *running.entry(player).or_default() += 1);
            starting.push(pairing);
        } else {
            behind.extend(both(pairing));
        }
    }
    starting
}
