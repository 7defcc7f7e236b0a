//! The position index: in which games a position stood, and what was played next.
//!
//! A row for each position makes an import several times slower, so entries are packed into one
//! blob for each block of 4,096 games and each value of a hash's top 12 bits. A look-up reads one
//! blob a block. An entry is 12 bytes, little-endian: 64 bits that hold the rest of the hash above
//! the game's place in its block, and 32 bits for the next turn.

use std::ops::Range;

use rusqlite::{OptionalExtension, params};

use super::{Slot, games};
use crate::store::columns::{all, execute};
use crate::store::{Connection, Error, Result};

/// Rises when this layout, the hash of a position or the mark of a turn changes.
const VERSION: u32 = 1;
const BITS: u32 = 12;
const BLOCK: i64 = 1 << BITS;
const ENTRY_BYTES: usize = 12;

/// Tells apart the turns that are played in one position. The end of a game has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TurnMark(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub position: u64,
    pub next: TurnMark,
}

fn bucket(block: i64, position: u64) -> i64 {
    block << BITS | (position >> (64 - BITS)) as i64
}

/// Adds games, which must come in the order of their slots, after all that are there.
pub fn add(db: &Connection, games: &[(Slot, Vec<Visit>)]) -> Result<()> {
    let mut append = db.prepare_cached(
        "INSERT INTO position_buckets VALUES (?, ?)
         ON CONFLICT DO UPDATE SET entries = CAST(entries || excluded.entries AS BLOB)",
    )?;
    for block in games.chunk_by(|one, other| one.0.0 / BLOCK == other.0.0 / BLOCK) {
        let mut blobs = vec![Vec::new(); 1 << BITS];
        for (slot, visits) in block {
            for visit in visits {
                let blob = &mut blobs[bucket(0, visit.position) as usize];
                blob.extend((visit.position << BITS | (slot.0 % BLOCK) as u64).to_le_bytes());
                blob.extend(visit.next.0.to_le_bytes());
            }
        }
        let first = bucket(block[0].0.0 / BLOCK, 0);
        for (id, blob) in (first..).zip(blobs).filter(|(_, blob)| !blob.is_empty()) {
            append.execute(params![id, blob])?;
        }
    }
    Ok(())
}

/// Takes out games, which must come in the order of their slots.
pub fn remove(db: &Connection, slots: &[Slot]) -> Result<()> {
    for block in slots.chunk_by(|one, other| one.0 / BLOCK == other.0 / BLOCK) {
        let number = block[0].0 / BLOCK;
        let stays = |&&[low, high, ..]: &&[u8; ENTRY_BYTES]| {
            let place = i64::from(u16::from_le_bytes([low, high])) % BLOCK;
            block.binary_search(&Slot(number * BLOCK + place)).is_err()
        };
        let sql = "SELECT id, entries FROM position_buckets WHERE id >= ? AND id < ?";
        let ids = [bucket(number, 0), bucket(number + 1, 0)];
        for (id, blob) in all(db, sql, ids, |row| <(i64, Vec<u8>)>::try_from(row))? {
            let kept = Vec::from_iter(blob.as_chunks().0.iter().filter(stays).flatten().copied());
            if kept.len() < blob.len() {
                execute(db, "UPDATE position_buckets SET entries = ? WHERE id = ?", (kept, id))?;
            }
        }
    }
    Ok(())
}

pub fn check_layout(db: &Connection) -> Result<()> {
    let version: u32 = db.query_row("SELECT version FROM position_layout", [], |row| row.get(0))?;
    let advice = "the position index is out of date: run `doublepost archive reindex`";
    if version == VERSION { Ok(()) } else { Err(Error::Damaged(advice.to_owned())) }
}

/// Every visit to the position, in the order of the slots.
pub fn find(db: &Connection, position: u64) -> Result<Vec<(Slot, TurnMark)>> {
    check_layout(db)?;
    let mut read = db.prepare_cached("SELECT entries FROM position_buckets WHERE id = ?")?;
    let mut found = Vec::new();
    for block in 0..=games::last_slot(db)?.0 / BLOCK {
        let blob: Option<Vec<u8>> =
            read.query_row([bucket(block, position)], |row| row.get(0)).optional()?;
        for &[head @ .., a, b, c, d] in blob.unwrap_or_default().as_chunks::<ENTRY_BYTES>().0 {
            let place = u64::from_le_bytes(head) ^ position << BITS;
            if place < BLOCK as u64 {
                found.push((
                    Slot(block * BLOCK + place as i64),
                    TurnMark(u32::from_le_bytes([a, b, c, d])),
                ));
            }
        }
    }
    Ok(found)
}

/// The slots of each block, up to the one that holds `last`.
pub fn blocks(last: Slot) -> impl Iterator<Item = Range<i64>> {
    (0..=last.0 / BLOCK).map(|block| (block * BLOCK).max(1)..(block + 1) * BLOCK)
}

pub fn clear_block(db: &Connection, slots: &Range<i64>) -> Result<()> {
    let block = slots.start / BLOCK;
    let sql = "DELETE FROM position_buckets WHERE id >= ? AND id < ?";
    execute(db, sql, [bucket(block, 0), bucket(block + 1, 0)])
}

pub fn mark_as_current(db: &Connection) -> Result<()> {
    execute(db, "UPDATE position_layout SET version = ?", [VERSION])
}
