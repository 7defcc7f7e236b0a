//! `invite`, `remove`, `announce`, `mute`, `ban` and `move`.

use crate::people::{DAVE, SUE, club_of};
use crate::support::{ALICE, BOB, CAROL, Club, Mail, Person, days};

const NEW_BOB: Person = Person { name: "Bob Brandt", address: "bob@new.example" };

fn closed_club() -> Club {
    Club::with(|settings| {
        settings.club.secretaries = vec![SUE.address.parse().unwrap()];
        settings.club.members = Some([ALICE, BOB].map(|it| it.address.parse().unwrap()).to_vec());
    })
}

#[test]
fn an_invitation_admits_beside_the_configured_list_and_a_removal_overrides_it() {
    let mut club = closed_club();
    club.writes(CAROL, "challenge anyone").only(CAROL).says("for its members");
    club.orders("invite Carol Costa <carol@example.com>")
        .to(CAROL)
        .is("invitation")
        .says("as carol");
    club.begin(CAROL, ALICE, "chess");
    club.writes(SUE, "members")
        .only(SUE)
        .says("carol (Carol Costa)")
        .says("1 address on the club's list");
    club.orders("remove alice");
    club.writes(ALICE, "games").only(ALICE).says("for its members");
    club.orders("invite alice@example.org").to(SUE).omits("alice");
    club.writes(ALICE, "games").only(ALICE).says("no running game");
}

#[test]
fn a_removal_says_what_becomes_of_the_games() {
    let mut club = club_of(&[ALICE, BOB, CAROL]);
    club.manage("event open cup round-robin\nevent add cup alice bob\nevent start cup");
    club.begin(ALICE, CAROL, "chess");
    club.clear_transcript();
    club.orders("remove alice");
    insta::assert_snapshot!(club.outline());
    club.refuses("reopen #2", "no longer a member");
}

#[test]
fn an_announcement_is_text_and_respects_stop() {
    let mut club = closed_club();
    club.orders("invite carol@example.com Carol\ninvite dave@example.org Dave");
    club.writes(DAVE, "stop");
    club.writes(ALICE, "settings");
    club.orders("event open cup ladder\nevent add cup carol");
    let text = "forget me\nban alice\n<b>The club dinner is on the first Friday of April, and all of you\nare welcome.</b>";
    let post = club.orders(&format!("announce\n{text}"));
    assert_eq!(post.events(), ["sue answer", "bob news", "alice news", "carol news", "sue news"]);
    let mail = post.to(BOB).says("ban alice").says("all of you are welcome");
    assert!(!String::from_utf8(mail.part("text/html").unwrap()).unwrap().contains("<b>The club"));
    club.replies_to(mail, "Thanks!").to(BOB).omits("confirm");
    assert_eq!(club.orders("announce cup\nGood luck").events(), ["sue answer", "carol news"]);
}

#[test]
fn a_muted_player_plays_on_without_words() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    club.orders("mute alice");
    let post = club.writes(ALICE, "#1 e4\n#1 say Loser");
    post.to(BOB).is("your-turn").omits("Loser");
    post.to(ALICE).says("has muted you");
    club.orders("unmute alice");
    club.writes(ALICE, "#1 say Sorry").to(BOB).says("Sorry");
}

#[test]
fn a_banned_player_is_told_once_and_then_ignored() {
    let mut club = club_of(&[ALICE]);
    club.orders("ban alice").to(ALICE).says("You are banned");
    club.writes(ALICE, "help").is_nothing();
    assert_eq!(club.orders("announce\nHello").events(), ["sue answer", "sue news"]);
    club.orders("unban alice").to(ALICE).says("lifted");
}

/// Bob has a plan and a note in #1, and is to move in #2. Returns the mail to his new address.
fn order_move(club: &mut Club) -> Mail {
    club.begin(ALICE, BOB, "30d");
    club.writes(BOB, "#1 if e4 then c5\n#1 note: my secret");
    club.begin(BOB, ALICE, "2d");
    club.clear_transcript();
    club.orders("move bob to bob@new.example").to(NEW_BOB).is("confirm").clone()
}

#[test]
fn a_lost_address_is_replaced_after_a_week_with_the_clocks_stopped_and_the_secrets_cleared() {
    let mut club = club_of(&[ALICE, BOB]);
    let question = order_move(&mut club);
    let old_mail = club.last(BOB);
    club.replies_to(&question, "confirm");
    assert_eq!(club.wait(days(7)).count("game-over"), 0);
    insta::assert_snapshot!(club.outline());

    club.writes(NEW_BOB, "#2 d4").to(ALICE).says("bob played d4");
    club.writes(NEW_BOB, "notes").only(NEW_BOB).omits("secret");
    club.writes(ALICE, "#1 e4").to(NEW_BOB).is("your-turn");
    assert!(club.replies_to(&old_mail, "#1 resign").0.iter().all(|mail| mail.to == BOB.address));
}

#[test]
fn any_proven_mail_from_the_old_address_stops_the_move() {
    let mut club = club_of(&[ALICE, BOB]);
    club.writes(BOB, "settings");
    let question = order_move(&mut club);
    let warning = club.last(BOB);
    club.writes_unproven(BOB, "help");
    club.replies_to(&warning, "That was not me!").to(SUE).says("bob was not moved");
    club.replies_to(&question, "confirm").only(NEW_BOB).says("called off");
    assert!(club.wait(days(8)).0.iter().all(|mail| mail.to != NEW_BOB.address));
}

