//! Secretaries and members write to each other.

use doublepost::internals::command::SecretaryOrder;
use doublepost::internals::phrases::{LanguageCode, Languages};

use crate::people::{DAVE, SUE, club_of};
use crate::support::{ALICE, BOB, CAROL, Person};

#[test]
fn tell_begins_a_correspondence_in_which_nobody_sees_an_address_or_needs_a_command() {
    let mut club = club_of(&[ALICE]);
    club.begin(SUE, ALICE, "chess");
    club.writes(ALICE, "set chat on");
    club.clear_transcript();
    let letter = club.orders("tell alice\nCan you play on Saturday?\nresign").to(ALICE).clone();
    let post = club.replies_to(
        &letter,
        "Hi Sue,\nyes\nI may give up on Sunday, though.\nAlice\nAlice Adler, 1 Long Road, Little Town, or write to ALICE@example.org",
    );
    let answer = post.with(SUE, "I may give up").says("yes").clone();
    club.replies_to(&answer, "Thanks!").to(ALICE).says("Thanks!");
    insta::assert_snapshot!(club.story());
    for mail in club.delivered.iter().filter(|mail| mail.to == SUE.address && mail.event == "news")
    {
        assert!(!String::from_utf8_lossy(&mail.raw).to_lowercase().contains(ALICE.address));
    }
    assert!(club.delivered.iter().all(|mail| mail.event != "game-over"));
}

#[test]
fn words_under_an_announcement_reach_its_writer_and_commands_are_obeyed() {
    let mut club = club_of(&[ALICE, BOB, CAROL, DAVE]);
    club.writes(ALICE, "set language de");
    club.writes(DAVE, "set format html");
    let post = club.orders(
        "event open Pokal round-robin\nevent open rungs ladder\nannounce\nWho plays in the Pokal?",
    );
    club.replies_to(post.to(ALICE), "Lieber Günter, ich bin gern dabei!")
        .to(SUE)
        .says("ich bin gern dabei!");
    let both = club.replies_to(post.to(BOB), "join\nI am away in March.");
    both.to(BOB).says("You have joined Pokal").says("have gone to sue");
    both.to(SUE).says("I am away in March.");
    club.replies_to(post.to(CAROL), "Hello Sue,\njoin\nBest wishes\nCarol")
        .only(CAROL)
        .says("joined Pokal");

    let html = String::from_utf8(post.to(DAVE).part("text/html").unwrap()).unwrap();
    let to = html.split("mailto:").nth(1).unwrap().split('?').next().unwrap().replace("%2B", "+");
    assert!(html.contains(">Join Pokal<") && !html.contains("rungs"));
    let tap = club.draft(DAVE, "join Pokal").header("To", &to);
    club.send(&tap).only(DAVE).says("joined Pokal");
    club.writes(ALICE, "anmelden").only(ALICE).says("Pokal").says("rungs");
    assert_eq!(club.standings("pokal").waiting, ["bob", "carol", "dave"]);
}

#[test]
fn a_report_can_be_answered_within_the_limits_on_talk() {
    let mut club = club_of(&[ALICE]);
    let report = club.writes(ALICE, "report Bob is rude").to(SUE).clone();
    let answer = club
        .replies_to(&report, "I will speak to him.")
        .to(ALICE)
        .says("I will speak to him.")
        .clone();
    for number in 0..5 {
        club.replies_to(&answer, &format!("And one more thing, number {number}."))
            .to(SUE)
            .says("one more thing");
    }
    club.replies_to(&answer, "And a last thing.").only(ALICE).is("rejected");
    club.orders("mute alice");
    club.wait(crate::support::days(1));
    club.replies_to(&answer, "Hello again, are you there").only(ALICE).says("muted");
    let forged = club.reply(&report, "You are expelled.").dmarc("fail");
    club.send(&forged).only(SUE).is("confirm");
}

#[test]
fn words_under_a_ruling_are_its_reason() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    club.play(&["e4"]);
    let post = club.orders(
        "undo #1\nAlice's finger slipped.\ngive #1 bob 2d\nBest wishes\nSue\nsue@example.org",
    );
    for player in [ALICE, BOB] {
        post.with(player, "The reason: \"Alice's finger slipped.\"");
    }
    assert!(post.0.iter().all(|mail| !mail.has("Best wishes") && !mail.has(SUE.address)));
    club.writes(SUE, "log").only(SUE).says("undo #1 (Alice's finger slipped.)");
    club.writes(ALICE, "forget me");
    club.replies(ALICE, "confirm");
    club.writes(SUE, "log").only(SUE).omits("finger");
}

