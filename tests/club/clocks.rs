//! Each clock from start to flag, and the reminders on the way.

use crate::support::{ALICE, BOB, CAROL, Club, Mail, Post, days, hours};

/// When each mail came, in hours from the start of the wait.
fn timeline(club: &mut Club, days_to_wait: i64) -> Vec<(i64, String)> {
    let start = club.now;
    let Post(mails) = club.wait(days(days_to_wait));
    let to_bob = mails.into_iter().filter(|mail| mail.to == BOB.address);
    let kind =
        |mail: &Mail| if mail.has("Final warning") { "warning".into() } else { mail.event.clone() };
    to_bob.map(|mail| ((mail.at.duration_since(start).as_mins() + 30) / 60, kind(&mail))).collect()
}

#[test]
fn reminders_are_scaled_to_the_clock() {
    let (reminder, warning, over) = ("reminder", "warning", "game-over");
    for (clock, expected) in [
        ("1d", vec![(24, over)]),
        ("2d", vec![(24, warning), (48, over)]),
        ("3d", vec![(36, reminder), (48, warning), (72, over)]),
        ("10d", vec![(120, reminder), (192, warning), (240, over)]),
        (
            "30d",
            vec![
                (168, reminder),
                (336, reminder),
                (360, reminder),
                (528, reminder),
                (576, warning),
                (720, over),
            ],
        ),
    ] {
        let mut club = Club::playing(clock);
        club.play(&["e4"]);
        let expected: Vec<_> =
            expected.into_iter().map(|(hour, kind)| (hour, kind.to_owned())).collect();
        assert_eq!(timeline(&mut club, 40), expected, "{clock}");
    }
}

#[test]
fn days_for_each_turn_from_start_to_flag() {
    let mut club = Club::playing("7d");
    club.wait(days(4)).only(ALICE).is("reminder");
    club.replies(ALICE, "e4").to(BOB).is("your-turn");
    club.wait(days(7)).0.last().unwrap().is("game-over").says("You ran out of time");
    insta::assert_snapshot!(club.story());
}

