//! Two machines that answer each other fall silent.

use std::fs;

use doublepost::internals::office::Office;
use jiff::Timestamp;

use crate::support::mail::{BOT, Mail};
use crate::support::site::{Site, take_outbox};

fn answers(office: &mut Office, mails: impl IntoIterator<Item = Mail>) -> Vec<Mail> {
    for mail in mails {
        office.receive(&mail.0, Timestamp::now(), Timestamp::now()).unwrap();
    }
    take_outbox(office)
}

#[test]
fn another_doublepost_never_answers_ours() {
    let (ours, theirs) = (Site::on_maildirs(), Site::on_maildirs());
    let config = fs::read_to_string(theirs.path("doublepost.toml")).unwrap();
    theirs.write("doublepost.toml", config.replace(BOT, "bot@other.test"));
    let sent = ours.exchange(&Mail::fresh("bot@other.test", "help"));
    assert_eq!(sent.len(), 1);
    assert_eq!(theirs.exchange(&sent[0]), []);
}

/// It answers everything, from its owner's address and with our key, and bears no machine's mark.
fn silence_after(respond: impl Fn(&Mail) -> Mail) -> Vec<Mail> {
    let site = Site::on_maildirs();
    let mut unanswered = site.start_games(0..1);
    let (mut office, mut all) = (site.office(), Vec::new());
    while !unanswered.is_empty() {
        unanswered = answers(&mut office, unanswered.iter().map(&respond));
        all.extend(unanswered.clone());
        assert!(all.len() <= 8, "it went on: {}", all[8].text());
    }
    assert!(all.iter().all(|mail| mail.to() == "white0@club.test"));
    all
}

#[test]
fn a_responder_that_quotes_everything_gets_eight_answers() {
    assert_eq!(silence_after(|mail| mail.reply("Thank you for writing to us.")).len(), 8);
}

#[test]
fn a_responder_that_pastes_everything_back_gets_eight_answers() {
    let paste = |mail: &Mail| mail.reply(&format!("Your words were these.\r\n\r\n{}", mail.text()));
    assert_eq!(silence_after(paste).len(), 8);
}
