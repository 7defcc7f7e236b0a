//! What the pages know of the club.

use std::net::SocketAddr;

use jiff::tz::TimeZone;

use crate::model::Address;
use crate::notation::Language;
use crate::phrases::LanguageCode;

#[derive(Clone, Debug)]
pub struct Settings {
    pub listen: Option<SocketAddr>,
    /// Search engines are welcome.
    pub index: bool,
    pub club_name: String,
    pub address: Address,
    pub plus_addressing: bool,
    pub has_house: bool,
    /// Only listed and invited addresses may play.
    pub is_members_only: bool,
    pub timezone: TimeZone,
    pub language: LanguageCode,
    /// Of a visitor who speaks the club's language, if not that language's own.
    pub letters: Option<Language>,
}