#[test]
fn a_bank_with_increment_and_cap_from_start_to_flag() {
    let mut club = Club::playing("4d+2d<5d");
    club.replies(ALICE, "e4").to(ALICE).says("You have 5 days left");
    club.wait(days(3));
    club.replies(BOB, "e5").to(BOB).says("You have 2 days 23 hours left");
    club.play(&["Nf3"]);
    club.wait(days(3));
    club.last(ALICE).is("game-over").says("bob ran out of time");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn blocks_of_turns_count_whole_days_and_carry_time_on_from_start_to_flag() {
    let mut club = Club::playing("2/5");
    club.wait(hours(47));
    club.replies(ALICE, "e4").to(ALICE).says("You have 4 days left");
    club.play(&["e5"]);
    club.wait(hours(23));
    club.replies(ALICE, "Nf3").to(ALICE).says("You have 9 days left, bob has 5 days");
    club.wait(days(5));
    club.last(ALICE).is("game-over").says("You win");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_game_with_no_clock_reminds_weekly_and_closes_after_ninety_idle_days() {
    let mut club = Club::playing("no-clock");
    club.replies(ALICE, "e4\ngive 3d").to(ALICE).says("has no clock");
    let mut expected: Vec<_> = (1..=12).map(|week| (week * 168, "reminder".to_owned())).collect();
    expected.push((90 * 24, "game-over".into()));
    assert_eq!(timeline(&mut club, 200), expected);
    insta::assert_snapshot!(club.outline());
}

#[test]
fn in_a_gentle_game_the_opponent_gives_time_or_claims() {
    let mut club = Club::playing("2d gentle");
    club.replies(BOB, "claim win").only(BOB).is("rejected").says("not up before");
    club.wait(days(5));
    club.replies(BOB, "give 3d").to(ALICE).says("Your turn, by Tue 12 Jan");
    club.replies(BOB, "claim win").only(BOB).is("rejected");
    club.wait(days(4));
    club.replies(BOB, "claim win").to(ALICE).is("game-over").says("bob wins");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_late_turn_in_a_gentle_game_counts_and_an_unclaimed_game_closes() {
    let mut club = Club::playing("2d gentle");
    club.wait(days(30));
    club.replies(ALICE, "e4").to(BOB).is("your-turn");
    club.wait(days(89));
    club.wait(days(1)).to(ALICE).is("game-over").says("without a result");
}

#[test]
fn a_time_out_is_a_draw_if_the_opponent_cannot_possibly_mate() {
    let mut club = Club::playing("1d fen 4k3/8/8/8/8/8/R7/4K3 w - - 0 50");
    club.wait(days(1)).to(BOB).is("game-over").says("1/2-1/2").says("could not possibly");
}

#[test]
fn a_deadline_is_in_the_readers_zone_across_daylight_saving() {
    let mut club = Club::default();
    club.now = "2027-03-25T17:00:00Z".parse().unwrap();
    club.writes(ALICE, "set timezone Europe/Amsterdam");
    club.writes(BOB, "set timezone America/New_York");
    let post = club.begin(ALICE, BOB, "7d");
    post.to(ALICE).says("by Thu 1 Apr 19:03 CEST");
    post.to(BOB).says("until Thu 1 Apr 13:03 EDT");
}

#[test]
fn reminders_due_together_are_one_mail_that_proves_each_game_at_its_revision() {
    let mut club = Club::playing("bennekom");
    club.begin(ALICE, CAROL, "chess");
    let reminder = club.wait(days(4)).only(ALICE).is("reminder").clone();
    club.replies_to(&reminder, "e4").only(ALICE).says("fits more than one game");
    let post = club.replies_to(&reminder, "#1 e4\n#2 d4");
    post.to(BOB).says("alice played e4");
    post.to(CAROL).says("alice played d4");
    club.replies(CAROL, "d5");
    club.replies_to(&reminder, "#2 c4").only(ALICE).says("moved on");
    insta::assert_snapshot!(reminder.text);
}

#[test]
fn games_lists_the_most_urgent_first() {
    let mut club = Club::playing("10d");
    club.begin(BOB, ALICE, "2d");
    club.begin(ALICE, CAROL, "3d");
    insta::assert_snapshot!(club.writes(ALICE, "games").only(ALICE).text);
}

#[test]
fn a_nudge_sends_the_board_and_can_be_answered_with_a_turn() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "nudge").only(ALICE).is("rejected");
    club.replies(BOB, "nudge").to(ALICE).is("reminder");
    club.replies(ALICE, "e4").to(BOB).is("your-turn");
}

#[test]
fn a_takeback_refunds_no_time() {
    let mut club = Club::playing("10d+0d");
    club.wait(days(4));
    club.replies(ALICE, "e4\ntakeback");
    club.replies(BOB, "accept").to(ALICE).says("You have 5 days 23 hours left");
}

#[test]
fn games_lists_what_is_due_after_the_turns_of_its_own_mail() {
    let mut club = Club::playing("chess");
    let post = club.writes(ALICE, "e4\ngames");
    post.0.iter().find(|mail| mail.event == "answer").unwrap().says("against bob: their turn");
}

#[test]
fn a_time_out_draws_where_the_opponent_cannot_win() {
    let mut club = Club::playing("2d fen q6k/8/8/8/8/8/8/2N3K1 b - - 0 40");
    club.wait(days(3)).to(ALICE).says("as you could not possibly have won");
}

#[test]
fn a_loss_on_time_is_rated_only_if_the_loser_has_moved() {
    for (turns, is_rated) in [(&[][..], false), (&["e4"], false), (&["e4", "e5"], true)] {
        let mut club = Club::playing("2d");
        club.play(turns);
        let post = club.wait(days(3));
        assert_eq!(post.0.last().unwrap().is("game-over").has("rating"), is_rated, "{turns:?}");
    }
}
