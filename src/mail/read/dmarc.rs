//! What the operator's provider says of `From`, in `Authentication-Results` (RFC 8601).
//!
//! Anybody can write such a header. A provider puts its own on top, but Gmail leaves forged ones
//! right under it, so only the topmost counts. A header of another name is never passed over:
//! it may be the provider's own, from another of its hosts.

use super::headers::Headers;
use super::keys;
use super::settings::Settings;
use crate::model::{Address, Provenance};

/// Fastmail spreads its results over four headers, signed by whichever of its hosts took the mail.
const FASTMAIL: &str = "messagingengine.com";
const FASTMAIL_HEADERS: usize = 4;
/// Microsoft mostly leaves its name out.
const MICROSOFT: &str = "mx.microsoft.com";
/// These sign under one name, whichever host took the mail.
const FIXED_NAMES: [&str; 2] = ["mx.google.com", MICROSOFT];
/// Microsoft's `compauth` reasons that say that the sender's policy, or the organization's, is strict.
const STRICT_REASONS: [&str; 3] = ["000", "002", "010"];

pub fn provenance(headers: &Headers<'_>, from: &Address, settings: &Settings) -> Provenance {
    let Some(provider) = &settings.authserv_id else { return Provenance::Unknown };
    let Some(Results { author, verdicts }) = topmost(headers) else { return Provenance::Unknown };
    if verdicts.iter().any(|verdict| verdict.result == "fail" && !verdict.is_lenient(from)) {
        return Provenance::DmarcFail;
    }
    let passed = is_within(&author, &provider.to_ascii_lowercase())
        && matches!(&verdicts[..], [only] if only.is_pass_for(from));
    let has_one_from = headers.raw("From").count() == 1 && headers.mailboxes("From").len() == 1;
    // Otherwise whoever got a signed mail from a player could send it on to us.
    let is_for_us =
        headers.mailboxes("To").iter().any(|to| keys::is_bot(&to.address, &settings.address));
    if passed && has_one_from && is_for_us { Provenance::DmarcPass } else { Provenance::Unknown }
}

/// The `authserv_id` under which this mail's word on DMARC would count. Many providers sign with
/// the name of whichever host took the mail, so it is that host's domain.
pub fn authserv_id(raw: &[u8]) -> Option<String> {
    let Results { author, .. } = topmost(&Headers::parse(raw)?.0)?;
    let domain = psl::domain_str(&author).filter(|_| !FIXED_NAMES.contains(&author.as_str()));
    let is_name = author.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    is_name.then(|| domain.unwrap_or(&author).to_owned())
}

struct Results {
    author: String,
    verdicts: Vec<Verdict>,
}

struct Verdict {
    result: String,
    domain: Option<String>,
    /// What the domain asks to be done with mail that fails, and with that of its subdomains.
    policy: Option<String>,
    subdomain_policy: Option<String>,
}

impl Verdict {
    /// Reads a clause like `dmarc=pass action=none header.from=example.org`, which stands in `header`.
    fn parse(clause: &str, header: &str) -> Option<Self> {
        let value = |names: &[&str]| property(clause, names).map(str::to_owned);
        // Microsoft's `action` is what it did. Only beside its `compauth` does that tell the policy.
        let compauth = header.split(';').find(|it| it.trim_start().starts_with("compauth="));
        let reason = compauth.and_then(|clause| property(clause, &["reason"]));
        let is_action_policy = reason.is_some_and(|reason| !STRICT_REASONS.contains(&reason));
        Some(Verdict {
            result: uncommented(clause).next()?.strip_prefix("dmarc=")?.to_owned(),
            domain: value(&["header.from"]).and_then(|domain| idna::domain_to_ascii(&domain).ok()),
            // Gmail and OpenDMARC, Rspamd, Fastmail.
            policy: value(&["(p", "(policy", "policy.published-domain-policy"])
                .or(value(&["action"]).filter(|_| is_action_policy)),
            subdomain_policy: value(&["(sp", "policy.published-subdomain-policy"]),
        })
    }

    /// A domain whose policy is `none` expects some of its own mail to fail.
    fn is_lenient(&self, from: &Address) -> bool {
        let is_subdomain = self.domain.as_deref() != Some(from.domain());
        let policy = self.subdomain_policy.as_ref().filter(|_| is_subdomain);
        policy.or(self.policy.as_ref()).is_some_and(|policy| policy == "none")
    }

    /// Gmail names the domain that has the policy, which may be a parent of the sender's.
    fn is_pass_for(&self, from: &Address) -> bool {
        let covers = |domain: &String| domain.contains('.') && is_within(from.domain(), domain);
        self.result == "pass" && self.domain.as_ref().is_some_and(covers)
    }
}

/// `None` if they have no word on DMARC.
fn topmost(headers: &Headers<'_>) -> Option<Results> {
    let mut all = headers.raw("Authentication-Results").map(with_comments_marked).peekable();
    let name = author(all.peek()?).to_owned();
    let own = if is_within(&name, FASTMAIL) { FASTMAIL_HEADERS } else { 1 };
    let verdicts = |header: String| -> Vec<Verdict> {
        header.split(';').filter_map(|clause| Verdict::parse(clause, &header)).collect()
    };
    (all.take(own).take_while(|header| own == 1 || is_within(author(header), FASTMAIL)))
        .map(verdicts)
        .find(|verdicts| !verdicts.is_empty())
        .map(|verdicts| Results { author: name, verdicts })
}

fn author(header: &str) -> &str {
    let first = header.split(';').next().and_then(|clause| uncommented(clause).next());
    first.filter(|id| !id.contains('=')).unwrap_or(MICROSOFT)
}

fn property<'a>(clause: &'a str, names: &[&str]) -> Option<&'a str> {
    let mut pairs = clause.split_whitespace().filter_map(|word| word.split_once('='));
    pairs.find(|(name, _)| names.contains(name)).map(|(_, value)| value)
}

fn uncommented(clause: &str) -> impl Iterator<Item = &str> {
    clause.split_whitespace().filter(|word| !word.starts_with('('))
}

fn is_within(host: &str, domain: &str) -> bool {
    host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
}

/// Comments and quoted strings repeat what the sender chose, so they must not pass for results.
/// Each word of a comment gets a `(` in front, and a quoted string becomes one word.
fn with_comments_marked(value: &[u8]) -> String {
    let mut kept = String::new();
    let (mut depth, mut is_quoted) = (0_usize, false);
    let value = String::from_utf8_lossy(value);
    let mut characters = value.chars();
    while let Some(c) = characters.next() {
        match c {
            '\\' => _ = characters.next(),
            '"' if depth == 0 => is_quoted = !is_quoted,
            _ if is_quoted && (c.is_whitespace() || ";=(".contains(c)) => kept.push('_'),
            '(' => {
                depth += 1;
                kept.push_str(" (");
            }
            ')' if depth > 0 => {
                depth -= 1;
                kept.push_str(if depth > 0 { " (" } else { " " });
            }
            _ if depth > 0 && (c.is_whitespace() || ";,".contains(c)) => kept.push_str(" ("),
            _ => kept.push(c.to_ascii_lowercase()),
        }
    }
    kept
}
