//! Games, offers, plans, holds, queued mail and an archive.

use doublepost::internals::office::Handling;
use doublepost::internals::store::post::failed_mail;

use super::{DAVE, ERIN, GRACE, HANK, Release};
use crate::support::{ALICE, BOB, CAROL, Person, Post, days, hours};

const OLD: Release = Release {
    dump: include_str!("version-3/club.sql"),
    mails: include_str!("version-3/mails.txt"),
    upgraded_at: "2027-01-05T15:00:00Z",
};

#[test]
fn no_row_is_lost_or_left_dangling() {
    let tables = "players aliases blocks bans leaves games holds reply_keys awaited tallies \
        handled_mail set_aside outbox outbox_bytes archived_games archived_texts imported_names \
        position_buckets ratings";
    OLD.assert_keeps_rows(tables);
}

#[test]
fn queued_mail_leaves_and_starts_its_clock() {
    let (_folder, mut club) = OLD.upgraded();
    club.outage(hours(5));
    club.deliver().only(HANK).is("your-turn").says("Sf3");
    club.writes(HANK, "games").only(HANK).says("12. Jan., 21:00");
    let board = club.delivered[0].clone();
    club.replies_to(&board, "Sf6").only(BOB).is("your-turn").says("Nf6");
}

#[test]
fn handled_mail_stays_handled_and_mail_set_aside_stays_aside() {
    let (_folder, mut club) = OLD.running();
    assert_eq!(
        club.office.receive(OLD.raw("handled"), club.now, club.now).unwrap(),
        Handling::Repeat
    );
    let db = club.office.database();
    let aside = failed_mail::all(db).unwrap();
    assert!(failed_mail::raw(db, aside[0].id).unwrap().unwrap().ends_with(b"e4\r\n"));
}

#[test]
fn plans_and_a_replacement_are_played() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "plan", "e6,e5").to(BOB).is("your-turn").says("Nf3,Nxe5");
    OLD.answer(&mut club, "replacement", "refuse").to(ALICE).is("your-turn").says("g5");
}

#[test]
fn offers_are_accepted() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "draw offer", "accept").to(ALICE).is("game-over").says("rating");
    let post = OLD.answer(&mut club, "takeback", "accept");
    assert!(post.to(BOB).is("your-turn").placement().ends_with("8/8/PPPPPPPP/RNBQKBNR"));
}

#[test]
fn games_keep_their_terms() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "armies", "rules").only(ALICE).says("Avalanche").says("Rookies");
    OLD.answer(&mut club, "set-up position", "Ra8").to(ALICE).is("game-over").omits("rating");
    club.writes(BOB, "show #9").only(BOB).is("rejected");
    let rematch = OLD.answer(&mut club, "game over", "rematch");
    assert_eq!(rematch.to(BOB).says("White").header("X-Doublepost-Game"), "19");
}

#[test]
fn a_reply_to_an_older_board_is_still_late() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "plan", "e6,e5");
    club.replies(BOB, "a6,a5");
    OLD.answer(&mut club, "old board", "d3,d4").only(ALICE).is("rejected");
}

#[test]
fn each_kind_of_hold_is_confirmed() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "unproven", "confirm").to(CAROL).is("your-turn").says("e4");
    OLD.answer(&mut club, "other address", "confirm").to(BOB).is("your-turn").says("c4");
    let moved = Person { address: "dave@new.example", ..DAVE };
    OLD.answer(&mut club, "moving", "confirm").only(moved).says("dave@new.example");
}

#[test]
fn open_challenges_are_accepted_and_closed_ones_are_not() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "invitation", "accept").to(GRACE).is("your-turn").says("Doublemove");
    club.writes(BOB, "#13 accept").to(BOB).is("your-turn").says("Echo").says("5 days");
    club.writes(DAVE, "#16 accept").to(ALICE).is("your-turn");
    club.writes(CAROL, "#15 accept").only(CAROL).is("rejected");
}

#[test]
fn clocks_go_on_from_where_they_stood() {
    let (_folder, mut club) = OLD.running();
    let games = OLD.answer(&mut club, "list of games", "games");
    for deadline in ["6 Jan 12:51", "3 Feb 12:29", "11 Jan 12:42", "17 Jan 12:46", "23 Feb 12:37"] {
        games.only(BOB).says(deadline);
    }
    let ended = |post: Post| -> Vec<String> {
        let endings =
            post.0.iter().filter(|mail| mail.event == "game-over" && mail.to == BOB.address);
        endings.map(|mail| mail.header("X-Doublepost-Game")).collect()
    };
    assert_eq!(ended(club.wait(days(5))), ["11"], "Dave's leave holds #10");
    OLD.answer(&mut club, "on leave", "e4").to(BOB).is("your-turn");
}

#[test]
fn a_final_warning_is_answered_with_a_turn() {
    let (_folder, mut club) = OLD.running();
    OLD.answer(&mut club, "final warning", "Nf3").to(ALICE).is("your-turn");
}

#[test]
fn players_keep_their_settings_aliases_blocks_and_bans() {
    let (_folder, mut club) = OLD.running();
    club.writes(HANK, "settings").only(HANK).says("Europe/Berlin").says("Format text");
    let at_work = Person { address: "alice@work.example", ..ALICE };
    club.writes(at_work, "games").only(ALICE).says("#12");
    club.writes(DAVE, "challenge carol").only(DAVE).is("rejected");
    club.writes(ALICE, &format!("challenge {}", ERIN.address)).only(ALICE);
    club.writes(Person { name: "Troll", address: "troll@example.org" }, "help").is_nothing();
}

#[test]
fn the_archive_and_the_ratings_are_whole() {
    let (_folder, mut club) = OLD.running();
    let mut ask = |person, question| club.writes(person, question).only(person).clone();
    ask(BOB, "search").says("#1 alice - bob, 0-1").says("#3 anonymous6 - bob, 0-1");
    ask(BOB, "show #2").is("rejected");
    ask(CAROL, "show #2").says("1. e4 d5,e5");
    ask(BOB, "search Müller").says("#i1").says("#i2").says("#i5");
    ask(BOB, "explore chess 1. d4 Nf6 2. Nf3 d5").says("e3").says("Bf4");
    ask(BOB, "ratings chess").says("bob 1751").says("alice 1338");
}
