//! The HTML part, and an operator's own wording.

use std::fs;
use std::path::Path;

use doublepost::internals::mail::write::{Error, Settings, Writer};

use crate::support::{ALICE, BOB, BOT, CAROL, Club, Mail, days};

fn html(mail: &Mail) -> String {
    String::from_utf8(mail.part("text/html").unwrap()).unwrap()
}

fn folder(file: &str, content: &[u8]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("phrases")).unwrap();
    fs::write(folder.path().join(file), content).unwrap();
    folder
}

fn writer(templates: &Path) -> Result<Writer, Error> {
    Writer::new(
        Settings {
            site_url: None,
            address: BOT.parse().unwrap(),
            club_name: "Club".into(),
            plus_addressing: true,
            has_house: true,
            templates: Some(templates.into()),
        },
        &Default::default(),
    )
}

fn club_with(templates: &Path) -> Club {
    Club::with(|settings| settings.write.templates = Some(templates.into()))
}

#[test]
fn a_board_mail_has_its_picture_attached_nothing_remote_and_is_under_40_kb() {
    let mut club = Club::playing("bennekom white=clobberers black=knights doublebarrel");
    let preview = club.replies(ALICE, "preview e4").only(ALICE).clone();
    for _ in 0..5 {
        club.begin(ALICE, CAROL, "chess black=rookies");
    }
    let reminders = club.wait(days(4)).only(ALICE).clone();
    // The other two have several boards.
    for (mail, most) in [(club.last(BOB), 40_000), (preview, 50_000), (reminders, 50_000)] {
        assert!(mail.raw.len() < most, "{} bytes:\n{}", mail.raw.len(), mail.text);
        assert!(mail.part("image/png").unwrap().starts_with(b"\x89PNG"));
        let html = html(&mail);
        let id = html.split("src=\"cid:").nth(1).unwrap().split('"').next().unwrap();
        assert!(String::from_utf8_lossy(&mail.raw).contains(&format!("Content-ID: <{id}>")));
        assert!(!html.contains("http"));
    }
}

#[test]
fn the_picture_has_the_position_as_its_alternative_text() {
    let club = Club::playing("chess fen 4k3/8/8/8/8/8/R3P3/4K3 w - - 0 50");
    assert!(
        html(&club.last(ALICE)).contains(r#"alt="The board. White: Ke1, Ra2, e2. Black: Ke8.""#)
    );
}

#[test]
fn what_a_player_says_stays_text() {
    let mut club = Club::playing("chess");
    let words = r#"<script>alert(1)</script> {{ bot }} &amp; '); DROP TABLE games"#;
    let mail = club.replies(ALICE, &format!("say {words}")).to(BOB).says(words).clone();
    assert!(html(&mail).contains("&lt;script&gt;") && !html(&mail).contains("<script"));
}

#[test]
fn an_operators_phrase_stands_in_for_ours_however_the_file_was_saved() {
    let files: [&[u8]; 3] = [
        "## stopped\nTschüss from {{ club }}.\n".as_bytes(),
        "\u{feff}## Stopped \r\n\r\nTschüss from {{ club }}.\r\n".as_bytes(),
        b"Our words\n\n## stopped\nTsch\xfcss from {{ club }}.",
    ];
    for file in files {
        let folder = folder("phrases/answers.txt", file);
        let mut club = club_with(folder.path());
        club.writes(ALICE, "stop").only(ALICE).says("Tschüss from doublepost.");
        club.writes(ALICE, "start").only(ALICE).says("You get our mail again.");
    }
}

#[test]
fn a_faulty_template_is_refused_at_the_start_by_file_and_cause() {
    for (file, content, cause) in [
        ("gaem.txt", "Hello", "no template has this name"),
        ("game.txt", "Subject: x\n{% if %}", "game.txt:2"),
        ("game.txt", "", "must start with `Subject:`"),
        ("mail.html", "\n", "it is empty"),
        ("phrases/news.txt", "Hello", "holds no phrase"),
    ] {
        let folder = folder(file, content.as_bytes());
        let error = writer(folder.path()).err().unwrap().to_string();
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_template_that_fails_only_when_filled_gives_way_to_ours() {
    let folder = folder("game.txt", b"Subject: {{ terms.no_such_field }}\n\nHello");
    club_with(folder.path()).begin(ALICE, BOB, "chess").to(ALICE).says("Your turn");
}

#[test]
fn a_phrase_that_does_not_fit_is_warned_of_and_the_others_are_used() {
    let phrases = "## stopped\nBye {{ nmae }}.\n## stoped\nBye.\n## started\nHello again.";
    let folder = folder("phrases/answers.txt", phrases.as_bytes());
    let warnings = writer(folder.path()).unwrap().warnings;
    assert!(warnings[0].contains("answers.txt: answers/stopped has no variable `nmae`"));
    assert!(warnings[1].contains("no phrase answers/stoped") && warnings.len() == 2);
    let mut club = club_with(folder.path());
    club.writes(ALICE, "stop").only(ALICE).says("We will send you no more mail.");
    club.writes(ALICE, "start").only(ALICE).says("Hello again.");
}

#[test]
fn one_sentence_of_a_mail_can_be_changed_and_the_others_stay() {
    let folder = folder(
        "game.txt",
        "\u{feff}\r\nyour_turn_by = Over to you,\r\n{{ club }} says.\r\n".as_bytes(),
    );
    assert_eq!(writer(folder.path()).unwrap().warnings, [""; 0]);
    let post = club_with(folder.path()).begin(ALICE, BOB, "chess");
    post.to(ALICE).says("Over to you, doublepost says.").says("You have White");
    post.to(BOB).says("Waiting for alice");
}

#[test]
fn a_sentence_or_a_variable_that_a_mail_does_not_have_is_warned_of() {
    for (content, cause) in [
        ("your_trun = Go.", "game.txt has no sentence `your_trun`"),
        ("Subject: Chess\n\nNow {{ due }}.", "game.txt has no variable `due`"),
    ] {
        let folder = folder("game.txt", content.as_bytes());
        let warnings = writer(folder.path()).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].contains(cause), "{warnings:?}");
        club_with(folder.path()).begin(ALICE, BOB, "chess").to(ALICE).says("Your turn");
    }
}

#[test]
fn a_text_of_the_rules_can_be_changed_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("rules/games")).unwrap();
    fs::write(folder.path().join("rules/games/echo.txt"), "## title\nEchoschaak").unwrap();
    club_with(folder.path()).writes(ALICE, "rules echo").only(ALICE).says("rules of Echoschaak");
}
