//! `init` on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use jiff::tz::TimeZone;

use super::draft::ConfigDraft;
use super::look_up::look_up;
use super::presets;
use crate::model::Address;
use crate::notation::Language;
use crate::phrases::printable;
use crate::transport::autoconfig::Network;

pub fn interview(network: Network) -> io::Result<ConfigDraft> {
    println!(
        "A few questions. Enter takes what is in brackets, and Ctrl-C stops with nothing written."
    );
    let address = ask("The bot's mail address, which nobody else uses", "", str::parse::<Address>)?;
    let question = format!("Look up the mail servers of {} on the internet?", address.domain());
    let mut draft = match presets::of_address(&address) {
        Some(preset) => ConfigDraft::new(preset, Some(address)),
        None if agrees(&question)? => look_up(address, network),
        None => ConfigDraft::new(presets::UNKNOWN, Some(address)),
    };
    for (protocol, server) in [("IMAP", &mut draft.servers.imap), ("SMTP", &mut draft.servers.smtp)]
    {
        if server.host.is_empty() {
            server.host =
                ask(&format!("The {protocol} server, or nothing to fill it in later"), "", host)?;
        }
    }
    if draft.preset.takes_password {
        println!("Many providers want an app password here, and not the account's own.");
        draft.password = rpassword::prompt_password("The password (it is not shown): ")?;
    }
    draft.name = ask("The club's name", &draft.name, |name| Ok::<_, &str>(printable(name)))?;
    draft.language = ask("Its language: en, de, nl, fr, es or it", "en", str::parse::<Language>)?;
    draft.timezone = ask("Its time zone", TimeZone::system().iana_name().unwrap_or("UTC"), zone)?;
    let question = "A secretary's own mail address, to run events by mail, or nothing";
    draft.secretary = ask(question, "", |text| secretary(text, draft.address.as_ref()))?;
    Ok(draft)
}

pub fn agrees(question: &str) -> io::Result<bool> {
    ask(question, "yes", |answer| match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Answer yes or no."),
    })
}

/// Asks until the answer can be read.
fn ask<T, E: Display>(
    question: &str,
    usual: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> io::Result<T> {
    loop {
        let hint = if usual.is_empty() { String::new() } else { format!(" [{usual}]") };
        print!("{question}{hint}: ");
        io::stdout().flush()?;
        let mut line = String::new();
        if io::stdin().read_line(&mut line)? == 0 {
            return Err(io::Error::other("the input ended before the last question"));
        }
        match read(if line.trim().is_empty() { usual } else { line.trim() }) {
            Ok(answer) => return Ok(answer),
            Err(why) => println!("  {}", printable(&why.to_string())),
        }
    }
}

fn host(text: &str) -> Result<String, &'static str> {
    let is_name = text.chars().all(|c| c.is_ascii_alphanumeric() || "-.".contains(c));
    is_name.then(|| text.to_owned()).ok_or("Write a bare name, like mail.example.org.")
}

fn zone(name: &str) -> Result<String, &'static str> {
    let known = TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(str::to_owned));
    known.ok_or("Write a time zone like Europe/Amsterdam.")
}

fn secretary(text: &str, bot: Option<&Address>) -> Result<Option<Address>, String> {
    match text.parse::<Address>() {
        _ if text.is_empty() => Ok(None),
        Ok(address) if Some(&address) == bot => {
            Err("That is the bot's address. Give a person's.".into())
        }
        address => address.map(Some).map_err(|error| error.to_string()),
    }
}
