//! The arguments of `set`.

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::command::words::{excerpt, first_word};
use crate::model::{Format, Handle, Mailing, RealName, Receipts};
use crate::notation::Language;
use crate::notice::Rejection;
use crate::phrases::LanguageCode;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Handle(Handle),
    Name(Option<RealName>),
    Timezone(#[serde(with = "jiff::fmt::serde::tz::required")] TimeZone),
    Language(LanguageCode),
    Letters(Language),
    Receipts(Receipts),
    Format(Format),
    Chat(bool),
    Mail(Mailing),
}

/// Returns nothing if the words name no setting.
pub fn parse(text: &str) -> Option<Result<Setting, Rejection>> {
    let (name, value) = first_word(text);
    let lower = value.to_lowercase();
    let bad = |setting| Rejection::BadSetting { setting, sent: excerpt(value) };
    Some(match (name.as_str(), lower.as_str()) {
        ("handle", _) => Handle::chosen(value).map(Setting::Handle).ok_or_else(|| bad("handle")),
        ("name", "none" | "off") => Ok(Setting::Name(None)),
        ("name", _) => {
            RealName::parse(value).map(Some).map(Setting::Name).ok_or_else(|| bad("name"))
        }
        ("timezone", _) => timezone(value).map(Setting::Timezone).ok_or_else(|| bad("timezone")),
        ("language", _) => Ok(Setting::Language(LanguageCode::new(value))),
        ("letters", _) => lower.parse().map(Setting::Letters).map_err(|_| bad("letters")),
        ("receipts", "on") => Ok(Setting::Receipts(Receipts::On)),
        ("receipts", "off") => Ok(Setting::Receipts(Receipts::Off)),
        ("receipts", _) => Err(bad("receipts")),
        ("format", "html") => Ok(Setting::Format(Format::Html)),
        ("format", "text") => Ok(Setting::Format(Format::Text)),
        ("format", _) => Err(bad("format")),
        ("chat", "on") => Ok(Setting::Chat(true)),
        ("chat", "off") => Ok(Setting::Chat(false)),
        ("chat", _) => Err(bad("chat")),
        ("mail" | "email", _) => mailing(&lower).map(Setting::Mail).ok_or_else(|| bad("mail")),
        _ => return None,
    })
}

/// `each`, `daily`, or `daily` with a whole hour: `7`, `at 7 pm`, `19:00`, `19 Uhr`.
fn mailing(text: &str) -> Option<Mailing> {
    let (word, time) = first_word(text);
    let mut numbers = time.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let hour = match (word.as_str(), numbers.next(), numbers.next()) {
        ("each", None, _) => return Some(Mailing::Each),
        ("daily", None, _) if time.is_empty() => Mailing::USUAL_HOUR,
        ("daily", Some(hour), None | Some("00")) => hour.parse().ok().filter(|&hour| hour <= 24)?,
        _ => return None,
    };
    Some(Mailing::Daily(match time.replace('.', "") {
        time if time.ends_with("pm") => hour % 12 + 12,
        time if time.ends_with("am") => hour % 12,
        _ => hour % 24,
    }))
}

/// Reads `Europe/Berlin`, or the city alone.
fn timezone(text: &str) -> Option<TimeZone> {
    let name = text.replace(' ', "_");
    let in_a_region = || {
        const REGIONS: [&str; 9] = [
            "Europe",
            "America",
            "Asia",
            "Africa",
            "Australia",
            "Pacific",
            "Atlantic",
            "Indian",
            "Antarctica",
        ];
        REGIONS.iter().find_map(|region| TimeZone::get(&format!("{region}/{name}")).ok())
    };
    in_a_region().or_else(|| TimeZone::get(&name).ok()).filter(|zone| zone.iana_name().is_some())
}
