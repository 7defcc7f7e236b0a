//! What people write when they have read nothing.

use crate::support::{ALICE, BOB, CAROL, Club};

fn after_e4(rules: &str) -> Club {
    let mut club = Club::playing(rules);
    club.play(&["e4"]);
    club
}

#[test]
fn a_hint_names_the_move_that_was_meant_or_none() {
    for (text, hint) in [
        ("g8 to f6", "Play Nf6."),
        ("f6 with the knight", "Write your whole turn on one line"),
        ("Castle kingside", r#"If you meant "O-O""#),
        ("castles", "Write your whole turn on one line"),
        ("leave all of the week from 3 April", r#""leave until 3 Apr""#),
    ] {
        after_e4("chess").replies(BOB, text).only(BOB).says(hint);
    }
}

#[test]
fn a_denial_is_never_answered_with_the_word_that_agrees() {
    for text in ["Draw declined", "No draw", "I don't accept", "No takeback, sorry"] {
        let mut club = Club::playing("chess");
        club.replies(ALICE, "e4\ndraw");
        club.replies(BOB, text).only(BOB).says("Decline the draw.");
    }
    for text in ["I will never resign", "No worries, I accept", "Yes, can't wait!", "Draw? No"] {
        after_e4("chess")
            .replies(BOB, text)
            .only(BOB)
            .omits("If you meant")
            .omits("we have a question");
    }
}

#[test]
fn a_turn_that_goes_on_in_a_second_line_is_not_played_by_half() {
    for rest in ["and d5", "then d5", "+ d5", "2) d5", "d5 :)", "pawn to d5"] {
        for text in [format!("e5\n{rest}"), format!("#1 e5\n{rest}"), format!("{rest}\ne5")] {
            after_e4("two-fisted").replies(BOB, &text).only(BOB).says("look like turns");
        }
    }
    after_e4("chess").replies(BOB, "Nf6\nKnight to f6!").to(ALICE).says("bob played Nf6");
}

#[test]
fn a_turn_under_a_say_that_fills_its_line_is_not_lost_in_silence() {
    let words = "say That was a fine move, and I had to think about it for three days now";
    let post = after_e4("chess").replies(BOB, &format!("{words}\nNf6"));
    post.to(BOB).says(r#""Nf6" was read as the end of your "say""#);
    after_e4("chess").replies(BOB, "say I expected d4").to(BOB).omits("was read as the end");
}

#[test]
fn a_turn_below_takeback_is_not_played_on_the_board_that_is_regretted() {
    let mut club = after_e4("chess");
    club.play(&["e5"]);
    let post = club.replies(ALICE, "takeback\nd4");
    post.to(ALICE).says(r#""d4" was not played"#);
    post.to(BOB).says("A takeback is asked for").omits("d4");
}

#[test]
fn a_challenge_may_have_a_games_title_and_a_pasted_contact() {
    let line = format!("challenge {} <{}> Bennekom Chess", CAROL.name, CAROL.address);
    Club::default().writes(ALICE, &line).to(CAROL).is("invitation").says("Bennekom");
}

#[test]
fn words_beside_a_refusal_of_a_challenge_are_said_not_to_be_passed_on() {
    let mut club = Club::default();
    club.writes(ALICE, &format!("challenge {}", BOB.address));
    let post = club.replies(BOB, "decline\nsay Next month, perhaps");
    post.to(BOB).says("Your words were not passed on");
}

#[test]
fn the_question_about_a_turn_says_that_the_clock_runs() {
    let mut club = Club::playing("chess");
    let question = club.writes_unproven(ALICE, "e4").only(ALICE).clone();
    question.says("Your turn is due by Mon 11 Jan").says("forgotten on Mon 11 Jan");
    club.wait(crate::support::days(2));
    club.replies_to(&question, "Who is this?").only(ALICE).says("forgotten on Mon 11 Jan");
    let doubted = club.reply(&question, "confirm").dmarc("fail");
    club.send(&doubted).only(ALICE).says("it failed DMARC");
}
