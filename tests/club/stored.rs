//! What the club stores must open in every later version.

use crate::support::{ALICE, BOB, Club, days};

/// The columns that hold a format of their own.
fn formats(club: &Club) -> String {
    let queries = [
        "SELECT rules || ' | ' || rules_revision || ' | ' || time_control FROM games",
        "SELECT turns || char(10) || clock || char(10) || intents || char(10) || coalesce(ending, 'running') FROM games",
        "SELECT topic || char(10) || origin FROM questions",
        "SELECT DISTINCT scope || ' | ' || shown FROM reply_keys ORDER BY 1",
    ];
    let rows = |sql| {
        let mut statement = club.office.database().prepare(sql).unwrap();
        statement
            .query_map([], |row| row.get::<_, String>(0))
            .unwrap()
            .map(Result::unwrap)
            .collect::<Vec<_>>()
    };
    queries.map(rows).concat().join("\n")
}

/// If this fails, a stored format has changed: add a migration, and a test that opens the rows of the old snapshot.
#[test]
fn the_json_in_the_clubs_tables_keeps_its_form() {
    let mut club = Club::playing("bennekom 4d+1d<9d gentle");
    club.replies(ALICE, "e4\ndraw\ntakeback\nif e6,e5 then Nf3,Nxe5");
    let board = club.last(BOB);
    club.wait(days(3));
    club.writes(BOB, "leave 2d");
    club.replies_to(&board, "block alice");
    for clock in ["7d", "10/50", "no-clock"] {
        let begun = club.begin(ALICE, BOB, clock);
        club.replies_to(begun.to(ALICE), if clock == "7d" { "resign" } else { "abort" });
    }
    insta::assert_snapshot!(formats(&club));
}
