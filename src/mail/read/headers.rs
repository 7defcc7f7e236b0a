//! The headers of a mail or of one part, read leniently and at bounded cost.

use jiff::Timestamp;
use mailparse::{MailAddr, MailHeader, ParsedContentType, SingleInfo};

use super::line::tidy;
use crate::model::Address;

/// No honest header that we decode is longer.
const LONGEST_VALUE: usize = 8 << 10;

pub struct Headers<'a>(Vec<MailHeader<'a>>);

pub struct Mailbox {
    pub address: Address,
    pub name: Option<String>,
}

impl<'a> Headers<'a> {
    /// Splits into headers and body.
    pub fn parse(raw: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (headers, length) = mailparse::parse_headers(raw).ok()?;
        Some((Headers(headers), raw.get(length..)?))
    }

    fn named(&self, name: &'static str) -> impl Iterator<Item = &MailHeader<'a>> {
        self.0.iter().filter(move |header| {
            header.get_key_raw().trim_ascii_end().eq_ignore_ascii_case(name.as_bytes())
        })
    }

    fn first(&self, name: &'static str) -> Option<&MailHeader<'a>> {
        self.named(name).next().filter(|header| header.get_value_raw().len() <= LONGEST_VALUE)
    }

    pub fn has(&self, name: &'static str) -> bool {
        self.named(name).next().is_some()
    }

    /// Every value of this name from the top, undecoded.
    pub fn raw(&self, name: &'static str) -> impl Iterator<Item = &[u8]> {
        self.named(name).map(MailHeader::get_value_raw)
    }

    /// The first value, decoded; empty if there is none.
    pub fn text(&self, name: &'static str) -> String {
        self.first(name).map(MailHeader::get_value).unwrap_or_default()
    }

    /// The first word of the first value, in lower case.
    pub fn keyword(&self, name: &'static str) -> String {
        let text = self.text(name).to_ascii_lowercase();
        text.split([' ', '\t', ';', '(', '"']).find(|word| !word.is_empty()).unwrap_or("").into()
    }

    pub fn content_type(&self) -> ParsedContentType {
        let parsed = mailparse::parse_content_type(&self.text("Content-Type"));
        if parsed.mimetype.contains('/') { parsed } else { ParsedContentType::default() }
    }

    /// The usable addresses in the first header of this name.
    pub fn mailboxes(&self, name: &'static str) -> Vec<Mailbox> {
        let Some(header) = self.first(name) else { return Vec::new() };
        let entries = match mailparse::addrparse_header(header) {
            Ok(list) => list.into_inner().into_iter().flat_map(members).collect(),
            Err(_) => Vec::from_iter(last_in_brackets(header.get_value_raw())),
        };
        let mailbox = |entry: SingleInfo| {
            // `Alice Archer alice@example.org`, with no brackets.
            let (before, address) =
                entry.addr.trim().rsplit_once(' ').unwrap_or(("", entry.addr.trim()));
            let name = Some(tidy(entry.display_name.as_deref().unwrap_or(before)))
                .filter(|name| !name.is_empty());
            Some(Mailbox {
                address: address.parse().ok().filter(|_| !before.contains(['@', '"']))?,
                name,
            })
        };
        entries.into_iter().filter_map(mailbox).collect()
    }

    pub fn message_id(&self) -> Option<String> {
        let text = self.text("Message-ID");
        let id = text.split_once('<').map_or(text.trim(), |(_, id)| id).split('>').next()?;
        let is_safe = id.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'<');
        (is_safe && (1..=250).contains(&id.len())).then(|| format!("<{id}>"))
    }

    pub fn date(&self) -> Option<Timestamp> {
        let text = self.text("Date");
        let parser = jiff::fmt::rfc2822::DateTimeParser::new().relaxed_weekday(true);
        parser.parse_timestamp(text.trim()).ok()
    }

    pub fn names_another_mail(&self) -> bool {
        self.raw("In-Reply-To").chain(self.raw("References")).any(|ids| ids.contains(&b'@'))
    }
}

fn members(entry: MailAddr) -> Vec<SingleInfo> {
    match entry {
        MailAddr::Single(single) => vec![single],
        MailAddr::Group(group) => group.addrs,
    }
}

/// Rescues `Smith, John <john@example.org>` and other names that should have been quoted.
fn last_in_brackets(value: &[u8]) -> Option<SingleInfo> {
    let text = String::from_utf8_lossy(value);
    let (name, rest) = text.rsplit_once('<')?;
    let (address, _) = rest.split_once('>')?;
    let is_alone = !name.contains('@');
    let display_name = (!name.contains("=?")).then(|| name.replace('"', ""));
    is_alone.then(|| SingleInfo { display_name, addr: address.to_owned() })
}
