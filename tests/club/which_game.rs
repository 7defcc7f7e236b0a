//! Answering "which game?".

use crate::support::{ALICE, BOB, CAROL, Club, Mail, Post};

/// Alice is to play in game #1 against Bob, whose board this is, and in game #2 against Carol.
fn two_games() -> (Club, Mail) {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    club.begin(ALICE, CAROL, "chess");
    (club, board)
}

/// Alice has written this in a new mail.
fn asked_about(text: &str) -> Club {
    let (mut club, _) = two_games();
    club.writes(ALICE, text).only(ALICE).says("fits more than one game");
    club
}

fn spares_bob(post: &Post) -> bool {
    post.0.iter().all(|mail| mail.to != BOB.address)
}

#[test]
fn naming_the_game_is_enough() {
    for answer in [
        "#2",
        "Game 2.",
        "#2 please",
        "For game #2, thanks",
        "#2 against Carol",
        "Carol",
        "The game against Carol",
        "Nr. 2",
        "Sorry, #2",
        "Ok, game 2",
        "Yes, Carol",
        "Carol's game",
        "The one against Carol",
        "#2\nAlice\nFlat #1",
        "Hi,\n#2\nThanks\nAlice",
    ] {
        let post = asked_about("e4").replies(ALICE, answer);
        assert_eq!(post.events(), ["carol your-turn", "alice receipt"], "{answer}");
        post.to(CAROL).says("alice played e4");
    }
}

#[test]
fn an_unclear_answer_is_asked_about_again() {
    for answer in [
        "2",
        "ok",
        "#2?",
        "not #2",
        "#1 is fine",
        "#1 or #2",
        "#1\n#2",
        "#1 against Carol",
        "#7",
        "Thanks Bob",
        "Good game Bob",
        "Sorry Bob!\nCarol",
        "Ok Bob\nCarol",
        "Thanks\nBob",
        "#2\nOh wait, I need to think",
    ] {
        let mut club = asked_about("resign");
        club.replies(ALICE, answer).only(ALICE).says("\"resign\", which fits more than one game");
        club.replies(ALICE, "#2").to(CAROL).is("game-over");
    }
}

#[test]
fn a_bare_number_counts_where_it_is_no_place_in_the_list() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "abort");
    club.begin(ALICE, BOB, "chess");
    club.begin(ALICE, CAROL, "chess");
    club.writes(ALICE, "e4");
    club.replies(ALICE, "3").to(CAROL).says("alice played e4");
}

#[test]
fn what_came_with_the_turn_goes_to_the_same_game() {
    let mut club = asked_about("e4\nif e5 then Nf3\nsay Good luck");
    club.replies(ALICE, "#2").to(CAROL).says("alice played e4").says("Good luck");
    club.replies(CAROL, "e5").to(CAROL).says("Nf3");
}

#[test]
fn a_command_in_the_answer_takes_the_place_of_the_one_that_waits() {
    for answer in ["#2 d4", "#2\nd4"] {
        asked_about("e4").replies(ALICE, answer).to(CAROL).says("alice played d4");
    }
    asked_about("resign").replies(ALICE, "confirm").only(ALICE).says("Nothing waits");
}

#[test]
fn what_was_in_doubt_stays_in_doubt() {
    for (text, news) in [
        ("my move is e4", "alice played e4"),
        ("e4\nOr is d4 better?", "alice played e4"),
        ("resign?", "resigned"),
        ("resign\nI have had enough of this", "resigned"),
    ] {
        let mut club = asked_about(text);
        club.replies(ALICE, "#2").only(ALICE).is("confirm");
        club.replies(ALICE, "1").to(CAROL).says(news);
    }
}

#[test]
fn two_turns_are_not_given_to_one_game() {
    let post = asked_about("e4\nd4").replies(ALICE, "#2");
    post.only(ALICE).says("no turn or command");
}

#[test]
fn the_commands_are_for_the_board_that_their_writer_saw() {
    for text in ["Nf3", "resign", "draw"] {
        let mut club = asked_about(text);
        let question = club.last(ALICE);
        club.writes(ALICE, "#2 e4");
        club.replies(CAROL, "e5");
        club.replies_to(&question, "hm").only(ALICE).says("fits more than one game");
        club.replies(ALICE, "#2").only(ALICE).says("The game has moved on");
    }
}

#[test]
fn a_yes_for_another_game_is_no_yes() {
    for answer in ["yes #2", "#2 yes", "Game 2\nyes", "#2 1", "yes\nThanks Carol"] {
        let (mut club, board) = two_games();
        club.replies_to(&board, "resign?");
        club.replies(ALICE, answer).only(ALICE).is("confirm");
        club.replies(ALICE, "yes #1\nAlice\nMember #77").to(BOB).is("game-over");
    }
}

#[test]
fn speaking_to_another_opponent_raises_the_question() {
    for text in [
        "Good game, Carol!\nresign",
        "gg Carol\nresign",
        "resign\nWell played Carol",
        "Danke Carol\nresign",
        "d4\nThis one is for the game with Carol",
        "d4\nYour move, Carol!",
        "Carol, here is my move:\nd4",
        "Good morning Carol, hope you are well!\nd4",
        "Guten Morgen Carol,\nd4",
        "Buenas tardes Carol\nd4",
        "Salut Carol, ça va ?\nd4",
        "Hi Bob, this one is for Carol\nd4",
    ] {
        let (mut club, board) = two_games();
        club.replies_to(&board, text).only(ALICE).says("fits more than one game");
    }
    for text in ["Hi Carol, d4", "Carol, I resign"] {
        let (mut club, board) = two_games();
        club.replies_to(&board, text).only(ALICE).is("confirm");
        let post = club.replies(ALICE, "yes");
        assert!(spares_bob(&post) && post.to(CAROL).has("alice"), "{text}");
    }
}

