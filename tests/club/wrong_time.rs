//! The system clock is wrong for a while.

use jiff::SignedDuration;

use crate::support::{ALICE, BOB, CAROL, Club, Post, days, hours};

/// Does something with the system clock off by so much, and sets it right again.
fn off_by(club: &mut Club, error: SignedDuration, work: impl FnOnce(&mut Club) -> Post) -> Post {
    club.now += error;
    let mut post = work(club);
    post.0.extend(club.wait(hours(1)).0);
    club.now -= error;
    assert!(post.0.iter().all(|mail| mail.event != "game-over"), "off by {error:#}");
    post
}

/// Alice's flag stays up for so long, and falls in the two weeks after.
fn assert_rests(club: &mut Club, length: SignedDuration, error: SignedDuration) {
    let ends = |post: Post| post.0.iter().any(|mail| mail.event == "game-over");
    assert!(!ends(club.wait(length)), "off by {error:#}");
    assert!(ends(club.wait(days(14))), "off by {error:#}");
}

fn errors() -> [SignedDuration; 6] {
    [days(365), days(-365), days(3650), days(-3650), days(4), days(-4)]
}

#[test]
fn an_idle_run_ends_nothing_and_moves_no_deadline() {
    for error in errors() {
        let mut club = Club::playing("7d");
        let board = club.last(ALICE);
        let invitation = club.writes(ALICE, "challenge carol@example.com").to(CAROL).clone();
        let question = club.writes_unproven(BOB, "set format text").only(BOB).clone();
        club.wait(days(3));
        off_by(&mut club, error, |_| Post::default());

        club.replies_to(&question, "confirm").only(BOB).says("format text");
        club.replies_to(&invitation, "decline").to(ALICE).says("declined");
        club.replies_to(&board, "board").only(ALICE).says("by Mon 11 Jan 1");
        let post = club.wait(days(3) + hours(20));
        assert!(post.0.iter().any(|mail| mail.has("Final warning")), "off by {error:#}");
        assert!(post.0.iter().all(|mail| mail.event == "reminder"), "off by {error:#}");
        club.wait(hours(6)).to(BOB).is("game-over");
    }
}

#[test]
fn a_turn_in_such_a_run_costs_neither_player_and_freezes_nothing() {
    for error in errors() {
        // The time of arrival comes from a mail server, or in a Maildir from the same wrong clock.
        for arrival_error in [SignedDuration::ZERO, error] {
            let mut club = Club::playing("30d+0d");
            let board = club.last(ALICE);
            club.wait(days(2));
            let mut turn = club.reply(&board, "e4");
            turn.arrives += arrival_error;
            // A key from a year ago has expired, unless the mailbox knows better.
            if arrival_error > days(180) {
                turn = club.draft(ALICE, "#1 e4").dmarc("pass");
                turn.arrives += arrival_error;
            }
            let due = off_by(&mut club, error, |club| club.send(&turn)).to(BOB).clone();

            let board = club.replies_to(&due, "board");
            board.only(BOB).says("You have 29 days 2").says("alice has 2").omits("alice has 2 ");
            let post = club.wait(days(31));
            assert_eq!(post.0.last().unwrap().event, "game-over", "off by {error:#}");
        }
    }
}

#[test]
fn a_small_step_back_and_forth_can_only_give_the_player_that_time() {
    let mut club = Club::playing("7d");
    club.wait(days(3));
    off_by(&mut club, days(-2), |_| Post::default());
    club.replies(ALICE, "board").only(ALICE).says("by Wed 13 Jan");
}

#[test]
fn a_faulty_turn_read_a_year_ahead_earns_no_year() {
    let mut club = Club::playing("7d");
    let slip = club.reply(&club.last(ALICE), "e5");
    off_by(&mut club, days(365), |club| club.send(&slip));
    club.wait(days(8)).to(BOB).is("game-over");
}

#[test]
fn leave_is_kept_through_a_run_a_year_back() {
    let mut club = Club::playing("3d");
    club.replies(ALICE, "leave 20d");
    club.wait(days(10));
    off_by(&mut club, days(-365), |_| Post::default()).is_nothing();
    club.wait(days(11)).is_nothing();
}

#[test]
fn after_an_outage_of_over_three_days_nothing_ends_or_lapses_for_a_day() {
    let mut club = Club::playing("2d");
    club.writes(CAROL, "challenge anyone");
    club.wait(hours(25)).only(ALICE).says("Final warning");
    club.outage(days(20));
    club.wait(hours(23)).is_nothing();
    assert_eq!(club.wait(hours(1)).events(), ["carol news", "alice game-over", "bob game-over"]);
}

