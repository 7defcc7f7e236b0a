//! Notices to MIME.
//!
//! `wording` fills the templates, `page` lays the words out as text and as HTML, and `mime` packs them.

mod dates;
mod mime;
mod page;
mod templates;
mod wording;

use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::{iter, panic, thread};

use jiff::Timestamp;

use crate::model::{Address, Event, Notice, ReplyKey};
use templates::Templates;
use wording::Wording;

/// Fewer mails are written faster than a thread is started.
const WORTH_A_THREAD: usize = 8;

#[derive(Clone, Debug)]
pub struct Settings {
    pub address: Address,
    pub club_name: String,
    /// Whether `Reply-To` carries the reply key as a plus-address.
    pub plus_addressing: bool,
    /// A folder of templates that stand in for ours.
    pub templates: Option<PathBuf>,
}

/// A finished mail.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub to: Address,
    pub event: Event,
    pub key: ReplyKey,
    pub subject: String,
    /// The text part.
    pub text: String,
    pub bytes: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("template {0}")]
    Template(#[from] minijinja::Error),
    #[error("{}: {cause}", path.display())]
    Override { path: PathBuf, cause: String },
    #[error("a mail cannot be built: {0}")]
    Mime(String),
}

/// Takes notices to be written.
pub type Post<'a> = dyn FnMut(Vec<Notice>) + 'a;

pub struct Writer {
    settings: Settings,
    built_in: Templates,
    overridden: Option<Templates>,
}

impl Writer {
    /// Checks the operator's templates, if there are any.
    pub fn new(settings: Settings) -> Result<Writer, Error> {
        let built_in = Templates::built_in()?;
        let overridden = settings
            .templates
            .as_ref()
            .map(|folder| built_in.overridden_from(folder))
            .transpose()?;
        Ok(Writer { settings, built_in, overridden })
    }

    /// Writes the notices that `work` hands over, and keeps their order.
    ///
    /// Writing is half the work of a backlog, so a second thread begins on it while `work` goes on.
    pub fn write_during<T>(
        &self,
        now: Timestamp,
        work: impl FnOnce(&mut Post) -> T,
    ) -> (T, Result<Vec<Outgoing>, Error>) {
        let (sender, receiver) = mpsc::channel();
        let receiver = Mutex::new(receiver);
        let write_rest = || -> Vec<_> {
            let notices = iter::from_fn(|| receiver.lock().ok()?.recv().ok());
            notices.map(|(place, notice)| (place, self.write(&notice, now))).collect()
        };
        thread::scope(|scope| {
            let (mut helper, mut count) = (None, 0);
            let value = work(&mut |notices| {
                for notice in notices {
                    count += 1;
                    // The receiver outlives this scope.
                    sender.send((count, notice)).ok();
                }
                if count >= WORTH_A_THREAD {
                    helper.get_or_insert_with(|| scope.spawn(write_rest));
                }
            });
            drop(sender);
            let mut mails = write_rest();
            if let Some(helper) = helper {
                mails.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            mails.sort_unstable_by_key(|&(place, _)| place);
            (value, mails.into_iter().map(|(_, mail)| mail).collect())
        })
    }

    fn write(&self, notice: &Notice, now: Timestamp) -> Result<Outgoing, Error> {
        let Some(overridden) = &self.overridden else {
            return self.write_with(&self.built_in, notice, now);
        };
        // Some faults of a template show only with certain values. They must not cost a player their mail.
        self.write_with(overridden, notice, now).or_else(|error| {
            tracing::error!("{error}; the built-in wording was sent instead");
            self.write_with(&self.built_in, notice, now)
        })
    }

    fn write_with(
        &self,
        templates: &Templates,
        notice: &Notice,
        now: Timestamp,
    ) -> Result<Outgoing, Error> {
        let page = Wording::new(templates, &self.settings, &notice.to, now).page(&notice.body)?;
        let text = page.text();
        let bytes = mime::pack(&self.settings, templates, notice, &page, &text, now)?;
        let (to, key) = (notice.to.address.clone(), notice.key.clone());
        Ok(Outgoing { to, event: notice.body.event(), key, subject: page.subject, text, bytes })
    }
}
