//! The standings of imported games that have one `Event` tag.

use doublepost::internals::archive::standings;
use doublepost::internals::model::Viewer;

use crate::by_mail::{ask, import};
use crate::support::Club;

#[test]
fn each_edition_has_its_table_and_can_be_chosen_by_its_year() {
    let mut club = Club::default();
    import(&club, include_str!("reports/editions.pgn"));
    ask(&mut club, "standings winter cup").says("1998").says("2011");
    ask(&mut club, "standings winter cup 2011").says("Dale").omits("Cook").omits("1998");
}

/// Each game is its players' letters, its round, its date and more tags. Gives each table's name and count of games.
fn tables(games: &[&str]) -> String {
    let pgn = |game: &&str| {
        let [players, round, date, tags] = game.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("{game}")
        };
        let ((white, black), tags) = (players.split_at(1), tags.replace('\'', "\""));
        format!(
            r#"[Event "Cup"][White "{white}"][Black "{black}"][Round "{round}"][Date "{date}"]{tags} 1-0"#
        ) + "\n\n"
    };
    let club = Club::default();
    import(&club, &games.iter().map(pgn).collect::<String>());
    let standings = standings::named(club.office.database(), "cup", None, Viewer::Anyone);
    let tables = standings.unwrap().unwrap().tables.into_iter().map(|table| {
        let games: u32 = table.rows.iter().map(|row| row.wins).sum();
        format!("{}:{games}", table.edition.unwrap_or_default())
    });
    tables.collect::<Vec<_>>().join(" ")
}

#[test]
fn another_event_date_another_site_or_a_long_pause_begins_an_edition() {
    for (games, expected) in [
        (&["ab 1 1998.01.10 ", "ba 1 1999.01.09 "][..], "1998:1 1999:1"),
        (&["ab ? 1998.??.?? ", "ba ? 1999.??.?? "], "1998:1 1999:1"),
        (&["ab 1 1998.01.10 ", "ba 2 2011.01.09 "], "1998:1 2011:1"),
        (
            &[
                "ab 1 1998.03.02 [EventDate '1998.03.01']",
                "ba 2 1998.04.02 [EventDate '1998.04.01']",
            ],
            "1998-03:1 1998-04:1",
        ),
        (
            &["ab 1 1998.03.02 [Site 'Ely']", "ba 1 1998.03.02 [Site 'Rye']"],
            "Ely 1998:1 Rye 1998:1",
        ),
        (&["ab 1 ???? [Site 'Ely']", "cd 2 ???? [Site 'Rye']"], "Ely:1 Rye:1"),
    ] {
        assert_eq!(tables(games), expected, "{games:?}");
    }
}

#[test]
fn one_edition_may_span_a_new_year_several_sites_and_games_with_fewer_tags() {
    for games in [
        &["ab 1 1998.12.30 ", "ba 1 1999.01.02 "][..],
        &["ab 1 1998.01.10 ", "ba 2 1998.11.02 "],
        &["ab ? 1998.01.10 [EventDate '1998.01.01']", "ba ? 2001.01.10 [EventDate '1998.01.01']"],
        &["ab 1 1998.01.10 [EventDate '1998.01.10']", "ba 2 1998.01.11 [EventDate '1998.01.11']"],
        &[
            "ab 1 1998.01.10 [Site 'Ely']",
            "cd 1 1998.01.10 [Site 'Rye']",
            "ac 2 1998.02.10 [Site 'Ayr']",
        ],
        &[
            "ab - 2020.01.10 [Site 'https://example.org/1']",
            "ba - 2020.01.10 [Site 'https://example.org/2']",
        ],
        &["ab 1 1998.01.10 [Site 'Ely'][EventDate '1998.01.09']", "cd 1 1998.01.10 ", "ef 1 ???? "],
    ] {
        assert_eq!(tables(games), format!(":{}", games.len()), "{games:?}");
    }
}
