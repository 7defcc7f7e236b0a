//! Whose fault an SMTP server's refusal is: the account's, the recipient's or the mail's.

use super::{Delivery, Error, Result};

/// The statuses of RFC 3463 and RFC 7505 which say that the recipient does not exist.
///
/// `lettre` calls every 5xx permanent, a wrong password and a spent quota too. Even 5.1.x is too
/// wide: 5.1.7 and 5.1.8 are about the sender, as is Postfix's 5.1.0.
const NO_SUCH_ADDRESS: [&str; 5] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10"];

/// The same from servers that give no status, such as Exim.
const NO_SUCH_ADDRESS_IN_WORDS: &str = "no such user|no such recipient|no such mailbox|\
    no such address|no mailbox here|user unknown|unknown user|unknown recipient|user not found|\
    recipient not found|mailbox not found|invalid recipient|unrouteable address|does not exist";

/// Statuses about our account, which servers may hold back until RCPT or DATA. 5.4.5 is Gmail's
/// daily quota, 4.3.2 Microsoft's limit on connections, and 5.2.25x its throttling of a sender.
const ABOUT_US: [&str; 10] = [
    "4.3.2", "5.1.7", "5.1.8", "5.2.251", "5.2.252", "5.2.253", "5.2.254", "5.2.255", "5.4.5",
    "5.7.8",
];

const TOO_LARGE: [&str; 2] = ["5.2.3", "5.3.4"];
const TOO_LARGE_IN_WORDS: &str = "too large|too big|size exceeds|size limit|messagetoobig";

/// What the server was answering.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SmtpStep {
    Recipient,
    Data,
}

/// `reply` begins with its code. If in doubt the fault is this mail's, so that it holds up no other.
pub fn judge(reply: String, step: SmtpStep) -> Result<Delivery> {
    let words = reply.to_lowercase();
    let says = |phrases: &str| phrases.split('|').any(|phrase| words.contains(phrase));
    let mut head = words.split_whitespace();
    let (code, status) = (head.next().unwrap_or_default(), head.next().unwrap_or_default());
    let is_permanent = code.starts_with('5');
    let has_status = status.starts_with("5.") && status != "5.0.0";
    // Microsoft keeps a copy in Sent Items, so these speak of our own mailbox and daily limit.
    let is_not_stored = code == "554"
        && matches!(status, "5.2.0" | "5.2.2")
        && (step == SmtpStep::Data || says("storedrv"))
        && !says("invalidrecipients");
    let names_no_user = step == SmtpStep::Recipient
        && !has_status
        && says(NO_SUCH_ADDRESS_IN_WORDS)
        && !says("sender");

    if is_permanent && (TOO_LARGE.contains(&status) || says(TOO_LARGE_IN_WORDS)) {
        Ok(Delivery::TooLarge(reply))
    } else if matches!(code, "421" | "530") || ABOUT_US.contains(&status) || is_not_stored {
        Err(Error::Refused(reply))
    } else if is_permanent && (NO_SUCH_ADDRESS.contains(&status) || names_no_user) {
        Ok(Delivery::NoSuchAddress(reply))
    } else {
        Ok(Delivery::Failed(reply))
    }
}
