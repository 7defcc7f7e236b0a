//! One daemon to a database.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The system lets go of it when the process ends, however it ends.
pub struct Lock {
    _held: File,
}

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("another doublepost is already running on {}", .0.display())]
    Taken(PathBuf),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
}

impl Lock {
    pub fn take(database: &Path) -> Result<Lock, LockError> {
        let path = lock_file(database);
        let failed = |cause| LockError::File { path: path.clone(), cause };
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        // One that root has left behind can only be read, which is enough to lock it.
        let file = File::options().append(true).create(true).open(&path);
        let file = file.or_else(|error| File::open(&path).map_err(|_| error)).map_err(failed)?;
        // `status` holds it for an instant when it looks.
        for _ in 0..5 {
            match file.try_lock() {
                Ok(()) => return Ok(Lock { _held: file }),
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
                Err(TryLockError::Error(cause)) => return Err(failed(cause)),
            }
        }
        Err(LockError::Taken(database.to_owned()))
    }

    pub fn is_taken(database: &Path) -> bool {
        File::open(lock_file(database))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

/// A file of its own, since closing the database's file would drop SQLite's locks on it.
fn lock_file(database: &Path) -> PathBuf {
    database.canonicalize().unwrap_or_else(|_| database.to_owned()).with_added_extension("lock")
}
