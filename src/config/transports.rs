//! The tables `[inbox]` and `[outbox]`.

use std::net::IpAddr;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::table::{ConfigTable, Result};
use crate::daemon::{Pace, Sending};
use crate::transport::{
    Auth, Destination, ImapSettings, InboxSettings, Login, OAuth, Secret, Security, Server,
};

const MAILDIR_KEYS: &[&str] = &["kind", "path"];
const SERVER_KEYS: &[&str] = &[
    "kind",
    "host",
    "port",
    "tls",
    "username",
    "password",
    "password_command",
    "auth",
    "ca_file",
    "timeout_seconds",
];
const SENDING_KEYS: &[&str] = &["connections", "per_minute", "per_day"];

/// Routers and servers drop an IDLE that is silent for much longer.
const LONGEST_POLL: u32 = 600;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum InboxKind {
    Imap,
    Maildir,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OutboxKind {
    Smtp,
    Maildir,
}

pub fn inbox(
    table: &ConfigTable<'_>,
    folder: &Path,
    oauth: Option<&OAuth>,
) -> Result<InboxSettings> {
    let poll = seconds(table, "poll_seconds", LONGEST_POLL)?;
    match table.choice("kind")?.ok_or_else(|| table.missing("kind"))? {
        InboxKind::Maildir => {
            table.allow_only(&[MAILDIR_KEYS, &["poll_seconds"]].concat())?;
            let path = table.required_path("path", folder)?;
            Ok(InboxSettings::Maildir { path, poll: poll.unwrap_or(Duration::from_millis(200)) })
        }
        InboxKind::Imap => {
            let own_keys = ["poll_seconds", "handled_folder", "junk_folder"];
            table.allow_only(&[SERVER_KEYS, &own_keys].concat())?;
            table.required_text("username")?;
            Ok(InboxSettings::Imap(Box::new(ImapSettings {
                server: server(table, folder, oauth, [993, 143])?,
                poll: poll.unwrap_or(Duration::from_secs(60)),
                handled_folder: other_folder(table, "handled_folder")?.unwrap_or("Handled".into()),
                junk_folder: other_folder(table, "junk_folder")?,
            })))
        }
    }
}

pub fn sending(table: &ConfigTable<'_>, folder: &Path, oauth: Option<&OAuth>) -> Result<Sending> {
    let destination = match table.choice("kind")?.ok_or_else(|| table.missing("kind"))? {
        OutboxKind::Maildir => {
            table.allow_only(&[MAILDIR_KEYS, SENDING_KEYS].concat())?;
            Destination::Maildir(table.required_path("path", folder)?)
        }
        OutboxKind::Smtp => {
            table.allow_only(&[SERVER_KEYS, SENDING_KEYS].concat())?;

            Destination::Smtp(Box::new(server(table, folder, oauth, [465, 587])?))
        }
    };
    Ok(Sending {
        destination,
        connections: table.number("connections", 32)?.unwrap_or(4) as usize,
        pace: Pace {
            per_minute: table.number("per_minute", 1_000_000)?,
            per_day: table.number("per_day", 1_000_000_000)?,
        },
    })
}

fn server(
    table: &ConfigTable<'_>,
    folder: &Path,
    oauth: Option<&OAuth>,
    [implicit_port, starttls_port]: [u16; 2],
) -> Result<Server> {
    let host = table.required_text("host")?;
    let ip = host.parse::<IpAddr>();
    if ip.is_err() && host.contains([':', '/', ' ', '@']) {
        return Err(table.mistake("host", "must be a bare name, like mail.example.org"));
    }
    let security = table.choice("tls")?.unwrap_or(Security::Implicit);
    let is_loopback = ip.map_or(host.eq_ignore_ascii_case("localhost"), |ip| ip.is_loopback());
    if security == Security::None && !is_loopback {
        let cause = "\"none\" would send the password in the clear, so it is only for localhost";
        return Err(table.mistake("tls", cause));
    }
    let usual = if security == Security::Implicit { implicit_port } else { starttls_port };
    let port = table.number("port", u16::MAX.into())?.and_then(|port| port.try_into().ok());
    Ok(Server {
        host,
        port: port.unwrap_or(usual),
        security,
        ca_file: table.path("ca_file", folder)?,
        login: login(table, folder, oauth)?,
        timeout: seconds(table, "timeout_seconds", 600)?.unwrap_or(Duration::from_secs(30)),
    })
}

fn login(table: &ConfigTable<'_>, folder: &Path, oauth: Option<&OAuth>) -> Result<Option<Login>> {
    if !["username", "password", "password_command", "auth"].iter().any(|key| table.has(key)) {
        return Ok(None);
    }
    let auth = table.choice("auth")?;
    let secret = match (table.text("password")?, table.text("password_command")?) {
        (Some(password), None) => Secret::Given(password),
        (None, Some(line)) => Secret::Command { line, folder: folder.to_owned() },
        (Some(_), Some(_)) => {
            return Err(table.mistake("password_command", "give this or `password`, not both"));
        }
        (None, None) => match oauth.filter(|_| auth != Some(Auth::Password)) {
            Some(oauth) => Secret::SignIn(Box::new(oauth.clone())),
            None => {
                return Err(
                    table.mistake("password", "give this or `password_command`, or set up [oauth]")
                );
            }
        },
    };
    let usual = if matches!(secret, Secret::SignIn(_)) { Auth::Xoauth2 } else { Auth::Password };
    let auth = auth.unwrap_or(usual);
    Ok(Some(Login { username: table.required_text("username")?, secret, auth }))
}

fn other_folder(table: &ConfigTable<'_>, key: &str) -> Result<Option<String>> {
    match table.text(key)? {
        Some(name) if name.eq_ignore_ascii_case("INBOX") => {
            Err(table.mistake(key, "must be a folder other than INBOX"))
        }
        name => Ok(name),
    }
}

fn seconds(table: &ConfigTable<'_>, key: &str, most: u32) -> Result<Option<Duration>> {
    Ok(table.number(key, most)?.map(|seconds| Duration::from_secs(seconds.into())))
}
