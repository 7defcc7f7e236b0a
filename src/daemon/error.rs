//! Why the daemon cannot go on for now.

use crate::{office, store, transport};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("inbox: {0}")]
    Inbox(transport::Error),
    #[error("inbox: the server cannot read {0}, so for a day no clock runs out")]
    Unfetchable(transport::Waiting),
    #[error("outbox: {0}")]
    Outbox(transport::Error),
    #[error("{}", office::everyone_refused(.0))]
    EveryoneRefused(String),
    #[error(transparent)]
    Office(#[from] office::Error),
    #[error("a thread ended unexpectedly")]
    Crashed,
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Error::Office(error.into())
    }
}
