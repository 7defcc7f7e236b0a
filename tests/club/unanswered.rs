//! An open question never costs a game.

use crate::support::{ALICE, BOB, CAROL, Club, Mail, Post, days, hours};

fn ends(post: &Post) -> bool {
    post.0.iter().any(|mail| mail.event == "game-over")
}

fn with<'p>(post: &'p Post, words: &str) -> Vec<&'p Mail> {
    post.0.iter().filter(|mail| mail.has(words)).collect()
}

#[test]
fn the_turn_is_played_when_the_flag_would_fall() {
    let mut club = Club::playing("chess 20d");
    club.replies(ALICE, "How is the garden?\ne4\nif e5 then Nf3")
        .only(ALICE)
        .says("before your time runs out");
    let reminders = club.wait(days(19));
    assert!(reminders.0.len() > 1);
    for mail in &reminders.0 {
        mail.is("reminder").says("still open").says("Play e4.");
    }
    let post = club.wait(days(2));
    post.to(ALICE).says("You played e4").says("You had not answered");
    post.to(BOB).is("your-turn").omits("garden");
    club.replies(BOB, "e5").to(BOB).says("alice played Nf3");
}

#[test]
fn it_can_be_answered_until_then_in_its_own_mail_or_a_reminder() {
    for answers_reminder in [false, true] {
        let mut club = Club::playing("chess 20d");
        let question = club.replies(ALICE, "my move is e4").only(ALICE).clone();
        club.wait(days(15));
        let mail = if answers_reminder { club.last(ALICE) } else { question };
        club.replies_to(&mail, "yes").to(BOB).says("alice played e4");
    }
}

#[test]
fn nothing_is_done_that_was_dropped_replaced_unproven_or_not_one_turn() {
    let mails: [&[&str]; 4] = [
        &["my move is e4", "no"],
        &["e4\nor rather d4"],
        &["my move is e4", "d4\nor rather c4"],
        &["resign?"],
    ];
    for mails in mails {
        let mut club = Club::playing("chess 3d");
        mails.iter().for_each(|mail| drop(club.replies(ALICE, mail)));
        assert_eq!(with(&club.wait(days(5)), "You ran out of time").len(), 1, "{mails:?}");
    }
    let mut club = Club::playing("chess 30d");
    let board = club.last(ALICE);
    club.begin(ALICE, CAROL, "chess 3d");
    club.writes_unproven(ALICE, "#2 e4\nHow is the garden?");
    club.replies_to(&board, "#2 my move is e4");
    assert!(ends(&club.wait(days(5))));
}

#[test]
fn the_newest_question_counts() {
    let mut club = Club::playing("chess 3d");
    club.replies(ALICE, "my move is e4");
    club.replies(ALICE, "d4\nThat is safer, I think");
    assert_eq!(with(&club.wait(days(4)), "alice played d4").len(), 1);
}

#[test]
fn leave_is_taken_from_when_it_was_asked_for() {
    for mail in
        ["leave 3 weeks\nI must go to hospital", "I must go to hospital\nleave from 5 to 24 Jan"]
    {
        let mut club = Club::playing("chess 3d");
        club.play(&["e4"]);
        club.replies(ALICE, mail).only(ALICE).is("confirm");
        club.wait(days(1));
        club.replies(BOB, "e5");
        let post = club.wait(days(21));
        assert!(!ends(&post) && with(&post, "You had not answered").len() == 1, "{mail}");
        assert!(ends(&club.wait(days(5))), "{mail}");
    }
}

#[test]
fn no_win_is_claimed_past_a_question() {
    let mut club = Club::playing("chess 2d gentle");
    club.wait(days(3));
    for _ in 0..5 {
        club.replies(ALICE, "e4\nSorry that this is late, I was ill");
        club.now += hours(25);
        assert!(!ends(&club.writes(BOB, "claim win")));
    }
    club.wait(hours(1)).to(BOB).says("alice played e4");
}

#[test]
fn a_held_turn_keeps_the_letters_in_which_it_was_written() {
    let mut club = Club::playing("chess fen 4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
    club.writes_unproven(ALICE, "Rd1\nset language fr");
    club.replies(ALICE, "confirm").to(BOB).says("alice played Rd1");
}
