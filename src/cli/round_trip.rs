//! The part of `doctor` that sends the bot a mail, and looks at what comes back.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};

use super::finding::{Checkup, Fault, fault};
use crate::config::Config;
use crate::mail::MARKER;
use crate::mail::read::{self, Incoming};
use crate::model::ReplyKey;
use crate::transport::{Delivery, Folder, FoundMail, Inbox, MailSender};

const ADDRESS_ADVICE: &str =
    "Check that `address` is this account's, and that no filter moves its mail.";

const NO_PLUS_ADVICE: &str = "A mail to the plain address came back, so this provider does not deliver \
                              name+anything@. Put this line at the top of the configuration:\n\
                              plus_addressing = false";

const POLICY_ADVICE: &str = "Most servers send only for who has logged in: check that [outbox] has \
                             `username` and `password`, of an account that may send as `address`.";

/// For a mail that the club can do without.
const SHORT_WAIT: Duration = Duration::from_secs(10);

pub struct RoundTrip<'a> {
    pub config: &'a Config,
    pub inbox: &'a mut dyn Inbox,
    pub sender: &'a mut dyn MailSender,
    pub wait: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    Plain,
    Plus,
}

impl RoundTrip<'_> {
    /// The finding, and the mail as it came back. Both kinds of address are tried where that teaches something.
    pub fn run(mut self) -> (Checkup, Option<Vec<u8>>) {
        if self.config.office.write.plus_addressing {
            return match self.probe(Target::Plus, self.wait) {
                Ok(raw) => (Ok("a mail to a plus-address came back".into()), Some(raw)),
                Err(fault) => match self.probe(Target::Plain, self.wait) {
                    Ok(raw) => (Err(Fault { advice: NO_PLUS_ADVICE, ..fault }), Some(raw)),
                    Err(_) => (Err(fault), None),
                },
            };
        }
        let raw = match self.probe(Target::Plain, self.wait) {
            Ok(raw) => raw,
            Err(fault) => return (Err(fault), None),
        };
        let has_room = ReplyKey::fits_behind(self.config.address());
        let seen = match has_room && self.probe(Target::Plus, self.wait.min(SHORT_WAIT)).is_ok() {
            true => {
                "mail came back, also to a plus-address. For buttons in mails, and replies that are \
                     known in more mail programs, set:\nplus_addressing = true"
            }
            false => "a mail to the bot's address came back",
        };
        (Ok(seen.into()), Some(raw))
    }

    fn probe(&mut self, target: Target, wait: Duration) -> Result<Vec<u8>, Fault> {
        // As long as a real key, and a key to nothing.
        let key = ReplyKey::random().map_err(fault("Try again."))?;
        let address = self.config.address();
        let (to, shown) = match target {
            Target::Plus => (
                format!("{}+{}@{}", address.local_part(), key.expose(), address.domain()),
                "a plus-address",
            ),
            Target::Plain => (address.to_string(), "the bot's address"),
        };
        let mail = test_mail(address.as_str(), &to, &key).map_err(fault("Check `address`."))?;
        if let Delivery::NoSuchAddress(cause)
        | Delivery::TooLarge(cause)
        | Delivery::Failed(cause) = self.sender.send(&to, &mail)?
        {
            // RFC 3463: a matter of policy, and not of the address.
            let advice = if cause.contains(" 5.7.") { POLICY_ADVICE } else { ADDRESS_ADVICE };
            return Err(Fault { cause: format!("{shown} was refused: {cause}"), advice });
        }
        let deadline = Instant::now() + wait;
        loop {
            match self.inbox.find(key.expose())? {
                Some(FoundMail { folder: Folder::Junk, .. }) => {
                    let advice = "Replies are read there too, but a newcomer's first mail is not. \
                                  Turn the account's spam filter down.";
                    return Err(Fault { cause: "the test mail landed in Junk".into(), advice });
                }
                Some(FoundMail { raw, .. }) => {
                    return check_reading(&raw, &key, self.config).map(|()| raw);
                }
                None if Instant::now() < deadline => std::thread::sleep(Duration::from_secs(1)),
                None => {
                    let cause =
                        format!("a mail to {shown} did not come back in {} s", wait.as_secs());
                    return Err(Fault { cause, advice: ADDRESS_ADVICE });
                }
            }
        }
    }
}

/// Under which name the provider reported on the test mail's sender.
pub fn trust(raw: &[u8], config: &Config) -> String {
    let set = config.office.read.authserv_id.as_deref();
    match (read::authserv_id(raw), set) {
        (Some(seen), Some(set)) if seen.eq_ignore_ascii_case(set) => {
            format!("the provider checks senders as {seen}")
        }
        (Some(seen), _) => format!(
            "the provider checks senders. To spare players most `confirm` mails, set under [trust]:\n\
             authserv_id = \"{seen}\""
        ),
        (None, Some(set)) => format!(
            "{set} was not seen, but many providers do not check an account's mail to itself"
        ),
        (None, None) => {
            "the test mail had no DMARC result, so fresh mails will need `confirm`".into()
        }
    }
}

/// Reads the test mail, with all that the provider has added, as if a player had written it.
fn check_reading(raw: &[u8], key: &ReplyKey, config: &Config) -> Result<(), Fault> {
    // The first header of a name counts, so these hide the marks that we put on it.
    let raw = [b"From: player@example.org\r\nAuto-Submitted: no\r\n", raw].concat();
    let cause = match read::read(&raw, Timestamp::now(), &config.office.read) {
        Incoming::Letter(letter) if letter.keys.contains(key) => return Ok(()),
        Incoming::Letter(_) => "the test mail came back without its reply key".into(),
        Incoming::Machine(kind) => format!("the test mail came back looking like {kind}"),
        Incoming::Unreadable(cause) => format!("the test mail came back damaged: {cause}"),
    };
    let advice = "Something changes mail on its way into this account, and the bot would ignore \
                  players. Turn off the account's filters, rules and forwarding through lists.";
    Err(Fault { cause, advice })
}

fn test_mail(from: &str, to: &str, key: &ReplyKey) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
    let domain = from.rsplit('@').next().unwrap_or(from);
    let mail = Message::builder()
        .from(from.parse()?)
        .to(to.parse()?)
        .subject(format!("doublepost doctor {}", key.expose()))
        .message_id(Some(key.message_id(domain)))
        .references(key.reference(domain))
        .raw_header(HeaderValue::new(automatic, "auto-generated".into()))
        .header(ContentType::TEXT_PLAIN)
        .body(format!("{MARKER} This mail tests the set-up, and needs no answer.\n"))?;
    Ok(mail.formatted())
}
