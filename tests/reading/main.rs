//! What is read from a raw mail.

mod corpus;
mod encodings;
mod limits;
mod machines;
mod own_words;
mod reports;
mod sender;
#[path = "../support/mod.rs"]
pub mod support;

use doublepost::internals::mail::read::{Incoming, ReadLimits, Settings, read};
use doublepost::internals::model::Letter;
use jiff::Timestamp;

const HEAD: &str = "From: Alice <alice@example.org>\nTo: bot@club.test\n";

fn settings() -> Settings {
    let address = "bot@club.test".parse().unwrap();
    Settings { address, authserv_id: None, limits: ReadLimits::default() }
}

fn reading(raw: impl AsRef<[u8]>) -> Incoming {
    read(raw.as_ref(), Timestamp::UNIX_EPOCH, &settings())
}

#[track_caller]
fn letter(raw: impl AsRef<[u8]>) -> Letter {
    match reading(raw) {
        Incoming::Letter(letter) => letter,
        other => panic!("not a letter: {other:?}"),
    }
}

/// Alice's mail with one part of this type.
fn typed(content_type: &str, body: &str) -> String {
    format!("{HEAD}Content-Type: {content_type}\n\n{body}")
}

fn plain(body: &str) -> Vec<String> {
    let mail = typed("text/plain; charset=utf-8", body);
    let lines = letter(&mail).lines;
    assert_eq!(letter(mail.replace('\n', "\r\n")).lines, lines, "line ends must not matter");
    lines
}

fn html(body: &str) -> Vec<String> {
    letter(typed("text/html; charset=utf-8", body)).lines
}

/// Alice's mail of several parts, each given with its headers.
fn multipart(subtype: &str, parts: &[&str]) -> String {
    let parts: String = parts.iter().map(|part| format!("--cut\n{part}\n")).collect();
    typed(&format!("multipart/{subtype}; boundary=cut"), &format!("{parts}--cut--\n"))
}
