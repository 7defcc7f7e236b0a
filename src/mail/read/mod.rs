//! MIME to a letter: who wrote, which mail they answer, and their own words.
//!
//! `body` finds the text parts, `plain` and `html` turn them into lines that know whether they are
//! quoted, and `own_words` keeps what the sender typed. Wherever a guess is needed it leans towards
//! reading less: a missed move is asked for again, but a misread one is played.

mod attribution;
mod body;
mod boilerplate;
mod bounce;
mod decode;
mod dmarc;
mod headers;
mod html;
mod keys;
mod line;
mod machine;
mod mime;
mod own_words;
mod plain;
mod settings;

use std::collections::BTreeSet;

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use crate::model::{Address, Letter, Provenance, ReplyKey};
use body::{BodyLines, Flavour};
pub use bounce::{Bounce, read_bounce};
pub use dmarc::authserv_id;
use headers::Headers;
pub use machine::Machine;
use own_words::OwnWords;
pub use settings::{ReadLimits, Settings};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and most are letters")]
pub enum Incoming {
    Letter(Letter),
    /// Neither obeyed nor answered.
    Machine(Machine),
    /// There is nobody to answer.
    Unreadable(Unreadable),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it does not begin with mail headers")]
    NoHeaders,
    #[error("its From header names no address that we can write to")]
    NoSender,
}

/// Reads a mail, of which `raw` may be only the first `mail_bytes` and one more.
pub fn read(raw: &[u8], arrived: Timestamp, settings: &Settings) -> Incoming {
    let Some(mail) = mime::MimePart::whole_mail(raw, settings.limits.mail_bytes) else {
        return Incoming::Unreadable(Unreadable::NoHeaders);
    };
    let headers = &mail.headers;
    let subject =
        boilerplate::without_tags(&line::without_joiners(&line::tidy(&headers.text("Subject"))))
            .to_owned();
    let subject = if keys::after_stop(&subject).is_some() { "stop".to_owned() } else { subject };
    let keys = keys::find(headers, &settings.address);
    // The Unsubscribe buttons of Apple Mail and Gmail mark as automatic what they send for a person.
    let unsubscribes = !keys.is_empty() && subject.eq_ignore_ascii_case("stop");
    let body = BodyLines::of(&mail, Flavour::Plain, &settings.limits);
    let machine = machine::by_headers(headers, &settings.address).or(body.report);
    let mut words = match machine {
        None => best_words(&mail, &body, settings),
        Some(_) => OwnWords::default(),
    };
    // Some relays mark all that they send as bulk, and no machine answers our mail with a bare move.
    let is_a_turn =
        !keys.is_empty() && matches!(&words.lines[..], [only] if machine::is_a_move(only));
    let machine = machine.or_else(|| machine::by_precedence(headers).filter(|_| !is_a_turn));
    match machine.or_else(|| machine::by_words(&subject, &words.lines)) {
        Some(Machine::AutoReply) if unsubscribes => words = OwnWords::default(),
        Some(machine) => return Incoming::Machine(machine),
        None => {}
    }
    let Some(sender) = headers.mailboxes("From").into_iter().next() else {
        return Incoming::Unreadable(Unreadable::NoSender);
    };
    Incoming::Letter(Letter {
        provenance: dmarc::provenance(headers, &sender.address, settings),
        from: sender.address,
        display_name: sender.name,
        message_id: headers.message_id(),
        dated: headers.date(),
        arrived,
        is_reply: !unsubscribes
            && (headers.names_another_mail() || attribution::is_reply_subject(&subject)),
        subject,
        keys,
        wrapping: body.wrapping.filter(|_| words.lines.is_empty()),
        lines: words.lines,
        paragraphs: words.paragraphs,
        prompted: words.prompted,
        is_typed_in_quote: words.is_typed_in_quote,
        cut_short: words.cut_short,
    })
}

