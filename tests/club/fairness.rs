//! Nobody loses on time through the server, and nobody stalls a game through it.

use std::collections::HashSet;

use doublepost::internals::office::Delivery;

use crate::support::{ALICE, BOB, CAROL, Club, Mail, days, hours};

#[test]
fn a_turn_that_arrived_in_time_and_is_read_a_week_late_counts_from_its_arrival() {
    let mut club = Club::playing("3d+1d");
    club.wait(days(2) + hours(12));
    let turn = club.reply(&club.last(ALICE), "e4").header("Date", "Mon, 4 Jan 2027 12:05:00 +0000");
    club.outage(days(7));
    club.send(&turn).to(BOB).is("your-turn").says("by Sun 17 Jan").says("alice has 1 day 11 hours");
    club.wait(hours(1)).is_nothing();
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_faulty_turn_that_is_read_late_leaves_the_time_to_mend_it() {
    let mut club = Club::playing("3d");
    club.wait(days(2) + hours(12));
    let slip = club.reply(&club.last(ALICE), "e5");
    club.outage(days(7));
    club.send(&slip).only(ALICE).is("rejected").says("Your turn, by Thu 14 Jan 12:01");
    // After so long an outage, nothing ends for a day.
    club.wait(hours(23)).is_nothing();
    club.wait(hours(1)).to(ALICE).is("game-over");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_daemon_that_was_down_past_the_deadline_warns_first_and_waits_a_day() {
    let mut club = Club::playing("7d");
    club.outage(days(20));
    club.wait(hours(23)).only(ALICE).says("Final warning").says("by Mon 25 Jan");
    club.wait(hours(1)).to(ALICE).is("game-over");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn with_smtp_down_when_the_warning_was_due_the_flag_waits_a_day_after_it_is_taken() {
    let mut club = Club::playing("2d");
    club.note("SMTP goes down");
    club.smtp_is_up = false;
    club.wait(days(10));
    club.note("SMTP is back");
    club.smtp_is_up = true;
    club.wait(hours(23)).only(ALICE).says("Final warning");
    club.replies(ALICE, "e4").to(BOB).is("your-turn");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn no_flag_falls_while_the_first_rejection_of_a_turn_is_in_the_post() {
    let mut club = Club::playing("2d");
    club.wait(hours(36)).only(ALICE).says("Final warning");
    club.smtp_is_up = false;
    club.replies(ALICE, "e5");
    club.wait(days(10));
    club.smtp_is_up = true;
    club.wait(hours(11)).only(ALICE).is("rejected");

    club.smtp_is_up = false;
    club.replies(ALICE, "e6");
    club.wait(hours(2));
    club.smtp_is_up = true;
    club.deliver().to(BOB).is("game-over");
}

#[test]
fn a_clock_starts_when_the_server_takes_the_mail() {
    let mut club = Club::playing("3d");
    club.smtp_is_up = false;
    club.replies(ALICE, "e4");
    club.wait(days(10));
    club.smtp_is_up = true;
    club.deliver().to(BOB).says("Your turn, by Thu 7 Jan");
    club.replies(BOB, "board").only(BOB).says("Your turn, by Sun 17 Jan");
}

#[test]
fn neither_stop_nor_a_dead_address_can_stall_a_game() {
    let mut club = Club::playing("3d");
    club.stops(BOB);
    club.replies(ALICE, "e4");
    club.wait(days(3)).only(ALICE).says("bob ran out of time");

    club.begin(ALICE, CAROL, "3d");
    club.note("carol's address ceases to exist");
    club.dead.push(CAROL);
    club.replies(ALICE, "e4");
    club.wait(days(3)).only(ALICE).says("carol ran out of time");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_mailbox_that_fails_for_five_days_while_other_mail_flows_cannot_stall_a_game() {
    let mut club = Club::playing("2d");
    club.smtp_is_up = false;
    club.replies(ALICE, "e4");
    let start = club.now;
    while club.office.next_due().unwrap().is_some()
        || club.now < start + days(6)
        || !club.office.sendable(club.now + days(1), 9, [].into()).unwrap().is_empty()
    {
        assert!(club.now < start + days(30), "the game is stalled");
        club.writes(CAROL, "help");
        club.wait(hours(6));
        for queued in club.office.sendable(club.now, 9, [].into()).unwrap() {
            let is_full = queued.to == BOB.address;
            let delivery =
                if is_full { Delivery::Failed("452 4.2.2 full".into()) } else { Delivery::Taken };
            club.office.record(&[(queued.id, delivery)], club.now).unwrap();
        }
    }
    club.smtp_is_up = true;
    club.writes(ALICE, "#1 board").only(ALICE).says("bob ran out of time");
}

const CLOCKS: [&str; 10] =
    ["1d", "2d", "3d", "7d", "40d", "3d+1d", "2d+0d", "5d+3d<6d", "2/3", "no-clock"];
const TURNS: [&str; 16] = [
    "a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6", "e3", "e6", "f3", "f6", "g3", "g6", "h3", "h6",
];

/// A random life of one game, at the end of which both players vanish.
fn random_game(seed: u64) -> (Club, &'static str) {
    let mut random = fastrand::Rng::with_seed(seed);
    let clock = random.choice(CLOCKS).unwrap();
    let mut club = Club::default();
    for person in [ALICE, BOB] {
        club.writes(person, "set format text");
    }
    club.begin(ALICE, BOB, &format!("{clock} {}", if random.u8(..4) == 0 { "gentle" } else { "" }));
    let mut played = 0;
    for _ in 0..TURNS.len() {
        let anyone = random.choice([ALICE, BOB]).unwrap();
        match random.u8(..10) {
            0 => club.outage(hours(random.i64(1..300))),
            1 => club.smtp_is_up = !club.smtp_is_up,
            2 => drop(club.writes(anyone, &format!("leave {}d", random.u8(1..20)))),
            3 => drop(club.writes(anyone, "back")),
            4 => drop(club.writes(anyone, random.choice(["#1 give 1d", "#1 claim win"]).unwrap())),
            5 | 6 => {
                club.writes([ALICE, BOB][played % 2], &format!("#1 {}", TURNS[played]));
                played += 1;
            }
            _ => drop(club.wait(hours(random.i64(1..90)))),
        }
    }
    club.smtp_is_up = true;
    club.wait(days(300));
    (club, clock)
}

#[test]
#[ignore = "is slow without optimisation"]
fn no_flag_falls_unwarned_no_reminder_comes_twice_and_every_abandoned_game_ends() {
    let mut flags = 0;
    for seed in 0..120 {
        let (club, clock) = random_game(seed);
        let story = format!("seed {seed}, {clock}:\n{}", club.outline());
        let ends: Vec<&Mail> =
            club.delivered.iter().filter(|mail| mail.event == "game-over").collect();
        assert_eq!(ends.len(), 2, "{story}");
        assert_eq!(club.office.next_due().unwrap(), None, "{story}");

        let mut reminders = HashSet::new();
        for mail in club.delivered.iter().filter(|mail| mail.event == "reminder") {
            assert!(
                reminders.insert((mail.header("Date"), mail.to.clone())),
                "two reminders at once in {story}"
            );
        }
        let Some(loss) = ends.iter().find(|mail| mail.has("You ran out of time")) else { continue };
        flags += 1;
        let position = loss.header("X-Doublepost-FEN");
        let of_last_turn: Vec<&Mail> = club
            .delivered
            .iter()
            .filter(|mail| mail.to == loss.to && mail.header("X-Doublepost-FEN") == position)
            .collect();
        let warnings: Vec<&&Mail> =
            of_last_turn.iter().filter(|mail| mail.has("Final warning")).collect();
        let gifts = of_last_turn.iter().filter(|mail| mail.has("gave you")).count();
        assert!(warnings.len() <= 1 + gifts, "a warning came twice in {story}");
        let warning = warnings
            .last()
            .copied()
            .or(of_last_turn.iter().find(|mail| mail.event == "your-turn"))
            .unwrap();
        let fell = jiff::fmt::rfc2822::parse(&loss.header("Date")).unwrap().timestamp();
        assert!(fell.duration_since(warning.at) >= hours(24), "an unwarned flag in {story}");
    }
    assert!(flags > 60, "only {flags} flags fell");
}

#[test]
fn a_late_confirm_earns_no_time() {
    let mut club = Club::playing("chess");
    let question = club.writes_unproven(ALICE, "board").only(ALICE).clone();
    club.wait(days(6));
    club.replies_to(&question, "confirm").only(ALICE).says("Your turn, by Mon 11 Jan");
    club.wait(days(2)).to(BOB).is("game-over");
}

#[test]
fn a_turn_that_fits_two_games_and_is_read_late_leaves_the_time_to_say_which() {
    let mut club = Club::playing("chess");
    club.begin(ALICE, CAROL, "chess");
    club.wait(days(6));
    let turn = club.draft(ALICE, "e4").dmarc("pass");
    club.outage(days(3));
    club.send(&turn).only(ALICE).says("fits more than one game");
    club.wait(hours(20)).is_nothing();
    club.writes(ALICE, "#2 e4").to(CAROL).is("your-turn");
}
