//! Reads a TOML table key by key, so that each mistake has a key and a line.
//!
//! serde's derive would be shorter, but its errors quote the value, which may be a password. Its
//! tagged enums forget where a value stood, and `flatten` lets unknown keys through.

use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub type Result<T> = std::result::Result<T, ConfigFault>;

/// It never quotes the line, which may hold a password.
#[derive(Debug)]
pub struct ConfigFault {
    /// Where in the text, if it is anywhere.
    pub offset: Option<usize>,
    pub key: Option<String>,
    pub cause: String,
}

pub struct ConfigTable<'a> {
    /// Empty at the top.
    name: String,
    offset: Option<usize>,
    entries: DeTable<'a>,
}

impl<'a> ConfigTable<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let entries = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let key = offset.and_then(|offset| key_on_line(text, offset));
            ConfigFault { offset, key, cause: error.message().to_owned() }
        })?;
        Ok(ConfigTable { name: String::new(), offset: None, entries: entries.into_inner() })
    }

    /// Call it first: a misspelt key explains more than the missing one does.
    pub fn allow_only(&self, known: &[&str]) -> Result<()> {
        let mut keys = self.entries.keys().map(|key| key.get_ref().as_ref());
        let Some(key) = keys.find(|key| !known.contains(key)) else { return Ok(()) };
        let is_near = |known: &&&str| strsim::osa_distance(known, &key.to_lowercase()) <= 2;
        let cause = match known.iter().find(is_near) {
            Some(near) => format!("unknown key; did you mean `{near}`?"),
            None => format!("unknown key; the keys here are {}", known.join(", ")),
        };
        Err(self.mistake(key, cause))
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let read = |value: &Spanned<DeValue<'a>>| {
            T::deserialize(value.clone().into_deserializer())
                .map_err(|error| self.mistake(key, error.message()))
        };
        self.entries.get(key).map(read).transpose()
    }

    /// One line of text that is not empty. A wrong value is not repeated.
    pub fn text(&self, key: &str) -> Result<Option<String>> {
        match self.optional::<String>(key) {
            Err(_) => Err(self.mistake(key, "must be text in quotes")),
            Ok(Some(text)) if text.trim().is_empty() => {
                Err(self.mistake(key, "is empty: fill it in"))
            }
            Ok(Some(text)) if text.contains(char::is_control) => {
                Err(self
                    .mistake(key, "must be one line; if it has a backslash, use 'single quotes'"))
            }
            text => text,
        }
    }

    pub fn required_text(&self, key: &str) -> Result<String> {
        self.text(key)?.ok_or_else(|| self.missing(key))
    }

    /// A path, which if relative starts at `folder`.
    pub fn path(&self, key: &str, folder: &Path) -> Result<Option<PathBuf>> {
        match self.text(key)? {
            Some(path) if path.starts_with('~') => {
                Err(self.mistake(key, "only a shell knows what ~ means: write the path out"))
            }
            path => Ok(path.map(|path| folder.join(path))),
        }
    }

    pub fn required_path(&self, key: &str, folder: &Path) -> Result<PathBuf> {
        self.path(key, folder)?.ok_or_else(|| self.missing(key))
    }

    /// One of an enum's cases, in any letter case.
    pub fn choice<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let read = |word: String| {
            T::deserialize(word.trim().to_lowercase().into_deserializer())
                .map_err(|error: serde::de::value::Error| self.mistake(key, error.to_string()))
        };
        self.text(key)?.map(read).transpose()
    }

    pub fn number(&self, key: &str, most: u32) -> Result<Option<u32>> {
        match self.optional::<u32>(key) {
            Ok(number) if number.is_none_or(|number| (1..=most).contains(&number)) => Ok(number),
            _ => {
                Err(self.mistake(key, format!("must be a number from 1 to {most}, without quotes")))
            }
        }
    }

    /// A table that is left out reads as an empty one.
    pub fn table(&self, key: &str) -> Result<ConfigTable<'a>> {
        let entries = match self.entries.get(key).map(Spanned::get_ref) {
            None => DeTable::new(),
            Some(DeValue::Table(entries)) => entries.clone(),
            Some(_) => return Err(self.mistake(key, format!("must be a table: write [{key}]"))),
        };
        Ok(ConfigTable { name: self.path_to(key), offset: self.offset_of(key), entries })
    }

    /// Takes these keys out, as a table of the same name.
    pub fn split_off(&mut self, keys: &[&str]) -> ConfigTable<'a> {
        let entries = keys.iter().filter_map(|key| self.entries.remove_entry(*key)).collect();
        ConfigTable { name: self.name.clone(), offset: self.offset, entries }
    }

    /// Reads the whole table as another room's settings.
    pub fn settings<T: DeserializeOwned>(&self) -> Result<T> {
        let whole = Spanned::new(0..0, self.entries.clone());
        T::deserialize(whole.into_deserializer()).map_err(|error| {
            let at = error.span().map_or(0, |span| span.start);
            let mut entries = self.entries.iter();
            match entries.find(|(key, value)| (key.span().start..value.span().end).contains(&at)) {
                Some((key, _)) => self.mistake(key.get_ref(), error.message()),
                None => ConfigFault {
                    offset: self.offset,
                    key: Some(self.name.clone()),
                    cause: error.message().to_owned(),
                },
            }
        })
    }

    pub fn missing(&self, key: &str) -> ConfigFault {
        self.mistake(key, "this key is missing")
    }

    /// Points at the key, or at the table's heading if the key is not there.
    pub fn mistake(&self, key: &str, cause: impl Into<String>) -> ConfigFault {
        let offset = self.offset_of(key).or(self.offset);
        ConfigFault { offset, key: Some(self.path_to(key)), cause: cause.into() }
    }

    fn offset_of(&self, key: &str) -> Option<usize> {
        self.entries.get_key_value(key).map(|(key, _)| key.span().start)
    }

    fn path_to(&self, key: &str) -> String {
        if self.name.is_empty() { key.to_owned() } else { format!("{}.{key}", self.name) }
    }
}

fn key_on_line(text: &str, offset: usize) -> Option<String> {
    let start = text.get(..offset)?.rfind('\n').map_or(0, |newline| newline + 1);
    let (key, _) = text.get(start..)?.lines().next()?.split_once(" =")?;
    let is_bare = key.trim().chars().all(|c| c.is_ascii_alphanumeric() || "_-.".contains(c));
    is_bare.then(|| key.trim().to_owned())
}
