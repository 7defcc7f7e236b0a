//! `backup` and `restore`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tempfile::NamedTempFile;

use super::failure::Failure;
use super::global::Global;
use crate::club::fairness::mishaps;
use crate::daemon::Lock;
use crate::store::post::health;
use crate::store::{self, Connection};

/// The files that SQLite keeps for one database, by what it adds to the name.
const SUFFIXES: [&str; 3] = ["", "-wal", "-shm"];

pub fn back_up(global: &Global, file: &Path) -> Result<(), Failure> {
    let database = global.existing_club()?.database;
    // A backup before an upgrade must leave a way back.
    let db = store::open_unmigrated(&database)?;
    if let Ok(target) = file.canonicalize() {
        let live = database.canonicalize()?;
        if SUFFIXES.iter().chain(&[".lock"]).any(|suffix| with_suffix(&live, suffix) == target) {
            return Err(Failure::WrongCall(format!("{} is the database itself", file.display())));
        }
        let refuse =
            |it| Failure::Failed(format!("{} is {it}, and was left as it is", file.display()));
        if target.metadata()?.len() > 0 {
            let earlier =
                store::earlier_backup(file).ok_or_else(|| refuse("not an earlier backup"))?;
            if !store::is_same_club(&db, &earlier)? {
                return Err(refuse("the backup of another club"));
            }
        }
    }
    put_in_place(copy_beside(&db, file)?, file)?;
    Ok(writeln!(io::stdout(), "Wrote {}.", file.display())?)
}

pub fn restore(global: &Global, file: &Path) -> Result<(), Failure> {
    let named = global.config()?.database;
    let database = named.canonicalize().unwrap_or(named);
    let _lock = Lock::take(&database)?;
    let backup = store::open_backup(file)?;
    let copy = copy_beside(&backup, &database)?;
    // The backup may be of an earlier release, so only its migrated copy can be read.
    let migrated = store::open(copy.path())?;
    let health = health::read(&migrated)?;
    mishaps::restored(&migrated, Timestamp::now())?;
    drop(migrated);
    give_to_owner_of_folder(copy.path());

    let mut out = io::stdout();
    // The database that is there may be damaged or gone, which is why one restores.
    let is_same_club =
        store::open_backup(&database).and_then(|present| store::is_same_club(&present, &backup));
    if matches!(is_same_club, Ok(false)) {
        writeln!(out, "Note: {} is the backup of another club than the one here.", file.display())?;
    }
    let replaced =
        database.with_added_extension(format!("replaced-{}", Timestamp::now().as_millisecond()));
    // The old write-ahead log must go too, or SQLite would apply it to the restored file.
    for suffix in SUFFIXES.into_iter().filter(|suffix| with_suffix(&database, suffix).exists()) {
        fs::rename(with_suffix(&database, suffix), with_suffix(&replaced, suffix))?;
    }
    put_in_place(copy, &database)?;
    writeln!(out, "Restored {} from {}.", database.display(), file.display())?;
    if replaced.exists() {
        writeln!(out, "The database that was there is kept as {}.", replaced.display())?;
    }
    Ok(writeln!(
        out,
        "Before you start the daemon, move the handled mail that came since {} back to the inbox.\n\
         Moving older mail too does no harm. The daemon will send every running game's board again.",
        health.inbox_read.unwrap_or(health.created)
    )?)
}

/// A whole, checked copy that only its owner can read, on the disk where it is to stay.
fn copy_beside(db: &Connection, target: &Path) -> Result<NamedTempFile, Failure> {
    let folder = Path::new(".").join(target.parent().unwrap_or(target));
    if !folder.is_dir() {
        return Err(Failure::Failed(format!("there is no folder for {}", target.display())));
    }
    let copy = NamedTempFile::new_in(&folder).map_err(|error| {
        Failure::Failed(format!("cannot write {}: {}", target.display(), error.kind()))
    })?;
    store::back_up(db, copy.path())?;
    Ok(copy)
}

/// Or a restore by root would lock the daemon's user out. Only root can give a file away, so failure is usual.
fn give_to_owner_of_folder(file: &Path) {
    #[cfg(unix)]
    if let Some(Ok(folder)) = file.parent().map(fs::metadata) {
        use std::os::unix::fs::{MetadataExt, chown};
        chown(file, Some(folder.uid()), None).ok();
    }
}

fn put_in_place(copy: NamedTempFile, target: &Path) -> Result<(), Failure> {
    let failed = |error| Failure::Failed(format!("{}: {error}", target.display()));
    copy.persist(target)
        .map_err(|error| error.error)
        .and_then(|file| file.sync_all())
        .map_err(failed)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
