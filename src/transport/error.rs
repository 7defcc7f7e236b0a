//! Why mail cannot be read or sent, and how to mend it.

use std::io;
use std::path::{Path, PathBuf};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot connect: {0}")]
    Connect(String),
    #[error("the server does not answer")]
    Silent,
    #[error("the connection broke: {0}")]
    Broken(String),
    #[error("the server's certificate is not trusted: {0}")]
    Certificate(String),
    #[error("TLS could not be started: {0}")]
    Tls(String),
    #[error("this port speaks another protocol: {0}")]
    WrongProtocol(String),
    #[error("cannot use the ca_file {}: {cause}", path.display())]
    CaFile { path: PathBuf, cause: String },
    #[error("the login was refused: {0}")]
    Login(String),
    #[error("the password_command {0}")]
    PasswordCommand(String),
    #[error("the sign-in was refused: {0}")]
    SignIn(String),
    #[error("the account is not signed in, so run `doublepost login`: {0}")]
    SignedOut(String),
    #[error("the sign-in would last only an hour, as the provider gave no refresh token")]
    NoRefreshToken,
    #[error("the provider's sign-in server cannot be used now: {0}")]
    Authority(String),
    #[error("the server refused: {0}")]
    Refused(String),
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: io::Error },
}

impl Error {
    /// What the operator can do about it.
    pub fn advice(&self) -> &'static str {
        match self {
            Error::Connect(_) => "Check `host` and `port`, and that no firewall is in the way.",
            Error::Silent | Error::Broken(_) | Error::Tls(_) | Error::WrongProtocol(_) => {
                "Check that `port` and `tls` belong together: \"implicit\" goes with 993 (IMAP) \
                 and 465 (SMTP), \"starttls\" with 143 (IMAP) and 587 (SMTP)."
            }
            Error::Certificate(_) => {
                "Set `host` to the name in the certificate, and check this machine's date. \
                 If the server has a certificate authority of its own, name its PEM file in `ca_file`."
            }
            Error::CaFile { .. } => "Set `ca_file` to a PEM file of certificates, or leave it out.",
            Error::Login(_) => {
                "Check `username` and `password`. Most providers want the whole address and an \
                 app password; Microsoft wants [oauth] and `doublepost login`, as the bot's account."
            }
            Error::PasswordCommand(_) => {
                "Run the `password_command` by hand, as this user, in the configuration's folder. \
                 It must print the password or token on its first line, and ask nothing."
            }
            Error::SignIn(_) => {
                "Try again. If you did not refuse or miss the sign-in, check the keys under [oauth]."
            }
            Error::SignedOut(_) => {
                "Sign in with `doublepost login`. Mail waits until then, and nobody loses on time."
            }
            Error::NoRefreshToken => {
                "Microsoft wants offline_access among the `scopes`, and Google access_type=offline in the `authorize_url`."
            }
            Error::Authority(_) => {
                "Check the addresses under [oauth], and that no firewall is in the way."
            }
            Error::Refused(_) => {
                "Check that the account may send as `address`, is within its quotas, and has the \
                 folders that the configuration names."
            }
            Error::File { .. } => "Check `path`, its permissions, and the free space on its disk.",
        }
    }

    pub(super) fn from_socket(error: &io::Error) -> Error {
        let tls = error.get_ref().and_then(|inner| inner.downcast_ref::<rustls::Error>());
        match (tls, error.kind()) {
            (Some(rustls::Error::InvalidCertificate(cause)), _) => {
                Error::Certificate(match cause {
                    rustls::CertificateError::UnknownIssuer => "its issuer is unknown".into(),
                    other => other.to_string(),
                })
            }
            (Some(rustls::Error::InvalidMessage(_)), _) => {
                Error::Tls("this port answers in plain text".into())
            }
            (Some(other), _) => Error::Tls(other.to_string()),
            (None, io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock) => Error::Silent,
            (None, io::ErrorKind::UnexpectedEof) => Error::closed(),
            (None, _) => Error::Broken(error.to_string()),
        }
    }

    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
        move |cause| Error::File { path: path.to_owned(), cause }
    }

    pub(super) fn closed() -> Error {
        Error::Broken("the server closed it".into())
    }
}
