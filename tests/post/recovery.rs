//! What the operator sees of a bounce, a wrong time and a restore.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use crate::support::mail::{BOT, Mail};
use crate::support::site::{MAILDIR_IN, MAILDIR_OUT, Site, events, the};

#[test]
fn status_names_a_bounce_without_its_key_and_the_run_goes_on() {
    let site = Site::on_maildirs();
    let board = site.start_games(0..1).remove(0);
    let keyed_address = board.address("Reply-To");
    let bounce = format!(
        "From: MAILER-DAEMON@club.test\nTo: {BOT}\nSubject: failure notice\n\n\
         550 5.7.236 too many recipients for {keyed_address}\n\nMessage-ID: {}\n",
        board.id()
    );
    assert_eq!(site.exchange(&Mail(bounce.into_bytes())), []);
    let status = site.fails(&["status"]);
    assert!(status.contains("white0@club.test came back: 550 5.7.236"), "{status}");
    assert!(!status.contains(&keyed_address), "{status}");
    assert_eq!(site.status()["bounces"][0]["address"], "white0@club.test");
    assert_eq!(events(&site.exchange(&board.reply("e4"))), ["receipt", "your-turn"]);
}

#[test]
fn status_tells_of_a_wrong_system_clock() {
    let site = Site::on_maildirs();
    let next_year = Timestamp::now() + SignedDuration::from_hours(365 * 24);
    site.office().tick(next_year).unwrap();
    assert!(site.fails(&["status"]).contains("check the system clock"));
    site.deliver_at(&Mail::fresh("alice@club.test", "help"), next_year);
    site.ok(&["run", "--once"]);
    let status = site.fails(&["status"]);
    assert!(
        status.contains("nothing ends or lapses") && status.contains("in the future"),
        "{status}"
    );
}

#[test]
fn the_club_of_each_release_is_backed_up_as_it_is_and_its_backup_is_restored() {
    let dumps = [
        (3, include_str!("../club/released/version-3/club.sql")),
        (17, include_str!("../club/released/version-17/club.sql")),
    ];
    for (released, dump) in dumps {
        // A review waits in one of them, and would be made at the highest level.
        let site = Site::with(&[MAILDIR_IN, MAILDIR_OUT, "[house]\nhighest_level = 1\n"]);
        let number = |file: &str, sql: &str| -> u32 {
            Connection::open(site.path(file)).unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
        };
        Connection::open(site.path("club.db")).unwrap().execute_batch(dump).unwrap();
        site.ok(&["backup", "old.db"]);
        assert_eq!(
            ["club.db", "old.db"].map(|it| number(it, "PRAGMA user_version")),
            [released; 2]
        );
        site.ok(&["restore", "old.db"]);
        assert!(number("club.db", "PRAGMA user_version") > released);
        let [old, new] = ["old.db", "club.db"].map(|it| number(it, "SELECT count(*) FROM games"));
        assert!(old > 0 && new == old);
        site.ok(&["run", "--once"]);
        assert!(site.sent().iter().any(|mail| mail.text().contains("go back to a backup")));
    }
}

#[test]
fn a_restored_club_sends_its_boards_again() {
    let site = Site::on_maildirs();
    let board = site.start_games(0..1).remove(0);
    site.ok(&["backup", "copy.db"]);
    let lost_board = the("your-turn", site.exchange(&board.reply("e4")));
    site.ok(&["restore", "copy.db"]);
    let sent = site.exchange(&lost_board.reply("e6,e5"));
    assert_eq!(events(&sent), ["news", "rejected", "your-turn"]);
    assert_eq!(the("your-turn", sent).to(), "white0@club.test");
}
