//! The IMAP commands that we use.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use imap::types::{Capabilities, Fetch, Name, UnsolicitedResponse};
use imap_proto::{MailboxDatum, NameAttribute, Response, ResponseCode};
use jiff::{SignedDuration, Timestamp};

use super::connect;
use super::folder_names::{self, decoded, encoded};
use super::stream::{Stream, status_text};
use crate::transport::{Error, Folder, Result, Server, Ticket, Waiting};

#[derive(Clone, Debug)]
pub struct ImapSettings {
    pub server: Server,
    /// The longest time between two looks at the inbox, with IDLE or without.
    pub poll: Duration,
    pub handled_folder: String,
    /// Found by itself unless it is named.
    pub junk_folder: Option<String>,
}

pub struct Session {
    imap: imap::Session<Stream>,
    offered: Capabilities,
    settings: ImapSettings,
    /// The server's names for those of our folders that exist.
    names: HashMap<Folder, String>,
    selected: Option<(Folder, u32)>,
    /// How many mails the folder had when it was selected.
    mails: Option<u32>,
}

/// When a mail arrived, and its size.
type Facts = (Timestamp, Option<u32>);

impl Session {
    pub fn open(settings: &ImapSettings) -> Result<Self> {
        let mut imap = connect::log_in(&settings.server)?;
        let offered = imap.capabilities()?;
        let mut session = Session {
            imap,
            offered,
            settings: settings.clone(),
            names: HashMap::new(),
            selected: None,
            mails: None,
        };
        session.find_folders()?;
        Ok(session)
    }

    /// Some servers make Junk only when the first spam comes, so this is asked at each survey.
    pub fn find_folders(&mut self) -> Result<()> {
        let listed = self.imap.list(None, Some("*"))?;
        let named = |wanted: &str| listed.iter().find(|name| is_named(name, wanted));
        let junk = match &self.settings.junk_folder {
            Some(wanted) => Some(named(wanted).ok_or_else(|| {
                Error::Refused(format!("it has no junk_folder named {wanted:?}"))
            })?),
            None => listed
                .iter()
                .find(|name| name.attributes().contains(&NameAttribute::Junk))
                .or_else(|| folder_names::JUNK.iter().find_map(|name| named(name))),
        };
        let handled = named(&self.settings.handled_folder);
        // Or each mail would be moved to where it is found again.
        let junk = junk.filter(|junk| Some(junk.name()) != handled.map(Name::name));
        let found = [(Folder::Junk, junk), (Folder::Handled, handled)];
        self.names = found
            .into_iter()
            .filter_map(|(folder, name)| Some((folder, name?.name().to_owned())))
            .chain([(Folder::Inbox, "INBOX".to_owned())])
            .collect();
        Ok(())
    }

    pub fn name_of(&self, folder: Folder) -> Option<String> {
        self.names.get(&folder).map(|name| decoded(name))
    }

    pub fn search_since(&mut self, folder: Folder, since: Timestamp) -> Result<HashSet<Ticket>> {
        // SINCE takes a day in the server's time zone, so ask for one more.
        let day = since.checked_sub(SignedDuration::from_hours(24)).unwrap_or(since);
        self.search(folder, &format!("UNDELETED SINCE {}", day.strftime("%d-%b-%Y")))
    }

    pub fn search_subject(&mut self, folder: Folder, word: &str) -> Result<HashSet<Ticket>> {
        self.search(folder, &format!("SUBJECT {}", quoted(word)))
    }

    fn search(&mut self, folder: Folder, query: &str) -> Result<HashSet<Ticket>> {
        if !self.names.contains_key(&folder) {
            return Ok(HashSet::new());
        }
        // Selecting anew shows the newest mail and UIDVALIDITY on any server.
        self.selected = None;
        let validity = self.select(folder)?;
        let uids = self.imap.uid_search(query)?;
        Ok(uids.into_iter().map(|uid| Ticket::Uid { validity, uid }).collect())
    }

    /// Returns the folder's UIDVALIDITY.
    fn select(&mut self, folder: Folder) -> Result<u32> {
        if let Some((_, validity)) = self.selected.filter(|(selected, _)| *selected == folder) {
            return Ok(validity);
        }
        let name = self.names.get(&folder).ok_or(Error::Broken("a folder is gone".into()))?;
        // `imap`'s own `select` panics on an untagged NO, which is how servers warn of a full quota.
        let answer = self.imap.run_command_and_read_response(format!("SELECT {}", quoted(name)))?;
        let mut validity = 0;
        for response in responses(&answer) {
            match response {
                Response::Data { code: Some(ResponseCode::UidValidity(it)), .. } => validity = it,
                Response::MailboxData(MailboxDatum::Exists(mails)) => self.mails = Some(mails),
                _ => {}
            }
        }
        self.imap.take_all_unsolicited().for_each(drop);
        self.selected = Some((folder, validity));
        Ok(validity)
    }