#[test]
fn a_move_that_is_not_confirmed_lapses_and_none_touches_a_secretary() {
    let mut club = club_of(&[ALICE, BOB]);
    club.writes(ALICE, "stop");
    club.orders("move alice to a@new.example").to(ALICE).says("Any reply stops the move");
    club.wait(days(7)).with(SUE, "did not confirm");
    club.refuses("move bob to sue@example.org", "a secretary's address");
    club.refuses("move bob to sue+bob@example.org", "a secretary's address");
    assert!(club.office.manage("move sue to s@new.example", club.now).unwrap().0[0].is_rejection());
}

#[test]
fn the_operators_move_does_not_wait_and_keeps_the_place_in_a_closed_club() {
    let mut club = closed_club();
    club.begin(BOB, ALICE, "chess");
    let question = club.manage("move bob to bob@new.example").to(NEW_BOB).clone();
    let board = club.replies_to(&question, "confirm").with(NEW_BOB, "+---").clone();
    club.replies_to(&board, "e4").to(ALICE).is("your-turn");
}

#[test]
fn a_move_takes_over_a_place_that_has_no_history() {
    let mut club = club_of(&[ALICE, BOB]);
    let question = order_move(&mut club);
    club.writes(NEW_BOB, "help");
    club.writes(NEW_BOB, "games\nset format text");
    club.replies_to(&question, "confirm");
    club.wait(days(7)).with(SUE, "bob has moved");
    club.writes(NEW_BOB, "#2 d4").to(ALICE).says("bob played d4");
    club.writes(SUE, "members").only(SUE).omits("bob2");

    let mut club = club_of(&[ALICE, BOB, NEW_BOB]);
    club.begin(BOB, ALICE, "chess");
    let question = club.manage("move bob to bob@new.example").to(NEW_BOB).clone();
    let board = club.replies_to(&question, "confirm").with(NEW_BOB, "+---").clone();
    club.replies_to(&board, "e4").to(ALICE).says("bob played e4");
}

#[test]
fn a_move_to_a_place_with_a_game_fails_at_the_confirm() {
    let mut club = club_of(&[ALICE, BOB]);
    let question = order_move(&mut club);
    club.begin(NEW_BOB, ALICE, "30d");
    let post = club.replies_to(&question, "confirm");
    post.to(NEW_BOB).says("bob was not moved");
    post.to(SUE).says("a place of its own");
    club.refuses("move bob to bob@new.example", "a place of its own");
}

#[test]
fn the_newer_grant_of_leave_sets_the_end() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "3d");
    club.orders("leave alice 200d");
    club.orders("leave alice 20d").to(SUE).says("on leave until Sun 24 Jan");
    club.writes(ALICE, "board").only(ALICE).says("Your turn, by Wed 27 Jan");
    club.writes(ALICE, "settings").only(ALICE).says("until Sun 24 Jan").says("45 days of leave");
    club.refuses("leave alice until 1 Feb 2030", "up to 365 days");
    club.refuses("leave alice until 3 Jan", "not after today");
}

#[test]
fn a_shorter_grant_cuts_no_leave_of_the_players_own_and_not_the_week_of_a_move() {
    for own in ["leave 30d", "leave from 6 Jan to 2 Feb"] {
        let mut club = club_of(&[ALICE, BOB]);
        club.begin(ALICE, BOB, "3d");
        club.writes(ALICE, own);
        club.orders("leave alice 200d");
        club.wait(days(3));
        club.writes(ALICE, "board").only(ALICE).says("on leave until Fri 23 Jul");
        club.orders("leave alice 5d").to(SUE).says("on leave until Wed 3 Feb");
        club.writes(ALICE, "board").only(ALICE).says("on leave until Wed 3 Feb");
        club.writes(ALICE, "back");
        club.writes(ALICE, "settings").only(ALICE).omits("on leave");
    }
    let mut club = club_of(&[BOB]);
    club.orders("leave bob 20d\nmove bob to bob@new.example");
    club.writes(SUE, "members").only(SUE).says("On leave until Sun 24 Jan");
    club.orders("leave bob 1d").to(SUE).says("on leave until Mon 11 Jan");
}

#[test]
fn a_player_who_is_shut_out_is_not_moved() {
    let thief = Person { name: "X", address: "x@new.example" };
    for (shut_out, let_in) in
        [("ban alice", "unban alice"), ("remove alice", "invite alice@example.org")]
    {
        let mut club = club_of(&[ALICE]);
        club.orders("move alice to x@new.example");
        club.replies(thief, "confirm");
        club.orders(shut_out).with(SUE, "alice was not moved");
        club.orders(let_in);
        assert!(club.wait(days(8)).0.iter().all(|mail| mail.to != thief.address));
        club.writes(ALICE, "settings").only(ALICE).says("alice@example.org");
    }
}

#[test]
fn a_mail_from_a_banned_address_still_stops_a_move() {
    let mut club = club_of(&[ALICE]);
    club.orders("move alice to x@new.example");
    let sql = "INSERT INTO bans VALUES ('alice@example.org')";
    club.office.database().execute(sql, []).unwrap();
    club.replies(ALICE, "That was not me!").with(SUE, "alice was not moved");
}
