//! What a search learns, and a later search of the same game can use.

use super::correction::Corrections;
use super::history::History;
use super::table::TranspositionTable;

/// For one game and one seed. An answer then depends on the searches that came before it.
pub struct Experience {
    pub(super) table: TranspositionTable,
    pub(super) history: History,
    pub(super) corrections: Corrections,
}

impl Experience {
    /// With room for what so many nodes show.
    pub fn for_nodes(nodes: u64) -> Experience {
        let places = |most: u64| (4 * nodes.min(most)).clamp(1 << 13, most).next_power_of_two();
        Experience {
            table: TranspositionTable::for_nodes(nodes),
            history: History::new(places(1 << 17) as usize),
            corrections: Corrections::new(places(1 << 15) as usize),
        }
    }
}
