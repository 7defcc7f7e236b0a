//! A game of the club that is exported, annotated and imported stays one game.

use std::fs;

use crate::by_mail::{after_a_win, ask, attached, import};
use crate::support::{ALICE, BOB, CAROL, Club, hours};
use crate::{Archive, succeeded};

fn manage(club: &mut Club, lines: &str) {
    let (answers, _) = club.office.manage(lines, club.now).unwrap();
    assert!(answers.iter().all(|answer| !answer.is_rejection()), "{lines}");
    club.wait(hours(0));
}

/// Game #1 of the event Winter has ended after `1. e4 e5`. Its players have real names.
fn after_an_event() -> Club {
    let mut club = Club::default();
    club.writes(ALICE, "set name Alice Adler");
    club.writes(BOB, "set name Bob Brandt");
    manage(
        &mut club,
        "event open Winter round-robin chess\nevent add Winter alice bob\nevent start Winter",
    );
    club.play(&["e4", "e5", "resign"]);
    club
}

fn export(club: &mut Club) -> String {
    attached(&ask(club, "pgn #1"))
}

fn moves(club: &mut Club) -> String {
    export(club).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn an_events_game_takes_the_notes_of_its_copy_whatever_has_changed_since() {
    let changes: [fn(&mut Club, &mut String); 6] = [
        |_, _| {},
        |club, _| manage(club, "decide 1 1/2-1/2"),
        |club, _| manage(club, "reopen 1"),
        |club, _| {
            club.writes(ALICE, "set name Alice Ash");
            club.writes(BOB, "set name Robert Brandt");
        },
        |_, copy| *copy = copy.replace("doublepost", "https://example.org/study"),
        |_, copy| *copy = copy.replace("[EndDate", "[X").replace("[Round", "[Y"),
    ];
    for change in changes {
        let mut club = after_an_event();
        let mut copy = export(&mut club).replace("1. e4", "1. e4 {Best by test.}");
        change(&mut club, &mut copy);
        import(&club, &copy);
        ask(&mut club, "show #1 1").says("Best by test.");
        ask(&mut club, "show #i1").says("There is no game #i1");
    }
}

#[test]
fn another_game_of_that_event_and_day_is_no_copy() {
    let mut club = after_an_event();
    let own = export(&mut club);
    let strangers = own.replace("Alice Adler", "Cook").replace("Bob Brandt", "Dale");
    import(&club, &(own.replace(" e5", " c5") + &strangers.replace("doublepost", "Exampleton")));
    ask(&mut club, "search event=winter").says("We found 3 games.");
}

#[test]
fn of_two_like_games_on_a_ladder_a_copy_joins_that_of_its_players() {
    let mut club = Club::default();
    for person in [ALICE, BOB, CAROL] {
        club.writes(person, "set format text");
    }
    manage(&mut club, "event open rungs ladder chess\nevent add rungs alice bob carol");
    for challenger in [BOB, CAROL] {
        club.writes(challenger, "challenge alice in rungs");
        club.play(&["e4"]);
    }
    let copy = export(&mut club);
    import(&club, &copy.replace("1. e4", "1. e4 {The first.}"));
    ask(&mut club, "show #1").says("The first.");
    ask(&mut club, "show #2").omits("The first.");
}

#[test]
fn a_game_that_goes_on_keeps_the_notes_of_the_turns_that_stand() {
    let mut club = after_an_event();
    let copy = export(&mut club).replace("e4 e5", "e4 {One.} (1. d4) e5 {Two.}");
    import(&club, &copy);
    manage(&mut club, "reopen 1");
    club.play(&["Nf3"]);
    assert_eq!(moves(&mut club), "1. e4 {One.} (1. d4) 1... e5 {Two.} 2. Nf3 *");
    manage(&mut club, "undo 1\nundo 1");
    club.play(&["c5", "resign"]);
    assert_eq!(moves(&mut club), "1. e4 {One.} (1. d4) 1... c5 0-1");
    let copy = export(&mut club).replace("{One.}", "{Well.} {One.}").replace("c5", "c5 {Three.}");
    import(&club, &copy.repeat(2));
    assert_eq!(moves(&mut club), "1. e4 {Well.} {One.} (1. d4) 1... c5 {Three.} 0-1");
}

#[test]
fn a_copy_of_a_running_game_is_no_second_game() {
    let mut club = Club::playing("chess");
    club.play(&["e4"]);
    let copy = export(&mut club).replace("e4", "e4 {Early.}");
    club.play(&["e5", "resign"]);
    import(&club, &copy);
    assert_eq!(moves(&mut club), "1. e4 {Early.} 1... e5 0-1");
    let mut other = after_a_win("echo");
    import(&other, &copy);
    ask(&mut other, "show #i1").says("Early.");
}

/// `copies.sql` was stored by release 0.1.0. It has two annotated copies of game #1, and a stranger's game.
#[test]
fn the_copies_that_the_last_release_stored_are_merged_with_their_notes() {
    let archive = Archive::empty();
    let file = archive.0.path().join("doublepost-data/club.db");
    fs::create_dir(file.parent().unwrap()).unwrap();
    rusqlite::Connection::open(&file).unwrap().execute_batch(include_str!("copies.sql")).unwrap();
    let export = succeeded(archive.run(&["export", "--annotated"]));
    assert!(
        export.contains("1. e4 {Best by test.} {Or so they say.} 1... e5 {Solid.} 0-1"),
        "{export}"
    );
    assert!(export.contains("{A stranger.}"));
    assert_eq!(archive.search(&["opening=e4"])["total"], 2);
    assert_eq!(archive.search(&["since=2019-04-23", "until=2019"])["games"][0]["number"], "#i3");
    assert!(!fs::read(&file).unwrap().windows(10).any(|bytes| bytes == b"Bob Brandt"));
}
