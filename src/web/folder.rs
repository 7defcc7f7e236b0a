//! The folder of an export, and what we remember of its files.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use super::error::{Error, Result};
use super::route::{Outlet, Route};
use crate::phrases::digest;

/// Lists the files that are ours, one a line. No other is ever replaced or removed.
///
/// Behind a name may stand a stamp and the file's links, each after a tab.
const OWN_FILES: &str = ".doublepost-files";

pub struct Folder<'a> {
    path: &'a Path,
    list: File,
    /// Each name in the list, with the rest of its line.
    own: BTreeMap<String, String>,
    /// The same, of the files that this export has met.
    kept: BTreeMap<String, String>,
    /// Another build may make other pages.
    program: Option<Edition>,
}

/// A file's length, and when it was written.
type Edition = (u64, SystemTime);

fn edition(file: &Path) -> Option<Edition> {
    let metadata = file.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn failed(path: &Path) -> impl FnOnce(io::Error) -> Error {
    let path = PathBuf::from(path);
    move |cause| Error::File { path, cause }
}

impl Folder<'_> {
    pub fn open(path: &Path) -> Result<Folder<'_>> {
        fs::create_dir_all(path).map_err(failed(path))?;
        let file = path.join(OWN_FILES);
        let list = File::options().read(true).append(true).create(true).open(&file);
        let list = list.map_err(failed(&file))?;
        let is_inside = |name: &str| {
            !name.is_empty()
                && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let text = io::read_to_string(&list).map_err(failed(&file))?;
        let lines = text.lines().map(|line| line.split_at(line.find('\t').unwrap_or(line.len())));
        let own = lines.filter(|(name, _)| is_inside(name));
        Ok(Folder {
            path,
            list,
            own: own.map(|(name, rest)| (name.to_owned(), rest.to_owned())).collect(),
            kept: BTreeMap::new(),
            program: std::env::current_exe().ok().and_then(|file| edition(&file)),
        })
    }

    /// Keeps a file that was made from these sources, and is untouched since. Returns its links.
    pub fn keep(&mut self, name: &str, sources: &str) -> Option<Vec<Route>> {
        let rest = self.own.get(name)?;
        let links = rest.strip_prefix(&self.stamp_of(name, sources)?)?.split('\t').skip(1);
        let links = links.map(Route::parse).collect::<Option<_>>()?;
        self.kept.insert(name.to_owned(), rest.clone());
        Some(links)
    }

    /// Remembers what a file was made from.
    pub fn stamp(&mut self, name: &str, sources: &str, links: &[Route]) {
        let Some(mut rest) = self.stamp_of(name, sources) else { return };
        rest.extend(links.iter().map(|link| format!("\t{}", link.path(Outlet::Server))));
        self.kept.insert(name.to_owned(), rest);
    }

    fn stamp_of(&self, name: &str, sources: &str) -> Option<String> {
        let stamp = digest((self.program?, edition(&self.path.join(name))?, sources));
        Some(format!("\t{stamp:016x}"))
    }

    /// Returns whether the file had to be written.
    pub fn put(&mut self, name: &str, text: &str) -> Result<bool> {
        let file = self.path.join(name);
        self.kept.insert(name.to_owned(), String::new());
        match fs::read(&file) {
            Ok(old) if old == text.as_bytes() => return Ok(false),
            Ok(_) if !self.own.contains_key(name) => return Err(Error::Foreign(file)),
            _ => {}
        }
        // Listed first, so that a run which is cut short leaves no file unlisted.
        if self.own.insert(name.to_owned(), String::new()).is_none() {
            self.list
                .write_all(format!("{name}\n").as_bytes())
                .map_err(failed(&self.path.join(OWN_FILES)))?;
        }
        file.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&file, text))
            .map_err(failed(&file))?;
        Ok(true)
    }

    /// Removes our files that this export has not met. Returns how many.
    pub fn remove_the_rest(self) -> Result<usize> {
        let stale = self.own.keys().filter(|name| !self.kept.contains_key(*name));
        let stale: Vec<PathBuf> = stale.map(|name| self.path.join(name)).collect();
        for file in stale.iter().filter(|file| file.exists()) {
            fs::remove_file(file).map_err(failed(file))?;
        }
        if self.own != self.kept {
            // Half a line would keep a file, and drop those that it links to.
            let (list, draft) =
                (self.path.join(OWN_FILES), self.path.join(format!("{OWN_FILES}.new")));
            let lines = self.kept.iter().flat_map(|(name, rest)| [name, rest.as_str(), "\n"]);
            fs::write(&draft, lines.collect::<String>())
                .and_then(|()| fs::rename(&draft, &list))
                .map_err(failed(&list))?;
        }
        Ok(stale.len())
    }
}
