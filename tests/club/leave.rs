//! Leave and its allowance.

use crate::support::{ALICE, BOB, CAROL, Club, days, hours};

#[test]
fn leave_stops_every_clock_and_a_turn_restarts_that_games_alone() {
    let mut club = Club::playing("3d");
    club.begin(ALICE, CAROL, "3d");
    let post = club.writes(ALICE, "leave 10d");
    post.to(ALICE).says("35 days of leave left");
    post.to(BOB).says("alice went on leave").says("until Sun 17 Jan");
    club.replies(BOB, "nudge").only(BOB).says("is on leave");
    club.wait(days(5)).is_nothing();
    club.writes(ALICE, "#1 e4");
    club.replies(BOB, "e5").to(ALICE).says("Your turn, by Tue 12 Jan");
    club.wait(days(4));
    club.last(BOB).is("game-over");
    club.writes(ALICE, "#2 board").only(ALICE).says("Your turn, by Sun 17 Jan");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn back_restarts_the_clocks_and_returns_the_whole_days_not_used() {
    let mut club = Club::playing("3d");
    club.writes(ALICE, "back").only(ALICE).says("not on leave");
    club.writes(ALICE, "leave until 3 Feb")
        .to(ALICE)
        .says("until Wed 3 Feb")
        .says("15 days of leave left");
    club.wait(days(2) + hours(1));
    let post = club.writes(ALICE, "back");
    post.to(ALICE).says("42 days of leave left").says("your turn, by Sat 9 Jan 13:0");
    post.to(BOB).says("alice is back");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn the_allowance_is_45_days_in_any_365() {
    let mut club = Club::default();
    club.writes(ALICE, "leave 46d").only(ALICE).is("rejected");
    club.writes(ALICE, "leave 30 days");
    club.writes(ALICE, "leave 40d").only(ALICE).says("4 days of leave left");
    club.wait(days(100));
    club.writes(ALICE, "leave 5d").only(ALICE).is("rejected").says("4 are left");
    club.wait(days(270));
    club.writes(ALICE, "leave 45d").only(ALICE).is("answer");
}

#[test]
fn a_second_leave_keeps_the_time_that_the_first_one_stopped() {
    let mut club = Club::playing("5d");
    for _ in 0..3 {
        club.writes(ALICE, "leave 4d");
        club.wait(days(5));
    }
    club.writes(ALICE, "board").only(ALICE).says("Your turn, by Thu 21 Jan 12:01");
}

#[test]
fn a_game_that_begins_during_leave_waits_too() {
    let mut club = Club::default();
    club.writes(ALICE, "challenge bob@example.net 2d as white\nleave 10d");
    club.replies(BOB, "accept").to(ALICE).says("Your turn, by Sat 16 Jan");
    club.wait(days(10)).is_nothing();
}

#[test]
fn a_bad_date_is_refused_and_the_leave_that_stood_stays() {
    let mut club = Club::default();
    club.writes(ALICE, "leave until January 9th, 2027");
    for end in [
        "until 3/4",
        "until 30 Feb",
        "until 2026-12-01",
        "until 4 Jan",
        "until soon",
        "0d",
        "3 months",
        "99999d",
    ] {
        club.writes(ALICE, &format!("leave {end}")).only(ALICE).is("rejected");
    }
    club.writes(ALICE, "settings").only(ALICE).says("on leave until Sat 9 Jan");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_turn_does_not_end_the_leave_that_is_asked_in_the_same_mail() {
    for text in ["e4\nleave 20d", "leave 20d\ne4"] {
        let mut club = Club::playing("chess");
        let board = club.last(BOB);
        club.replies(ALICE, text);
        club.replies_to(&board, "board").only(BOB).says("alice is on leave");
        club.replies(BOB, "e5").to(ALICE).says("Your turn, by Sun 31 Jan");
        club.wait(days(20)).is_nothing();
    }
}

#[test]
fn a_held_back_restarts_the_clocks_only_when_it_is_confirmed() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "leave 20d");
    let question = club.writes_unproven(ALICE, "back").only(ALICE).clone();
    club.wait(days(6));
    club.replies_to(&question, "confirm").to(ALICE).says("your turn, by Sun 17 Jan");
}

#[test]
fn a_leave_after_the_final_warning_ends_with_one_more_reminder() {
    let mut club = Club::playing("3d");
    club.wait(days(2) + hours(22));
    club.writes(ALICE, "leave 20d").to(ALICE).says("your turn, by Wed 27 Jan 12:0");
    club.wait(days(19)).is_nothing();
    club.wait(hours(25)).only(ALICE).is("reminder").says("by Wed 27 Jan 12:0");
    club.wait(hours(2)).to(ALICE).is("game-over");
}

#[test]
fn a_span_of_days_can_be_written_with_a_dash() {
    for (language, line) in [
        ("en", "leave 6-10 Jan"),
        ("en", "leave from 6–10 January 2027"),
        ("en", "leave Jan 6-10"),
        ("en", "leave 6 Jan-10 Jan"),
        ("de", "Urlaub 6.1.-10.1."),
        ("de", "Urlaub vom 6.-10.1."),
        ("de", "Urlaub vom 6.-10. Januar"),
        ("de", "Urlaub vom 06.01.27 bis zum 10.01.27"),
        ("nl", "verlof 6-10 januari"),
        ("fr", "congé du 6-10 janvier"),
    ] {
        let mut club = Club::default();
        club.writes(ALICE, &format!("set language {language}"));
        club.writes(ALICE, line).only(ALICE).is("answer");
        let settings = club.writes(ALICE, "set language en");
        settings.only(ALICE).says("from Wed 6 Jan 00:00 UTC until Mon 11 Jan 00:00 UTC");
    }
}

#[test]
fn leave_until_a_day_ends_on_it_at_the_time_of_the_mail() {
    for line in ["leave until 10 Jan", "set language de\nUrlaub bis zum 10.01.27\nset language en"]
    {
        Club::default().writes(ALICE, line).only(ALICE).says("on leave until Sun 10 Jan 12:0");
    }
}

#[test]
fn every_refusal_of_leave_has_its_cause_and_a_date_as_an_example() {
    let mut club = Club::default();
    for (end, cause) in [
        ("from 6 Jan", "when your leave should end"),
        ("10. Jan 27", "when your leave should end"),
        ("2-3 weeks", "when your leave should end"),
        ("28-3 Feb", "when your leave should end"),
        ("until 3 Jan", "That date is past"),
        ("until 28 Dec", "That date is past"),
        ("1-3 Jan", "That date is past"),
        ("until 30 Feb", "not a date"),
        ("until 1 Jul", "more leave than you have"),
        ("1-3 Jul 2029", "a year ahead"),
    ] {
        let post = club.writes(ALICE, &format!("leave {end}"));
        post.only(ALICE).is("rejected").says(cause).says("leave until 3 Apr");
    }
    club.writes(ALICE, "leave 1-3 Jan 2028").only(ALICE).says("Your leave is booked");
}

#[test]
fn the_receipt_of_a_turn_during_leave_says_that_the_clock_runs_again() {
    let mut club = Club::playing("chess");
    club.writes(ALICE, "set receipts off\nleave 10d");
    let post = club.writes(ALICE, "#1 e4");
    post.to(ALICE).is("receipt").says("your clock runs again in this game");
    post.to(BOB).omits("clock runs again");
    club.replies(BOB, "e5");
    club.writes(ALICE, "#1 d4").only(BOB);
}

#[test]
fn leave_that_may_be_meant_to_start_later_is_asked_about() {
    let mut club = Club::playing("3d");
    for (subject, text, event) in [
        ("chess", "leave 2 weeks\nstarting on the 20th", "confirm"),
        ("Away from 20 January", "leave 2 weeks", "confirm"),
        ("Greetings from Alice", "leave 2 weeks", "answer"),
    ] {
        let draft = club.draft(ALICE, text).header("Subject", subject).dmarc("pass");
        club.send(&draft).to(ALICE).is(event).says(if event == "confirm" {
            "from now on"
        } else {
            "on leave"
        });
    }
}

#[test]
fn back_above_a_date_ends_no_leave() {
    let mut club = Club::playing("3d");
    club.replies(ALICE, "leave 10 days").to(ALICE).says("You are on leave");
    club.replies(ALICE, "I am not in the office.\nBack\nMonday").only(ALICE).is("confirm");
    club.writes(ALICE, "back\nThanks").to(ALICE).says("Welcome back");
}

#[test]
fn a_second_booking_in_one_mail_is_refused_and_keeps_the_first() {
    let mut club = Club::playing("3d");
    club.replies(ALICE, "leave 1-7 Feb\nleave 1-7 Mar")
        .only(ALICE)
        .says("1-7 Mar\" was not booked");
    club.writes(ALICE, "settings").only(ALICE).says("booked leave from Mon 1 Feb");
}

#[test]
fn a_date_may_have_its_weekday_as_in_our_mails() {
    let mut club = Club::playing("3d");
    club.replies(ALICE, "leave until Mon 11 Jan").to(ALICE).says("on leave until Mon 11 Jan");
    club.replies(ALICE, "leave from Mon 1 Feb to Sun 7 Feb").only(ALICE).says("from Mon 1 Feb");
}

#[test]
fn answering_a_question_about_the_turn_keeps_the_leave_that_came_with_it() {
    for (mail, answers) in
        [("Hi Carol,\nd4?\nSee", ["Bob", "yes"]), ("my move is d4", ["hm", "yes"])]
    {
        let mut club = Club::playing("3d");
        let board = club.last(ALICE);
        club.begin(CAROL, ALICE, "chess 30d");
        let mut post = club.replies_to(&board, &format!("{mail}\nleave 3 weeks"));
        let about_leave = post.0.iter().position(|it| it.has("Stop your own clocks")).unwrap();
        club.replies_to(&post.0.remove(about_leave), "yes");
        for answer in answers {
            post = club.replies_to(post.only(ALICE), answer);
        }
        post.to(BOB).says("alice played d4");
        club.replies(BOB, "d5");
        assert!(club.wait(days(20)).0.iter().all(|it| it.event != "game-over"), "{mail}");
    }
}
