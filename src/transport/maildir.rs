//! Maildirs: mail waits in `new/`, and is moved to `cur/` once handled.
//!
//! Whoever can read a mail has its reply key, so all that we create is its owner's alone.

use std::collections::HashSet;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;

use super::{Delivery, Error, Folder, FoundMail, Inbox, MailSender, Result, Ticket, Waiting};

pub struct MaildirInbox {
    root: PathBuf,
    poll: Duration,
    bytes: usize,
    passed_over: HashSet<Waiting>,
}

impl MaildirInbox {
    pub fn new(root: PathBuf, poll: Duration, bytes: usize) -> Self {
        MaildirInbox { root, poll, bytes, passed_over: HashSet::new() }
    }

    fn list(&self, name: &str, folder: Folder) -> io::Result<Vec<Waiting>> {
        let mut mails = Vec::new();
        for entry in fs::read_dir(self.root.join(name))? {
            let entry = entry?;
            let facts = match fs::metadata(entry.path()) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                facts => facts?,
            };
            if facts.is_file() && !entry.file_name().as_encoded_bytes().starts_with(b".") {
                mails.push(Waiting {
                    arrived: Some(facts.modified()?.try_into().unwrap_or(Timestamp::MAX)),
                    folder,
                    ticket: Ticket::File(entry.path()),
                    size: self.bytes.min(facts.len().try_into().unwrap_or(usize::MAX)),
                });
            }
        }
        mails.sort();
        Ok(mails)
    }

    fn read(&self, mail: &Waiting) -> Option<Vec<u8>> {
        let mut raw = Vec::with_capacity(mail.size);
        File::open(path_of(mail)?).ok()?.take(self.bytes as u64).read_to_end(&mut raw).ok()?;
        Some(raw)
    }

    /// A name in `cur/` that is free, since scripts reuse names and a rename would overwrite.
    fn handled_path(&self, path: &Path) -> PathBuf {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let base = name.split(':').next().unwrap_or_default();
        let named = self.root.join("cur").join(format!("{base}:2,S"));
        match named.try_exists() {
            Ok(false) => named,
            _ => named.with_file_name(unique_name() + ":2,S"),
        }
    }
}

impl Inbox for MaildirInbox {
    fn survey(&mut self) -> Result<Vec<Waiting>> {
        lay_out(&self.root)?;
        let mut mails = self.list("new", Folder::Inbox).map_err(Error::at(&self.root))?;
        mails.retain(|mail| !self.passed_over.contains(mail));
        Ok(mails)
    }

    fn fetch(&mut self, mails: &[Waiting]) -> Result<Vec<Option<Vec<u8>>>> {
        Ok(mails.iter().map(|mail| self.read(mail)).collect())
    }

    fn put_away(&mut self, mails: &[Waiting]) -> Result<()> {
        let mut paths = mails.iter().filter_map(path_of);
        paths
            .try_for_each(|path| fs::rename(path, self.handled_path(path)).map_err(Error::at(path)))
    }

    fn pass_over(&mut self, mail: &Waiting) {
        self.passed_over.insert(mail.clone());
    }

    fn wait(&mut self, at_most: Duration) -> Result<()> {
        std::thread::sleep(at_most.min(self.poll));
        Ok(())
    }

    fn find(&mut self, word: &str) -> Result<Option<FoundMail>> {
        const RECENT: usize = 100;
        for (name, folder) in [("new", Folder::Inbox), ("cur", Folder::Handled)] {
            let mails = self.list(name, folder).map_err(Error::at(&self.root))?;
            let mut recent = mails.iter().rev().take(RECENT).filter_map(|mail| self.read(mail));
            let has_word = |raw: &Vec<u8>| memchr::memmem::find(raw, word.as_bytes()).is_some();
            if let Some(raw) = recent.find(has_word) {
                return Ok(Some(FoundMail { folder, raw }));
            }
        }
        Ok(None)
    }
}

pub struct MaildirSender {
    root: PathBuf,
}

impl MaildirSender {
    /// Clears away the drafts that a killed process left. If one is still being written, `send` writes it again.
    pub fn new(root: PathBuf) -> Self {
        for draft in fs::read_dir(root.join("tmp")).into_iter().flatten().flatten() {
            if draft.path().extension().is_some_and(|end| end == "doublepost") {
                fs::remove_file(draft.path()).ok();
            }
        }
        MaildirSender { root }
    }

    /// The outbox forgets a mail once it is taken, so file and name must be on the disk by then.
    fn write(&self, mail: &[u8]) -> io::Result<()> {
        let name = unique_name();
        let (draft, new) = (self.root.join("tmp").join(&name), self.root.join("new"));
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create_new(true).open(&draft)?;
        file.write_all(mail)
            .and_then(|()| file.sync_all())
            .and_then(|()| fs::rename(&draft, new.join(name)))
            .or_else(|error| fs::remove_file(&draft).and(Err(error)))?;
        File::open(new)?.sync_all()
    }
}

impl MailSender for MaildirSender {
    fn send(&mut self, _to: &str, mail: &[u8]) -> Result<Delivery> {
        match self.write(mail) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.open()?;
                self.write(mail)
            }
            outcome => outcome,
        }
        .map_err(Error::at(&self.root))?;
        Ok(Delivery::Taken)
    }

    fn open(&mut self) -> Result<()> {
        lay_out(&self.root)
    }

    fn close(&mut self) {}
}

fn lay_out(root: &Path) -> Result<()> {
    let mut missing = ["tmp", "new", "cur"].into_iter().filter(|name| !root.join(name).is_dir());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    missing
        .try_for_each(|name| builder.recursive(true).create(root.join(name)))
        .map_err(Error::at(root))
}

/// Names sort in the order in which they were made.
fn unique_name() -> String {
    static MADE: AtomicU64 = AtomicU64::new(0);
    let (now, count) = (Timestamp::now(), MADE.fetch_add(1, Ordering::Relaxed));
    let (second, microsecond) = (now.as_second(), now.subsec_microsecond());
    format!("{second}.M{microsecond:06}P{}Q{count}.doublepost", std::process::id())
}

fn path_of(mail: &Waiting) -> Option<&Path> {
    match &mail.ticket {
        Ticket::File(path) => Some(path),
        Ticket::Uid { .. } => None,
    }
}
