//! A lost database, a full disk, a mail that kills, and other things that the operator must hear of.

use std::collections::HashSet;
use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use doublepost::internals::store;
use jiff::{SignedDuration, Timestamp};

use crate::support::eventually;
use crate::support::mail::{Mail, files_in};
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site, events};

fn move_database(site: &Site, path: &str) {
    let config = fs::read_to_string(site.path("doublepost.toml")).unwrap();
    site.write("doublepost.toml", config.replace("club.db", path));
}

#[test]
fn a_lost_database_does_not_become_a_new_club() {
    let losses: [fn(&Site); 3] = [
        |site| fs::remove_file(site.path("data/club.db")).unwrap(),
        |site| site.write("data/club.db", ""),
        |site| fs::remove_dir_all(site.path("data")).unwrap(),
    ];
    for lose in losses {
        let site = Site::on_maildirs();
        move_database(&site, "data/club.db");
        site.start_games(0..1);
        site.ok(&["run", "--once"]);
        site.ok(&["backup", "copy.db"]);
        lose(&site);
        site.write("games.pgn", "1. e4 *");
        for command in [
            &["run", "--once"][..],
            &["submit", "--from", "a@club.test", "help"],
            &["archive", "import", "games.pgn"],
            &["backup", "copy.db"],
            &["status"],
            &["doctor"],
        ] {
            assert!(site.fails(command).contains("`doublepost restore BACKUP`"), "{command:?}");
        }
        site.ok(&["restore", "copy.db"]);
        assert!(site.ok(&["submit", "--from", "white0@club.test", "games"]).contains("#1"));
    }
}

#[test]
fn a_club_that_is_started_anew_does_not_replace_the_old_ones_backup() {
    let site = Site::on_maildirs();
    site.ok(&["run", "--once"]);
    site.ok(&["backup", "copy.db"]);
    fs::remove_file(site.path("club.db")).unwrap();
    let advice = site.fails(&["run", "--once"]);
    for mark in advice.trim().split_once("delete ").unwrap().1.split(" and ") {
        fs::remove_file(site.path(mark)).unwrap();
    }
    site.ok(&["run", "--once"]);
    assert!(site.fails(&["backup", "copy.db"]).contains("the backup of another club"));
    assert!(site.ok(&["restore", "copy.db"]).contains("the backup of another club"));
    assert!(!site.ok(&["restore", "copy.db"]).contains("another club"));
}

#[test]
fn a_backup_from_before_clubs_had_an_id_is_still_this_clubs() {
    let site = Site::on_maildirs();
    site.office().database().execute_batch("UPDATE post SET club_id = 0").unwrap();
    site.ok(&["backup", "copy.db"]);
    let copy = rusqlite::Connection::open(site.path("copy.db")).unwrap();
    copy.execute_batch("ALTER TABLE post DROP COLUMN club_id").unwrap();
    site.ok(&["backup", "copy.db"]);
}

#[test]
fn a_mail_over_which_the_process_dies_five_times_is_set_aside() {
    let site = Site::on_maildirs();
    let endless = "CREATE TRIGGER endless BEFORE INSERT ON outbox WHEN new.recipient LIKE 'mallory%'
        BEGIN SELECT (WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i FROM n) SELECT max(i) FROM n); END";
    site.office().database().execute_batch(endless).unwrap();
    for (minutes_ago, user) in [(3, "alice"), (2, "mallory"), (1, "bob")] {
        let arrived = Timestamp::now() - SignedDuration::from_mins(minutes_ago);
        site.deliver_at(&Mail::fresh(&format!("{user}@club.test"), "help"), arrived);
    }
    let attempts = || {
        let files = files_in(&site.path("")).into_iter();
        let counters = files.filter(|file| file.to_string_lossy().contains(".handling-"));
        counters.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>()
    };
    for attempt in 1..=5 {
        let daemon = site.start();
        daemon.await_log(if attempt == 1 { "read a mail from alice" } else { "handled before" });
        eventually("the attempt", || (attempts() == attempt).then_some(()));
    }
    site.ok(&["run", "--once"]);
    let answered: HashSet<_> = site.sent().iter().map(Mail::to).collect();
    assert_eq!(answered, ["alice@club.test".into(), "bob@club.test".into()].into());
    assert!(site.ok(&["aside", "list"]).contains("died 5 times"));
    assert_eq!((attempts(), site.count("in/cur")), (0, 3));
}

