//! "My move did not arrive", and a club that moves to another address.

use std::fs;

use doublepost::internals::daemon;
use doublepost::internals::office::Delivery;
use jiff::{SignedDuration, Timestamp};

use crate::support::mail::{BOT, Mail};
use crate::support::site::{Site, events, the};

const WHITE: &str = "white0@club.test";

/// Each line without its time, and with single spaces.
fn trace(site: &Site, person: &str) -> Vec<String> {
    let plain = |line: &str| {
        let words = line.split_whitespace().filter(|word| word.parse::<Timestamp>().is_err());
        words.collect::<Vec<_>>().join(" ")
    };
    site.ok(&["trace", person]).lines().map(plain).collect()
}

fn with_header(header: &str, mail: Mail) -> Mail {
    Mail([header.as_bytes(), b"\r\n", &mail.0].concat())
}

fn days_on(days: i64) -> String {
    (Timestamp::now() + SignedDuration::from_hours(24 * days)).to_string()
}

#[test]
fn it_tells_what_became_of_each_mail_and_keeps_no_words() {
    let site = Site::on_maildirs();
    let board = site.start_games(0..1).remove(0);
    site.deliver(&with_header("List-Id: <all.club.test>", board.reply("e4")));
    assert!(site.call(&["run", "--once"]).err.contains("skipped list mail from white0@club.test"));
    site.exchange(&board.reply("Qh5\n\nsay xyzzy"));
    let receipt = the("receipt", site.exchange(&board.reply("e4")));
    site.exchange(&receipt.reply("d4"));
    site.exchange(&receipt.reply("What a day"));
    site.exchange(&receipt.reply("resign?"));
    site.exchange(&Mail::fresh(WHITE, "leave 3d"));
    site.ok(&["submit", "--from", WHITE, "games"]);
    let lines = trace(&site, " White0@Club.test ");
    insta::assert_snapshot!(lines.join("\n"));
    let handle = lines[0].split(',').next().unwrap();
    assert_eq!(trace(&site, &handle.to_uppercase()), lines);
    assert!(site.fails(&["trace", "nobody"]).contains("nobody has the handle"));
    assert!(trace(&site, "nobody@club.test")[1].starts_with("No mail"));
}

#[test]
fn a_turn_counts_as_played_though_no_mail_says_so_and_a_ban_is_named() {
    let site = Site::on_maildirs();
    site.ok(&["submit", "--from", WHITE, "challenge house as white level 1"]);
    site.ok(&["submit", "--from", WHITE, "#1 e4"]);
    site.ok(&["ban", WHITE]);
    site.ok(&["submit", "--from", WHITE, "#1 d4"]);
    let lines = trace(&site, WHITE);
    let wanted =
        ["in #1 played", "out your-turn #1 dropped: `stop` or a ban", "in skipped: banned"];
    assert_eq!(lines[3..], wanted);
}

#[test]
fn a_refusal_and_a_bounce_show_the_servers_words() {
    let site = Site::on_maildirs();
    let board = site.start_games(0..1).remove(0);
    let report = format!(
        "From: MAILER-DAEMON@club.test\r\nTo: {BOT}\r\nSubject: Undelivered Mail Returned to Sender\r\n\
         Content-Type: multipart/report; report-type=delivery-status; boundary=b\r\n\r\n\
         --b\r\nContent-Type: message/delivery-status\r\n\r\nAction: failed\r\nStatus: 5.2.2\r\n\
         Diagnostic-Code: smtp; 552 5.2.2 Mailbox full\r\n\r\n\
         --b\r\nContent-Type: text/rfc822-headers\r\n\r\nMessage-ID: {}\r\n\r\n--b--\r\n",
        board.id()
    );
    site.exchange(&Mail(report.into_bytes()));
    site.ok(&["submit", "--from", WHITE, "games"]);
    let mut office = site.office();
    let queued = office.sendable(Timestamp::now(), 1, [].into()).unwrap().remove(0);
    office
        .record(&[(queued.id, Delivery::Failed("450 Greylisted".into()))], Timestamp::now())
        .unwrap();
    let lines = trace(&site, WHITE).join("\n");
    assert!(
        lines.contains("out your-turn #1 bounced: ") && lines.contains("Mailbox full"),
        "{lines}"
    );
    assert!(lines.ends_with("out answer queued: 450 Greylisted"), "{lines}");
}

#[test]
fn it_follows_a_player_to_a_new_address_and_forget_me_erases_both() {
    let site = Site::on_maildirs();
    site.start_games(0..1);
    let confirm = |from: &str, text: &str| {
        site.ok(&["submit", "--from", from, text]);
        site.ok(&["run", "--once"]);
        let mut mails = site.sent();
        while let Some(question) = mails.iter().find(|mail| mail.event() == "confirm") {
            mails = site.exchange(&question.reply("confirm"));
        }
    };
    confirm(WHITE, "set address new@club.test");
    assert!(trace(&site, "new@club.test")[1].ends_with("(from white0@club.test)"));
    confirm("new@club.test", "forget me");
    for address in [WHITE, "new@club.test"] {
        assert!(trace(&site, address)[1].starts_with("No mail"), "{:?}", trace(&site, address));
    }
    assert!(trace(&site, "black0@club.test").len() > 3);
}

#[test]
fn after_thirty_days_a_mail_is_gone() {
    let site = Site::on_maildirs();
    site.exchange(&Mail::fresh(WHITE, "help"));
    for (days, lines) in [(28, 3), (29, 3), (31, 2)] {
        site.ok(&["run", "--once", "--now", &days_on(days)]);
        assert_eq!(trace(&site, WHITE).len(), lines, "after {days} days");
    }
}

#[test]
fn a_club_that_moves_tells_its_players_once_and_nobody_loses_on_time() {
    let site = Site::on_maildirs();
    let old_board = site.start_games(0..1).remove(0);
    let run = |days| {
        site.ok(&["run", "--once", "--now", &days_on(days)]);
        site.sent()
    };
    (0..=6).step_by(2).for_each(|days| drop(run(days)));
    let config = fs::read_to_string(site.path("doublepost.toml")).unwrap();
    site.write("doublepost.toml", config.replace(BOT, "chess@new.test"));
    let since = || daemon::scope(&site.office(), 1).unwrap().since;
    let before = since();
    assert!(before > days_on(4).parse().unwrap(), "the new mailbox's older mail is not ours");

    // The flag would have fallen on the seventh day.
    let mails = run(8);
    assert_eq!(events(&mails), ["news", "your-turn"]);
    for mail in &mails {
        assert_eq!(mail.address("From"), "chess@new.test");
        let text = mail.text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(text.contains("new address: chess@new.test.") && text.contains("r n b"), "{text}");
    }
    assert_eq!((run(10), since()), (Vec::new(), before));
    // The old mailbox forwards a reply.
    site.deliver_at(&old_board.reply("e4"), days_on(10).parse().unwrap());
    assert_eq!(events(&run(10)), ["receipt", "your-turn"]);
}
