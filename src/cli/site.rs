//! `site`, and the server that `run` starts.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::path::Path;
use std::thread;
use std::time::Duration;

use super::failure::Failure;
use super::global::Global;
use crate::archive::rating;
use crate::config::Config;
use crate::mail::write::Writer;
use crate::store::{self, post::health};
use crate::web::{self, Outlet, Site};

const TRY_AGAIN_AFTER: Duration = Duration::from_secs(5);

fn open(config: &Config, outlet: Outlet) -> Result<Site, Failure> {
    // This migrates it, which a reader cannot.
    rating::refresh_stale(&store::open(&config.database)?)?;
    let languages =
        Writer::new(config.office.write.clone(), &config.office.club.language)?.languages;
    Ok(Site::new(store::open_read_only(&config.database)?, config.web.clone(), languages, outlet))
}

pub fn export(global: &Global, folder: &Path) -> Result<(), Failure> {
    let exported = web::export(&open(&global.existing_club()?, Outlet::Files)?, folder)?;
    for fault in &exported.faults {
        eprintln!("doublepost: left out {fault}");
    }
    let (written, unchanged, removed) = (exported.written, exported.unchanged, exported.removed);
    let first_page = folder.join("index.html");
    writeln!(
        io::stdout(),
        "{written} files written, {unchanged} unchanged, {removed} removed. The first page is {}",
        first_page.display()
    )?;
    Ok(())
}

/// Returns the address, with the port that the system chose if 0 was asked for.
pub fn serve(config: &Config, address: SocketAddr) -> Result<SocketAddr, Failure> {
    web::serve(open(config, Outlet::Server)?, address, config.web.index)
        .map_err(|error| Failure::Failed(format!("the site cannot listen on {address}: {error}")))
}

/// For the daemon, whose mail must not wait for the site. A failure goes to `status`, until a later try works.
pub fn keep_serving(config: &Config, address: Option<SocketAddr>) -> Result<(), Failure> {
    let db = store::open(&config.database)?;
    let Some(address) = address else { return Ok(health::note_site_trouble(&db, None)?) };
    let (config, mut last) = (config.clone(), None);
    let mut attempt = move || {
        let trouble = match serve(&config, address) {
            Ok(address) => {
                tracing::info!("serving the site at http://{address}/");
                None
            }
            Err(failure) => Some(failure.to_string()),
        };
        if let Some(new) = trouble.as_ref().filter(|_| trouble != last) {
            tracing::error!("{new}; mail goes on");
        }
        health::note_site_trouble(&db, trouble.as_deref()).ok();
        last = trouble;
        last.is_none()
    };
    if !attempt() {
        thread::spawn(move || {
            while !attempt() {
                thread::sleep(TRY_AGAIN_AFTER);
            }
        });
    }
    Ok(())
}
