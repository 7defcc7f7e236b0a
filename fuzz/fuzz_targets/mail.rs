//! Any bytes as a whole mail, and as a body of each kind: the own words are always tidy lines.
#![no_main]

use doublepost::internals::mail::read::{self, Incoming, ReadLimits, Settings};

const TYPES: [&str; 3] = ["text/plain", "text/plain; format=flowed", "text/html"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let settings = Settings {
        address: "bot@club.test".parse().unwrap(),
        authserv_id: Some("mx".to_owned()),
        limits: ReadLimits { mail_bytes: 2000, mail_parts: 6, mime_depth: 3, html_depth: 12 },
    };
    let heads = TYPES.map(|kind| format!("From: a@example.org\nContent-Type: {kind}\n\n"));
    for head in heads.iter().map(String::as_bytes).chain([&b""[..]]) {
        let raw = [head, bytes].concat();
        read::fingerprint(&raw);
        if let Incoming::Letter(letter) = read::read(&raw, jiff::Timestamp::UNIX_EPOCH, &settings) {
            for line in &letter.lines {
                assert!(
                    !line.is_empty() && line.trim() == line && !line.contains(char::is_control)
                );
            }
            assert!(!letter.subject.contains(char::is_control));
        }
    }
});