    /// Selects the folder, and makes sure that the tickets still mean what they did.
    fn uids<'a>(
        &mut self,
        folder: Folder,
        tickets: impl Iterator<Item = &'a Ticket>,
    ) -> Result<Vec<u32>> {
        let current = self.select(folder)?;
        tickets
            .map(|ticket| match ticket {
                Ticket::Uid { validity, uid } if *validity == current => Ok(*uid),
                _ => Err(Error::Broken("the server renumbered its mail".into())),
            })
            .collect()
    }

    pub fn describe(&mut self, folder: Folder, tickets: &[Ticket]) -> Result<Vec<Option<Facts>>> {
        self.fetch_item(folder, tickets, "(INTERNALDATE RFC822.SIZE)", |mail| {
            Some((Timestamp::from_second(mail.internal_date()?.timestamp()).ok()?, mail.size))
        })
    }

    pub fn fetch(
        &mut self,
        folder: Folder,
        tickets: &[Ticket],
        bytes: usize,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        let item = format!("BODY.PEEK[]<0.{bytes}>");
        self.fetch_item(folder, tickets, &item, |mail| mail.body().map(<[u8]>::to_vec))
    }

    /// One value for each ticket.
    fn fetch_item<T>(
        &mut self,
        folder: Folder,
        tickets: &[Ticket],
        item: &str,
        read: impl Fn(&Fetch<'_>) -> Option<T>,
    ) -> Result<Vec<Option<T>>> {
        let uids = self.uids(folder, tickets.iter())?;
        let answer = self.imap.uid_fetch(set_of(&uids), item)?;
        let mut values: HashMap<u32, T> =
            answer.iter().filter_map(|mail| Some((mail.uid?, read(mail)?))).collect();
        Ok(uids.iter().map(|uid| values.remove(uid)).collect())
    }

    /// The mails share a folder.
    pub fn put_away(&mut self, mails: &[Waiting]) -> Result<()> {
        let handled = self.handled_folder()?;
        let folder = mails.first().map_or(Folder::Inbox, |mail| mail.folder);
        let set = set_of(&self.uids(folder, mails.iter().map(|mail| &mail.ticket))?);
        if self.offered.has_str("MOVE") {
            return Ok(self.imap.uid_mv(set, handled)?);
        }
        self.imap.uid_copy(&set, quoted(&handled))?;
        self.imap.uid_store(&set, r"+FLAGS.SILENT (\Deleted)")?;
        // A plain EXPUNGE would also destroy what somebody else has marked, so the mark has to do.
        if self.offered.has_str("UIDPLUS") {
            self.imap.uid_expunge(&set)?;
        }
        Ok(())
    }

    /// Makes the folder if it is missing.
    pub fn handled_folder(&mut self) -> Result<String> {
        if let Some(name) = self.names.get(&Folder::Handled) {
            return Ok(name.clone());
        }
        let mut name = encoded(&decoded(&self.settings.handled_folder));
        if let Err(refusal) = self.imap.create(&name) {
            // Courier, and Dovecot set up like it, allow folders only below the inbox.
            let cause = format!("handled_folder {name:?} cannot be made: {refusal}");
            name = format!("INBOX.{name}");
            self.imap.create(&name).map_err(|_| Error::Refused(status_text(&cause)))?;
        }
        // Mail programs often show only subscribed folders. It is a courtesy, so it may fail.
        self.imap.subscribe(&name).ok();
        self.names.insert(Folder::Handled, name.clone());
        Ok(name)
    }

    pub fn wait(&mut self, time: Duration) -> Result<()> {
        let is_new_mail = |news: &_| matches!(news, UnsolicitedResponse::Exists(_));
        // IDLE does not repeat what came with an earlier answer. `uid_mv` even swallows such news,
        // so the caller surveys until it finds nothing before it waits.
        let surveyed = matches!(self.selected, Some((Folder::Inbox, _)));
        if !surveyed || self.imap.take_all_unsolicited().any(|news| is_new_mail(&news)) {
            return Ok(());
        }
        if self.offered.has_str("IDLE") {
            // Some servers say one of these at every IDLE, and we would never rest.
            let is_no_news = |news| match news {
                UnsolicitedResponse::Exists(mails) => Some(mails) == self.mails,
                other => {
                    matches!(other, UnsolicitedResponse::Ok { .. } | UnsolicitedResponse::Recent(_))
                }
            };
            self.imap.idle().timeout(time).keepalive(false).wait_while(is_no_news)?;
        } else {
            std::thread::sleep(time);
        }
        Ok(())
    }
}

fn is_named(folder: &Name<'_>, wanted: &str) -> bool {
    let name = folder.name();
    let below_inbox = || name.strip_prefix("INBOX")?.strip_prefix(folder.delimiter()?);
    let plain = |name: &str| decoded(name).to_lowercase();
    !folder.attributes().contains(&NameAttribute::NoSelect)
        && [Some(name), below_inbox()].iter().flatten().any(|name| plain(name) == plain(wanted))
}

fn responses(mut answer: &[u8]) -> impl Iterator<Item = Response<'_>> {
    std::iter::from_fn(move || {
        let (rest, response) = imap_proto::parser::parse_response(answer).ok()?;
        answer = rest;
        Some(response)
    })
}

fn set_of(uids: &[u32]) -> String {
    uids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\"").replace(['\r', '\n'], ""))
}
