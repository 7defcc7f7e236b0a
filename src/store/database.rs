//! Opens, migrates, checks and copies the database.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::{Dir, include_dir};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior, ffi};
use rusqlite_migration::{M, Migrations};

use crate::model::GameId;

/// They are applied in the order of their names.
static MIGRATIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/store/migrations");

/// "dblp", as the first migration writes it into the file's header.
const APPLICATION_ID: u32 = 0x6462_6c70;

/// In bytes. A database with no table has one page.
const LARGEST_PAGE: u64 = 65_536;

const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("database: {0}{advice}", advice = advice(.0))]
    Sqlite(#[from] rusqlite::Error),
    #[error("database: {0}")]
    Migration(#[from] rusqlite_migration::Error),
    /// A row that we wrote cannot be read back.
    #[error("database: {0}")]
    Damaged(String),
    #[error("game {game} cannot be read: {cause}")]
    DamagedGame { game: GameId, cause: String },
    #[error("the system gave no random numbers: {0}")]
    Random(getrandom::Error),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
    #[error("{} is not a doublepost database, and was left as it is", .0.display())]
    Foreign(PathBuf),
    #[error("{} was written by a newer doublepost, and was left as it is: upgrade", .0.display())]
    Newer(PathBuf),
}

fn advice(error: &rusqlite::Error) -> &'static str {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt) => {
            "; put a backup in its place with `doublepost restore FILE`"
        }
        _ => "",
    }
}

impl Error {
    /// Whether the machine is at fault, not the mail in hand, which must then wait.
    pub fn means_wait(&self) -> bool {
        match self {
            Error::Sqlite(error) => error.sqlite_error_code().is_some_and(|code| {
                matches!(
                    code,
                    ErrorCode::DatabaseBusy
                        | ErrorCode::DatabaseLocked
                        | ErrorCode::FileLockingProtocolFailed
                        | ErrorCode::DiskFull
                        | ErrorCode::SystemIoFailure
                        | ErrorCode::OutOfMemory
                        | ErrorCode::CannotOpen
                        | ErrorCode::ReadOnly
                        | ErrorCode::PermissionDenied
                        | ErrorCode::DatabaseCorrupt
                        | ErrorCode::NotADatabase
                )
            }),
            Error::Damaged(_) | Error::DamagedGame { .. } => false,
            _ => true,
        }
    }
}

/// Does work inside the caller's transaction, and takes it back unless its outcome is to be kept.
pub fn keep_if<T>(
    db: &Connection,
    work: impl FnOnce() -> T,
    is_kept: impl FnOnce(&T) -> bool,
) -> Result<T> {
    db.execute_batch("SAVEPOINT part")?;
    let outcome = work();
    // On a full disk SQLite has taken back the whole transaction, and the outcome has the cause.
    if !db.is_autocommit() {
        db.execute_batch(if is_kept(&outcome) {
            "RELEASE part"
        } else {
            "ROLLBACK TO part; RELEASE part"
        })?;
    }
    Ok(outcome)
}

/// Opens the database, creating it if it is missing.
pub fn open(path: &Path) -> Result<Connection> {
    if path != Path::new(":memory:") && !path.exists() {
        match create_private(path) {
            Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => {
                return Err(Error::File { path: path.to_owned(), cause });
            }
            _ => {}
        }
    }
    let mut db = connect(path, OpenFlags::default())?;
    // A transaction that reads first and writes later cannot wait for the lock: it fails at once.
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    // Of two processes that find the same old database, one loses the race and looks again.
    prepare(&mut db, path).or_else(|_| {
        std::thread::sleep(Duration::from_millis(100));
        prepare(&mut db, path)
    })?;
    Ok(db)
}