#[test]
fn a_secretary_writes_german_and_real_names() {
    const HANS: Person = Person { name: "Hans Meier", address: "meier@example.org" };
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    club.writes(SUE, "set language de");
    club.orders("einladen huber@example.org Hans Huber\neinladen meier@example.org Hans Meier");
    club.writes(SUE, "Mitglieder").only(SUE).says("hans2");
    club.writes(SUE, "Urlaub Hans Meier 3 Wochen")
        .only(SUE)
        .says("Urlaub Hans Meier 3 Wochen (hans2)");
    club.replies(SUE, "bestätigen").to(HANS).says("leave");
    club.orders("decide #1 remis").to(BOB).is("game-over").says("1/2-1/2");
    club.orders("Turnier eröffnen Pokal Rundenturnier doppelrundig 5 Tage\nTurnier aufnehmen Pokal Hans Meier, Hans Huber und alice\nTurnier starten Pokal");
    club.writes(BOB, "standings Pokal").only(BOB).says("Hans Meier").omits("hans2").says("6 games");
    club.writes(SUE, "Urlaub bis Freitag").to(SUE).is("answer");
    club.writes(SUE, "entscheiden #1")
        .only(SUE)
        .is("rejected")
        .says("decide #12 1-0")
        .omits("invite");

    // No member's choice of name takes the place of handles.
    club.writes(HANS, "set name Alice Bob");
    club.orders("event open cup round-robin\nevent add cup alice bob");
    assert_eq!(club.standings("cup").waiting, ["alice", "bob"]);
}

#[test]
fn a_wrong_line_gets_its_own_help() {
    let mut club = club_of(&[]);
    for (line, example) in [
        ("help decide", "decide #12"),
        ("evnet start spring", "event start"),
        ("tell", "tell anna"),
        ("leave anna", "leave anna 20d"),
        ("remove all the members who have not paid", "remove anna"),
    ] {
        club.writes(SUE, line).only(SUE).says(example).omits("anna@example.org");
    }
}

#[test]
fn each_language_has_a_word_for_each_of_a_secretarys_verbs() {
    let languages = Languages::built_in();
    for language in languages.iter().filter(|it| it.code != LanguageCode::default()) {
        let verbs =
            SecretaryOrder::VERBS.into_iter().filter(|verb| !["look", "event"].contains(verb));
        for verb in verbs.chain(["members", "running", "slow", "log"]) {
            let own = language.words.secretary.native(verb).unwrap();
            assert_eq!(language.words.secretary.get(own), Some(verb), "{own}");
        }
    }
}

#[test]
fn with_blocks_of_turns_the_control_is_named_and_nobody_within_it_is_slow() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "2/50").to(ALICE).says("up to and including move 2.");
    club.play(&["e4", "e5"]).to(ALICE).says("including move 2.");
    club.play(&["Nf3", "Nc6"]).to(ALICE).says("including move 4.");
    club.wait(crate::support::days(60));
    club.writes(SUE, "slow").only(SUE).says("Nobody is late.");
}

#[test]
fn with_chat_on_words_that_may_be_for_the_secretary_are_asked_about() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    let board = club.last(ALICE);
    club.writes(ALICE, "set chat on");
    let gone = club.replies_to(&board, "report Bob is rude").to(ALICE).clone();
    club.replies_to(&gone, "And he said so himself.").only(ALICE).says("club's secretary");
    club.replies_to(&board, "e4\nDear Sue, he uses an engine.").to(BOB).omits("engine");
    let ruling = club.orders("decide #1 0-1").to(ALICE).clone();
    club.replies_to(&ruling, "That is a lie, he offered me money.").only(ALICE);
    club.replies(ALICE, "2").to(SUE).says("offered me money");
}

#[test]
fn a_letter_keeps_its_lines_loses_its_address_and_ends_no_game() {
    let mut club = club_of(&[ALICE, BOB]);
    club.begin(ALICE, BOB, "chess");
    let letter = club.orders("tell alice: Will you come?\nSue\nsue@example.org").to(ALICE).clone();
    letter.says("Will you come?").omits(SUE.address);
    club.replies_to(&letter, "Dear Sue,\nI resign.\nAlice")
        .0
        .iter()
        .for_each(|mail| assert_ne!(mail.event, "game-over"));
    club.replies_to(&letter, "Sadly I cannot, I have\nleave until 20 January\nnote: attack h7")
        .to(SUE)
        .says("until 20 January")
        .omits("h7");
    let post = club.orders("decide #1 draw\nSue Secretary\nHead of the club");
    post.to(BOB).omits("reason");
}
