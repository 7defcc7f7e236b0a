//! Events, a ladder, open questions, held commands, the house, notes, booked leave and annotations.

use super::{DAVE, ERIN, HANK, Release, SUE};
use crate::support::{ALICE, BOB, CAROL, hours};

const OLD: Release = Release {
    dump: include_str!("version-17/club.sql"),
    mails: include_str!("version-17/mails.txt"),
    upgraded_at: "2027-01-07T15:00:00Z",
};

#[test]
fn no_row_is_lost_or_left_dangling() {
    OLD.assert_keeps_rows(
        "players games holds reply_keys events entries pairings ladder_steps house_jobs notes \
         booked_leaves changes archived_games archived_annotations",
    );
}

#[test]
fn events_and_the_ladder_go_on() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "event game", "e4").to(ALICE).is("your-turn");
    OLD.answer(&mut club, "ladder game", "e4");
    club.replies(CAROL, "resign");
    club.wait(hours(0));
    club.writes(BOB, "standings rungs").only(BOB).says("1. erin").says("2. dave").says("3. carol");
    club.writes(BOB, "standings spring").only(BOB).says("1. bob");
}

#[test]
fn time_outs_without_a_move_become_forfeits() {
    let (_folder, mut club) = OLD.running();
    let sql = "SELECT group_concat(number) FROM archived_games WHERE number > 0 AND NOT rated";
    let unrated: String = club.office.database().query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(unrated, "2,4");
    club.writes(BOB, "ratings chess").only(BOB).says("bob 1751").omits("dave");
    club.writes(BOB, "standings winter").only(BOB).says("+");
}

#[test]
fn each_kind_of_question_is_answered() {
    let (_folder, mut club) = OLD.running();
    let post = OLD.answer(&mut club, "two turns", "2");
    post.to(DAVE).says("alice played d4").says("good luck");
    club.replies(DAVE, "e5").to(DAVE).says("alice played Nf3");
    OLD.answer(&mut club, "resign", "yes").to(DAVE).is("game-over");
    OLD.answer(&mut club, "which game", "#13").to(BOB).says("hank played Nc3");
    OLD.answer(&mut club, "german turn", "ja").to(ALICE).says("played Nf3").says("viel Glück");
    club.replies(ALICE, "Nf6").to(ALICE).says("hank played Nc3");
    OLD.answer(&mut club, "misspelt", "yes").only(ERIN).says("no running game");
    OLD.answer(&mut club, "withdraw", "yes").to(ALICE).says("carol has withdrawn");
}

#[test]
fn held_commands_are_confirmed() {
    let (_folder, mut club) = OLD.running();
    let post = OLD.answer(&mut club, "unproven", "bestätigen");
    assert!(post.0.iter().any(|mail| mail.to == BOB.address && mail.has("hank played Nf3")));
    assert!(post.0.iter().any(|mail| mail.to == HANK.address && mail.has("12. Jan.")));
    let post = OLD.answer(&mut club, "challenge", "confirm");
    post.to(DAVE).is("invitation").says("Marseillais").says("5 days");
    club.writes(ERIN, "settings").only(ERIN).says("Europe/Rome");
    let post = OLD.answer(&mut club, "secretary", "confirm");
    post.to(ALICE).says("The hall is closed on Friday.");
    assert!(post.0.iter().any(|mail| mail.to == SUE.address && mail.has("bob")));
    OLD.answer(&mut club, "forget me", "confirm").to(DAVE).says("erased");
}

#[test]
#[ignore = "is slow without optimisation"]
fn the_house_does_the_jobs_that_waited() {
    let (_folder, mut club) = OLD.upgraded();
    let post = club.deliver();
    post.to(CAROL).is("your-turn");
    post.to(BOB).says("#1");
}

#[test]
fn notes_booked_leave_and_annotations_are_kept() {
    let (_folder, mut club) = OLD.running();
    club.writes(BOB, "notes").only(BOB).says("try the gambit");
    club.writes(ERIN, "settings").only(ERIN).says("1 Jul");
    club.writes(BOB, "show #1 3").only(BOB).says("Opens the door.");
    club.writes(BOB, "show #i1 1").only(BOB).says("A quiet start.");
}