/// Leaves the database of an earlier release as it is.
pub fn open_unmigrated(path: &Path) -> Result<Connection> {
    let db = connect(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
    version(&db, path)?;
    Ok(db)
}

/// For a reader beside the daemon. [`open`] must have brought the database up to date.
pub fn open_read_only(path: &Path) -> Result<Connection> {
    connect(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(LOCK_PATIENCE)?;
    db.set_prepared_statement_cache_capacity(256);
    // Or SQLite plans some statements anew for each value that is bound to them.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(db)
}

/// All that `read` sees is of one moment, whatever the daemon commits meanwhile.
pub fn at_one_moment<T, E: From<Error>>(
    db: &Connection,
    read: impl FnOnce() -> std::result::Result<T, E>,
) -> std::result::Result<T, E> {
    let _moment =
        Transaction::new_unchecked(db, TransactionBehavior::Deferred).map_err(Error::from)?;
    read()
}

fn prepare(db: &mut Connection, path: &Path) -> Result<()> {
    let version = version(db, path)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    db.execute_batch("PRAGMA fullfsync = ON")?;
    // Or the log of one large import would keep its size while the daemon runs.
    db.execute_batch("PRAGMA journal_size_limit = 8000000")?;
    if version < migrations().len() {
        Migrations::new(migrations()).to_latest(db)?;
    }
    if version == 0 {
        db.execute_batch("UPDATE post SET club_id = random() WHERE club_id = 0")?;
    }
    Ok(())
}

/// Whether [`open`] would start a new club here.
pub fn is_missing_or_empty(path: &Path) -> bool {
    // Not opened if it has no bytes, as SQLite would delete its write-ahead log.
    path.metadata().map_or_else(
        |error| error.kind() == io::ErrorKind::NotFound,
        |file| {
            file.len() == 0
                || file.len() <= LARGEST_PAGE
                    && Connection::open(path).is_ok_and(|db| matches!(version(&db, path), Ok(0)))
        },
    )
}

/// How many migrations the file has had. It writes nothing, so a refused file stays untouched.
fn version(db: &Connection, path: &Path) -> Result<usize> {
    let sql = "SELECT application_id, user_version, EXISTS (SELECT * FROM sqlite_schema)
               FROM pragma_application_id, pragma_user_version";
    match db.query_row(sql, [], |row| <(i64, i64, bool)>::try_from(row)) {
        Ok((0, 0, false)) => Ok(0),
        Ok((id, version, _)) if id == i64::from(APPLICATION_ID) => usize::try_from(version)
            .ok()
            .filter(|version| *version <= migrations().len())
            .ok_or_else(|| Error::Newer(path.to_owned())),
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => {
            Err(error.into())
        }
        _ => Err(Error::Foreign(path.to_owned())),
    }
}

/// Creates a file that only its owner can read, and its folder.
pub fn create_private(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Makes this connection overwrite deleted rows, which would else linger in the file's free pages.
pub fn erase_what_is_deleted(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("PRAGMA secure_delete = ON")?)
}

/// What `work` commits survives a crash of the process, but perhaps not a power cut.
pub fn without_waiting_for_disk<T>(db: &Connection, work: impl FnOnce() -> T) -> Result<T> {
    db.execute_batch("PRAGMA synchronous = NORMAL")?;
    let value = work();
    db.execute_batch("PRAGMA synchronous = FULL")?;
    Ok(value)
}

/// Reads every page, and names the first fault.
pub fn check(db: &Connection) -> Result<()> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged(verdict)) }
}

/// Fails unless the database's disk has room for the record of some sent mail.
pub fn check_room(db: &Connection) -> Result<()> {
    const ROOM: usize = 1 << 20;
    let Some(folder) = db.path().and_then(|path| Path::new(path).parent()) else { return Ok(()) };
    // Only a write meets a user's quota too.
    let written = tempfile::tempfile_in(folder).and_then(|mut it| it.write_all(&vec![1; ROOM]));
    written.map_err(|cause| Error::File { path: folder.to_owned(), cause })
}

/// Folds the write-ahead log into the file and empties it, unless a reader needs it for over a second.
///
/// SQLite's own wait is for a moment with no reader at all, which a busy web site never gives.
/// So we look again and again: a reader that begins after the last commit is not in the way for long.
pub fn checkpoint(db: &Connection) -> Result<()> {
    const TRIES: usize = 200;
    const PAUSE: Duration = Duration::from_millis(5);
    db.busy_timeout(Duration::ZERO)?;
    let attempt = || db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    let mut is_blocked = attempt();
    for _ in 0..TRIES {
        let Ok(true) = is_blocked else { break };
        std::thread::sleep(PAUSE);
        is_blocked = attempt();
    }
    db.busy_timeout(LOCK_PATIENCE)?;
    Ok(is_blocked.map(drop)?)
}

/// Writes one moment of the database into an empty file, while others go on writing.
pub fn back_up(db: &Connection, empty_file: &Path) -> Result<()> {
    let mut copy = Connection::open(empty_file)?;
    copy_pages(db, &mut copy)?;
    copy.execute_batch("PRAGMA journal_mode = DELETE")?;
    check(&copy)
}

/// Opens a backup for reading, if it is whole and one of ours.
pub fn open_backup(path: &Path) -> Result<Connection> {
    fs::metadata(path).map_err(|cause| Error::File { path: path.to_owned(), cause })?;
    let backup = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    if version(&backup, path)? == 0 {
        return Err(Error::Foreign(path.to_owned()));
    }
    check(&backup)?;
    Ok(backup)
}

/// Opens a file that [`back_up`] wrote. A club's own database has a write-ahead log, and a backup has none.
pub fn earlier_backup(path: &Path) -> Option<Connection> {
    let db = open_backup(path).ok()?;
    let mode: String = db.query_row("PRAGMA journal_mode", [], |row| row.get(0)).ok()?;
    (mode != "wal").then_some(db)
}

/// Either may be a backup from before clubs had an id.
pub fn is_same_club(one: &Connection, other: &Connection) -> Result<bool> {
    let identity = |db: &Connection| {
        db.query_row("SELECT * FROM post", [], |row| {
            Ok((row.get::<_, i64>("created_at")?, row.get("club_id").unwrap_or(0_i64)))
        })
    };
    Ok(identity(one)? == identity(other)?)
}

fn copy_pages(from: &Connection, to: &mut Connection) -> Result<()> {
    // In one step, or each write by the daemon would start the copy again.
    match Backup::new(from, to)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into()),
    }
}

fn migrations() -> Vec<M<'static>> {
    let is_sql = |file: &&include_dir::File| file.path().extension() == Some("sql".as_ref());
    let mut files: Vec<_> = MIGRATIONS.files().filter(is_sql).collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| file.contents_utf8()).map(M::up).collect()
}
