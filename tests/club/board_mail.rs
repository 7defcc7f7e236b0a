//! What a board mail holds beside the board.

use crate::support::{ALICE, BOB, CAROL, Club};

#[test]
fn the_subject_names_the_opponent_and_outlasts_a_change_of_handle() {
    let mut club = Club::default();
    let invited = club.writes(ALICE, "challenge bob@example.net as white").to(BOB).clone();
    assert_eq!(invited.subject, "Chess against alice, game #1");
    assert_eq!(club.replies_to(&invited, "accept").to(ALICE).subject, "Chess against bob, game #1");
    club.writes(ALICE, "set handle anna");
    assert_eq!(club.play(&["e4"]).to(BOB).says("anna played e4").subject, invited.subject);
}

#[test]
fn a_forgotten_player_is_named_in_no_subject() {
    let mut club = Club::playing("chess");
    club.writes(ALICE, "forget me");
    club.replies(ALICE, "confirm");
    assert_eq!(club.replies(BOB, "board").only(BOB).subject, "Chess, game #1");
}

#[test]
fn the_advice_ends_after_ten_turns_under_the_same_rules_in_any_games() {
    let has_advice = |mail: &crate::support::Mail| mail.text.contains("\n---\n");
    let mut club = Club::playing("chess");
    club.play(&["a3", "a6", "b3", "b6", "c3", "c6", "d3", "d6", "e3", "e6", "f3", "resign"]);
    club.begin(BOB, ALICE, "chess");
    let post = club.play(&["a3", "a6", "b3", "b6", "c3", "c6", "d3"]);
    assert!(has_advice(post.to(ALICE)) && has_advice(post.to(BOB)));
    let post = club.play(&["d6"]);
    assert!(!has_advice(post.to(ALICE)) && has_advice(post.to(BOB)));
    assert!(!has_advice(club.play(&["e3"]).to(BOB).says("it is the turn of alice")));
    assert!(!has_advice(club.begin(ALICE, CAROL, "chess").to(ALICE)));
    assert!(has_advice(club.begin(ALICE, CAROL, "chess scorpions").to(ALICE)));
}

#[test]
fn the_rules_of_doublebarrel_open_with_the_piece() {
    let mut club = Club::playing("doublebarrel");
    club.last(ALICE).says("A Doublebarrel slides like a bishop.");
    club.replies(ALICE, "rules").only(ALICE).says("4. Dxe7 D, the Doublebarrel, slides");
}
