//! Matches of two teams, and cups.

use crate::people::{DAVE, ERIN, FIVE, SUE, club_of};
use crate::support::{ALICE, BOB, CAROL, Club};

const TEAMS: &str = "event team derby Town alice bob\nevent team derby Village carol dave";

fn score(club: &Club) -> Vec<(String, f64)> {
    let teams = club.standings("derby").sheet.unwrap().teams;
    teams.into_iter().map(|team| (team.name, team.points)).collect()
}

fn boards(club: &Club, event: &str) -> Vec<String> {
    let boards = club.standings(event).sheet.unwrap().boards;
    boards.iter().map(|it| format!("{} {}-{}", it.board.unwrap_or(0), it.white, it.black)).collect()
}

#[test]
fn two_teams_play_board_by_board_and_a_correction_changes_the_score() {
    let mut club = club_of(&FIVE);
    club.orders(&format!("event open derby match 5d\n{TEAMS}\nevent start derby"));
    assert_eq!(boards(&club, "derby"), ["1 alice-carol", "2 dave-bob"]);
    club.writes(ALICE, "e4");
    club.writes(CAROL, "resign");
    club.orders("decide #2 draw").with(BOB, "Town has won").says("Board 1: alice - carol, 1-0");
    assert_eq!(score(&club), [("Town".into(), 1.5), ("Village".into(), 0.5)]);
    club.orders("decide #2 1-0").with(CAROL, "was changed").says("The match is drawn");

    club.orders("event team derby Village carol dave erin\nevent pair derby erin alice")
        .with(ERIN, "Your turn");
    club.orders("decide #3 1-0").with(DAVE, "Village has won").omits("was changed");
    club.writes(BOB, "standings derby");
    insta::assert_snapshot!(club.outline());
}

#[test]
fn a_double_match_changes_colours() {
    let mut club = club_of(&FIVE);
    club.orders(&format!("event open derby match bennekom double\n{TEAMS}\nevent start derby"));
    assert_eq!(
        boards(&club, "derby"),
        ["1 alice-carol", "1 carol-alice", "2 dave-bob", "2 bob-dave"]
    );
    club.writes(BOB, "withdraw derby");
    assert_eq!(score(&club), [("Town".into(), 0.0), ("Village".into(), 2.0)]);
}

#[test]
fn the_log_has_each_player_of_a_team_and_each_paired_game() {
    let mut club = club_of(&FIVE);
    club.orders(&format!("event open derby match\n{TEAMS}\nevent pair derby alice dave"));
    club.writes(SUE, "log")
        .only(SUE)
        .says("event team derby bob (Town)")
        .says("event team derby carol (Village)")
        .says("event pair derby #1");
}

#[test]
fn a_cup_needs_no_teams() {
    let mut club = club_of(&FIVE);
    club.orders("event open cup match\nevent pair cup alice bob\nevent pair cup carol dave");
    club.writes(ERIN, "events").only(ERIN).says("cup: a match of Chess").says("2 games");
    club.orders("decide #1 1-0\ndecide #2 0-1").with(BOB, "so far are over");
    club.orders("event pair cup alice dave").to(ALICE).says("round 2 of cup");
    assert_eq!(boards(&club, "cup"), ["0 alice-bob", "0 carol-dave", "0 alice-dave"]);
}

#[test]
fn what_cannot_be_a_match_is_refused_with_its_cause() {
    let mut club = club_of(&FIVE);
    club.orders("event open derby match\nevent open spring round-robin\nevent team derby Town alice bob\nevent team derby Village carol");
    for (line, cause) in [
        ("event start derby", "same size"),
        ("event team derby City erin", "Town and Village"),
        ("event team derby village carol alice", "alice is named twice"),
        ("event team derby Village carol carol", "carol is named twice"),
        ("event team derby Village", "event team derby Town"),
        ("event pair derby bob bob", "named twice"),
        ("event pair derby bob", "event pair derby anna bob"),
        ("event pair spring alice bob", "is no match"),
        ("event add derby erin", "is a match"),
        ("event open x match size 4", "cannot have"),
    ] {
        club.refuses(line, cause);
    }
    club.writes(ERIN, "join derby").only(ERIN).is("rejected");
    club.orders("event team derby Village carol dave");
    club.writes(DAVE, "withdraw derby");
    club.refuses("event start derby", "dave has withdrawn");
    club.orders("event team derby Village carol erin\nevent start derby").with(SUE, "2 games");
    club.refuses("event start derby", "started");
    club.refuses("event team derby Town bob alice", "substitutes");
}
