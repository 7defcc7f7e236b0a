//! Whoever writes in time does not lose on time because our answer was late.

use crate::support::{ALICE, BOB, CAROL, Club, Post, days, hours};

fn has_ended(post: &Post) -> bool {
    post.0.iter().any(|mail| mail.event == "game-over")
}

/// Alice has had her final warning, and has two hours left.
fn nearly_out_of_time() -> Club {
    let mut club = Club::playing("chess 3d");
    club.wait(hours(70));
    club
}

fn through_an_outage(club: &mut Club, write: impl FnOnce(&mut Club) -> Post) {
    club.smtp_is_up = false;
    write(club);
    club.wait(days(2));
    club.smtp_is_up = true;
    assert!(!has_ended(&club.wait(hours(1))), "{}", club.outline());
}

#[test]
fn a_near_miss_a_question_and_a_hint_hold_the_flag() {
    for mail in
        ["my move is e4", "Sf3", "e4?\nIs that good?", "not a3 but h3", "leav 5d", "leave 3.", "e5"]
    {
        let mut club = nearly_out_of_time();
        through_an_outage(&mut club, |club| club.replies(ALICE, mail));
        club.writes(ALICE, "e4").to(BOB).is("your-turn");
    }
}

#[test]
fn a_confirm_for_a_turn_or_for_leave_holds_the_flag() {
    for (mail, news) in [("e4", "alice played e4"), ("leave 5d", "alice is on leave")] {
        let mut club = nearly_out_of_time();
        through_an_outage(&mut club, |club| club.writes_unproven(ALICE, mail));
        club.replies(ALICE, "confirm").to(BOB).says(news);
    }
}

#[test]
fn a_turn_under_a_mistyped_game_number_holds_the_flag() {
    let mut club = nearly_out_of_time();
    through_an_outage(&mut club, |club| club.replies(ALICE, "#7 e4"));
    club.writes(ALICE, "e4").to(BOB).is("your-turn");
}

#[test]
fn which_game_holds_the_flag_of_each() {
    let mut club = Club::playing("chess 3d");
    club.begin(ALICE, CAROL, "chess 3d");
    club.wait(hours(70));
    through_an_outage(&mut club, |club| club.writes(ALICE, "e4"));
    club.writes(ALICE, "#2 e4").to(CAROL).is("your-turn");
}

#[test]
fn the_flag_is_held_once_for_each_board() {
    let mut club = nearly_out_of_time();
    through_an_outage(&mut club, |club| club.replies(ALICE, "not a3 but h3"));
    club.smtp_is_up = false;
    club.replies(ALICE, "not a4 but h4");
    club.wait(days(1));
    club.smtp_is_up = true;
    assert!(has_ended(&club.deliver()));
}

#[test]
fn which_game_leaves_a_day_to_answer() {
    let mut club = nearly_out_of_time();
    club.begin(ALICE, CAROL, "chess");
    let asked = club.writes(ALICE, "d4");
    assert!(!has_ended(&club.wait(hours(24))));
    let asked = club.replies_to(asked.only(ALICE), "hm");
    assert!(!has_ended(&club.wait(hours(24))));
    club.replies_to(asked.only(ALICE), "Bob").to(BOB).says("alice played d4");
}

#[test]
fn a_question_about_a_turn_leaves_a_day_three_times_a_game() {
    let mut club = nearly_out_of_time();
    for square in ["a3", "b3", "c3"] {
        club.replies(ALICE, &format!("{square}\nor rather h3"));
        assert!(!has_ended(&club.wait(hours(24))));
    }
    club.replies(ALICE, "d3\nor rather h3");
    assert!(has_ended(&club.wait(hours(1))));
}