/// The letter that the operator hands in for a player. Its text is read like any mail's.
pub fn typed(
    from: &Address,
    text: &str,
    now: Timestamp,
    settings: &Settings,
) -> Result<Letter, Machine> {
    let read = &text[..text.floor_char_boundary(settings.limits.mail_bytes)];
    let lines = plain::lines(read, &Default::default());
    let words = own_words::find(&BodyLines {
        lines,
        text_is_cut: read.len() < text.len(),
        ..BodyLines::default()
    });
    let machine = machine::by_address(from, &settings.address)
        .or_else(|| machine::by_words("", &words.lines));
    let letter = Letter {
        from: from.clone(),
        display_name: None,
        subject: String::new(),
        message_id: None,
        dated: Some(now),
        arrived: now,
        is_reply: false,
        keys: Vec::new(),
        provenance: Provenance::Operator,
        wrapping: None,
        lines: words.lines,
        paragraphs: words.paragraphs,
        prompted: words.prompted,
        is_typed_in_quote: words.is_typed_in_quote,
        cut_short: words.cut_short,
    };
    machine.map_or(Ok(letter), Err)
}

/// The plain text marks quotes most reliably, but only the HTML knows where the sender ended a line.
fn best_words(mail: &mime::MimePart<'_>, plain: &BodyLines, settings: &Settings) -> OwnWords {
    let words = own_words::find(plain);
    if !plain.has_alternative {
        return words;
    }
    let from_html = own_words::find(&BodyLines::of(mail, Flavour::Html, &settings.limits));
    let is_doubtful = words.lines.is_empty() || words.rejoined || glues(plain, &from_html.lines);
    if is_doubtful && !from_html.lines.is_empty() && !from_html.cut_short {
        from_html
    } else {
        words
    }
}

/// Whether one of these lines runs on in the plain text. Samsung Email and Yahoo make `e4Alice`.
fn glues(plain: &BodyLines, lines: &[String]) -> bool {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphanumeric(), "");
    let unquoted = plain.lines.iter().filter(|line| line.is_unquoted_text());
    let rows: BTreeSet<String> = (unquoted.take(own_words::MOST_LINES))
        .map(|row| letters(&line::without_link_targets(&row.text)))
        .collect();
    lines.iter().map(|line| letters(line)).filter(|line| !line.is_empty()).any(|line| {
        let next = rows.range::<String, _>(&line..).next();
        next.is_some_and(|row| row.len() > line.len() && row.starts_with(&line))
    })
}

/// Whom a mail says it is from, whatever else is wrong with it.
pub fn sender(raw: &[u8], settings: &Settings) -> Option<Address> {
    let mail = mime::MimePart::whole_mail(raw, settings.limits.mail_bytes)?;
    mail.headers.mailboxes("From").into_iter().next().map(|mailbox| mailbox.address)
}

/// The keys in a mail's headers, whatever else is wrong with it.
pub fn reply_keys(raw: &[u8], settings: &Settings) -> Vec<ReplyKey> {
    let mail = mime::MimePart::whole_mail(raw, settings.limits.mail_bytes);
    mail.map(|mail| keys::find(&mail.headers, &settings.address)).unwrap_or_default()
}

/// The same for one message delivered twice, whatever the servers on its way have added.
pub fn fingerprint(raw: &[u8]) -> [u8; 32] {
    // Well under `mail_bytes`, because longer trace headers leave less of a long body to be read.
    const BODY_BYTES: usize = 32 << 10;
    const WRITTEN_BY_SENDER: [&str; 6] =
        ["Message-ID", "From", "To", "Date", "Subject", "In-Reply-To"];

    let mut hash = Sha256::new();
    let mut add = |bytes: &[u8]| {
        let same_line_ends = bytes.trim_ascii().iter().filter(|&&byte| byte != b'\r');
        let kept: Vec<u8> = same_line_ends.take(BODY_BYTES).copied().collect();
        hash.update((kept.len() as u64).to_le_bytes());
        hash.update(kept);
    };
    match Headers::parse(&raw[..raw.len().min(ReadLimits::default().mail_bytes)]) {
        Some((headers, body)) => {
            for name in WRITTEN_BY_SENDER {
                add(headers.raw(name).next().unwrap_or_default());
            }
            add(body);
        }
        None => add(raw),
    }
    hash.finalize().into()
}
