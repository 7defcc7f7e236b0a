//! The buttons of an HTML mail, and how little their key proves.

use percent_encoding::percent_decode_str;

use crate::support::{ALICE, BOB, CAROL, Club, Mail, Person, Post};

struct Button {
    to: String,
    subject: String,
    body: String,
}

fn html(mail: &Mail) -> String {
    String::from_utf8(mail.part("text/html").unwrap()).unwrap().replace("&amp;", "&")
}

fn buttons(mail: &Mail) -> Vec<Button> {
    let decoded = |text| percent_decode_str(text).decode_utf8().unwrap().into_owned();
    let html = html(mail);
    let button = |link| {
        let (to, rest) = str::split_once(link, "?subject=").unwrap();
        let (subject, body) = rest.split('"').next().unwrap().split_once("&body=").unwrap();
        assert!(to.starts_with("bot%2B"), "{to}");
        Button { to: decoded(to), subject: decoded(subject), body: decoded(body) }
    };
    html.split("href=\"mailto:").skip(1).map(button).collect()
}

/// A tap opens a new mail, which has no `In-Reply-To`.
fn sends(club: &mut Club, person: Person, button: &Button, body: &str) -> Post {
    let draft =
        club.draft(person, body).header("To", &button.to).header("Subject", &button.subject);
    club.send(&draft)
}

fn taps(club: &mut Club, person: Person, body: &str) -> Post {
    let button =
        buttons(&club.last(person)).into_iter().find(|button| button.body == body).unwrap();
    sends(club, person, &button, body)
}

#[test]
fn an_invitation_a_question_a_takeback_and_a_confirmation_are_answered_by_a_tap() {
    let mut club = Club::default();
    club.writes_unproven(ALICE, &format!("challenge {} as white", BOB.address));
    taps(&mut club, ALICE, "confirm").to(BOB).is("invitation");
    taps(&mut club, BOB, "accept").to(ALICE).is("your-turn");
    club.replies(ALICE, "e4\nor rather d4");
    taps(&mut club, ALICE, "2").to(BOB).says("alice played d4");
    club.replies(ALICE, "takeback");
    taps(&mut club, BOB, "accept takeback").to(ALICE).is("your-turn");
    club.replies(ALICE, "resign?");
    taps(&mut club, ALICE, "yes").to(BOB).is("game-over");
}

#[test]
fn a_draw_offer_is_answered_by_a_tap_and_an_old_button_takes_no_later_offer() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\ndraw");
    taps(&mut club, BOB, "accept draw").to(ALICE).is("game-over").says("Drawn by agreement");

    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4\ndraw");
    let accept = buttons(&club.last(BOB)).remove(0);
    taps(&mut club, BOB, "decline draw").to(ALICE).says("declined");
    sends(&mut club, BOB, &accept, &accept.body).only(BOB).omits("Drawn");
}

#[test]
fn the_reply_key_is_not_in_the_body() {
    let mut club = Club::playing("chess");
    let question = club.replies(ALICE, "resign?").only(ALICE).clone();
    let reply_to = question.header("Reply-To");
    let key = reply_to.split(['+', '@']).nth(1).unwrap();
    assert_eq!(buttons(&question).len(), 2);
    assert!(!html(&question).contains(key) && !question.text.contains(key));
}

#[test]
fn a_links_key_proves_only_what_its_mail_asked_for() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, "e4");
    club.replies(ALICE, "takeback");
    let link = buttons(&club.last(BOB)).remove(0);
    for line in
        ["resign", "accept draw", "stop", "say hello", "set handle robert", "leave 3d", "#2 e5"]
    {
        sends(&mut club, BOB, &link, line)
            .only(BOB)
            .says("Reply \"confirm\" if this came from you");
    }
    sends(&mut club, CAROL, &link, "accept takeback")
        .only(BOB)
        .says("answered from carol@example.com");
    assert!(buttons(&club.last(BOB)).is_empty());
    sends(&mut club, BOB, &link, "e5\nif Nf3 then Nc6")
        .to(BOB)
        .says("You played e5")
        .says("if Nf3 then Nc6");
    club.replies(ALICE, "d4");
    sends(&mut club, BOB, &link, "exd4").only(BOB).says("moved on");
}

#[test]
fn without_plus_addressing_there_are_no_buttons() {
    let mut club = Club::with(|settings| settings.write.plus_addressing = false);
    assert!(buttons(club.writes(ALICE, &format!("challenge {}", BOB.address)).to(BOB)).is_empty());
}

#[test]
fn which_game_is_answered_by_a_tap_that_can_do_no_more() {
    let mut club = Club::playing("chess");
    club.begin(ALICE, CAROL, "chess");
    let question = club.writes(ALICE, "e4").only(ALICE).clone();
    assert!(html(&question).contains(">#2 carol<"));
    let link = buttons(&question).remove(0);
    sends(&mut club, ALICE, &link, "#1 resign").only(ALICE).is("confirm");
    sends(&mut club, ALICE, &link, "#2").to(CAROL).says("alice played e4");
    sends(&mut club, ALICE, &link, "#1").only(ALICE).omits("You played");
}
