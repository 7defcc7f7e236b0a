//! The lines around a turn or a command can take it back. Those that only chat must not.

use crate::support::{ALICE, BOB, CAROL, Club, Post};

fn after(terms: &str, turns: &[&str]) -> Club {
    let mut club = Club::playing(terms);
    club.play(turns);
    club
}

/// Bob has offered a draw, and Alice is to play. She writes in that language, with English letters.
fn draw_is_open(language: &str) -> Club {
    let mut club = after("chess", &["e4"]);
    club.writes(ALICE, &format!("set language {language}\nset letters en"));
    club.writes(BOB, "#1 e5\n#1 draw");
    club
}

fn has_ended(post: &Post) -> bool {
    post.0.iter().any(|mail| mail.event == "game-over")
}

#[test]
fn a_correction_of_the_second_move_is_asked_about() {
    after("marseillais", &["e4"])
        .replies(BOB, "e5,Nf6\nNo, Bc5 as the second")
        .only(BOB)
        .is("confirm");
}

#[test]
fn agreeing_to_a_question_about_a_turn_agrees_no_draw() {
    let mut club = draw_is_open("nl");
    club.replies(ALICE, "Nf3 denk ik");
    club.replies(ALICE, "Akkoord").only(ALICE).says("1: Het remiseaanbod").says("2: Nf3");
    club.replies(ALICE, "2").to(BOB).says("alice played Nf3");
}

#[test]
fn accepting_a_draw_and_playing_on_is_a_choice() {
    for (answer, ends) in [("1", true), ("2", false)] {
        let mut club = draw_is_open("en");
        club.replies(ALICE, "Nf3\naccept")
            .only(ALICE)
            .says("1: Accept the draw")
            .says("2: Play Nf3");
        let post = club.replies(ALICE, answer);
        post.to(BOB).is(if ends { "game-over" } else { "your-turn" });
    }
}

#[test]
fn a_comma_after_no_is_not_overlooked() {
    let mut club = draw_is_open("es");
    club.replies(ALICE, "No, acepto las tablas").only(ALICE).is("confirm");
    assert!(has_ended(&club.replies(ALICE, "sí")));
    draw_is_open("es").replies(ALICE, "No acepto las tablas").to(BOB).says("declined");
}

#[test]
fn in_refusal_a_mate_is_not_accepted_in_doubt() {
    let mut club = after("refusal", &["f3", "e5", "g4", "Qh4"]);
    club.replies(ALICE, "I will never\naccept").only(ALICE).is("confirm");
    club.replies(ALICE, "decline").only(ALICE).is("confirm");
    club.replies(ALICE, "yes").to(BOB).says("refused");
    assert!(has_ended(&after("refusal", &["f3", "e5", "g4", "Qh4"]).replies(ALICE, "accept")));
}

#[test]
fn stop_beside_a_turn_is_asked_back() {
    let post = after("chess", &["e4", "e5"]).replies(ALICE, "Nf3\nStop!");
    post.to(BOB).says("alice played Nf3");
    assert!(post.0.iter().any(|mail| mail.has("Stop all mail from us")));
    assert!(!post.0.iter().any(|mail| mail.has("We will send you no more mail")));
}

#[test]
fn a_doubtful_confirm_releases_nothing() {
    let mut club =
        Club::with(|settings| settings.club.secretaries = vec![CAROL.address.parse().unwrap()]);
    club.begin(ALICE, BOB, "chess");
    club.writes(CAROL, "mute bob\nremove bob");
    for answer in ["confirm?", "confirm\nbut not the second line", "confirm\nno wait"] {
        club.replies(CAROL, answer).only(CAROL).says("Reply \"confirm\" alone").says("remove bob");
    }
    assert!(has_ended(&club.replies(CAROL, "confirm\nThank you, that was quick")));
}

#[test]
fn a_note_or_report_in_any_spelling_is_no_chat() {
    for line in [
        "note:sac the queen",
        "Note : sac the queen",
        "Note to self: sac the queen",
        "report:queen",
    ] {
        let mut club = Club::playing("chess");
        club.writes(ALICE, "set chat on");
        club.writes(ALICE, &format!("e4\n{line}")).to(BOB).omits("queen");
    }
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\nnote:sac the queen\nsay:hello").to(BOB).says("hello");
    club.writes(ALICE, "notes").only(ALICE).says("sac the queen");
}

#[test]
fn whoever_says_that_they_are_away_hears_of_leave() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "I'm on holiday until 10 January").only(ALICE).says("leave until 3 Apr");
    club.replies(ALICE, "I am on holiday for a month").only(ALICE).says("leave until 3 Apr");
    for wish in [
        "I need leave from 5 to 12 Jan",
        "please stop my clock until 15 Jan",
        "Could I take 2 weeks off?",
        "e4, leave 1 week",
    ] {
        Club::playing("chess").replies(ALICE, wish).only(ALICE).says("leave until 3 Apr");
    }
    club.replies(ALICE, "e4\nAway for two weeks.").to(ALICE).says("leave until 3 Apr");
    club.replies(BOB, "e5\nThat pawn is far away.").to(BOB).omits("leave until");
}

#[test]
fn an_accent_does_not_hide_a_move() {
    Club::playing("chess").replies(ALICE, "é4").only(ALICE).says("Play e4.");
}

#[test]
fn a_room_in_a_signature_is_not_played() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "Will move tonight\n\nAlice\nFlat\nB3").only(ALICE).is("confirm");
    club.replies(ALICE, "Hi Bob\nB3\nAlice").to(BOB).says("alice played b3");
}

#[test]
fn a_draw_offer_in_words_goes_with_its_turn() {
    let post = after("chess", &["e4", "e5"]).replies(ALICE, "Nf3 and I offer a draw");
    post.to(BOB).says("alice played Nf3").says("offers a draw");
}
