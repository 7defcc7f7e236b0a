//! Real mail, which is other people's and so not in the repository.

use std::fs;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use doublepost::internals::mail::read::{Incoming, read_bounce};
use doublepost::internals::model::ReplyKey;

use crate::support::{ALICE, BOB, Club};
use crate::{html, letter, reading};

fn folder() -> PathBuf {
    PathBuf::from(std::env::var_os("DOUBLEPOST_CORPUS").expect("DOUBLEPOST_CORPUS is set"))
        .join("mail")
}

fn files(name: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder().join(name)).unwrap();
    let files: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "the corpus has nothing in {name}");
    files
}

/// The fields of each row of `replies.tsv`.
fn replies() -> Vec<Vec<String>> {
    let table = fs::read_to_string(folder().join("replies.tsv")).unwrap();
    let fields = |row: &str| row.split('\t').map(str::to_owned).collect();
    let rows: Vec<_> = table.lines().skip(1).map(fields).collect();
    assert_eq!(rows.len(), 16);
    rows
}

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn every_reply_gives_just_its_own_words() {
    for fields in replies() {
        let words: Vec<&str> = fields[2].split("\\n").filter(|line| !line.is_empty()).collect();
        let raw = fs::read(folder().join("replies").join(&fields[0])).unwrap();
        assert_eq!(letter(raw).lines, words, "{}", fields[0]);
    }
}

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn every_html_body_gives_just_its_own_words() {
    let pages = files("html");
    assert_eq!(pages.len(), 9);
    for page in pages {
        let lines = html(&fs::read_to_string(&page).unwrap());
        assert_eq!(lines, ["Hi. I am fine.", "Thanks,", "Alex"], "{page:?}");
    }
}

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn every_machine_is_recognised() {
    let mut mails = files("machines");
    assert_eq!(mails.len(), 326);
    mails.retain(|mail| !matches!(reading(fs::read(mail).unwrap()), Incoming::Machine(_)));
    assert!(mails.is_empty(), "{mails:#?}");
}

/// A client's reply from Alice to her "your turn" mail.
fn from_alice(club: &Club, raw: &[u8]) -> Vec<u8> {
    let head = format!("From: {}\nTo: {}\n", ALICE.address, club.last(ALICE).header("Reply-To"));
    [head.as_bytes(), raw].concat()
}

/// Changes each span of `replies.tsv`. `edit` gets the own words, or a decoded part that holds them.
fn edited(mut raw: Vec<u8>, spans: &str, edit: impl Fn(&str, &str) -> String) -> Vec<u8> {
    for span in spans.rsplit(" | ") {
        let [kind, offset, length] = span.split(':').collect::<Vec<_>>()[..] else { continue };
        let start: usize = offset.parse().unwrap();
        let range = start..start + length.parse::<usize>().unwrap();
        let text = String::from_utf8(raw[range.clone()].to_vec()).unwrap();
        let replacement = if kind == "base64" {
            let decoded = BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")).unwrap();
            BASE64_STANDARD.encode(edit(kind, str::from_utf8(&decoded).unwrap()))
        } else {
            edit(kind, &text)
        };
        raw.splice(range, replacement.into_bytes());
    }
    raw
}

/// The quoted words of the replies, each with a command put in.
const QUOTED: [(&str, &str); 8] = [
    ("Hi there!", "resign"),
    ("Hi dan.le@example.com<mailto:dan.le@example.com>,", "resign"),
    ("Hi", "resign"),
    ("What's the version?", "resign"),
    ("> Quote", "> resign"),
    ("bodytext", "resign"),
    ("ZGF0YSB0byBzZW5k", "cmVzaWdu"),
    ("Now?", "resign"),
];

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn in_every_reply_a_turn_is_played_and_a_quoted_command_is_not() {
    let poison =
        |text: &str| QUOTED.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    for fields in replies() {
        let raw = fs::read(folder().join("replies").join(&fields[0])).unwrap();
        let raw = edited(raw, &fields[3], |kind, text| match kind {
            "base64" => poison(&text.replace("Hello", "e2-e4")),
            _ => "e2-e4".to_owned(),
        });
        let clean = String::from_utf8_lossy(&raw);
        let poisoned = poison(&clean);
        assert!(
            poisoned != clean || fields[3].starts_with("base64"),
            "{}: no quote found",
            fields[0]
        );

        let mut club = Club::playing("chess");
        let mut post = club.receive(&from_alice(&club, poisoned.as_bytes()), club.now);
        // Only the first own line became the turn, and other words make us ask.
        if fields[2].contains("\\n") {
            post.only(ALICE).is("confirm");
            post = club.replies(ALICE, "yes");
        }
        if fields[2].is_empty() {
            post.only(ALICE).is("answer").says("no turn or command");
        } else {
            assert_eq!(post.events(), ["bob your-turn", "alice receipt"], "{}", fields[0]);
            post.to(BOB).says("alice played e4");
        }
    }
}

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn no_machine_is_answered() {
    let mut club = Club::playing("chess");
    let to_key = format!("To: {}\n", club.last(ALICE).header("Reply-To"));
    // The one mail of Apple's Unsubscribe button is a person's wish once it has a key.
    for raw in files("machines").into_iter().map(|path| fs::read(path).unwrap()) {
        club.receive(&raw, club.now).is_nothing();
        if !String::from_utf8_lossy(&raw).contains("X-Apple-Unsubscribe") {
            club.receive(&[to_key.as_bytes(), &raw].concat(), club.now).is_nothing();
        }
    }
}

#[test]
#[ignore = "needs DOUBLEPOST_CORPUS"]
fn failures_are_told_from_other_reports_and_tied_to_the_mail_that_they_quote() {
    let delays = "exim-38 gmail-08 gmail-09 gmail-17 messagingserver-07 opensmtpd-04 opensmtpd-06 \
        outlook-06 sendmail-29 rfc3464-07";
    let lists = "fml-02 fml-03";
    let key = ReplyKey::parse("abcdefghij2345abcdef").unwrap();
    let table = fs::read_to_string(folder().join("machines.tsv")).unwrap();
    let mut tied = 0;
    for (name, kind) in table.lines().skip(1).filter_map(|row| row.split_once('\t')) {
        let raw = fs::read(folder().join("machines").join(name)).unwrap();
        let mut raw = String::from_utf8_lossy(&raw).replace('\r', "");
        let last_id = raw.to_ascii_lowercase().rfind("\nmessage-id:");
        let quoted_id = last_id.filter(|&at| raw[..at].contains("\n\n"));
        if let Some(at) = quoted_id {
            raw.insert_str(at, &format!("\nMessage-ID: {}", key.message_id("club.test")));
        }
        let is_named = |names: &str| names.split(' ').any(|other| name.contains(other));
        let bounce = read_bounce(raw.as_bytes(), &crate::settings());
        let has_failed = kind.contains("bounce") && !is_named(delays) && !is_named(lists);
        assert_eq!(bounce.is_some(), has_failed, "{name}");
        if let Some(bounce) = bounce.filter(|_| quoted_id.is_some()) {
            assert!(bounce.keys == [key.clone()] && !bounce.reason.is_empty(), "{name}");
            tied += 1;
        }
    }
    assert!(tied > 200, "only {tied} quote a mail");
}
