//! Imports a stream of PGN.
//!
//! Games are checked in batches on all cores while they are read, outside any transaction, and each batch is then
//! written in one. So a running daemon waits only briefly, and an interrupted import leaves whole
//! batches, which a second run skips as duplicates.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::mpsc::{self, SyncSender};
use std::thread::ScopedJoinHandle;
use std::{iter, panic, thread};

use super::{entry, index};
use crate::model::BySide;
use crate::notation::pgn::{self, PgnFault, PgnReader, PgnWarning, Record, SoundGame, Tags};
use crate::store::archive::games::{self, GameOrigin, Row};
use crate::store::archive::positions::{self, Visit};
use crate::store::archive::{Slot, annotations, copies, corrections, names};
use crate::store::{self, Connection};

const BATCH_GAMES: usize = 4096;
const BATCH_BYTES: usize = 8 << 20;
/// Each part of a batch gets a thread of its own.
const PART_GAMES: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub added: u64,
    pub duplicates: u64,
    pub refused: u64,
    /// The duplicates that brought annotations.
    pub annotated: u64,
}

/// What the owner of a file is told about one of its games.
#[derive(Debug)]
pub enum ImportNote {
    Refused(PgnFault),
    Mended(PgnWarning),
}

struct Checked {
    tags: Tags,
    row: Row,
    visits: Vec<Visit>,
    annotated_score: Option<String>,
    warnings: Vec<PgnWarning>,
}

/// Takes files, and passes their sound games on to be written.
pub struct Checker {
    batches: SyncSender<Vec<Checked>>,
    refused: u64,
}

impl Checker {
    /// Returns how many games the file has, or nothing if the writing has failed. Reports come in the order of the file.
    pub fn read(
        &mut self,
        reader: &mut PgnReader<impl Read>,
        mut report: impl FnMut(ImportNote),
    ) -> Option<usize> {
        let (mut reader, mut count) = (reader.peekable(), 0);
        while reader.peek().is_some() {
            let mut sound = Vec::new();
            for game in check_batch(&mut reader) {
                count += 1;
                match game {
                    Ok(mut game) => {
                        game.warnings.drain(..).map(ImportNote::Mended).for_each(&mut report);
                        sound.push(game);
                    }
                    Err(fault) => {
                        self.refused += 1;
                        report(ImportNote::Refused(fault));
                    }
                }
            }
            self.batches.send(sound).ok()?;
        }
        Some(count)
    }
}

/// Runs `read_files` on a thread of its own, and writes each batch while the next is checked.
pub fn import(
    db: &Connection,
    read_files: impl FnOnce(&mut Checker) + Send,
) -> store::Result<Totals> {
    let (sender, batches) = mpsc::sync_channel(1);
    thread::scope(|scope| {
        let reading = scope.spawn(|| {
            let mut checker = Checker { batches: sender, refused: 0 };
            read_files(&mut checker);
            checker.refused
        });
        let written =
            batches.into_iter().try_fold(Totals::default(), |sum, batch| write(db, batch, sum));
        let refused = reading.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        Ok(Totals { refused, ..written? })
    })
}

fn check_batch(
    reader: &mut impl Iterator<Item = Result<Record, PgnFault>>,
) -> Vec<Result<Checked, PgnFault>> {
    let mut bytes = 0;
    let mut batch = iter::from_fn(|| {
        let record = (bytes < BATCH_BYTES).then(|| reader.next())??;
        bytes += record.as_ref().map_or(0, Record::size);
        Some(record)
    })
    .take(BATCH_GAMES)
    .peekable();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let result = |worker: ScopedJoinHandle<_>| -> Vec<_> {
        worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    };
    thread::scope(|scope| {
        let (mut workers, mut checked) = (VecDeque::new(), Vec::new());
        while batch.peek().is_some() {
            let part: Vec<_> = batch.by_ref().take(PART_GAMES).collect();
            // More threads than cores would starve the one that writes.
            if workers.len() == cores {
                checked.extend(workers.pop_front().into_iter().flat_map(result));
            }
            workers.push_back(scope.spawn(|| part.into_iter().map(|it| check(it?)).collect()));
        }
        checked.extend(workers.into_iter().flat_map(result));
        checked
    })
}

fn check(record: Record) -> Result<Checked, PgnFault> {
    let SoundGame { game, mut tags, annotations, warnings } = record.play()?;
    pgn::describe_start(&mut tags, &game);
    let row = entry::row(tags.clone(), &game);
    let annotated_score = annotations.movetext(&game);
    Ok(Checked { tags, visits: index::visits(&game), row, annotated_score, warnings })
}

/// Returns the totals with this batch.
fn write(db: &Connection, batch: Vec<Checked>, mut totals: Totals) -> store::Result<Totals> {
    let db = db.unchecked_transaction()?;
    let mut added = Vec::new();
    for Checked { tags, row, visits, annotated_score, .. } in batch {
        let notes = annotated_score.as_deref();
        let is_annotated = if let Some(original) = copies::original(&db, &tags, &row.score)? {
            notes.map(|notes| annotations::join(&db, &original, notes))
        } else if let Some(known) = games::with_identity(&db, &row.identity)? {
            notes.map(|notes| annotations::add_first(&db, known, notes))
        } else {
            let name = |side| names::imported(&db, tags.or_unknown(side));
            let names = BySide { white: name("White")?, black: name("Black")? };
            let slot = games::insert(&db, &row, names, GameOrigin::Import)?;
            notes.map(|notes| annotations::add_first(&db, slot, notes)).transpose()?;
            added.push((slot, visits));
            continue;
        };
        totals.duplicates += 1;
        totals.annotated += u64::from(is_annotated.transpose()? == Some(true));
    }
    positions::add(&db, &added)?;
    db.commit()?;
    Ok(Totals { added: totals.added + added.len() as u64, ..totals })
}

/// Takes imported games out again, a batch at a time. The slots must be in order.
pub fn remove(db: &Connection, slots: &[Slot]) -> store::Result<()> {
    store::erase_what_is_deleted(db)?;
    for batch in slots.chunks(BATCH_GAMES) {
        let transaction = db.unchecked_transaction()?;
        corrections::remove_imported(&transaction, batch)?;
        transaction.commit()?;
    }
    store::checkpoint(db)
}
