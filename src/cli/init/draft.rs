//! A configuration that is about to be written.

use super::presets::Preset;
use crate::model::Address;
use crate::notation::Language;
use crate::transport::Security;
use crate::transport::autoconfig::{Account, Endpoint};

pub struct ConfigDraft {
    pub preset: Preset,
    pub address: Option<Address>,
    pub servers: Account,
    /// Where the servers were found.
    pub source: Option<String>,
    pub password: String,
    pub name: String,
    pub language: Language,
    pub timezone: String,
    pub secretary: Option<Address>,
}

fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

impl ConfigDraft {
    pub fn new(preset: Preset, address: Option<Address>) -> ConfigDraft {
        let endpoint = |(host, port, security): (&str, _, _)| Endpoint {
            host: host.into(),
            port,
            security,
            username: address.as_ref().map_or("", Address::as_str).into(),
            takes_password: preset.takes_password,
        };
        ConfigDraft {
            servers: Account {
                imap: endpoint((preset.imap_host, 993, Security::Implicit)),
                smtp: endpoint(preset.smtp),
            },
            preset,
            address,
            source: None,
            password: String::new(),
            name: "Chess club".into(),
            language: Language::default(),
            timezone: "UTC".into(),
            secretary: None,
        }
    }

    /// The keys that the operator has yet to fill in.
    pub fn empty_keys(&self) -> Vec<&'static str> {
        let takes_password = self.preset.takes_password;
        let keys = [
            (self.address.is_none(), "`address`, and `username` twice"),
            (self.servers.imap.host.is_empty(), "`host` under [inbox]"),
            (self.servers.smtp.host.is_empty(), "`host` under [outbox]"),
            (takes_password && self.password.is_empty(), "`password` twice"),
            (!takes_password, "`client_id` under [oauth]"),
        ];
        keys.into_iter().filter_map(|(is_empty, key)| is_empty.then_some(key)).collect()
    }

    pub fn text(&self) -> String {
        let Preset { notes, pace, trust, oauth, takes_password, .. } = self.preset;
        let source =
            self.source.as_ref().map(|place| format!("The servers were found at {place}\n"));
        let text = format!(
            include_str!("doublepost.toml.in"),
            notes = (source.unwrap_or_default() + notes).replace('\n', "\n# "),
            address = quoted(self.address.as_ref().map_or("", Address::as_str)),
            name = quoted(&self.name),
            language = self.language,
            timezone = quoted(&self.timezone),
            secretaries = match &self.secretary {
                Some(address) => format!("secretaries = [{}]", quoted(address.as_str())),
                None => "# secretaries = [\"you@example.org\"]".into(),
            },
            imap = server_lines(&self.servers.imap),
            smtp = server_lines(&self.servers.smtp),
            secret = match takes_password {
                true => format!("password = {}", quoted(&self.password)),
                false => "auth = \"xoauth2\"".into(),
            },
            pace = pace,
            trust = trust,
            oauth = oauth.replace("{accounts}", self.preset.accounts),
        );
        text.trim_end().to_owned() + "\n"
    }
}

fn server_lines(Endpoint { host, port, security, username, .. }: &Endpoint) -> String {
    let tls = if *security == Security::Implicit { "implicit" } else { "starttls" };
    format!(
        "host = {}\nport = {port}\ntls = \"{tls}\"\nusername = {}",
        quoted(host),
        quoted(username)
    )
}
