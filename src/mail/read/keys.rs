//! Finds reply keys in their three places, since providers drop or rewrite any one of them.

use super::headers::Headers;
use crate::model::{Address, ReplyKey};

/// Each candidate costs a look-up, and only the nearest few can name the answered mail.
const MOST_KEYS: usize = 16;

pub fn find(headers: &Headers<'_>, bot: &Address) -> Vec<ReplyKey> {
    let in_addresses = ["To", "Cc", "Delivered-To", "X-Original-To"]
        .into_iter()
        .flat_map(|name| headers.mailboxes(name))
        .filter_map(|mailbox| ReplyKey::parse(tag(&mailbox.address, bot)?));
    let in_ids = headers.raw("In-Reply-To").chain(headers.raw("References")).flat_map(|ids| {
        // ALL-INKL's webmail puts nothing between two ids, and some scripts leave out the brackets.
        ids.rsplit(|byte| b"<>, \t\r\n".contains(byte))
            .filter_map(|id| ReplyKey::in_message_id(str::from_utf8(id).ok()?))
    });
    let mut keys = Vec::new();
    add(&mut keys, in_addresses.chain(in_ids).chain(after_stop(&headers.text("Subject"))));
    keys
}

/// The key in the subject of our link to unsubscribe, where there are no plus-addresses.
pub fn after_stop(subject: &str) -> Option<ReplyKey> {
    ReplyKey::in_message_id(subject.trim().strip_prefix("stop ")?)
}

/// Adds the keys in headers of ours that a text quotes.
pub fn add_quoted(keys: &mut Vec<ReplyKey>, text: &str, bot: &Address) {
    let words = text.split(|c: char| c.is_whitespace() || "<>,;:\"&".contains(c));
    let in_address = |word: &str| ReplyKey::parse(tag(&word.parse().ok()?, bot)?);
    let words = words.filter(|word| word.is_ascii() && word.contains('@'));
    add(keys, words.filter_map(|word| ReplyKey::in_message_id(word).or_else(|| in_address(word))));
}

fn add(keys: &mut Vec<ReplyKey>, candidates: impl Iterator<Item = ReplyKey>) {
    for key in candidates {
        if keys.len() < MOST_KEYS && !keys.contains(&key) {
            keys.push(key);
        }
    }
}

/// Whether this is the bot's address, with or without a tag.
pub fn is_bot(address: &Address, bot: &Address) -> bool {
    address == bot || tag(address, bot).is_some()
}

fn tag<'a>(address: &'a Address, bot: &Address) -> Option<&'a str> {
    let tag = address.local_part().strip_prefix(bot.local_part())?.strip_prefix('+')?;
    (address.domain() == bot.domain()).then_some(tag)
}
