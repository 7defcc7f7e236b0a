//! Starting games, and not starting them.

use crate::support::{ALICE, BOB, CAROL, Club, days};

#[test]
fn a_challenge_can_be_declined_cancelled_or_left_to_lapse() {
    let mut club = Club::default();
    club.writes(BOB, "settings");
    club.writes(ALICE, "challenge bob as white");
    club.replies(BOB, "Ok\ndecline").to(ALICE).says("bob declined");
    let second = club.writes(ALICE, "challenge bob marseillais 10/50 gentle private as black");
    club.replies(ALICE, "cancel").to(BOB).says("withdrew");
    club.replies_to(second.to(BOB), "accept").only(BOB).says("#2 is closed");
    club.writes(ALICE, "challenge carol@example.com doublebarrel no-clock as white");
    club.wait(days(13)).is_nothing();
    club.wait(days(1)).only(ALICE).says("lapsed");
    club.replies(CAROL, "accept").only(CAROL).says("#3 is closed");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn an_acceptance_that_came_in_time_counts_though_it_is_read_after_the_lapse() {
    let mut club = Club::default();
    club.writes(ALICE, "challenge bob@example.net as white");
    let acceptance = club.reply(&club.last(BOB), "accept");
    club.outage(days(20));
    club.send(&acceptance).to(ALICE).is("your-turn");
}

#[test]
fn an_acceptance_written_before_the_challenge_accepts_nothing() {
    let mut club = Club::default();
    let delayed = club.draft(BOB, "accept").dmarc("pass");
    club.now += days(1);
    club.writes(ALICE, "challenge bob@example.net as white");
    club.receive(&delayed.bytes(), club.now)
        .only(BOB)
        .is("rejected")
        .says("written before this challenge");
    club.replies(BOB, "accept").to(ALICE).is("your-turn");
}

#[test]
fn a_challenge_to_anyone_is_found_in_the_list_and_taken_once() {
    let mut club = Club::default();
    club.writes(ALICE, "challenge anyone echo black=rookies 30d+1d as black").only(ALICE);
    club.replies(ALICE, "accept").only(ALICE).says("cannot accept your own");
    club.writes(BOB, "challenges").only(BOB).says("#1 Echo Chess");
    club.replies(BOB, "accept #1").to(BOB).is("your-turn");
    club.writes(CAROL, "#1 accept").only(CAROL).is("rejected");
    club.writes(CAROL, "challenges").only(CAROL).says("No challenge is open");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn white_can_accept_and_play_in_one_mail_but_not_play_without_accepting() {
    let mut club = Club::default();
    club.writes(ALICE, "challenge bob@example.net as black");
    club.replies(BOB, "e4").only(BOB).is("rejected").says("has not begun");
    club.replies(BOB, "rules").only(BOB).says("The rules of Chess");
    club.replies(BOB, "What is this?").only(BOB).says("still open");
    club.replies(BOB, "accept\ne4").to(ALICE).is("your-turn").says("bob accepted. bob played e4.");
}

#[test]
fn a_game_can_start_from_a_position_and_is_then_unrated() {
    let mut club = Club::default();
    let post = club.writes(
        ALICE,
        "challenge bob@example.net bennekom fen 4k3/8/8/8/8/8/4P3/4K3 b - - 0 30 as white",
    );
    post.to(BOB).says("starts from this position").says("unrated");
    club.replies(BOB, "accept").to(BOB).is("your-turn");
    club.replies(BOB, "30... Kd7,Kd6").to(ALICE).says("30... Kd7,Kd6");
}

#[test]
fn a_faulty_challenge_is_refused_with_its_cause_and_invites_nobody() {
    let mut club = Club::default();
    for rest in [
        "bob@example",
        "bob",
        "alice@example.org",
        "bob@example.net benekom",
        "bob@example.net chess unbalanced",
        "bob@example.net 12h",
        "bob@example.net 0/50",
        "bob@example.net 30d+1d<20d",
        "bob@example.net 999d",
        "bob@example.net 7d 3d",
        "bob@example.net fen 8/8/8/8/8/8/8/K7 w - - 0 1",
        "bob@example.net fen k7/8/8/8/8/8/8/K7 w - - 0 1",
    ] {
        club.writes(ALICE, &format!("challenge {rest}")).only(ALICE).is("rejected");
    }
    insta::assert_snapshot!(club.outline());
}

#[test]
fn the_colours_are_drawn_by_lot_unless_chosen() {
    let mut club = Club::default();
    let post = club.writes(ALICE, &"challenge anyone\n".repeat(40));
    let as_white = post.only(ALICE).text.matches("you as White").count();
    assert!((1..40).contains(&as_white), "{as_white}");
}

#[test]
fn a_rematch_has_the_same_terms_and_the_other_colours() {
    let mut club = Club::playing("bennekom 3d unrated");
    club.replies(ALICE, "rematch").only(ALICE).says("has to wait");
    club.replies(ALICE, "resign");
    let post = club.replies(ALICE, "rematch");
    assert_eq!(post.events(), ["alice answer", "bob invitation"]);
    post.to(BOB).says("Bennekom").says("You would have White").says("3 days").says("unrated");
}

#[test]
fn a_game_can_be_aborted_until_both_have_played() {
    let mut club = Club::playing("chess");
    club.play(&["e4"]);
    club.replies(ALICE, "abort").to(BOB).is("game-over").says("no result");
    club.replies(BOB, "e5").only(BOB).is("rejected").says("The game is over");
    club.begin(ALICE, BOB, "chess");
    club.play(&["e4", "e5"]);
    club.replies(ALICE, "abort").only(ALICE).says("cannot be aborted");
}

#[test]
fn a_game_that_white_wins_at_once_cannot_be_rated() {
    let mut club = Club::default();
    let mut challenge = |terms: &str| club.writes(ALICE, &format!("challenge {terms}"));
    challenge("anyone imaginary white=rookies").only(ALICE).says("wins at once: 1. ").says("#");
    challenge("anyone imaginary white=rookies unrated").only(ALICE).is("answer");
    challenge("anyone imaginary").only(ALICE).is("answer");
    challenge("house imaginary white=rookies as white").only(ALICE).is("your-turn");
}