#[test]
fn leave_that_is_taken_a_year_back_lasts_its_days() {
    let mut club = Club::playing("3d");
    let leave = club.reply(&club.last(ALICE), "leave 20d");
    off_by(&mut club, days(-365), |club| club.send(&leave));
    club.wait(days(20)).is_nothing();
    assert_eq!(club.wait(days(4)).0.last().unwrap().event, "game-over");
}

#[test]
fn a_run_a_year_ahead_starts_no_event_and_uses_up_no_booked_leave() {
    let mut club =
        Club::with(|settings| settings.club.secretaries = vec![CAROL.address.parse().unwrap()]);
    club.writes(ALICE, "leave from 1 Jul to 21 Jul");
    club.writes(BOB, "settings");
    club.writes(CAROL, "event open spring round-robin starts 3 Apr\nevent add spring alice bob");
    club.replies(CAROL, "confirm");
    let post = off_by(&mut club, days(365), |_| Post::default());
    assert!(post.0.iter().all(|mail| mail.event != "your-turn"));
    club.writes(ALICE, "back").only(ALICE).says("cancelled");
    assert!(club.wait(days(90)).0.iter().any(|mail| mail.event == "your-turn"));
}

#[test]
fn leave_that_is_booked_in_a_wrong_year_is_kept_for_its_dates() {
    for (error, mailbox_is_wrong) in errors().into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut club = Club::playing("14d");
        let mut booking = club.reply(&club.last(ALICE), "leave from 12 Jan to 10 Feb");
        if mailbox_is_wrong {
            booking.arrives += error;
        }
        off_by(&mut club, error, |club| {
            let post = club.send(&booking);
            // So far ahead, the key is too old to prove the mail.
            let is_held = mailbox_is_wrong && error > days(180);
            let post = if is_held { club.replies(ALICE, "confirm") } else { post };
            post.only(ALICE).says("Your leave is booked");
            post
        });
        assert_rests(&mut club, days(38), error);
    }
}

#[test]
fn booked_leave_is_kept_through_an_outage_and_a_wrong_year() {
    for error in errors() {
        let mut club = Club::playing("14d");
        club.replies(ALICE, "leave from 12 Jan to 10 Feb");
        club.outage(days(4));
        off_by(&mut club, error, |_| Post::default());
        assert_rests(&mut club, days(38), error);
    }
}

#[test]
fn leave_that_is_taken_far_ahead_lasts_its_days() {
    for error in [days(4), days(100)] {
        let mut club = Club::playing("3d");
        off_by(&mut club, error, |club| club.replies(ALICE, "leave 20d"));
        assert_rests(&mut club, days(20), error);
    }
}

#[test]
fn leave_that_is_taken_after_an_outage_is_kept_through_a_wrong_time() {
    for error in errors() {
        let mut club = Club::playing("7d");
        club.outage(days(4));
        club.replies(ALICE, "leave 30d");
        club.wait(days(10));
        off_by(&mut club, error, |_| Post::default());
        assert_rests(&mut club, days(20), error);
    }
}

#[test]
fn a_time_out_in_a_short_jump_ahead_is_taken_back_when_the_time_is_set_right() {
    for wrong_for in [hours(1), days(4)] {
        let mut club = Club::playing("2d");
        club.play(&["e4", "e5"]);
        club.wait(hours(25)).only(ALICE).says("Final warning");
        club.now += hours(60);
        club.wait(hours(0)).to(BOB).is("game-over");
        for _ in 0..wrong_for.as_hours() {
            club.wait(hours(1));
        }
        club.now -= hours(60);
        club.wait(hours(0)).to(ALICE).is("your-turn").says("reopened");
        club.writes(CAROL, "ratings").only(CAROL).says("No rated game");
        club.replies(ALICE, "Nf3").to(BOB).is("your-turn");
    }
}

#[test]
fn a_time_that_is_wrongly_set_back_reopens_nothing() {
    let mut club = Club::playing("2d");
    club.wait(days(3)).0.last().unwrap().is("game-over");
    off_by(&mut club, days(-365), |_| Post::default()).is_nothing();
}

#[test]
fn flags_fall_in_a_club_that_runs_every_four_days() {
    let mut club = Club::playing("3d");
    let mut run = || {
        club.outage(days(4));
        club.wait(hours(0)).events()
    };
    assert_eq!(run(), ["alice reminder"]);
    assert_eq!(run(), ["alice game-over", "bob game-over"]);
}
