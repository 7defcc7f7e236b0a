//! A newcomer's first game, and the mistakes made in it.

use crate::support::{ALICE, BOB, BOT, CAROL, Club};

#[test]
fn two_newcomers_play_from_challenge_to_mate_by_plain_replies() {
    let mut club = Club::default();
    club.writes_unproven(ALICE, "challenge bob@example.net bennekom as white")
        .only(ALICE)
        .is("confirm");
    club.replies(ALICE, "confirm").to(BOB).is("invitation");
    assert_eq!(club.replies(BOB, "Yes!").events(), ["alice your-turn", "bob receipt"]);
    assert_eq!(
        club.replies(ALICE, "e4\nsay Good luck!").events(),
        ["bob your-turn", "alice receipt"]
    );
    club.replies(BOB, "Nc6").only(BOB).is("rejected");
    club.replies(BOB, "Hi Alice,\n\na5, a4\n\nBob");
    club.play(&["f1-c4-d5", "a3,axb2"]);
    assert_eq!(club.replies(ALICE, "Qf3 Qxf7").events(), ["alice game-over", "bob game-over"]);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_stranger_learns_how_to_play_without_confirming_anything() {
    let mut club = Club::default();
    club.writes_unproven(CAROL, "Hello, what is this?").only(CAROL).is("answer");
    for question in ["help challenge", "variants", "rules bennekom"] {
        club.writes_unproven(CAROL, question).only(CAROL).is("answer");
    }
    insta::assert_snapshot!(club.story());
}

#[test]
fn a_faulty_turn_is_rejected_with_its_cause_and_the_board_and_changes_nothing() {
    let mut club = Club::playing("bennekom");
    club.play(&["Nf3", "e5,e4", "d4,d5", "a6,a5"]);
    let board = club.last(ALICE).header("X-Doublepost-FEN");
    for turn in [
        "Nf9",
        "Nf5,Nh4",
        "Nd2,Nb3",
        "Ne5",
        "Ne5,h3",
        "Ne5,Nc4\nh3,h4",
        "Ne5,Nc4\nNf9",
        "12. Ne5,Nc4",
    ] {
        let post = club.replies(ALICE, turn);
        assert_eq!(post.only(ALICE).is("rejected").says("+--").header("X-Doublepost-FEN"), board);
    }
    club.replies(BOB, "h6,h5").only(BOB).is("rejected").says("not your turn");
    club.replies(ALICE, "3. Ne5,Nc4").to(BOB).is("your-turn");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn prose_never_acts_and_a_near_miss_is_told_what_to_send() {
    let mut club = Club::playing("chess");
    for prose in [
        "I will never resign",
        "e4 was brave",
        "I play Nf3 now",
        "resing",
        "Ed,\nsee you on Friday",
        "ok",
    ] {
        club.replies(ALICE, prose).only(ALICE).says("Your turn");
        club.now += crate::support::days(1);
    }
    club.writes(CAROL, "chalenge bob bennekom")
        .only(CAROL)
        .says(r#"Carry out the command "challenge bob bennekom""#);
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_short_name_or_number_under_a_turn_is_a_signature() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\n\nCheers\nEd\n2143").to(ALICE).is("receipt").says("was not passed on");
    club.replies(BOB, "4745\nBob").to(ALICE).says("bob played d5");
    club.replies(ALICE, "ed").to(BOB).says("alice played exd5");
}

#[test]
fn what_hangs_on_a_rejected_turn_is_dropped_with_it() {
    let mut club = Club::playing("chess");
    let post = club.replies(ALICE, "say Hello\ndraw\ne5\nif e6 then d4");
    post.only(ALICE)
        .is("rejected")
        .says(r#""say Hello" was dropped"#)
        .says(r#""draw" was dropped"#)
        .omits("planned");
}

#[test]
fn the_subject_is_a_command_only_in_a_fresh_mail_whose_body_has_none() {
    let mut club = Club::playing("chess");
    let with_body = club.draft(ALICE, "board").dmarc("pass").header("Subject", "resign");
    club.send(&with_body).only(ALICE).is("answer");
    let reply = club.reply(&club.last(ALICE), "Hello").header("Subject", "resign");
    club.send(&reply).only(ALICE).is("answer");
    let fresh = club.draft(ALICE, "Regards").dmarc("pass").header("Subject", "#1 e4");
    club.send(&fresh).to(BOB).is("your-turn");
}

#[test]
fn a_games_mails_keep_one_subject_and_thread_and_carry_the_headers_that_players_filter_on() {
    let mut club = Club::playing("bennekom");
    club.play(&["e4", "e6,e5"]);
    for (index, mail) in club.delivered.iter().enumerate() {
        let against = match mail.to == ALICE.address {
            // Until her challenge is accepted, Alice knows only an address.
            true if index == 0 => "",
            true => " against bob",
            false => " against alice",
        };
        assert_eq!(mail.subject, format!("Bennekom Chess{against}, game #1"));
        assert!(mail.header("References").starts_with("<game-1@club.test>"));
        assert_eq!(mail.header("X-Doublepost-Game"), "1");
        assert!(mail.header("Auto-Submitted").starts_with("auto-"));
        assert_eq!(mail.header("X-Auto-Response-Suppress"), "DR, RN, NRN, OOF, AutoReply");
        assert!(mail.header("From").contains(BOT));
    }
    assert_eq!(club.last(ALICE).placement(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR");
}

#[test]
fn looking_at_a_game_changes_nothing() {
    let mut club = Club::playing("bennekom");
    club.play(&["e4"]);
    for look in
        ["board", "moves", "moves Nf6", "preview Nf6,Nxe4 d3,dxe4", "preview Nf6", "games", "help"]
    {
        assert_eq!(club.replies(BOB, look).0.len(), 1);
    }
    // The reply to `help` is still about the game.
    club.replies(BOB, "Nf6,Nxe4").to(ALICE).is("your-turn");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_turn_without_a_number_goes_to_the_only_game_that_waits_for_it() {
    let mut club = Club::playing("chess");
    club.begin(ALICE, CAROL, "chess");
    club.writes(ALICE, "e4").only(ALICE).is("rejected").says("fits more than one game: #1, #2");
    club.writes(ALICE, "#2 d4").to(CAROL).says("alice played d4");
    club.writes(ALICE, "e4\nsay Hello").to(BOB).says("alice played e4").says("Hello");
    club.writes(ALICE, "resign").only(ALICE).says("fits more than one game");
    club.writes(ALICE, "#2\nresign").to(CAROL).is("game-over").says("alice resigned");
    club.writes(CAROL, "#1 resign").only(CAROL).says("You have no game or challenge #1");
}

#[test]
fn a_say_that_runs_on_to_a_second_line_is_told_that_the_rest_was_not_passed_on() {
    let post = Club::playing("chess").replies(ALICE, "say Hello Bob.\nI am away on Monday.");
    post.to(BOB).omits("Monday");
    post.to(ALICE).says("The rest of your mail was not passed on");
}

#[test]
fn the_hint_for_moves_joined_by_then_is_the_whole_turn() {
    let mut club = Club::playing("marseillais");
    club.play(&["e4"]);
    club.replies(BOB, "Nf6, then Nxe4").only(BOB).says("Play Nf6,Nxe4.");
    club.replies(BOB, "Nf6 then Nxe4").only(BOB).says("Play Nf6,Nxe4.");
    club.replies(BOB, "Nf6 Nxe4").to(ALICE).says("bob played Nf6,Nxe4");
}

#[test]
fn an_offer_or_leave_in_prose_beside_a_turn_is_told_that_it_did_nothing() {
    let mut club = Club::playing("chess");
    club.writes(ALICE, "set receipts off");
    club.writes(ALICE, "e4\nI offer a draw").only(ALICE).omits("Then");
    club.replies(ALICE, "2").to(ALICE).says("Offer bob a draw.");
    club.writes(BOB, "set chat on");
    club.writes(BOB, "e5\nleave next week").to(BOB).says(r#""leave next week" did nothing"#);
    club.replies(ALICE, "Nf3\ne5 was brave").only(BOB);
}
