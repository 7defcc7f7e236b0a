//! The transposition table: what is known of states that were searched before.

use super::edge::Code;
use super::score::{Estimate, Tension, Value, is_decided, is_final};

/// Of 16 bytes each: 32 MB.
const MOST_ENTRIES: u64 = 1 << 21;
const NO_ESTIMATE: i16 = i16::MIN;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

impl Bound {
    /// What a search with this window has shown by returning `value`.
    pub fn of(value: Value, alpha: Value, beta: Value) -> Bound {
        match value {
            _ if value >= beta => Bound::AtLeast,
            _ if value > alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    pub value: Value,
    pub bound: Bound,
    pub depth: i32,
    pub estimate: Option<Estimate>,
    /// The best choice, and under a veto the next best.
    pub best: [Code; 2],
}

impl TableEntry {
    /// The better guess: an estimate, or this value if the truth is known to lie on its side.
    pub fn improves(&self, estimate: Value) -> Value {
        if self.is_beyond(estimate) && !is_final(self.value) { self.value } else { estimate }
    }

    /// Whether the true value lies at `limit` or beyond it, on the side that `value` is on.
    pub fn is_beyond(&self, limit: Value) -> bool {
        let wanted = if self.value >= limit { Bound::AtLeast } else { Bound::AtMost };
        self.bound == wanted || self.bound == Bound::Exact
    }
}

#[derive(Clone, Copy, Default)]
struct PackedEntry {
    check: u32,
    value: i16,
    estimate: i16,
    tension: Tension,
    best: [Code; 2],
    depth: i8,
    bound: Bound,
    /// Which search wrote it.
    age: u8,
}

pub struct TranspositionTable {
    entries: Vec<PackedEntry>,
    age: u8,
}

impl TranspositionTable {
    pub fn for_nodes(nodes: u64) -> TranspositionTable {
        let length = (nodes / 2).clamp(64, MOST_ENTRIES).next_power_of_two();
        TranspositionTable { entries: vec![PackedEntry::default(); length as usize], age: 0 }
    }

    /// From now on, what was written so far gives way to anything new.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        (key & (self.entries.len() as u64 - 1)) as usize
    }

    /// `turns` is the distance from the root. Wins are stored as seen from their own node.
    #[inline]
    pub fn get(&self, key: u64, turns: i32) -> Option<TableEntry> {
        let PackedEntry { check, value, estimate, tension, best, depth, bound, .. } =
            self.entries[self.index(key)];
        (check == (key >> 32) as u32 && bound != Bound::Unknown).then(|| TableEntry {
            value: shifted(value.into(), -turns),
            bound,
            depth: depth.into(),
            estimate: (estimate != NO_ESTIMATE)
                .then_some(Estimate { value: estimate.into(), tension }),
            best,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, turns: i32, entry: TableEntry) {
        let (index, check) = (self.index(key), (key >> 32) as u32);
        let slot = &mut self.entries[index];
        let is_same = slot.check == check;
        let lead = if is_same { 3 } else { 5 };
        let is_deeper = i32::from(slot.depth) > entry.depth + lead;
        if is_deeper && (is_same || slot.age == self.age) && entry.bound != Bound::Exact {
            // A deep entry gives way in the end, since it may belong to a line that is refuted.
            slot.depth -= i8::from(!is_same);
            return;
        }
        *slot = PackedEntry {
            check,
            value: shifted(entry.value, turns) as i16,
            estimate: entry.estimate.map_or(NO_ESTIMATE, |it| it.value as i16),
            tension: entry.estimate.unwrap_or_default().tension,
            best: if is_same && entry.best[0] == Code::NONE { slot.best } else { entry.best },
            depth: entry.depth as i8,
            bound: entry.bound,
            age: self.age,
        };
    }
}

fn shifted(value: Value, turns: i32) -> Value {
    if is_decided(value) { value + value.signum() * turns } else { value }
}
