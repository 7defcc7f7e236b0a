//! Which game a command is about, for a player who has more than one.

use crate::support::{ALICE, BOB, CAROL, Club, days};

/// Alice is to play in game #1 against Bob, and in game #2 against Carol.
fn two_games() -> Club {
    let mut club = Club::playing("chess");
    club.begin(ALICE, CAROL, "chess");
    club
}

#[test]
fn a_turn_below_accept_is_for_the_accepted_game() {
    let challenged = || {
        let mut club = Club::playing("chess");
        club.writes(CAROL, &format!("challenge {} as black", ALICE.address));
        club
    };
    challenged().writes(ALICE, "accept\ne4").to(CAROL).says("alice played e4");

    let mut club = challenged();
    club.writes(ALICE, "games").only(ALICE).says("1 invitation");
    club.replies(ALICE, "#2 accept\ne4\nsay Good luck").to(CAROL).says("alice played e4");

    let mut club = challenged();
    club.writes_unproven(ALICE, "accept\ne4").only(ALICE).says("#2 e4");
    club.replies(ALICE, "confirm").to(CAROL).says("alice played e4");
}

#[test]
fn words_beside_a_challenge_do_not_reach_another_opponent() {
    let mut club = Club::playing("chess");
    let post = club.writes(ALICE, "challenge carol@example.com\nsay Bob is so slow");
    assert!(post.0.iter().all(|mail| mail.to != BOB.address));
    assert!(post.0.iter().any(|mail| mail.has("only once a game has begun")));
}

#[test]
fn a_held_command_keeps_the_game_that_it_had_when_it_was_written() {
    let mut club = Club::playing("chess");
    let question = club.writes_unproven(ALICE, "resign").only(ALICE).says("#1 resign").clone();
    club.replies(BOB, "abort");
    club.begin(ALICE, CAROL, "chess");
    club.replies_to(&question, "confirm").only(ALICE).says("The game is over");
}

#[test]
fn a_held_turn_that_fitted_two_games_is_not_played_in_the_one_that_is_left() {
    let mut club = two_games();
    let question = club.writes_unproven(ALICE, "e4").only(ALICE).clone();
    club.writes(ALICE, "#1 e4");
    club.replies_to(&question, "confirm").only(ALICE).says("may not have been meant for game #2");
}

#[test]
fn a_reply_to_a_reminder_of_two_games_is_not_played_in_the_one_that_is_left() {
    let mut club = two_games();
    let reminder = club.wait(days(4)).only(ALICE).clone();
    club.replies(BOB, "resign");
    club.replies_to(&reminder, "e4").only(ALICE).says("fits more than one game");
}

#[test]
fn ok_in_reply_to_some_other_answer_accepts_no_invitation() {
    let mut club = Club::default();
    club.writes(BOB, &format!("challenge {}", ALICE.address));
    club.writes(ALICE, "set timezone Amsterdam");
    club.replies(ALICE, "OK").only(ALICE).says("The invitation from bob is still open");
    club.replies(ALICE, "#1 ok").to(BOB).says("alice accepted");
}

#[test]
fn ok_beside_a_turn_in_a_fresh_mail_is_only_chat() {
    let mut club = Club::playing("chess");
    club.writes(CAROL, &format!("challenge {} as black", ALICE.address));
    assert_eq!(club.writes(ALICE, "Ok\ne4").to(BOB).event, "your-turn");
    club.writes(ALICE, "Ok").to(CAROL).says("alice accepted");
}

#[test]
fn a_hint_keeps_the_number_of_the_game() {
    let mut club = two_games();
    club.replies(ALICE, "#1 my move is e4").only(ALICE).says("Play e4.");
    club.replies(ALICE, "#1\nresgin").only(ALICE).says("Resign. The game ends, and bob wins");
}

#[test]
fn a_reply_to_the_board_of_another_game_is_about_that_game() {
    for lookup in ["show #2", "pgn #2"] {
        let mut club = two_games();
        club.writes(ALICE, "#1 board");
        club.replies(ALICE, lookup);
        club.replies(ALICE, "c4").to(CAROL).says("alice played c4");
    }
    let mut club = two_games();
    club.play(&["e4", "e5"]);
    club.writes(ALICE, "show #2 0");
    club.replies(ALICE, "d4").only(ALICE).says("the game has moved on");
}

#[test]
fn a_subject_names_a_game_however_it_is_punctuated() {
    for subject in ["Game 2", "#2.", "My move (#2)", "game#2"] {
        let mut club = two_games();
        let mail = club.draft(ALICE, "c4").dmarc("pass").header("Subject", subject);
        club.send(&mail).to(CAROL).says("alice played c4");
    }
}

#[test]
fn a_command_beside_the_number_of_another_game_is_asked_about() {
    for text in [
        "In game #2:\nNf3",
        "resign\n#2",
        "Move for game #2:\ne4",
        "Here is my move for game #2, with best wishes\ne4",
        "In #2, instead of d4:\ne4",
        "resign\nThat is for #2",
        "#2 c4\ndraw",
        "#2 c4\nsay Good luck, Carol",
    ] {
        for is_held in [false, true] {
            let mut club = two_games();
            let board = club.writes(ALICE, "#1 board").only(ALICE).clone();
            let reply = club.reply(&board, text).dmarc(if is_held { "fail" } else { "pass" });
            let mut post = club.send(&reply);
            if is_held {
                post = club.replies(ALICE, "confirm");
            }
            assert!(post.0.iter().all(|mail| mail.to != BOB.address), "{text}");
            assert!(post.0.iter().any(|mail| mail.has("Nothing was done")), "{text}");
        }
    }
}

#[test]
fn a_number_that_leaves_no_doubt_holds_nothing_up() {
    for text in ["#2 c4\ne4", "#2 board\ne4", "e4\n#2 c4 thanks", "Flat #7\ne4", "In game #1:\ne4"]
    {
        let mut club = two_games();
        club.writes(ALICE, "set chat on");
        let board = club.writes(ALICE, "#1 board").only(ALICE).clone();
        club.replies_to(&board, text).to(BOB).says("alice played e4");
    }
    let mut club = two_games();
    let board = club.writes(ALICE, "#1 board").only(ALICE).clone();
    club.replies_to(&board, "#2 d4\ne4\nsay Hello").to(BOB).says("Hello");
    two_games().writes(ALICE, "resign game 2").to(CAROL).is("game-over");
}

#[test]
fn a_near_miss_for_a_second_game_is_answered_beside_a_turn() {
    let mut club = two_games();
    club.writes(ALICE, "set chat on");
    club.writes(ALICE, "#1 e4\n#2 c4 thanks").to(BOB).says("alice played e4");
    club.replies(ALICE, "yes").to(CAROL).says("alice played c4");
}

#[test]
fn confirm_does_not_settle_a_doubt_by_the_subject() {
    let mut club = two_games();
    let mail = club.draft(ALICE, "My move in game #2:\ne4").header("Subject", "Chess, game #1");
    club.send(&mail);
    club.replies(ALICE, "confirm").only(ALICE).says("Nothing was done");
}

#[test]
fn a_newcomer_can_accept_the_open_challenge_that_the_subject_names() {
    let mut club = Club::default();
    club.writes(ALICE, "challenge anyone");
    let mail = club.draft(BOB, "accept").header("Subject", "Game 1");
    club.send(&mail).only(BOB).says("#1 accept");
    club.replies(BOB, "confirm").to(ALICE).says("bob accepted");
}
