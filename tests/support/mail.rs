//! Mail as people write it, and as they get it.

use doublepost::internals::mail::MARKER;
use jiff::Timestamp;
use mailparse::{MailHeaderMap, ParsedMail};

use super::{BOT, PROVIDER};

#[derive(Clone, Copy, Debug)]
pub struct Person {
    pub name: &'static str,
    pub address: &'static str,
}

/// A mail that a person is about to send.
#[derive(Clone)]
pub struct Draft {
    pub text: String,
    /// What the client puts below the text.
    pub quote: String,
    pub arrives: Timestamp,
    headers: Vec<(String, String)>,
}

/// A mail that a person got.
#[derive(Clone, Debug)]
pub struct Mail {
    pub to: String,
    pub event: String,
    pub subject: String,
    pub text: String,
    pub raw: Vec<u8>,
    pub at: Timestamp,
}

/// The mails that something caused.
#[derive(Default)]
pub struct Post(pub Vec<Mail>);

impl Draft {
    pub(super) fn fresh(from: Person, text: &str, now: Timestamp, number: u32) -> Draft {
        Draft { text: text.into(), quote: String::new(), arrives: now, headers: Vec::new() }
            .from(from)
            .header("To", BOT)
            .header("Subject", "chess")
            .header("Date", &now.strftime("%a, %d %b %Y %T +0000").to_string())
            .header("Message-ID", &format!("<{number}@client.example>"))
            .header("Content-Type", "text/plain; charset=utf-8")
    }

    pub(super) fn answering(mut self, mail: &Mail) -> Draft {
        let quoted: String = mail.text.lines().map(|line| format!("> {line}\n")).collect();
        self.quote = format!("\n\nOn Monday, 4 January 2027, doublepost <{BOT}> wrote:\n{quoted}");
        let id = mail.header("Message-ID");
        self.header("To", &mail.header("Reply-To"))
            .header("Subject", &format!("Re: {}", mail.subject))
            .header("References", &format!("{} {id}", mail.header("References")))
            .header("In-Reply-To", &id)
    }

    pub fn from(self, person: Person) -> Draft {
        self.header("From", &format!("\"{}\" <{}>", person.name, person.address))
    }

    /// Adds the provider's verdict: `pass` or `fail`.
    pub fn dmarc(self, verdict: &str) -> Draft {
        let sender = self.sender();
        let domain = sender.rsplit('@').next().unwrap();
        self.header(
            "Authentication-Results",
            &format!("{PROVIDER}; dmarc={verdict} header.from={domain}"),
        )
    }

    pub fn header(self, name: &str, value: &str) -> Draft {
        let mut draft = self.without(name);
        draft.headers.insert(0, (name.into(), value.into()));
        draft
    }

    pub fn without(mut self, name: &str) -> Draft {
        self.headers.retain(|(other, _)| other != name);
        self
    }

    pub(super) fn sender(&self) -> String {
        let (_, from) = self.headers.iter().find(|(name, _)| name == "From").unwrap();
        from.rsplit('<').next().unwrap().trim_end_matches('>').into()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let head: String =
            self.headers.iter().map(|(name, value)| format!("{name}: {value}\n")).collect();
        format!("{head}\n{}{}\n", self.text, self.quote).replace('\n', "\r\n").into_bytes()
    }
}

impl Mail {
    pub fn parse(raw: Vec<u8>, at: Timestamp) -> Mail {
        let mut mail = Mail {
            to: String::new(),
            event: String::new(),
            subject: String::new(),
            text: String::new(),
            raw,
            at,
        };
        (mail.to, mail.event, mail.subject) =
            (mail.header("To"), mail.header("X-Doublepost-Event"), mail.header("Subject"));
        mail.text =
            String::from_utf8(mail.part("text/plain").unwrap()).unwrap().replace("\r\n", "\n");
        // These hold for every mail, so every test checks them.
        assert!(mail.text.starts_with(MARKER), "no marker:\n{}", mail.text);
        assert!(
            mail.text.lines().all(|line| line.chars().count() <= 72 || line.contains("://")),
            "too wide:\n{}",
            mail.text
        );
        mail
    }

    /// Empty if there is none.
    pub fn header(&self, name: &str) -> String {
        mailparse::parse_headers(&self.raw).unwrap().0.get_first_value(name).unwrap_or_default()
    }

    /// The first part of a MIME type, decoded.
    pub fn part(&self, mime_type: &str) -> Option<Vec<u8>> {
        let parsed = mailparse::parse_mail(&self.raw).unwrap();
        parsed
            .parts()
            .find(|part| part.ctype.mimetype == mime_type)
            .map(ParsedMail::get_body_raw)
            .map(Result::unwrap)
    }

    /// The report of RFC 3464 in which a server sends it back, or says that it is `delayed`.
    pub fn report(&self, action: &str) -> Vec<u8> {
        let raw = String::from_utf8_lossy(&self.raw);
        let (headers, _) = raw.split_once("\r\n\r\n").unwrap();
        format!(
            "Return-Path: <>\nFrom: postmaster@{PROVIDER}\nTo: {BOT}\nSubject: Undeliverable\n\
             Content-Type: multipart/report; report-type=delivery-status; boundary=cut\n\n\
             --cut\n\nYour message was not delivered.\n\
             --cut\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; {PROVIDER}\n\n\
             Final-Recipient: rfc822; {}\nAction: {action}\nStatus: 5.7.236\n\
             Diagnostic-Code: smtp; 550 5.7.236 Too many\n outside recipients\n\
             --cut\nContent-Type: text/rfc822-headers\n\n{headers}\n--cut--\n",
            self.to
        )
        .into_bytes()
    }

    /// The placement field of `X-Doublepost-FEN`.
    pub fn placement(&self) -> String {
        self.header("X-Doublepost-FEN").split(' ').next().unwrap().into()
    }

    /// Whether the text has these words, wherever its lines break.
    pub fn has(&self, words: &str) -> bool {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub fn is(&self, event: &str) -> &Mail {
        assert_eq!(self.event, event, "\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Mail {
        assert!(self.has(words), "{words:?} is not in:\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn omits(&self, words: &str) -> &Mail {
        assert!(!self.has(words), "{words:?} is in:\n{}", self.text);
        self
    }
}

impl Post {
    /// The one mail that the person got.
    #[track_caller]
    pub fn to(&self, person: Person) -> &Mail {
        let mails: Vec<&Mail> = self.0.iter().filter(|mail| mail.to == person.address).collect();
        assert_eq!(mails.len(), 1, "{} should get one mail of {:?}", person.address, self.events());
        mails[0]
    }

    /// The one mail that anybody got.
    #[track_caller]
    pub fn only(&self, person: Person) -> &Mail {
        assert_eq!(self.0.len(), 1, "{:?}", self.events());
        self.to(person)
    }

    #[track_caller]
    pub fn is_nothing(&self) {
        assert!(self.0.is_empty(), "{:?}:\n{}", self.events(), self.0[0].text);
    }

    /// Such as `bob your-turn`, in the order sent.
    pub fn events(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|mail| format!("{} {}", mail.to.split('@').next().unwrap(), mail.event))
            .collect()
    }
}