#[test]
fn drafts_that_a_kill_left_in_the_outbox_are_cleared_away() {
    let site = Site::on_maildirs();
    site.write("out/tmp/1.M000001P1Q0.doublepost", "half a mail");
    site.write("out/tmp/another-program", "half a mail");
    site.ok(&["run", "--once"]);
    assert_eq!(files_in(&site.path("out/tmp")), [site.path("out/tmp/another-program")]);
}

#[test]
fn only_its_owner_can_read_a_maildir_that_we_make() {
    let site = Site::on_maildirs();
    site.ok(&["submit", "--from", "alice@club.test", "help"]);
    site.ok(&["run", "--once"]);
    let mode = |path: PathBuf| path.metadata().unwrap().mode() & 0o777;
    for folder in ["in", "in/cur", "out", "out/tmp", "out/new"] {
        assert_eq!(mode(site.path(folder)), 0o700, "{folder}");
    }
    assert_eq!(mode(files_in(&site.path("out/new")).remove(0)), 0o600);
}

#[test]
fn a_web_port_that_is_taken_stops_no_mail_and_is_told() {
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = other_program.local_addr().unwrap();
    let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, &format!("[web]\nlisten = \"{address}\"\n")]);
    let is_told = |command| site.fails(&[command]).contains(&format!("cannot listen on {address}"));
    assert!(is_told("doctor"));
    let daemon = site.start();
    site.deliver(&Mail::fresh("alice@club.test", "help"));
    eventually("the answer", || (site.count("out/new") == 1).then_some(()));
    assert!(is_told("status") && is_told("doctor"));
    drop(other_program);
    daemon.await_log("serving the site");
    eventually("a good status", || (site.status()["healthy"] == true).then_some(()));
    assert!(site.ok(&["doctor"]).contains("the daemon serves it"));
}

#[test]
fn readers_that_overlap_do_not_make_the_write_ahead_log_grow() {
    let site = Site::on_maildirs();
    let mut office = site.office();
    let ballast = "CREATE TABLE ballast (bytes); CREATE TRIGGER heavy AFTER INSERT ON outbox
        BEGIN INSERT INTO ballast VALUES (randomblob(1000000)); END";
    office.database().execute_batch(ballast).unwrap();
    let is_over = AtomicBool::new(false);
    let largest = thread::scope(|threads| {
        threads.spawn(|| {
            let readers = [(); 2].map(|()| store::open_read_only(&site.path("club.db")).unwrap());
            // Each begins before the other ends.
            for (new, old) in [(0, 1), (1, 0)].into_iter().cycle() {
                readers[new].execute_batch("BEGIN; SELECT count(*) FROM post WHERE 0").unwrap();
                readers[old].execute_batch("END").ok();
                if is_over.load(Ordering::Relaxed) {
                    break;
                }
                thread::sleep(Duration::from_millis(20));
            }
        });
        let sizes = (0..40).map(|user| {
            let from = format!("user{user}@club.test").parse().unwrap();
            office.submit(&from, "games", Timestamp::now()).ok();
            site.path("club.db-wal").metadata().map_or(0, |log| log.len())
        });
        let largest = sizes.max().unwrap();
        is_over.store(true, Ordering::Relaxed);
        largest
    });
    assert!((4 << 20..20 << 20).contains(&largest), "{largest}");
}

#[test]
fn status_tells_when_all_recent_mail_was_skipped() {
    let site = Site::on_maildirs();
    let marked =
        || Mail([b"Precedence: bulk\r\n", &Mail::fresh("a@club.test", "help").0[..]].concat());
    for is_healthy in [true, true, false] {
        assert_eq!(site.exchange(&marked()), []);
        assert_eq!(site.status()["healthy"], is_healthy);
    }
    assert!(site.fails(&["status"]).contains("the last 3 mails were all skipped"));
    site.exchange(&Mail::fresh("a@club.test", "help"));
    site.ok(&["status"]);
}

