//! An IMAP account as an inbox.

mod connect;
mod folder_names;
mod session;
mod socket;
mod stream;

use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use super::{Error, Folder, FoundMail, Inbox, InboxScope, Result, Ticket, Waiting};
pub use session::ImapSettings;
use session::Session;

/// Keeps a command within the 8,000 bytes that RFC 7162, section 4, asks servers to take.
const UIDS_A_COMMAND: usize = 500;

pub struct ImapInbox {
    settings: ImapSettings,
    scope: InboxScope,
    session: Option<Session>,
    /// There is no cursor: `UID n:*` returns the last mail even below n, and UIDVALIDITY changes.
    /// Whatever is in the inbox is offered, and the office knows what it has handled.
    passed_over: HashSet<(Folder, Ticket)>,
}

impl ImapInbox {
    pub fn new(settings: ImapSettings, scope: InboxScope) -> Self {
        ImapInbox { settings, scope, session: None, passed_over: HashSet::new() }
    }

    /// Any failure costs the session. So does a panic: `imap` has one for IDLE answered with OK.
    fn with_session<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let kept = self.session.take();
        let attempt = AssertUnwindSafe(|| {
            let mut session = kept.map_or_else(|| Session::open(&self.settings), Ok)?;
            work(&mut session).map(|value| (session, value))
        });
        let (session, value) = panic::catch_unwind(attempt)
            .unwrap_or_else(|_| Err(Error::Broken("the server broke the protocol".into())))?;
        self.session = Some(session);
        Ok(value)
    }

    /// Asks about many mails at once. One damaged mail fails the whole command, and Dovecot then
    /// hangs up. So after a failure each is asked for alone, and the damaged one gives `None`.
    fn for_each<T>(
        &mut self,
        tickets: &[Ticket],
        ask: &impl Fn(&mut Session, &[Ticket]) -> Result<Vec<Option<T>>>,
    ) -> Result<Vec<Option<T>>> {
        let mut answers = Vec::new();
        for some in tickets.chunks(UIDS_A_COMMAND) {
            // A server that cannot be reached is no mail's fault.
            self.with_session(|_| Ok(()))?;
            match self.with_session(|session| ask(session, some)) {
                Ok(found) => answers.extend(found),
                Err(Error::Refused(_) | Error::Broken(_)) if some.len() == 1 => answers.push(None),
                Err(Error::Refused(_) | Error::Broken(_)) => {
                    for one in some.chunks(1) {
                        answers.extend(self.for_each(one, ask)?);
                    }
                }
                Err(error) => return Err(error),
            }
        }
        Ok(answers)
    }

    fn survey_folder(&mut self, folder: Folder) -> Result<Vec<Waiting>> {
        let scope = self.scope;
        let present: HashSet<Ticket> =
            self.with_session(|session| session.search_since(folder, scope.since))?;
        self.passed_over.retain(|(place, ticket)| *place != folder || present.contains(ticket));
        let unseen = |ticket: &Ticket| !self.passed_over.contains(&(folder, ticket.clone()));
        let tickets: Vec<Ticket> = present.into_iter().filter(unseen).collect();
        let facts = self.for_each(&tickets, &|session, some| session.describe(folder, some))?;
        let mails = tickets.into_iter().zip(facts).map(|(ticket, facts)| {
            let (arrived, size) = facts.unzip();
            let size = size.flatten().map_or(scope.bytes, |size| scope.bytes.min(size as usize));
            Waiting { arrived, folder, ticket, size }
        });
        let (older, ours): (Vec<_>, Vec<_>) =
            mails.partition(|mail| mail.arrived.is_some_and(|at| at < scope.since));
        older.iter().for_each(|mail| self.pass_over(mail));
        Ok(ours)
    }
}

impl Inbox for ImapInbox {
    fn survey(&mut self) -> Result<Vec<Waiting>> {
        self.with_session(Session::find_folders)?;
        // The inbox comes last, so that it is still selected for IDLE.
        let mut mails = self.survey_folder(Folder::Junk)?;
        mails.extend(self.survey_folder(Folder::Inbox)?);
        mails.sort();
        Ok(mails)
    }

    fn fetch(&mut self, mails: &[Waiting]) -> Result<Vec<Option<Vec<u8>>>> {
        let bytes = self.scope.bytes;
        let mut bodies = Vec::new();
        for run in mails.chunk_by(|a, b| a.folder == b.folder) {
            let tickets: Vec<Ticket> = run.iter().map(|mail| mail.ticket.clone()).collect();
            let fetch = |session: &mut Session, some: &_| session.fetch(run[0].folder, some, bytes);
            bodies.extend(self.for_each(&tickets, &fetch)?);
        }
        Ok(bodies)
    }

    fn put_away(&mut self, mails: &[Waiting]) -> Result<()> {
        let mut runs = mails.chunk_by(|a, b| a.folder == b.folder);
        runs.try_for_each(|run| self.with_session(|session| session.put_away(run)))?;
        // A read-only folder may say OK and keep them, and we would be offered them without end.
        mails.iter().for_each(|mail| self.pass_over(mail));
        Ok(())
    }

    fn pass_over(&mut self, mail: &Waiting) {
        self.passed_over.insert((mail.folder, mail.ticket.clone()));
    }

    fn wait(&mut self, at_most: Duration) -> Result<()> {
        // IDLE can die in silence, and hears nothing of Junk, so it never outlasts a poll.
        let time = at_most.min(self.settings.poll);
        self.with_session(|session| session.wait(time))
    }

    fn junk_folder(&self) -> Option<String> {
        self.session.as_ref()?.name_of(Folder::Junk)
    }

    fn find(&mut self, word: &str) -> Result<Option<FoundMail>> {
        let bytes = self.scope.bytes;
        self.with_session(|session| {
            session.find_folders()?;
            session.handled_folder()?;
            for folder in [Folder::Inbox, Folder::Junk, Folder::Handled] {
                let Some(ticket) = session.search_subject(folder, word)?.into_iter().next() else {
                    continue;
                };
                // The daemon may move it meanwhile, to where we look last.
                if let Some(raw) = session.fetch(folder, &[ticket], bytes)?.pop().flatten() {
                    return Ok(Some(FoundMail { folder, raw }));
                }
            }
            Ok(None)
        })
    }
}
