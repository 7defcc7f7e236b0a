//! Mail addresses.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// A plain `local@domain` in lower case, safe to put into a header or an SMTP command.
/// A domain in another script is kept in its ASCII form (`xn--`).
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(String);

/// The text is not a mail address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a mail address like name@example.org")]
pub struct BadAddress(String);

impl Address {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn local_part(&self) -> &str {
        self.0.split_once('@').map_or("", |(local, _)| local)
    }

    pub fn domain(&self) -> &str {
        self.0.split_once('@').map_or("", |(_, domain)| domain)
    }

    /// A link that opens a mail to it (RFC 6068). Some handlers make a space of a bare `+`.
    pub fn mailto(&self, subject: &str, body: &str) -> String {
        const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
        let [local, subject, text] =
            [self.local_part(), subject, body].map(|text| utf8_percent_encode(text, ENCODED));
        let body = if body.is_empty() { String::new() } else { format!("&body={text}") };
        format!("mailto:{local}@{}?subject={subject}{body}", self.domain())
    }

    /// The address without its `+tag`.
    pub fn untagged(&self) -> Address {
        match self.local_part().split_once('+') {
            Some((user, _)) if !user.is_empty() && !user.ends_with('.') => {
                Address(format!("{user}@{}", self.domain()))
            }
            _ => self.clone(),
        }
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        // The lengths are those of RFC 5321, section 4.5.3.1.
        const LONGEST: usize = 254;
        let is_atom = |atom: &str| {
            !atom.is_empty()
                && atom
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "!#$%&'*+-/=?^_`{|}~".contains(c))
        };
        let is_label = |label: &str| {
            (1..=63).contains(&label.len())
                && !label.starts_with('-')
                && !label.ends_with('-')
                && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        let checked = |(local, domain): (&str, &str)| {
            let domain = match domain.is_ascii() {
                true => domain.to_owned(),
                false => idna::domain_to_ascii(domain).ok()?,
            };
            let address = format!("{local}@{domain}").to_ascii_lowercase();
            let is_valid = address.len() <= LONGEST
                && local.len() <= 64
                && local.split('.').all(is_atom)
                && domain.split('.').all(is_label);
            is_valid.then_some(Address(address))
        };
        (text.split_once('@').filter(|_| text.chars().count() <= LONGEST).and_then(checked))
            .ok_or_else(|| BadAddress(text.chars().take(80).collect()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
