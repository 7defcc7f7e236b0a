//! `aside`: mail that could not be handled.

use std::io::{self, Write};

use jiff::Timestamp;

use super::failure::{Failure, printable};
use super::global::Global;
use crate::office::{FailedMailId, Handling, Office};
use crate::store::post::failed_mail::{self, FailedMail};

#[derive(clap::Subcommand)]
pub enum AsideCommand {
    /// List it, with the cause
    List,
    /// Print one mail
    Show {
        /// Its number in the list
        number: u32,
    },
    /// Handle it again, as of when it arrived
    Retry {
        /// Their numbers in the list [default: all]
        numbers: Vec<u32>,
    },
    /// Take it off the list; the original stays in the mailbox
    Dismiss {
        /// Their numbers in the list
        #[arg(required = true)]
        numbers: Vec<u32>,
    },
}

impl AsideCommand {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let mut office = global.open_office()?;
        let mut out = io::stdout().lock();
        match self {
            AsideCommand::List => {
                for mail in chosen(&office, &[])? {
                    writeln!(out, "{:>4}  {}  {}", mail.id.0, mail.arrived, mail.cause)?;
                }
            }
            AsideCommand::Show { number } => {
                let raw = failed_mail::raw(office.database(), FailedMailId(number))?;
                let raw = raw.ok_or_else(|| unknown(number))?;
                writeln!(out, "{}", printable(&String::from_utf8_lossy(&raw)))?;
            }
            AsideCommand::Retry { numbers } => retry(&chosen(&office, &numbers)?, &mut office)?,
            AsideCommand::Dismiss { numbers } => {
                for mail in chosen(&office, &numbers)? {
                    failed_mail::remove(office.database(), mail.id)?;
                    writeln!(out, "{:>4}  dismissed", mail.id.0)?;
                }
            }
        }
        Ok(())
    }
}

fn retry(mails: &[FailedMail], office: &mut Office) -> Result<(), Failure> {
    let mut failed = 0;
    for mail in mails {
        let outcome = match office.retry(mail, Timestamp::now())? {
            Handling::Failed { cause, .. } => {
                failed += 1;
                format!("stays aside: {cause}")
            }
            Handling::Answered { mails, .. } => format!("handled; answers queued: {mails}"),
            Handling::Repeat | Handling::Machine(_) => "needs no answer".into(),
        };
        writeln!(io::stdout(), "{:>4}  {outcome}", mail.id.0)?;
    }
    match failed {
        0 => Ok(()),
        _ => Err(Failure::Failed(format!("{failed} of {} failed again", mails.len()))),
    }
}

/// In order of arrival. No numbers choose all.
fn chosen(office: &Office, numbers: &[u32]) -> Result<Vec<FailedMail>, Failure> {
    let mut mails = failed_mail::all(office.database())?;
    mails.retain(|mail| numbers.is_empty() || numbers.contains(&mail.id.0));
    match numbers.iter().find(|number| mails.iter().all(|mail| mail.id.0 != **number)) {
        Some(number) => Err(unknown(*number)),
        None => Ok(mails),
    }
}

fn unknown(number: u32) -> Failure {
    Failure::Failed(format!("no mail is set aside as number {number}"))
}
