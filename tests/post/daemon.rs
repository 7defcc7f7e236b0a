//! The program on Maildirs, and what can go wrong around it.

use std::collections::{HashMap, HashSet};
use std::fs;

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use crate::support::eventually;
use crate::support::mail::{Mail, take_from};
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site, events, the};

fn days_on(days: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_hours(24 * days)
}

fn run_at(site: &Site, now: Timestamp) -> Vec<Mail> {
    site.ok(&["run", "--once", "--now", &now.to_string()]);
    site.sent()
}

fn await_sent(site: &Site) -> Mail {
    eventually("a mail", || take_from(&site.path("out"), |_| true))
}

fn help() -> Mail {
    Mail::fresh("alice@club.test", "help")
}

#[test]
fn the_demo_plays_to_mate_and_leaves_nothing_behind() {
    let site = Site::empty();
    let transcript = site.ok(&["demo"]);
    assert!(transcript.contains("Qxf7#") && transcript.contains("1-0"), "{transcript}");
    assert_eq!(site.count(""), 0);
}

#[test]
fn it_wakes_for_mail_and_for_submit_and_stops_on_a_signal() {
    let site = Site::on_maildirs();
    let daemon = site.start();
    site.deliver(&help());
    assert_eq!(await_sent(&site).to(), "alice@club.test");
    assert!(site.ok(&["submit", "--from", "bob@club.test", "variants"]).contains("bennekom"));
    assert_eq!(await_sent(&site).to(), "bob@club.test");
    assert_eq!(site.status()["running"], true);
    assert!(daemon.terminate().success());
    assert_eq!((&site.status()["running"], &site.status()["queued"]), (&false.into(), &0.into()));
}

#[test]
fn it_wakes_for_a_deadline() {
    let site = Site::with(&[MAILDIR_IN, "poll_seconds = 600\n", MAILDIR_OUT]);
    let lapses_soon = days_on(-14) + SignedDuration::from_secs(3);
    let alice = "alice@club.test".parse().unwrap();
    let mut office = site.office();
    office.submit(&alice, "challenge bob@club.test", lapses_soon).unwrap();
    // Or the fortnight would be an outage.
    (-13..0).for_each(|day| assert_eq!(office.tick(days_on(day)).unwrap(), 0));
    site.start().await_log("deadlines passed");
}

#[test]
fn a_second_daemon_refuses_to_start() {
    let site = Site::on_maildirs();
    let first = site.start();
    assert!(site.fails(&["run", "--once"]).contains("already running on club.db"));
    drop(first);
    site.ok(&["run", "--once"]);
}

#[test]
fn pretending_the_time_needs_once_and_a_maildir_outbox() {
    let now = "2030-01-01T00:00:00Z";
    assert_eq!(Site::on_maildirs().call(&["run", "--now", now]).status, Some(2));
    let site = Site::with(&[MAILDIR_IN, "[outbox]\nkind = \"smtp\"\nhost = \"127.0.0.1\"\n"]);
    assert_eq!(site.call(&["run", "--once", "--now", now]).status, Some(2));
}

#[test]
fn a_mail_delivered_twice_acts_once_and_both_copies_are_kept() {
    let site = Site::on_maildirs();
    let turn = site.start_games(0..1)[0].reply("e4");
    let mut sent = Vec::new();
    for hop in ["one", "two"] {
        site.write(
            "in/new/same-name",
            [format!("Received: by {hop}\r\n").as_bytes(), &turn.0].concat(),
        );
        sent.extend(run_at(&site, Timestamp::now()));
    }
    assert_eq!(events(&sent), ["receipt", "your-turn"]);
    assert_eq!((site.count("in/new"), site.count("in/cur")), (0, 2));
}

#[test]
fn mail_is_handled_in_order_of_arrival() {
    let site = Site::on_maildirs();
    let mails: Vec<Mail> = (0..6).map(|_| help()).collect();
    for (minutes_ago, mail) in mails.iter().rev().enumerate() {
        site.deliver_at(mail, Timestamp::now() - SignedDuration::from_mins(minutes_ago as i64));
    }
    let answered = run_at(&site, Timestamp::now());
    let answered = answered.iter().map(|answer| answer.header("In-Reply-To"));
    assert!(answered.eq(mails.iter().map(Mail::id)));
}

