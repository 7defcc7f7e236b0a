//! IMAP, SMTP and Maildir: bytes in, bytes out. Also finding an account's servers, and signing in to it.

mod authorities;
pub mod autoconfig;
mod error;
mod https;
mod imap;
mod inbox;
mod maildir;
mod oauth;
mod refusal;
mod sender;
mod server;
mod settings;
mod smtp;
mod tls;

pub use self::imap::ImapSettings;
#[cfg(feature = "internals")]
pub use authorities::cryptography;
pub use error::{Error, Result};
pub use https::is_private;
pub use inbox::{Folder, FoundMail, Inbox, InboxScope, Ticket, Waiting};
pub use oauth::{BrowserSignIn, DeviceSignIn, OAuth, renew_tokens};
pub use sender::{Delivery, MailSender};
pub use server::{Auth, Login, Secret, Security, Server};
pub use settings::{Destination, InboxSettings};
