//! Reads a report that a mail of ours was not delivered (RFC 3464, and older forms in free text).

use super::headers::Headers;
use super::mime::MimePart;
use super::settings::Settings;
use super::{decode, keys, line, machine};
use crate::mail::MARKER;
use crate::model::ReplyKey;

/// Characters of the reason that are kept.
const LONGEST_REASON: usize = 200;

/// How a report with no fields says that the server goes on trying.
const DELAYS: [&str; 6] = [
    "still being retried",
    "not yet been delivered",
    "has been delayed",
    "is delayed",
    "only a temporary failure",
    "warning message only",
];

#[derive(Clone, Debug)]
pub struct Bounce {
    /// Candidates for the key of the mail that failed, the likeliest first.
    pub keys: Vec<ReplyKey>,
    /// In the words of the server, which may quote a key.
    pub reason: String,
}

/// The texts of a report.
#[derive(Default)]
struct Report {
    /// The fields for machines, of `message/delivery-status`.
    status: String,
    /// The words for people, and what is quoted of our mail.
    words: String,
    /// It is a read receipt or a complaint, so the mail did arrive.
    is_receipt: bool,
    returns_a_mail: bool,
    parts: usize,
}

/// Nothing for a delay, a success, a receipt, or a vacation reply, which has no return path either.
pub fn read_bounce(raw: &[u8], settings: &Settings) -> Option<Bounce> {
    let mail = MimePart::whole_mail(raw, settings.limits.mail_bytes)?;
    let mut report = Report::default();
    report.gather(&mail, 0, settings);
    let mut found = keys::find(&mail.headers, &settings.address);
    // The undecoded text too, as some servers get their boundaries wrong.
    for text in [&report.words, &*String::from_utf8_lossy(mail.content)] {
        keys::add_quoted(&mut found, text, &settings.address);
    }
    report.tells_of_failure(&mail.headers).then(|| Bounce { keys: found, reason: report.reason() })
}

impl Report {
    fn gather(&mut self, part: &MimePart<'_>, depth: usize, settings: &Settings) {
        self.parts += 1;
        let content_type = part.headers.content_type();
        let (kind, subtype) = content_type.mimetype.split_once('/').unwrap_or_default();
        let limits = &settings.limits;
        let children = (content_type.params.get("boundary"))
            .filter(|_| depth < limits.mime_depth)
            .map(|boundary| part.children(boundary, limits.mail_parts.saturating_sub(self.parts)))
            .unwrap_or_default();
        for child in &children {
            self.gather(child, depth + 1, settings);
        }
        self.is_receipt |= matches!(subtype, "disposition-notification" | "feedback-report");
        self.returns_a_mail |= subtype == "rfc822";
        if children.is_empty() && matches!(kind, "text" | "message" | "multipart") {
            let is_status = subtype.ends_with("delivery-status");
            let text = if is_status { &mut self.status } else { &mut self.words };
            text.extend([decode::text(part, &content_type).as_str(), "\n"]);
        }
    }

    fn tells_of_failure(&self, headers: &Headers<'_>) -> bool {
        let mut actions = fields(&self.status, "action").peekable();
        if actions.peek().is_some() {
            return actions.any(|action| ["failed", "expired"].contains(&&*action.to_lowercase()));
        }
        let words = self.opening().to_lowercase();
        let is_delay = DELAYS.iter().any(|delay| words.contains(delay));
        let is_refusal = machine::is_from_mail_server(headers)
            || self.returns_a_mail && machine::takes_no_replies(headers);
        is_refusal && !is_delay && !self.is_receipt
    }

    /// The server's own words stand in front of what it quotes.
    fn opening(&self) -> String {
        let own = self.words.split(MARKER).next().unwrap_or_default();
        line::tidy(&own.chars().take(2000).collect::<String>())
    }

    fn reason(&self) -> String {
        let has_code = |row: &&str| row.split_whitespace().any(is_status_code);
        let reason = (fields(&self.status, "diagnostic-code").next())
            .or_else(|| self.words.lines().find(has_code).map(line::tidy))
            .or_else(|| fields(&self.status, "status").next())
            .unwrap_or_else(|| self.opening());
        reason.chars().take(LONGEST_REASON).collect()
    }
}

/// The values of a field, with the lines that they are folded over.
fn fields(status: &str, name: &str) -> impl Iterator<Item = String> {
    let rows: Vec<&str> = status.lines().collect();
    (0..rows.len()).filter_map(move |at| {
        let (_, value) =
            rows[at].split_once(':').filter(|(key, _)| key.eq_ignore_ascii_case(name))?;
        let folded = rows[at + 1..].iter().take_while(|row| row.starts_with([' ', '\t']));
        Some(line::tidy(&folded.fold(value.to_owned(), |value, row| value + row)))
    })
}

/// `550` or `5.7.1`.
fn is_status_code(word: &str) -> bool {
    let word = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let is_digits = word.chars().all(|c| c.is_ascii_digit() || c == '.');
    word.starts_with(['4', '5']) && is_digits && (word.len() == 3 || word.split('.').count() == 3)
}
