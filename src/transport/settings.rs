//! Which inbox and which way of sending the operator chose.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use super::imap::{ImapInbox, ImapSettings};
use super::maildir::{MaildirInbox, MaildirSender};
use super::smtp::SmtpSender;
use super::{Inbox, InboxScope, MailSender, Server};

#[derive(Clone, Debug)]
pub enum InboxSettings {
    Imap(Box<ImapSettings>),
    Maildir { path: PathBuf, poll: Duration },
}

impl InboxSettings {
    pub fn open(&self, scope: InboxScope) -> Box<dyn Inbox> {
        match self {
            InboxSettings::Imap(settings) => Box::new(ImapInbox::new((**settings).clone(), scope)),
            InboxSettings::Maildir { path, poll } => {
                Box::new(MaildirInbox::new(path.clone(), *poll, scope.bytes))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub enum Destination {
    Smtp(Box<Server>),
    Maildir(PathBuf),
}

impl Destination {
    pub fn sender(&self, from: &str) -> Box<dyn MailSender> {
        match self {
            Destination::Smtp(server) => Box::new(SmtpSender::new((**server).clone(), from)),
            Destination::Maildir(path) => Box::new(MaildirSender::new(path.clone())),
        }
    }
}

impl fmt::Display for InboxSettings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            InboxSettings::Imap(settings) => write!(f, "IMAP at {}", settings.server),
            InboxSettings::Maildir { path, .. } => write!(f, "the Maildir {}", path.display()),
        }
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Destination::Smtp(server) => write!(f, "SMTP at {server}"),
            Destination::Maildir(path) => write!(f, "the Maildir {}", path.display()),
        }
    }
}
