//! What people type, and what we must read at once.

use crate::support::{ALICE, BOB, CAROL, Club, days};

#[test]
fn a_postcard_that_repeats_another_turn_plays_nothing() {
    let mut club = Club::playing("chess");
    club.play(&["e4", "e5"]);
    club.replies(ALICE, "1... c5\n2. Nf3").only(ALICE).is("rejected");
}

#[test]
fn a_named_turn_comes_before_any_and_an_illegal_answer_is_not_played() {
    for (turn, news) in
        [("e5", "alice played Nf3"), ("c6", "alice played exd5"), ("d5", "alice played exd5")]
    {
        let mut club = Club::playing("chess");
        club.replies(ALICE, "e4\nif any then exd5\nif e5 then Nf3")
            .to(ALICE)
            .says("if any then exd5");
        let post = club.replies(BOB, turn);
        if turn == "c6" {
            post.to(ALICE).is("your-turn").omits("planned");
        } else {
            post.to(BOB).is("your-turn").says(news);
        }
    }
}

#[test]
fn a_plan_can_be_written_as_a_score() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\nif 1...e5 2.Nf3 Nc6 3.Bb5")
        .to(ALICE)
        .says("if e5 then Nf3 if Nc6 then Bb5");
    club.replies(BOB, "e5");
    club.replies(BOB, "Nc6").to(BOB).says("alice played Bb5");
}

#[test]
fn ok_grants_a_takeback_and_no_declines_it() {
    for (word, news) in [("ok", "your-turn"), ("No.", "news")] {
        let mut club = Club::playing("chess");
        club.replies(ALICE, "e4");
        club.replies(ALICE, "takeback");
        club.replies(BOB, word).to(ALICE).is(news);
    }
}

#[test]
fn a_game_is_found_by_its_title() {
    let mut club = Club::default();
    for (written, title) in [
        ("Two Fisted", "Two-Fisted"),
        ("Liar's Chess", "Liars'"),
        ("move and a half", "Move-and-a-Half"),
    ] {
        club.writes(ALICE, &format!("rules {written}"))
            .only(ALICE)
            .says(&format!("The rules of {title}"));
        club.writes(ALICE, &format!("challenge anyone {written} 3d"))
            .only(ALICE)
            .says("is open to anyone");
    }
}

#[test]
fn leave_is_read_in_weeks_and_months_and_until_a_weekday_or_a_date_with_dots() {
    for (line, until) in [
        ("leave 2 weeks", "18 Jan"),
        ("leave for a week", "11 Jan"),
        ("leave for a month", "3 Feb"),
        ("leave until Friday", "8 Jan"),
        ("leave until Fri", "8 Jan"),
        ("leave till monday.", "11 Jan"),
        ("leave until 03.02.2027", "3 Feb"),
    ] {
        Club::playing("chess").replies(ALICE, line).to(ALICE).says("You are on leave").says(until);
    }
}

#[test]
fn booked_leave_stops_the_clock_on_its_days_alone() {
    let mut club = Club::playing("chess 7d");
    club.replies(ALICE, "leave from 8 Jan to 21 Jan")
        .only(ALICE)
        .says("is booked")
        .says("31 days of leave left");
    let post = club.wait(days(19));
    post.to(BOB).says("alice is on leave until");
    assert!(post.0.iter().all(|mail| mail.event != "game-over"));
    club.wait(days(3)).to(BOB).is("game-over");
}

#[test]
fn leave_that_began_during_an_outage_counts_from_its_first_day() {
    let mut club = Club::playing("chess 3d");
    club.replies(ALICE, "leave 5 to 20 January");
    club.outage(days(10));
    assert!(club.wait(days(7)).0.iter().all(|mail| mail.event != "game-over"));
    club.replies(ALICE, "e4").to(BOB).says("alice played e4");
}

#[test]
fn a_booking_counts_toward_the_allowance_and_can_be_cancelled() {
    let mut club = Club::playing("chess no-clock");
    club.replies(ALICE, "leave from 1 Jul to 31 Aug").only(ALICE).says("more leave than you have");
    club.replies(ALICE, "leave from 1 Jul 2029 to 5 Jul 2029")
        .only(ALICE)
        .says("up to a year ahead");
    club.replies(ALICE, "leave from 1 Jul to 31 Jul");
    club.replies(ALICE, "leave 20d").only(ALICE).says("14 are left");
    club.replies(ALICE, "settings").only(ALICE).says("You have booked leave from");
    club.replies(ALICE, "back").only(ALICE).says("booked leave is cancelled");
    club.replies(ALICE, "leave from 1 Jan to 31 Jan").to(ALICE).says("You are on leave until");
}

#[test]
fn a_day_in_a_subject_names_no_game() {
    for subject in ["game 25 Dec", "Our game 25.12.", "game 3 March"] {
        let mut club = Club::playing("chess");
        let draft = club.draft(ALICE, "e4").dmarc("pass").header("Subject", subject);
        club.send(&draft).to(BOB).says("alice played e4");
    }
}

#[test]
fn fifteen_challenges_or_turns_get_one_acknowledgement() {
    let mut club = Club::default();
    club.writes(CAROL, "games");
    club.writes(ALICE, &"challenge carol as white\n".repeat(15))
        .to(ALICE)
        .says("Your 15 challenges stand");
    let for_each = |word| (1..=15).map(|game| format!("#{game} {word}\n")).collect::<String>();
    club.writes(CAROL, &for_each("accept"));
    let post = club.writes(ALICE, &for_each("e4"));
    post.to(ALICE).is("receipt").says("Your 15 turns are played").says("#15, against carol: e4");
    assert_eq!(post.0.len(), 16);
}

#[test]
fn german_forms_are_read_and_no_error_quotes_half_a_translation() {
    let mut club = Club::playing("chess");
    club.writes(BOB, "set handle jürgen");
    club.writes(ALICE, "set language de");
    club.writes(ALICE, "Zeige Partie 1").only(ALICE).is("answer").says("#1");
    club.writes(ALICE, "herausfordern Juergen 10 Züge in 50 Tagen")
        .to(BOB)
        .is("invitation")
        .says("50 days");
    club.writes(ALICE, "Urlaub bis auf Weiteres").only(ALICE).says("auf Weiteres");
    club.writes(ALICE, "herausfordern Juergen 10 50 Tagen").only(ALICE).says("10 50 Tagen");
}

#[test]
#[ignore = "is slow without optimisation"]
fn review_in_reply_to_a_review_is_about_its_game() {
    let mut club = Club::with(|settings| settings.club.house.highest_level = "1".parse().unwrap());
    club.begin(ALICE, BOB, "chess");
    club.play(&["f3", "e5", "g4", "Qh4"]);
    club.writes(ALICE, "review #1");
    assert!(club.replies(ALICE, "review").0.iter().all(|mail| mail.event == "answer"));
    club.last(ALICE).says("#1");
}
