//! Words beside a turn: for the opponent, or for oneself.

use crate::support::{ALICE, BOB, CAROL, Club};

fn chatting() -> Club {
    let mut club = Club::playing("chess");
    let board = club.last(ALICE);
    club.writes(ALICE, "set chat on").only(ALICE).says("chat on");
    club.replies_to(&board, "board");
    club
}

#[test]
fn a_letter_is_passed_on_without_its_moves_and_addresses() {
    let mut club = chatting();
    let letter = "Dear Bob,\nthe garden is in bloom.\ne4\nWhen Ke7 I have a surprise for you\nAlice\nalice@example.org";
    let post = club.replies(ALICE, letter);
    post.to(BOB)
        .says("alice says: \"Dear Bob, the garden is in bloom. Alice\"")
        .omits("surprise")
        .omits("@example");
    post.to(ALICE).says("These words went to bob").says("were left out").omits("not passed on");
}

#[test]
fn nothing_is_passed_on_from_a_mail_that_raised_a_question() {
    let mut club = chatting();
    club.replies(ALICE, "e4?\nIs that any good, do you think").only(ALICE);
    club.replies(ALICE, "yes\nSilly machine").to(BOB).says("played e4").omits("says:");
    club.replies(BOB, "e5");
    club.replies(ALICE, "Nf3\nThey tell me to\nresign").to(BOB).omits("says:");
}

#[test]
fn chat_keeps_to_the_limits_of_say_and_block() {
    let mut club = chatting();
    let post = club.replies(ALICE, &format!("e4\n{}", "Lovely weather today. ".repeat(200)));
    post.to(BOB).says("played e4").omits("weather");
    post.to(ALICE).is("receipt").says("characters");
    club.replies(BOB, "e5");
    club.writes(BOB, "block alice");
    club.replies(ALICE, "Nf3\nHow are you").to(BOB).says("played Nf3").omits("How are");
}

#[test]
fn a_note_is_shown_on_notes_alone() {
    let mut club = chatting();
    let post = club.replies(ALICE, "e4\nnote: aim for the Spanish\nand keep the bishop");
    post.to(ALICE).says("Your note is kept").omits("Spanish");
    post.to(BOB).omits("Spanish").omits("bishop");
    club.replies(BOB, "notes").only(BOB).says("You have no notes");
    club.replies(ALICE, "notes").only(ALICE).says("At move 1: aim for the Spanish").omits("+--");
    club.writes(ALICE, "clear notes");
    club.replies(ALICE, "notes").only(ALICE).says("You have no notes");
}

#[test]
fn a_note_that_is_not_kept_is_not_quoted_beside_the_board() {
    let mut club = Club::playing("chess");
    club.replies(ALICE, &format!("note: {}", "secret ".repeat(200)))
        .only(ALICE)
        .says("not kept")
        .omits("secret");
}

#[test]
fn what_looks_private_is_asked_about_after_the_turn_is_played() {
    let lines = [
        "if NxB then QxN",
        "Private note: go for the king",
        "(note: go for the king)",
        "I want to report that Bob is cheating",
    ];
    for line in lines {
        let mut club = chatting();
        let post = club.replies(ALICE, &format!("Lovely day.\ne4\n{line}"));
        post.to(BOB).says("played e4").omits("says:");
        post.to(ALICE).is("receipt").says("Pass your words on to bob").omits(line);
        club.replies(ALICE, "yes").to(BOB).says("Lovely day.");
    }
}

#[test]
fn a_key_is_never_passed_on() {
    let mut club = chatting();
    let reply_to = club.last(ALICE).header("Reply-To");
    let key = reply_to.split(['+', '@']).nth(1).unwrap();
    club.replies(ALICE, &format!("e4\nWhat is this?\n{key}")).to(BOB).omits("says:");
    club.replies(ALICE, "yes").to(BOB).says("What is this?").omits(key);
}

#[test]
fn words_that_we_cannot_read_are_always_answered_and_can_be_passed_on() {
    let mut club =
        Club::with(|settings| settings.club.secretaries = vec![CAROL.address.parse().unwrap()]);
    club.begin(ALICE, BOB, "chess");
    for words in ["What a week.", "It rained all the time.", "And the cat is ill."] {
        club.replies(ALICE, words).only(ALICE).is("answer").says("1: Pass your words on to bob");
    }
    let post = club.replies(ALICE, "Ich muss morgen ins Krankenhaus, für drei Wochen");
    post.only(ALICE).says("2: Pass your words on to the club's secretary");
    club.replies(ALICE, "2").to(CAROL).says("ins Krankenhaus");
    club.writes(ALICE, "#1 board");
    club.replies(ALICE, "See you on Sunday");
    club.replies(ALICE, "1").to(BOB).says("See you on Sunday");
}

#[test]
fn a_report_takes_all_the_words_of_its_mail_and_a_note_its_paragraph() {
    let mut club =
        Club::with(|settings| settings.club.secretaries = vec![CAROL.address.parse().unwrap()]);
    club.begin(ALICE, BOB, "chess");
    club.replies(ALICE, "note: watch the\nlong diagonal\n\nSee you");
    club.writes(ALICE, "notes").only(ALICE).says("watch the long diagonal").omits("See you");
    club.writes(ALICE, "set language de");
    for opening in ["Meldung: Lieber Günter,", "Meldung:\nLieber Günter,"] {
        let post = club
            .writes(ALICE, &format!("{opening}\n\nBob lässt e4 vom Rechner prüfen.\nGruß Alice"));
        post.to(CAROL).says("Lieber Günter, Bob lässt e4 vom Rechner prüfen. Gruß Alice");
        post.to(ALICE).is("answer");
    }
}