#[test]
fn status_writes_a_time_in_the_future_as_such() {
    let site = Site::on_maildirs();
    let later = Timestamp::now() + SignedDuration::from_mins(30);
    site.ok(&["run", "--once", "--now", &later.to_string()]);
    let report = site.call(&["status"]).out;
    assert!(report.contains(" from now)") && !report.contains("ago"), "{report}");
}

#[test]
fn commits_reach_the_disk_on_macos_too() {
    let office = Site::on_maildirs().office();
    assert_eq!(office.database().query_row("PRAGMA fullfsync", [], |row| row.get(0)), Ok(true));
}

#[test]
fn queued_mail_is_dropped_after_stop_or_a_ban_and_the_clock_starts() {
    let ways: [(&[&str], &[&str]); 2] = [
        (&["submit", "--from", "black0@club.test", "stop"], &["answer", "answer", "receipt"]),
        (&["ban", "black0@club.test"], &["answer", "receipt"]),
    ];
    for (command, still_sent) in ways {
        let site = Site::on_maildirs();
        site.start_games(0..1);
        site.ok(&["submit", "--from", "white0@club.test", "#1 e4"]);
        site.ok(&["submit", "--from", "black0@club.test", "help"]);
        assert_eq!(site.office().next_due().unwrap(), None);
        site.ok(command);
        assert!(site.office().next_due().unwrap().is_some());
        site.ok(&["run", "--once"]);
        assert_eq!(events(&site.sent()), still_sent);
    }
}

/// A small file system in memory.
struct SmallDisk(PathBuf);

impl SmallDisk {
    fn for_database(site: &Site) -> SmallDisk {
        let folder = site.path("disk");
        move_database(site, "disk/club.db");
        fs::create_dir(&folder).unwrap();
        let mut mount = Command::new("mount");
        mount.args(["-t", "tmpfs", "-o", "size=4m", "tmpfs"]).arg(&folder);
        assert!(mount.status().unwrap().success());
        SmallDisk(folder)
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        Command::new("umount").arg(&self.0).status().ok();
    }
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn the_daemon_outlasts_a_disk_that_is_really_full() {
    let site = Site::on_maildirs();
    let _disk = SmallDisk::for_database(&site);
    let turn = site.start_games(0..1)[0].reply("e4");
    let daemon = site.start();
    fs::write(site.path("disk/ballast"), vec![1; 5 << 20]).unwrap_err();
    site.deliver(&turn);
    daemon.await_log("disk is full");
    assert_eq!((site.count("in/new"), site.count("out/new")), (1, 0));
    fs::remove_file(site.path("disk/ballast")).unwrap();
    eventually("both answers", || (site.count("out/new") == 2).then_some(()));
    assert_eq!(events(&site.sent()), ["receipt", "your-turn"]);
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn under_cron_a_disk_that_is_nearly_full_sends_no_mail_twice() {
    const MAILS: usize = 100;
    let site = Site::on_maildirs();
    let _disk = SmallDisk::for_database(&site);
    for user in 0..MAILS {
        let from = format!("user{user}@club.test").parse().unwrap();
        site.office().submit(&from, "help", Timestamp::now()).unwrap();
    }
    fs::write(site.path("disk/ballast"), vec![1; 5 << 20]).unwrap_err();
    let ballast = File::options().write(true).open(site.path("disk/ballast")).unwrap();
    let mut failed_runs = 0;
    while site.count("out/new") < MAILS {
        ballast.set_len(ballast.metadata().unwrap().len() - (40 << 10)).unwrap();
        failed_runs += usize::from(site.call(&["run", "--once"]).status == Some(1));
    }
    assert!(failed_runs > 2);
    site.ok(&["run", "--once"]);
    let sent = site.sent();
    assert_eq!(
        (sent.len(), sent.iter().map(Mail::id).collect::<HashSet<_>>().len()),
        (MAILS, MAILS)
    );
}
