//! One SMTP connection, kept open between mails.

use std::error::Error as _;
use std::io;
use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::Error as SmtpError;
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::commands::{Data, Mail, Rcpt, Rset};
use lettre::transport::smtp::extension::{ClientId, MailBodyParameter, MailParameter};

use super::refusal::{self, SmtpStep};
use super::{Auth, Delivery, Error, Login, MailSender, Result, Security, Server, tls};

/// RFC 5321, section 4.5.3.2.6. The server may have the mail by then, and would get it twice.
const WAIT_AFTER_FINAL_DOT: Duration = Duration::from_mins(10);

pub struct SmtpSender {
    server: Server,
    sender: String,
    connection: Option<SmtpConnection>,
}

impl SmtpSender {
    pub fn new(server: Server, sender: &str) -> Self {
        SmtpSender { server, sender: sender.to_owned(), connection: None }
    }

    fn connect(&self) -> Result<SmtpConnection> {
        let Some(login) = &self.server.login else { return self.greeted() };
        login.secret.log_in(self.server.timeout, |secret| {
            let mut connection = self.greeted()?;
            self.log_in(&mut connection, login, secret).map(|()| connection)
        })
    }

    fn greeted(&self) -> Result<SmtpConnection> {
        let Server { host, port, security, timeout, .. } = &self.server;
        let tls = (*security != Security::None).then(|| tls::for_smtp(&self.server)).transpose()?;
        let at_once = tls.as_ref().filter(|_| *security == Security::Implicit);
        // Google's relay refuses `[127.0.0.1]`, and asks for a domain of the account.
        let hello = ClientId::Domain(self.sender.rsplit('@').next().unwrap_or_default().into());
        let mut connection =
            SmtpConnection::connect((host.as_str(), *port), Some(*timeout), &hello, at_once, None)
                .map_err(|error| explain_greeting(&error))?;
        if let (Security::Starttls, Some(tls)) = (security, &tls) {
            if !connection.can_starttls() {
                return Err(Error::Tls("the server does not offer STARTTLS".into()));
            }
            connection.starttls(tls, &hello).map_err(|error| explain(&error))?;
        }
        Ok(connection)
    }

    fn log_in(&self, connection: &mut SmtpConnection, login: &Login, secret: &str) -> Result<()> {
        // XOAUTH2 is not among `lettre`'s default mechanisms.
        let mechanisms: &[Mechanism] = match login.auth {
            Auth::Password => &[Mechanism::Plain, Mechanism::Login],
            Auth::Xoauth2 => &[Mechanism::Xoauth2],
        };
        if connection.server_info().get_auth_mechanism(mechanisms).is_none() {
            return Err(match self.server.security {
                Security::None if connection.can_starttls() => {
                    Error::Tls("the server takes a login only after STARTTLS".into())
                }
                _ => Error::Login(format!("the server does not offer {}", mechanisms[0])),
            });
        }
        match connection.auth(mechanisms, &Credentials::new(login.username.clone(), secret.into()))
        {
            Ok(_) => Ok(()),
            // A server turns down a token with a challenge, which `lettre` calls its own error.
            Err(error) if error.is_client() => Err(Error::Login("the token was not taken".into())),
            Err(error) if error.is_permanent() => Err(Error::Login(reply(&error))),
            Err(error) => Err(explain(&error)),
        }
    }

    /// A connection on which MAIL FROM has been accepted.
    fn begin(&mut self, mail: &[u8]) -> Result<SmtpConnection> {
        let sender: Address =
            self.sender.parse().map_err(|error| Error::Refused(format!("`address`: {error}")))?;
        let eight_bit = MailParameter::Body(MailBodyParameter::EightBitMime);
        let command =
            Mail::new(Some(sender), Vec::from_iter((!mail.is_ascii()).then_some(eight_bit)));
        // Servers drop idle connections, and cap the mails on one: neither is worth a report.
        if let Some(mut kept) = self.connection.take()
            && kept.command(&command).is_ok()
        {
            return Ok(kept);
        }
        let mut fresh = self.connect()?;
        fresh.command(&command).map_err(|error| explain(&error))?;
        Ok(fresh)
    }

    fn transfer(
        &self,
        connection: &mut SmtpConnection,
        recipient: Address,
        mail: &[u8],
    ) -> std::result::Result<(), (SmtpStep, SmtpError)> {
        connection
            .command(Rcpt::new(recipient, Vec::new()))
            .map_err(|it| (SmtpStep::Recipient, it))?;
        connection.command(Data).map_err(|error| (SmtpStep::Data, error))?;
        // Setting a time-out fails only on a dead socket, which the next command reports.
        connection.set_timeout(Some(WAIT_AFTER_FINAL_DOT)).ok();
        let outcome = match std::str::from_utf8(mail) {
            // `lettre` writes the closing dot apart and sets no TCP_NODELAY, so the dot would wait
            // 40 ms for an acknowledgement. As a "command", mail and dot leave in one write.
            Ok(text) => connection.command(dot_stuffed(text)),
            Err(_) => connection.message(mail),
        };
        connection.set_timeout(Some(self.server.timeout)).ok();
        outcome.map(drop).map_err(|error| (SmtpStep::Data, error))
    }
}

impl MailSender for SmtpSender {
    fn send(&mut self, to: &str, mail: &[u8]) -> Result<Delivery> {
        let recipient = match to.parse() {
            Ok(recipient) => recipient,
            Err(error) => return Ok(Delivery::NoSuchAddress(format!("{error}"))),
        };
        let mut connection = self.begin(mail)?;
        let Err((step, error)) = self.transfer(&mut connection, recipient, mail) else {
            self.connection = Some(connection);
            return Ok(Delivery::Taken);
        };
        if error.status().is_some() && connection.command(Rset).is_ok() {
            self.connection = Some(connection);
        }
        match error.status() {
            Some(_) => refusal::judge(reply(&error), step),
            None => Ok(Delivery::Failed(explain(&error).to_string())),
        }
    }

    fn open(&mut self) -> Result<()> {
        self.connection = Some(self.connect()?);
        Ok(())
    }

    fn close(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            connection.abort();
        }
    }
}

/// RFC 5321, section 4.5.2. Every line ends in CRLF, so that no server finds an end that we did not mean.
fn dot_stuffed(mail: &str) -> String {
    let mut data = String::with_capacity(mail.len() + 64);
    for line in mail.lines().flat_map(|line| line.split('\r')) {
        data.extend([if line.starts_with('.') { "." } else { "" }, line, "\r\n"]);
    }
    data + ".\r\n"
}

/// The server's refusal as it wrote it.
fn reply(error: &SmtpError) -> String {
    match (error.status(), error.source()) {
        (Some(code), Some(words)) => format!("{code} {words}"),
        _ => error.to_string(),
    }
}

fn socket_error(error: &SmtpError) -> Option<&io::Error> {
    error.source()?.downcast_ref()
}

fn explain(error: &SmtpError) -> Error {
    match socket_error(error) {
        Some(cause) => Error::from_socket(cause),
        None if error.status().is_some() => Error::Refused(reply(error)),
        None => Error::Broken(error.to_string()),
    }
}

fn explain_greeting(error: &SmtpError) -> Error {
    match explain(error) {
        Error::Broken(_) if error.is_response() => {
            Error::WrongProtocol("it sent no SMTP greeting".into())
        }
        Error::Broken(cause) => Error::Connect(cause),
        other => other,
    }
}