#[test]
fn a_mail_that_cannot_be_handled_takes_none_of_its_batch_along() {
    let site = Site::on_maildirs();
    for (number, mail) in site.start_games(0..6).iter().enumerate() {
        site.deliver(&mail.reply("e4"));
        if number == 3 {
            site.deliver(&Mail(b"Subject: from nobody\r\n\r\ne4\r\n".into()));
        }
    }
    let sent = run_at(&site, Timestamp::now());
    assert_eq!(events(&sent), [["receipt"; 6], ["your-turn"; 6]].concat());
    assert_eq!((site.status()["set_aside"].as_u64(), site.count("in/cur")), (Some(1), 7));
}

#[test]
fn no_flag_falls_while_the_inbox_cannot_be_read() {
    let site = Site::on_maildirs();
    let your_turns = site.start_games(0..2);
    for day in [2, 4] {
        run_at(&site, days_on(day));
    }
    assert_eq!(events(&run_at(&site, days_on(6))), ["reminder", "reminder"]);
    site.deliver_at(&your_turns[0].reply("e4"), days_on(6));

    fs::rename(site.path("in"), site.path("away")).unwrap();
    site.write("in", "not a folder");
    assert!(site.fails(&["run", "--once", "--now", &days_on(14).to_string()]).contains("inbox: "));
    assert_eq!(site.sent(), []);

    fs::remove_file(site.path("in")).unwrap();
    fs::rename(site.path("away"), site.path("in")).unwrap();
    let sent = run_at(&site, days_on(14));
    assert_eq!(events(&sent), ["receipt", "your-turn"]);
    assert_eq!(the("your-turn", sent).to(), "black0@club.test");
    assert_eq!(events(&run_at(&site, days_on(15))), ["game-over", "game-over"]);
}

#[test]
fn kill_9_in_a_backlog_loses_and_repeats_nothing() {
    const GAMES: usize = 40;
    let site = Site::on_maildirs();
    site.start_games(0..GAMES).iter().for_each(|mail| site.deliver(&mail.reply("e4")));
    for sent_before_the_kill in [5, 20, 35] {
        let _daemon = site.start();
        eventually("progress", || (site.count("out/new") >= sent_before_the_kill).then_some(()));
    }
    site.ok(&["run", "--once"]);

    let mut ids: HashMap<_, HashSet<_>> = HashMap::new();
    for mail in site.sent() {
        let expected = if mail.to().starts_with("white") { "receipt" } else { "your-turn" };
        assert_eq!(mail.event(), expected);
        ids.entry(mail.to()).or_default().insert(mail.id());
    }
    assert_eq!(ids.values().map(HashSet::len).collect::<Vec<_>>(), [1; 2 * GAMES]);
    assert_eq!((site.count("in/new"), site.count("in/cur")), (0, GAMES));
}

#[test]
fn mail_waits_for_a_locked_database() {
    let site = Site::on_maildirs();
    let daemon = site.start();
    let other = Connection::open(site.path("club.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    site.deliver(&help());
    daemon.await_log("database is locked");
    assert_eq!(site.count("in/new"), 1);
    drop(other);
    assert_eq!(await_sent(&site).event(), "answer");
    assert_eq!(site.status()["set_aside"], 0);
}

#[test]
fn mail_waits_for_a_full_disk() {
    let site = Site::on_maildirs();
    let mut office = site.office();
    let allow_pages = |db: &Connection, pages: u32| db.pragma_update(None, "max_page_count", pages);
    let long = Mail::fresh("alice@club.test", "help\r\nvariants\r\nrules bennekom\r\nrules echo");
    allow_pages(office.database(), 1).unwrap();
    let error = office.receive(&long.0, Timestamp::now(), Timestamp::now()).unwrap_err();
    assert!(error.means_wait() && error.to_string().contains("full"), "{error}");

    assert_eq!(events(&site.exchange(&long)), ["answer"]);
    assert_eq!(site.status()["set_aside"], 0);
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let site = Site::on_maildirs();
    let assert_refused = |cause: &str| {
        let before = fs::read(site.path("club.db")).unwrap();
        assert!(site.fails(&["run", "--once"]).contains(cause));
        assert!(before == fs::read(site.path("club.db")).unwrap());
        fs::remove_file(site.path("club.db")).unwrap();
    };
    site.office().database().execute_batch("PRAGMA user_version = 1000").unwrap();
    assert_refused("written by a newer doublepost");
    Connection::open(site.path("club.db")).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
    assert_refused("not a doublepost database");
    site.write("club.db", "Notes for the annual meeting.\n".repeat(100));
    assert_refused("not a doublepost database");
}
