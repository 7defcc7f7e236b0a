//! A mail that says two things ends no game, and makes no offer that its writer has just turned down.

use crate::support::{ALICE, BOB, CAROL, Club, Post};

/// Alice is to play, and Bob has sent this line since his turn.
fn after_bobs(line: &str) -> Club {
    let mut club = Club::playing("chess");
    club.play(&["e4", "e5"]);
    club.writes(BOB, line);
    club
}

fn has_acted(post: &Post) -> bool {
    let has_stopped = post.0.iter().any(|mail| mail.has("We will send you no more mail"));
    has_stopped || post.0.iter().any(|mail| mail.event == "game-over")
}

#[test]
#[ignore = "is slow without optimisation"]
fn no_ending_is_obeyed_beside_a_line_that_speaks_against_it_whatever_is_open() {
    let mut random = fastrand::Rng::with_seed(13);
    for open in ["board", "draw", "takeback"] {
        for question in ["board", "Resign?", "Draw?", "Stop?"] {
            for _ in 0..8 {
                let mut club = after_bobs(open);
                let mail = club.replies(ALICE, question).to(ALICE).clone();
                let endings = ["Resign", "Draw", "accept draw", "Stop", "#1 resign", "ok"];
                let objections = ["No", "Nope", "No thanks", "decline", "cancel", "help resign"];
                let mut lines = [endings, objections].map(|all| random.choice(all).unwrap());
                random.shuffle(&mut lines);
                let post = club.replies_to(&mail, &lines.join("\n"));
                assert!(!post.0.is_empty() && !has_acted(&post), "{open}, {question}: {lines:?}");
            }
        }
    }
}

#[test]
fn an_answer_that_repeats_the_question_above_its_no_drops_it() {
    for (language, question, answer) in [
        ("en", "Resign?", "Resign\nNo"),
        ("en", "Draw?", "No thanks\nDraw"),
        ("de", "Remis?", "Remis\nNein danke"),
        ("fr", "Nulle ?", "Nulle\nNon merci"),
    ] {
        let mut club = after_bobs("draw");
        let board = club.last(ALICE);
        club.writes(ALICE, &format!("set language {language}"));
        club.replies_to(&board, question).only(ALICE).is("confirm");
        club.replies(ALICE, answer).only(ALICE).is("answer");
    }
}

#[test]
fn ok_above_another_decision_only_says_that_the_question_was_read() {
    let mut club = after_bobs("draw");
    club.replies(ALICE, "Draw?");
    club.replies(ALICE, "Ok\ndecline draw").to(BOB).says("declined");
    club.replies(ALICE, "Resign?");
    assert!(!has_acted(&club.replies(ALICE, "ok\ntakeback")));
    club.replies(ALICE, "Resign?");
    assert!(has_acted(&club.replies(ALICE, "ok\nsay well played")));
}

#[test]
fn naming_an_offer_above_the_answer_makes_none_of_ones_own() {
    for (offer, mail) in [
        ("draw", "Draw\nNo"),
        ("draw", "Draw\ndecline"),
        ("takeback", "Takeback\nNo"),
        ("takeback", "Takeback\ndecline"),
        ("takeback", "Takeback\naccept"),
    ] {
        let mut club = after_bobs(offer);
        club.replies(ALICE, mail).to(BOB);
        club.writes(BOB, "#1 accept").only(BOB).is("rejected");
    }
}

#[test]
fn a_takeback_is_not_granted_in_doubt() {
    for mail in ["Accept?\nno way", "Takeback?\nNo way"] {
        let mut club = after_bobs("takeback");
        club.replies(ALICE, mail).only(ALICE).is("confirm");
        club.replies(ALICE, "yes").to(BOB).says("take back");
    }
}

#[test]
fn a_reply_that_says_it_is_for_another_opponent_does_nothing() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    club.begin(ALICE, CAROL, "chess");
    for mail in [
        "Against Carol:\nd4",
        "d4\nThis is for the game against Carol",
        "Partie gegen Carol\nd4",
        "Hi Carol,\nresign\nThanks for the game",
        "Game with Carol:\nd4",
        "Carol:\nd4",
        "Carol\nd4",
        "Hi Bob,\nd4\nThis is for the game against Carol",
    ] {
        club.replies_to(&board, mail)
            .only(ALICE)
            .says("fits more than one game")
            .says("like \"#2 ")
            .says("#2 Chess, against carol");
    }
    club.writes(ALICE, "set chat on");
    let chat = "Hi Bob,\nd4\nYesterday I lost a piece against Carol.";
    club.replies_to(&board, chat).to(BOB).says("alice played d4");
}

#[test]
fn each_line_is_for_the_opponent_whom_it_names() {
    let two_games = || {
        let mut club = Club::playing("chess");
        let board = club.last(ALICE);
        club.begin(ALICE, CAROL, "chess");
        (club, board)
    };
    for (mail, news) in [
        ("I resign against Carol", "resigned"),
        ("Resign game with Carol", "resigned"),
        ("Carol: d4", "alice played d4"),
    ] {
        let (mut club, board) = two_games();
        club.replies_to(&board, mail).only(ALICE).is("confirm");
        let post = club.replies(ALICE, "yes");
        post.to(CAROL).says(news);
        assert!(post.0.iter().all(|mail| mail.to != BOB.address), "{mail}");
    }

    let (mut club, board) = two_games();
    let questions = club.replies_to(&board, "Bob: e4\nCarol: d4").0;
    assert_eq!(questions.len(), 2);
    club.replies_to(&questions[0], "yes").to(BOB).says("alice played e4");
    club.replies_to(&questions[1], "yes").to(CAROL).says("alice played d4");

    for mail in ["Bob:\ne4\nCarol:\nd4", "Carol:\nd4\nBob:\ne4"] {
        let (mut club, board) = two_games();
        let post = club.replies_to(&board, mail);
        post.to(BOB).says("alice played e4");
        assert!(post.0.iter().any(|mail| mail.has("like \"#2 d4\"")), "{mail}");
    }
}
