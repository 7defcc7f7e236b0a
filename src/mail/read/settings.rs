//! What the operator decides about reading.

use serde::Deserialize;

use crate::model::Address;

#[derive(Clone, Debug)]
pub struct Settings {
    /// The bot's own address.
    pub address: Address,
    /// The provider whose `Authentication-Results` are believed.
    pub authserv_id: Option<String>,
    pub limits: ReadLimits,
}

/// How much of one mail is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReadLimits {
    /// Bytes read from its start; the rest, such as a photo, is ignored.
    pub mail_bytes: usize,
    /// MIME parts looked at.
    pub mail_parts: usize,
    /// Levels of MIME parts within parts.
    pub mime_depth: usize,
    /// Levels of HTML elements within elements.
    pub html_depth: usize,
}

impl Default for ReadLimits {
    fn default() -> Self {
        ReadLimits { mail_bytes: 1 << 20, mail_parts: 100, mime_depth: 20, html_depth: 200 }
    }
}
