//! One notice to one mail.

use std::sync::Arc;

use jiff::Timestamp;

use super::page::Page;
use super::wording::Wording;
use super::{Error, Settings, mime, overrides};
use crate::model::{Address, ReplyKey};
use crate::notice::{Answer, Body, Brief, MailKind, Notice, Recipient};
use crate::phrases::{LanguageCode, Languages};

/// A finished mail.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub to: Address,
    pub event: MailKind,
    pub key: ReplyKey,
    pub subject: String,
    /// The text part.
    pub text: String,
    pub bytes: Vec<u8>,
}

pub struct Writer {
    settings: Settings,
    pub languages: Arc<Languages>,
    /// Says which of the operator's phrases are not used, and why.
    pub warnings: Vec<String>,
}

impl Writer {
    /// Checks the operator's templates, if there are any.
    pub fn new(settings: Settings, club_language: &LanguageCode) -> Result<Writer, Error> {
        let Some(folder) = &settings.templates else {
            return Ok(Writer { settings, languages: Languages::built_in(), warnings: Vec::new() });
        };
        let (languages, warnings) = overrides::read(folder, club_language)?;
        Ok(Writer { settings, languages: languages.into(), warnings })
    }

    /// Answers as plain text, for a terminal.
    pub fn text(
        &self,
        reader: &Recipient,
        answers: Vec<Answer>,
        now: Timestamp,
    ) -> Result<String, Error> {
        let page = Wording::new(&self.languages, &self.settings, reader, now)
            .page(&Body::Answers(answers))?;
        Ok(page.text_without_marker())
    }

    pub fn brief(&self, notice: &Notice, now: Timestamp) -> Result<Brief, Error> {
        Wording::new(&self.languages, &self.settings, &notice.to, now).brief(&notice.body)
    }

    pub fn write(&self, notice: &Notice, now: Timestamp) -> Result<Outgoing, Error> {
        let wording = Wording::new(&self.languages, &self.settings, &notice.to, now);
        let board_links = match (&self.settings.site_url, &notice.link) {
            (Some(url), Some(key)) => wording.board_links(&notice.body, url, key)?,
            _ => Vec::new(),
        };
        let mut page = Page { board_links, ..wording.page(&notice.body)? };
        if notice.body.kind() == MailKind::Digest {
            page.put_links_under_boards();
        }
        let bytes = mime::pack(
            &self.settings,
            self.languages.get(&notice.to.preferences.language),
            notice,
            &page,
            now,
        )?;
        let (to, key) = (notice.to.address.clone(), notice.key.clone());
        Ok(Outgoing {
            to,
            event: notice.body.kind(),
            key,
            text: page.text(),
            subject: page.subject,
            bytes,
        })
    }
}
