//! The configuration file. Each room owns its settings; this one only reads them.

mod oauth;
mod table;
mod transports;
mod web;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::daemon::Sending;
use crate::model::{Address, ReplyKey, decode_text};
use crate::phrases::{LanguageCode, Languages};
use crate::transport::{Destination, InboxSettings, OAuth};
use crate::{club, mail, office};
use table::{ConfigFault, ConfigTable};

/// Its paths are below `doublepost-data/`.
pub const EMBEDDED_DEFAULT: &str = include_str!("default.toml");

const LARGEST_FILE: u64 = 4 << 20;

const TOP_KEYS: &[&str] = &[
    "address",
    "database",
    "plus_addressing",
    "templates",
    "club",
    "inbox",
    "outbox",
    "oauth",
    "trust",
    "limits",
    "house",
    "web",
];

/// The keys of `[limits]` that concern reading. The rest are the club's.
const READING_LIMITS: &[&str] = &["mail_bytes", "mail_parts", "mime_depth", "html_depth"];

/// The club's limits that would end all play at 0, and the most that each can be.
const NEEDED_LIMITS: [(&str, u32); 4] =
    [("commands", 2000), ("turn_steps", 256), ("pgn_games", 100_000), ("answers", 1 << 30)];

#[derive(Clone)]
pub struct Config {
    pub database: PathBuf,
    pub inbox: InboxSettings,
    pub sending: Sending,
    pub oauth: Option<OAuth>,
    pub office: office::Settings,
    pub web: crate::web::Settings,
}

#[derive(Debug, thiserror::Error)]
pub struct Error {
    file: PathBuf,
    line: Option<usize>,
    key: Option<String>,
    cause: String,
}

impl Config {
    pub fn load(file: &Path) -> Result<Config, Error> {
        let text = read_text(file).map_err(|error| Error {
            file: file.to_owned(),
            line: None,
            key: None,
            cause: error.to_string(),
        })?;
        Config::parse(&text, file)
    }

    /// Paths in the text are relative to `file`.
    pub fn parse(text: &str, file: &Path) -> Result<Config, Error> {
        let folder = file.parent().unwrap_or(Path::new(""));
        read(text, folder).map_err(|ConfigFault { offset, key, cause }| {
            let line_at = |offset| 1 + text.bytes().take(offset).filter(|b| *b == b'\n').count();
            Error { file: file.to_owned(), line: offset.map(line_at), key, cause }
        })
    }

    pub fn address(&self) -> &Address {
        &self.office.read.address
    }
}

fn read_text(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if File::open(file)?.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64 == LARGEST_FILE {
        return Err(io::Error::other("this is too large to be a configuration"));
    }
    Ok(decode_text(&bytes))
}

fn read(text: &str, folder: &Path) -> table::Result<Config> {
    let top = ConfigTable::parse(text)?;
    top.allow_only(TOP_KEYS)?;
    let outbox = top.table("outbox")?;
    let (office, database) =
        (office_settings(&top, folder)?, top.required_path("database", folder)?);
    let oauth =
        top.has("oauth").then(|| oauth::read(&top.table("oauth")?, &database)).transpose()?;
    let config = Config {
        web: web::settings(&top.table("web")?, &office)?,
        inbox: transports::inbox(&top.table("inbox")?, folder, oauth.as_ref())?,
        sending: transports::sending(&outbox, folder, oauth.as_ref())?,
        office,
        database,
        oauth,
    };
    match (&config.inbox, &config.sending.destination) {
        (InboxSettings::Maildir { path, .. }, Destination::Maildir(out)) if path == out => {
            Err(outbox.mistake("path", "must differ from the inbox's path"))
        }
        _ => Ok(config),
    }
}

fn office_settings(top: &ConfigTable<'_>, folder: &Path) -> table::Result<office::Settings> {
    let address = top.required_text("address")?.trim().parse::<Address>();
    let address = address.map_err(|error| top.mistake("address", error.to_string()))?;
    let plus_addressing = top.optional("plus_addressing")?.unwrap_or(true);
    if plus_addressing && !ReplyKey::fits_behind(&address) {
        let cause = "has no room for a +key before the @: set plus_addressing = false";
        return Err(top.mistake("address", cause));
    }

    let trust = top.table("trust")?;
    trust.allow_only(&["authserv_id"])?;
    let mut limits = top.table("limits")?;
    let reading_limits = limits.split_off(READING_LIMITS);
    for key in READING_LIMITS {
        reading_limits.number(key, 1 << 30)?;
    }
    for (key, most) in NEEDED_LIMITS {
        limits.number(key, most)?;
    }
    let club_table = top.table("club")?;
    club_table.text("name")?;
    let site_url = web::url(&top.table("web")?)?;
    let mut club = club::Settings {
        limits: limits.settings()?,
        house: house(top)?,
        has_site: site_url.is_some(),
        ..club_table.settings()?
    };
    club.language =
        language(club.language.as_str(), top.path("templates", folder)?).ok_or_else(|| {
            club_table.mistake(
                "language",
                format!(
                    "must be one of {}, or a folder in `templates`",
                    Languages::built_in().choices().join(", ")
                ),
            )
        })?;
    club.secretaries.sort();
    club.secretaries.dedup();
    if club.secretaries.contains(&address) {
        return Err(club_table.mistake("secretaries", "cannot hold the bot's own address"));
    }
    if club.members.as_ref().is_some_and(Vec::is_empty) && club.secretaries.is_empty() {
        return Err(
            club_table.mistake("members", "would admit nobody: fill it in, or leave it out")
        );
    }

    Ok(office::Settings {
        read: mail::read::Settings {
            address: address.clone(),
            authserv_id: trust.text("authserv_id")?,
            limits: reading_limits.settings()?,
        },
        write: mail::write::Settings {
            address,
            club_name: club.name.clone(),
            plus_addressing,
            has_house: club.house.enabled,
            templates: top.path("templates", folder)?,
            site_url,
        },
        club,
    })
}

fn house(top: &ConfigTable<'_>) -> table::Result<club::house::Settings> {
    let house = top.table("house")?;
    for (key, most) in [("games", 1000), ("turns", 1_000_000), ("mail_percent", 100)] {
        house.number(key, most)?;
    }
    let all_mails_a_day = top.table("outbox")?.number("per_day", 1_000_000_000)?;
    Ok(club::house::Settings { all_mails_a_day, ..house.settings()? })
}

/// A built-in language by any of its names, or one that the operator has added.
fn language(name: &str, templates: Option<PathBuf>) -> Option<LanguageCode> {
    let added = || templates?.join(name.trim()).is_dir().then(|| LanguageCode::new(name));
    // Reading all the words would be a third of a short command's time.
    let by_code = Some(LanguageCode::new(name)).filter(LanguageCode::is_built_in);
    by_code.or_else(|| Some(Languages::built_in().find(name)?.code.clone())).or_else(added)
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(key) = &self.key {
            write!(f, ": `{}`", key.escape_debug())?;
        }
        write!(f, ": {}", self.cause)
    }
}
