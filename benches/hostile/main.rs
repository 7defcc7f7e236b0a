//! What the worst mails cost, from raw bytes to queued answer.
//!
//! Each case runs in a process of its own, which reports Linux's high-water mark of its resident
//! memory. That includes the whole mail, which a transport would not even fetch.

mod commands;
mod shapes;
#[path = "../../tests/support/mod.rs"]
pub mod support;

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use doublepost::internals::office::Handling;

use support::Club;

fn main() {
    let names =
        shapes::CASES.map(|case| case.0).into_iter().chain(commands::CASES.map(|case| case.0));
    let Some(chosen) = names.clone().find(|name| env::args().any(|argument| argument == *name))
    else {
        println!("The slowest mail of each case, and its memory (goal: under 1 s and 200 MB):");
        for name in names {
            assert!(
                Command::new(env::current_exe().unwrap()).arg(name).status().unwrap().success()
            );
        }
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let mut club = Club::open(&folder.path().join("club.db"), |_| {});
    if let Some((_, make)) = shapes::CASES.iter().find(|case| case.0 == chosen) {
        let mut mail = make();
        mail.insert_str(0, "From: alice@example.org\n");
        measure(chosen, &mut club, &[mail.into_bytes()]);
    }
    if let Some((_, expected, prepare)) = commands::CASES.iter().find(|case| case.0 == chosen) {
        let mails: Vec<_> = prepare(&mut club).iter().map(support::Draft::bytes).collect();
        measure(chosen, &mut club, &mails);
        let answers = club.deliver().0;
        let is_expected =
            expected.map_or(answers.is_empty(), |words| answers.iter().any(|mail| mail.has(words)));
        assert!(is_expected, "{chosen}: the answers are not as expected: {expected:?}");
    }
}

fn measure(name: &str, club: &mut Club, mails: &[Vec<u8>]) {
    // It would keep every notice, as no daemon does.
    club.office.observer = None;
    // Resets the mark, which making the mails has raised.
    fs::write("/proc/self/clear_refs", "5").unwrap();
    let milliseconds = |mail: &Vec<u8>| {
        let start = Instant::now();
        let handling = club.office.receive(mail, club.now, club.now).unwrap();
        assert!(
            matches!(handling, Handling::Answered { .. }),
            "{name} was not handled as a letter"
        );
        start.elapsed().as_secs_f64() * 1e3
    };
    let slowest = mails.iter().map(milliseconds).fold(0.0, f64::max);

    let status = fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    println!("  {slowest:6.1} ms  {:3} MB  {name}", peak.parse::<u64>().unwrap() / 1000);
}
