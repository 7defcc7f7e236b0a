//! Faults that people have reported of other mail programs. Each mail in `reports/` answers White's first board.

use std::fs;

use crate::support::{ALICE, BOB, Club, Mail, Person, Post, hours};

fn filled_in(name: &str, answered: &Mail) -> String {
    let path = format!("{}/tests/reading/reports/{name}.eml", env!("CARGO_MANIFEST_DIR"));
    (fs::read_to_string(path).unwrap())
        .replace("@FROM@", ALICE.address)
        .replace("@TO@", &answered.header("Reply-To"))
        .replace("@MESSAGE_ID@", &answered.header("Message-ID"))
        .replace("@SUBJECT@", &answered.subject)
}

fn sent(name: &str) -> (Club, Post) {
    let mut club = Club::playing("chess");
    let post = club.receive(filled_in(name, &club.last(ALICE)).as_bytes(), club.now);
    (club, post)
}

#[test]
fn a_turn_is_found_in_a_mangled_plain_part_and_above_an_unmarked_quote() {
    for name in ["samsung", "yahoo", "no-colon", "reply-section", "preview", "named-body", "from"] {
        let (_, post) = sent(name);
        assert_eq!(post.events(), ["bob your-turn", "alice receipt"], "{name}");
        post.to(BOB).says("alice played e4");
        post.to(ALICE).omits("resign?").omits("\"yes\"");
    }
}

#[test]
fn a_cyrillic_letter_is_asked_back() {
    let (mut club, post) = sent("cyrillic");
    post.only(ALICE).says("Play e4.");
    club.replies(ALICE, "yes").to(BOB).says("alice played e4");
}

#[test]
fn the_sign_of_a_score_sheet_offers_a_draw() {
    sent("draw-mark").1.to(BOB).says("alice played e4").says("A draw is on offer");
}

#[test]
fn a_plan_that_ends_in_a_command_is_told_so() {
    sent("plan-draw").1.to(ALICE).says("You played Nf3").says("A plan holds only turns");
}

#[test]
fn a_reaction_and_a_vacation_reply_get_no_answer() {
    for name in ["reaction", "away"] {
        sent(name).1.is_nothing();
    }
}

#[test]
fn a_domain_in_another_script_is_a_second_address_like_any_other() {
    let (mut club, post) = sent("idn");
    post.only(ALICE).is("confirm").says("alice@xn--bcher-kva.example");
    club.replies(ALICE, "confirm").to(BOB).says("alice played e4");
    let invited = club.writes(BOB, "challenge jo@BÜCHER.example");
    invited.to(Person { name: "", address: "jo@xn--bcher-kva.example" }).is("invitation");
}

#[test]
fn a_message_reaches_the_opponent_with_its_joiners_and_links() {
    let mut club = Club::playing("chess");
    let link = format!("https://example.org/Study_1/{}?a=1&b=*2*", "x-y".repeat(30));
    for words in ["👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}", "می\u{200c}خواهم", &link] {
        club.replies(ALICE, &format!("say {words}")).to(BOB).says(words);
    }
}

#[test]
fn a_mail_that_we_cannot_open_is_told_what_to_change() {
    sent("smime-opaque").1.only(ALICE).says("S/MIME").says("turn off signing");
    sent("winmail").1.only(ALICE).says("winmail.dat").says("Plain Text");

    let mut club = Club::playing("chess");
    let parts = |text| {
        format!(
            "--b\n\n{text}\n--b\nContent-Type: application/octet-stream; name=WINMAIL.DAT\n\nx\n--b--"
        )
    };
    for (text, answer) in [("", "winmail.dat"), ("e4", "You played e4")] {
        let draft = club.reply(&club.last(ALICE), &parts(text));
        club.send(&draft.header("Content-Type", "multipart/mixed; boundary=b"))
            .to(ALICE)
            .says(answer);
    }
}

#[test]
fn a_responder_is_silenced_whatever_its_address_its_pace_and_its_footer() {
    for (footer, address, pause) in [
        ("", "desk@N@@crm.example", 0),
        ("Help", "desk@N@@crm.example", 0),
        ("Help", ALICE.address, 0),
        ("", ALICE.address, 25),
    ] {
        let mut club = Club::playing("chess 60d");
        let mut answers = vec![club.last(ALICE)];
        for number in 0..15 {
            club.wait(hours(pause));
            let mail = filled_in("loop", answers.last().unwrap())
                .replace("desk@N@@crm.example", &address.replace("@N@", &number.to_string()))
                .replace("<c58f", &format!("<{number}"));
            answers.extend(club.receive((mail + footer).as_bytes(), club.now).0);
        }
        assert_eq!(answers.len(), 1 + 8, "{footer} from {address}");
        answers[8].says("will not answer it again");
    }
}

#[test]
fn a_person_who_asks_one_thing_after_another_is_no_loop() {
    let mut club = Club::playing("chess");
    for question in ["help", "board"].repeat(10) {
        club.replies(ALICE, question).only(ALICE);
    }
}

#[test]
fn nothing_of_a_gateways_preview_is_passed_on() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    club.writes(ALICE, "set chat on");
    let mail = filled_in("preview", &board).replacen("\ne4 On", "\ne4 my secret idea On", 1);
    club.receive(mail.as_bytes(), club.now).to(BOB).says("alice played e4").omits("says:");
}

#[test]
fn a_bare_turn_with_a_key_is_a_persons_whatever_its_precedence() {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    let away = club.reply(&board, "I am away.\nC4").header("Precedence", "bulk");
    club.send(&away).is_nothing();
    let turn = club.reply(&board, "e4").header("Precedence", "bulk");
    club.send(&turn).to(BOB).says("alice played e4");
}