#[test]
fn speaking_of_another_opponent_raises_none() {
    for text in [
        "I beat Carol!\nd4",
        "Hi Bob, Carol says hello\nd4",
        "d4\nI saw Carol at the club, she is well",
        "d4\nThanks Bob",
        "d4\nAlice\nFlat #2",
    ] {
        let (mut club, board) = two_games();
        club.writes(ALICE, "set chat on");
        club.replies_to(&board, text).to(BOB).says("alice played d4");
    }
}

#[test]
fn a_new_mail_to_one_opponent_is_not_played_against_the_only_one_who_waits() {
    let (mut club, _) = two_games();
    club.writes(ALICE, "#2 e4");
    club.writes(ALICE, "Hi Carol,\nd4").only(ALICE).says("fits more than one game");
    let draft = club.draft(ALICE, "d4").header("Subject", "Game with Carol").dmarc("pass");
    club.send(&draft).only(ALICE).says("fits more than one game");
    club.writes(ALICE, "Hi Bob,\nd4").to(BOB).says("alice played d4");
}

#[test]
fn a_reply_whose_subject_names_another_game_raises_the_question() {
    let (mut club, board) = two_games();
    let draft = club.reply(&board, "d4").header("Subject", "Game 2");
    club.send(&draft).only(ALICE).says("fits more than one game");
    club.replies(ALICE, "#2").to(CAROL).says("alice played d4");
}

#[test]
fn the_question_is_answered_once_and_no_drops_it() {
    for first in ["#2", "no"] {
        let mut club = asked_about("resign");
        let question = club.last(ALICE);
        club.replies(ALICE, first);
        club.replies_to(&question, "#1").only(ALICE).says("no turn or command");
    }
}

#[test]
fn a_forged_answer_obeys_nothing() {
    let mut club = asked_about("resign");
    let question = club.last(ALICE);
    let forged = club.reply(&question, "#2").dmarc("fail");
    club.send(&forged).only(ALICE);
    club.replies_to(&question, "#2").to(CAROL).is("game-over");
}

#[test]
fn a_reply_to_the_wrong_opponents_mail_finds_its_game() {
    let (mut club, board) = two_games();
    club.replies_to(&board, "Hi Carol,\nd4").only(ALICE).says("fits more than one game");
    let post = club.replies(ALICE, "Carol");
    post.to(CAROL).says("alice played d4");
    assert!(spares_bob(&post));
}

#[test]
fn a_name_stands_for_every_game_and_invitation_of_that_opponent() {
    let (mut club, board) = two_games();
    club.begin(ALICE, CAROL, "chess");
    club.replies_to(&board, "Hi Carol,\nc4").only(ALICE).says("one game: #2, #3, #1.");
    club.writes(BOB, "challenge alice bennekom");
    club.writes(ALICE, "Hi Bob,\naccept").to(BOB).says("Bennekom");

    let mut club = Club::playing("chess");
    club.writes(CAROL, "challenge alice chess");
    let offer = club.replies(BOB, "draw");
    club.replies_to(offer.to(ALICE), "Hi Carol,\naccept").only(ALICE).says("one game: #2, #1.");
    club.replies(ALICE, "Carol").to(CAROL).says("alice accepted");
}

#[test]
fn the_question_offers_a_short_answer_only_where_one_will_do() {
    let offer = "Just reply with its number, like \"#1\", or with the name of your opponent";
    let (mut club, _) = two_games();
    club.writes(ALICE, "e4").only(ALICE).says(offer);
    club.replies(ALICE, "hm").only(ALICE).says(offer);
    club.writes(ALICE, "e4\nd4").only(ALICE).omits("Just reply");
}

#[test]
fn an_opponent_whose_game_is_over_still_raises_the_question() {
    let (mut club, board) = two_games();
    club.writes(CAROL, "resign");
    club.replies_to(&board, "Hi Carol,\nresign").only(ALICE).says("one game: #2, #1.");
    club.writes(ALICE, "Thanks Carol\nrematch").to(CAROL).is("invitation");
    club.writes(ALICE, "set chat on");
    club.replies_to(&board, "I won game 2!\nd4").to(BOB).says("alice played d4");
}

#[test]
fn a_second_carol_is_greeted_as_carol() {
    let (mut club, board) = two_games();
    club.writes(BOB, "set handle carol2");
    club.replies_to(&board, "Hi Carol,\nd4").to(BOB).says("alice played d4");
}

#[test]
fn the_word_for_number_comes_from_the_players_language() {
    for (language, answer) in [("de", "Nummer 2"), ("fr", "Numéro 2")] {
        let (mut club, _) = two_games();
        club.writes(ALICE, &format!("set language {language}"));
        club.writes(ALICE, "e4");
        club.replies(ALICE, answer).to(CAROL).says("alice played e4");
    }
}
