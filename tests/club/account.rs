//! Handles, settings, stopping and leaving.

use crate::support::{ALICE, BOB, BOT, CAROL, Club, Person, days};

const NEW_ALICE: Person = Person { name: "Alice", address: "alice@new.example" };

#[test]
fn a_handle_is_the_first_name_numbered_if_taken_and_never_made_from_the_address() {
    let mut club = Club::default();
    for (name, address, handle) in [
        ("Alice Adler", "one@example.org", "alice"),
        ("ALICE Other", "two@example.org", "alice2"),
        ("", "secret@example.org", "player3"),
        ("secret2@example.org", "secret2@example.org", "player4"),
        ("Jürgen Groß", "five@example.org", "jürgen"),
        ("<b>Anyone", "six@example.org", "player6"),
        ("Player1", "seven@example.org", "player7"),
    ] {
        let person = Person { name, address };
        club.writes(person, "settings").only(person).says(&format!("handle {handle} "));
    }
}

#[test]
fn settings_change_what_the_mails_look_like() {
    let mut club = Club::playing("chess");
    club.writes(
        BOB,
        "set handle Bobby\nset timezone berlin\nset letters de\nset receipts off\nset format text",
    );
    let board =
        club.replies(ALICE, "Nf3").to(BOB).says("alice played Sf3").says("13:03 CET").clone();
    assert!(board.part("text/html").is_none() && board.part("image/png").is_none());
    club.replies(BOB, "Sf6").only(ALICE).says("bobby played Nf6");
    club.replies(ALICE, "e4");
    club.replies(BOB, "Sxe4\nif Sxe5 then d6").to(BOB).is("receipt").says("No plan was set");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_bad_setting_is_refused_with_what_it_could_be() {
    let mut club = Club::playing("chess");
    for line in [
        "set handle alice",
        "set handle x y",
        "set timezone Mars",
        "set language tlh",
        "set receipts maybe",
        "set format pdf",
        "set address bob",
    ] {
        club.writes(BOB, line).only(BOB).is("rejected");
    }
    club.writes(BOB, "set colour blue").only(BOB).says(r#""set" changes one of your settings"#);
    insta::assert_snapshot!(club.outline());
}

#[test]
fn moving_to_another_address_is_confirmed_at_both() {
    let mut club = Club::playing("chess");
    let old_board = club.last(ALICE);
    club.writes(ALICE, "set address alice@new.example").only(ALICE).is("confirm");
    let question = club.replies(ALICE, "confirm").to(NEW_ALICE).is("confirm").clone();
    club.replies_to(&question, "confirm").only(NEW_ALICE).says("address alice@new.example");
    let from_new = club.reply(&old_board, "e4").from(NEW_ALICE);
    club.send(&from_new).to(NEW_ALICE).is("receipt");
    club.writes(ALICE, "games").only(ALICE).says("no running game");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn an_alias_can_become_the_address_but_another_players_cannot() {
    let mut club = Club::playing("chess");
    let from_alias = club.reply(&club.last(ALICE), "board").from(NEW_ALICE);
    club.send(&from_alias);
    club.replies(ALICE, "confirm");
    for (owner, outcome) in
        [(BOB, "nothing has changed"), (NEW_ALICE, "address alice@new.example - timezone")]
    {
        club.writes(ALICE, &format!("set address {}", owner.address));
        let question = club.replies(ALICE, "confirm").to(owner).clone();
        club.replies_to(&question, "confirm").only(owner).says(outcome);
    }
}

#[test]
fn a_blocked_player_can_neither_challenge_nor_say() {
    let mut club = Club::playing("chess");
    club.writes(BOB, "block alice").only(BOB).says("neither challenge");
    club.writes(ALICE, "challenge bob").only(ALICE).says("bob is not taking it");
    club.writes(ALICE, "e4\nsay Psst").to(BOB).is("your-turn").omits("Psst");
    club.writes(BOB, "unblock alice");
    club.writes(ALICE, "say Psst").to(BOB).is("news").says("Psst");
}

#[test]
fn stop_is_honoured_until_start() {
    let mut club = Club::playing("chess");
    club.stops(BOB).only(BOB).says("clocks run on");
    club.replies(ALICE, "e4").only(ALICE);
    club.writes(CAROL, "challenge bob@example.net as white").only(CAROL);
    club.wait(days(6)).is_nothing();
    club.writes_unproven(BOB, "help").is_nothing();
    club.writes_unproven(BOB, "start").only(BOB).is("confirm");
    club.replies(BOB, "confirm").only(BOB).says("#1 Chess, against alice: your turn");
    club.replies(BOB, "e5").to(ALICE).is("your-turn");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn list_unsubscribe_stops_the_mail_with_plus_addresses_or_without() {
    for has_plus in [true, false] {
        let mut club = Club::with(|settings| settings.write.plus_addressing = has_plus);
        let post = club.writes(ALICE, "challenge bob@example.net");
        let link = post.to(BOB).header("List-Unsubscribe");
        assert!(!link.contains(['+', ' ']), "{link}");
        let link = percent_encoding::percent_decode_str(&link).decode_utf8().unwrap();
        let link = link.trim_matches(['<', '>']).strip_prefix("mailto:").unwrap();
        let (address, subject) = link.split_once("?subject=").unwrap();
        let click = club.draft(BOB, "Apple Mail sent this email to unsubscribe.");
        let click = click.header("To", address).header("Subject", subject);
        let post = club.send(&click.header("Auto-Submitted", "auto-replied"));
        post.only(BOB).says("no more mail").says(BOT);
        club.writes(CAROL, "challenge bob@example.net").only(CAROL);
    }
}

#[test]
fn forget_me_is_confirmed_and_resigns() {
    let mut club = Club::playing("chess");
    club.writes(CAROL, "challenge alice@example.org as white");
    club.writes(ALICE, "forget me").only(ALICE).is("confirm");
    let post = club.replies(ALICE, "confirm");
    post.to(ALICE).says("You resigned 1 running game");
    post.to(BOB).is("game-over");
    club.replies(BOB, "rematch").only(BOB).says("anonymous1 is not taking it");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_forgotten_address_is_in_none_of_the_databases_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut club = Club::open(&folder.path().join("club.db"), |_| {});
    club.begin(ALICE, BOB, "chess");
    club.writes(CAROL, "challenge alice@example.org");
    club.writes(ALICE, "block bob");
    club.writes(BOB, "challenge alice@example.org").only(BOB);
    club.writes_unproven(CAROL, "challenge Alice@example.org echo\nsettings");
    club.writes(ALICE, "forget me");
    club.replies(ALICE, "confirm\ngames\nblock carol").to(ALICE).says("this is our last mail");
    club.office.tick(club.now).unwrap();

    let files = std::fs::read_dir(folder.path()).unwrap();
    let bytes: Vec<u8> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let text = String::from_utf8_lossy(&bytes).to_lowercase();
    assert!(text.contains(BOB.address) && !text.contains("alice"));
}

#[test]
fn a_club_with_a_list_of_members_plays_only_with_them() {
    let members = [ALICE, BOB].map(|person| person.address.parse().unwrap()).to_vec();
    let mut club = Club::with(|settings| settings.club.members = Some(members));
    club.begin(ALICE, BOB, "chess");
    club.writes(CAROL, "challenge alice").only(CAROL).says("not on its list");
    club.writes(ALICE, "challenge carol@example.com")
        .only(ALICE)
        .says("not on the list of members");
}
