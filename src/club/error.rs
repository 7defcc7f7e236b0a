//! Why a command went no further.

use crate::notice::Rejection;
use crate::store;

#[derive(Debug)]
pub enum CommandError {
    /// The sender is told, and the rest of the letter goes on.
    Rejected(Rejection),
    /// The whole transaction is given up.
    Store(store::Error),
}

pub type CommandResult<T> = Result<T, CommandError>;

impl<T: Into<Rejection>> From<T> for CommandError {
    fn from(rejection: T) -> CommandError {
        CommandError::Rejected(rejection.into())
    }
}

impl From<store::Error> for CommandError {
    fn from(error: store::Error) -> CommandError {
        match error {
            store::Error::DamagedGame { game, .. } => Rejection::GameIsDamaged { game }.into(),
            error => CommandError::Store(error),
        }
    }
}

impl CommandError {
    pub fn into_rejection(self) -> store::Result<Rejection> {
        match self {
            CommandError::Rejected(rejection) => Ok(rejection),
            CommandError::Store(error) => Err(error),
        }
    }
}

pub fn reject_if(condition: bool, rejection: impl Into<Rejection>) -> CommandResult<()> {
    if condition { Err(CommandError::Rejected(rejection.into())) } else { Ok(()) }
}

/// For work that is simply left out where it is rejected.
pub fn unless_rejected<T>(result: CommandResult<T>) -> store::Result<Option<T>> {
    result.map(Some).or_else(|error| error.into_rejection().map(|_| None))
}
