//! `archive remove`.

use std::fs;

use crate::{Archive, failed, succeeded};

const THREE: &str = "[Event \"a\"][White \"Ann\"] 1. e4 *\n[Event \"b\"][White \"Ben\"] 1. d4 *\n\
                     [Event \"c\"][White \"Zacharias\"] 1. e4 {Remarkable.} *\n";
const AFTER_E4: &str = "position=rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b";

#[test]
fn it_says_how_many_and_removes_them_only_with_yes() {
    let archive = Archive::of(THREE);
    let refusal = failed(archive.run(&["remove", "opening=e4"]), 1);
    assert!(refusal.contains("2 imported games") && refusal.contains("--yes"), "{refusal}");
    assert_eq!(archive.events(&[]), "c b a");
    assert_eq!(
        succeeded(archive.run(&["remove", "opening=e4", "--yes"])),
        "2 imported games removed\n"
    );
    assert_eq!(archive.events(&[]), "b");
    succeeded(archive.run(&["remove", "#i2", "--yes"]));
    assert_eq!(archive.events(&[]), "");
}

#[test]
fn nothing_of_a_removed_game_stays_or_passes_to_the_next() {
    let archive = Archive::of(THREE);
    succeeded(archive.run(&["remove", "--yes", "player=zacharias"]));
    let bytes = fs::read(archive.0.path().join("doublepost-data/club.db")).unwrap();
    assert!(
        !["Zacharias", "Remarkable"].iter().any(|it| String::from_utf8_lossy(&bytes).contains(it))
    );
    succeeded(archive.import("[Event \"d\"] 1. c4 *"));
    assert_eq!(archive.events(&[AFTER_E4]), "a");
    assert!(succeeded(archive.import(THREE)).starts_with("1 game added"));
}

#[test]
fn it_takes_no_game_of_the_club_and_never_all_for_want_of_a_filter() {
    let archive = Archive::of(THREE);
    archive
        .database()
        .execute("UPDATE archived_games SET number = 1 WHERE number = -1", [])
        .unwrap();
    for words in [&["--yes"][..], &["--yes", ""], &["--yes", "page=1"], &["--yes", "colour=red"]] {
        failed(archive.run(&[&["remove"], words].concat()), 2);
    }
    assert!(
        failed(archive.run(&["remove", "--yes", "i2", "1"]), 1).contains("#1 is not an imported")
    );
    succeeded(archive.run(&["remove", "--yes", "variant=chess"]));
    assert_eq!(archive.events(&[]), "a");
}
