//! What any inbox can do.

use std::fmt;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;

use super::Result;

/// Where mail comes from. After an error, the next call connects anew.
pub trait Inbox: Send {
    /// All mail that is neither put away nor passed over, in order of arrival.
    fn survey(&mut self) -> Result<Vec<Waiting>>;

    /// The first [`InboxScope::bytes`] of each mail, or `None` for one that could not be had.
    fn fetch(&mut self, mails: &[Waiting]) -> Result<Vec<Option<Vec<u8>>>>;

    /// Moves handled mail out of the inbox.
    fn put_away(&mut self, mails: &[Waiting]) -> Result<()>;

    /// Leaves a mail where it is, and out of this process's later surveys.
    fn pass_over(&mut self, mail: &Waiting);

    /// Returns when there may be new mail, and after `at_most` in any case.
    fn wait(&mut self, at_most: Duration) -> Result<()>;

    /// The folder that the last survey took for Junk.
    fn junk_folder(&self) -> Option<String> {
        None
    }

    /// Looks for a recent mail with this word in its subject, handled or not. It fails if mail could not be put away.
    fn find(&mut self, word: &str) -> Result<Option<FoundMail>>;
}

pub struct FoundMail {
    pub folder: Folder,
    pub raw: Vec<u8>,
}

/// What an inbox may touch.
#[derive(Clone, Copy, Debug)]
pub struct InboxScope {
    /// Older IMAP mail belongs to whoever had the account before us.
    pub since: Timestamp,
    /// How much of one mail is fetched.
    pub bytes: usize,
}

/// A mail that has arrived and is not fetched yet.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Waiting {
    /// `None` if the server would not say. It may then be the oldest, and sorts first.
    pub arrived: Option<Timestamp>,
    pub folder: Folder,
    pub ticket: Ticket,
    /// How many bytes a fetch will bring.
    pub size: usize,
}

impl Waiting {
    /// The same in every process, for as long as the mail stays where it is.
    pub fn name(&self) -> String {
        let (folder, arrived) = (self.folder, self.arrived.unwrap_or(Timestamp::MAX));
        match &self.ticket {
            Ticket::Uid { validity, uid } => format!("{folder:?} {validity} {uid} {arrived}"),
            Ticket::File(path) => format!("{} {arrived}", path.display()),
        }
    }
}

impl fmt::Display for Waiting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a mail in {:?}", self.folder)?;
        self.arrived.map_or(Ok(()), |arrived| write!(f, " that arrived at {arrived:.0}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Folder {
    Inbox,
    Junk,
    Handled,
}

/// Names a mail within its folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ticket {
    Uid { validity: u32, uid: u32 },
    File(PathBuf),
}
