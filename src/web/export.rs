//! The site as files, for any web space.

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use super::assets;
use super::error::{Error, Result};
use super::folder::Folder;
use super::route::{Outlet, Route};
use super::site::Site;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Exported {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
    /// Why pages were left out.
    pub faults: Vec<String>,
}

/// Writes each page that can be reached from the first.
pub fn export(site: &Site, path: &Path) -> Result<Exported> {
    let (mut folder, mut exported) = (Folder::open(path)?, Exported::default());
    let mut queue: VecDeque<Route> =
        assets::piece_files().map(Route::Asset).chain([Route::Home]).collect();
    let mut wanted: HashSet<String> = queue.iter().map(|route| route.path(Outlet::Files)).collect();
    while let Some(route) = queue.pop_front() {
        let name = route.path(Outlet::Files);
        let (is_written, links) =
            match site.at_one_moment(|| update(site, &mut folder, route, &name)) {
                Ok(outcome) => outcome,
                Err(Error::Missing) => continue,
                Err(Error::Store(error)) if !error.means_wait() => {
                    exported.faults.push(format!("{name}: {error}"));
                    continue;
                }
                Err(error) => return Err(error),
            };
        queue.extend(links.into_iter().filter(|route| wanted.insert(route.path(Outlet::Files))));
        *if is_written { &mut exported.written } else { &mut exported.unchanged } += 1;
    }
    exported.removed = folder.remove_the_rest()?;
    Ok(exported)
}

/// Returns whether the file had to be written, and the pages that it links to.
fn update(
    site: &Site,
    folder: &mut Folder,
    route: Route,
    name: &str,
) -> Result<(bool, Vec<Route>)> {
    let sources = site.sources(&route)?;
    if let Some(links) = sources.as_ref().and_then(|sources| folder.keep(name, sources)) {
        return Ok((false, links));
    }
    let (text, links) = site.file(route)?;
    let is_written = folder.put(name, &text)?;
    if let Some(sources) = sources {
        folder.stamp(name, &sources, &links);
    }
    Ok((is_written, links))
}
