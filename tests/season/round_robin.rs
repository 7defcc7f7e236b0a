//! Round robins, from the entries to the final table.

use doublepost::internals::model::Mark;

use crate::people::{DAVE, ERIN, FIVE, SUE, club_of};
use crate::support::{ALICE, BOB, CAROL, Club, Post, days};

fn started(people: usize, options: &str) -> (Club, Post) {
    let mut club = club_of(&FIVE[..people]);
    let handles = ["alice", "bob", "carol", "dave", "erin"][..people].join(" ");
    club.manage(&format!("event open spring round-robin {options}\nevent add spring {handles}"));
    club.clear_transcript();
    let post = club.orders("event start spring");
    (club, post)
}

fn running(club: &Club) -> Vec<String> {
    club.rows("SELECT id FROM games WHERE ending IS NULL")
}

#[test]
fn three_members_play_from_the_announcement_to_the_final_table() {
    let mut club = club_of(&[ALICE, BOB, CAROL]);
    club.orders("event open Spring round-robin chess 5d\nannounce\nDear all,\nreply with this line:\njoin Spring");
    club.replies(ALICE, "join spring");
    club.replies(BOB, "Join Spring!\n\nBob");
    club.orders("event add spring carol");
    club.replies(CAROL, "events");
    club.orders("event start spring");
    club.writes(BOB, "#1 e4");
    club.replies(CAROL, "resign");
    club.writes(ALICE, "standings spring");
    club.manage("decide 2 draw");
    club.writes(CAROL, "#3 resign");
    club.settle();
    insta::assert_snapshot!(club.outline());
}

#[test]
fn each_player_gets_the_pairings_first_and_then_only_the_boards_to_move_on() {
    let (_, post) = started(5, "");
    for person in FIVE {
        let own = post.0.iter().filter(|mail| mail.to == person.address);
        assert_eq!(Vec::from_iter(own.map(|mail| &mail.event)), ["news", "your-turn", "your-turn"]);
    }
}

#[test]
fn every_mail_of_a_game_names_the_event_and_there_is_no_abort_or_takeback() {
    let (mut club, _) = started(3, "double 4d");
    let before = club.delivered.len();
    club.writes(BOB, "#1 abort").only(BOB).is("rejected").says("no \"abort\"");
    club.writes(BOB, "#1 e4");
    club.writes(BOB, "#1 takeback").only(BOB).is("rejected");
    club.writes(CAROL, "block bob");
    club.writes(BOB, "#1 say hello").only(BOB).is("rejected");
    let post = club.wait(days(5));
    assert!(post.0.iter().any(|mail| mail.subject.contains("games wait")));
    for mail in club.delivered[before..].iter().filter(|mail| mail.has("+---")) {
        mail.says("of spring.");
    }
}

#[test]
fn a_withdrawal_loses_the_unfinished_games_unrated_where_the_player_had_not_moved() {
    let (mut club, _) = started(4, "at-once 2 opening 1. e4 e5");
    club.writes(ALICE, "#1 Nf3");
    club.writes(ALICE, "withdraw spring?").only(ALICE).says("You lose your unfinished games");
    let post = club.replies(ALICE, "yes").and(club.settle());
    post.to(ALICE).says("Your 3 unfinished games are lost");
    post.with(DAVE, "alice has withdrawn").says("Your rating");
    post.with(BOB, "alice has withdrawn").omits("Your rating");
    post.with(CAROL, "You get the point");
    club.writes(ALICE, "withdraw spring").only(ALICE).is("rejected");
    club.clear_transcript();
    club.writes(BOB, "standings spring");
    insta::assert_snapshot!(club.story());
}

#[test]
fn at_once_starts_the_next_game_when_both_players_are_free() {
    let (mut club, post) = started(4, "at-once 1");
    assert_eq!(post.count("your-turn"), 2);
    club.writes(ALICE, "#1 resign");
    club.settle().is_nothing();
    club.writes(BOB, "#2 resign");
    assert_eq!(club.settle().events(), ["dave your-turn", "alice your-turn"]);
}

#[test]
fn a_players_list_of_games_names_the_event() {
    let (mut club, _) = started(2, "");
    club.writes(ALICE, "games").only(ALICE).says("#1 Chess (spring), against bob");
}

#[test]
fn a_thematic_game_begins_with_its_opening_which_costs_no_time_and_cannot_be_undone() {
    let (mut club, post) = started(2, "10d+2d opening e4 e5 f4");
    post.with(BOB, "Your turn")
        .says("1. e4 e5 2. f4")
        .says("You have 10 days left, alice has 10 days");
    post.to(ALICE).says("Every game begins 1. e4 e5 2. f4");
    club.refuses("undo #1", "Nobody has played");
    club.writes(BOB, "#1 exf4").to(ALICE).is("your-turn");
}

#[test]
fn both_games_of_a_pair_keep_their_position_of_chess960() {
    for options in ["chess960 double", "chess960 double at-once 1"] {
        let (mut club, _) = started(3, options);
        (1..=6).for_each(|game| drop(club.manage(&format!("decide {game} draw"))));
        let pairs =
            club.rows("SELECT DISTINCT white + black, fen FROM games WHERE fen IS NOT NULL");
        assert_eq!(pairs.len(), 3, "{pairs:?}");
    }
}

#[test]
fn a_larger_field_is_split_by_rating_and_pgn_has_event_round_and_section() {
    let mut club = club_of(&FIVE);
    club.begin(ERIN, ALICE, "chess");
    club.writes(ALICE, "#1 resign");
    club.writes(ERIN, "set name Erin Egan");
    club.orders("event open Cup round-robin size 3\nevent add cup alice bob carol dave erin\nevent start cup");
    let names = |table: usize| {
        Vec::from_iter(club.standings("cup").tables[table].rows.iter().map(|row| row.name.clone()))
    };
    assert_eq!([names(0), names(1)], [&["erin", "bob", "carol"][..], &["dave", "alice"]]);
    club.writes(ALICE, "standings cup 2").only(ALICE).says("Section 2").omits("erin");
    club.writes(ALICE, "standings cup 3").only(ALICE).says("It has 2 sections");
    club.writes(ALICE, "join cup").only(ALICE).says("is closed");

    club.writes(ERIN, "#3 resign");
    let file = club.writes(BOB, "pgn event=CUP").only(BOB).part("application/x-chess-pgn").unwrap();
    let pgn = String::from_utf8(file).unwrap();
    for tag in ["[Event \"Cup\"]", "[Round \"2\"]", "[White \"Erin Egan\"]", "[Section \"1\"]"] {
        assert!(pgn.contains(tag), "{pgn}");
    }
    assert_eq!(pgn.matches("[Event ").count(), 1);
}

#[test]
fn with_repeat_a_section_starts_whenever_it_is_full() {
    let mut club = club_of(&FIVE);
    club.orders("event open trio round-robin size 3 repeat\nevent add trio alice bob");
    club.writes(BOB, "join trio").only(BOB).says("already");
    club.writes(CAROL, "join trio");
    club.settle().with(CAROL, "you are in section 1");
    let post = club.orders("event add trio dave alice erin bob");
    post.with(ERIN, "you are in section 2");
    assert_eq!(club.standings("trio").waiting, ["bob"]);
    club.writes(BOB, "withdraw trio").only(BOB).says("Your games in it go on");
    club.orders("event close trio");
    club.writes(BOB, "join trio").only(BOB).is("rejected");
    assert_eq!(running(&club).len(), 6);
}

#[test]
fn it_starts_on_its_date_or_tells_the_secretary_why_not() {
    let mut club = club_of(&[ALICE, BOB]);
    club.refuses("event open late round-robin starts 2027-01-04", "not after today");
    club.orders(
        "event open a round-robin starts 7 Jan 3d\nevent open b round-robin starts 2027-01-07",
    );
    club.orders("event add a alice bob\nevent add b bob");
    club.wait(days(2)).is_nothing();
    let post = club.wait(days(1));
    post.with(ALICE, "Your turn, by Sun 10 Jan 00:00");
    post.to(SUE).says("b did not start");
    club.orders("event cancel b").to(BOB).says("cancelled b");
    club.refuses("event cancel a", "has games");
}

#[test]
fn a_correction_after_the_last_result_sends_the_table_again() {
    let (mut club, _) = started(2, "");
    club.writes(ALICE, "#1 resign");
    club.settle().to(ALICE).says("bob has won");
    club.orders("decide #1 draw").with(BOB, "corrected final table").says("alice and bob share");
    club.orders("reopen #1");
    assert_eq!(club.standings("spring").tables[0].unfinished, 1);
    club.writes(BOB, "#1 resign");
    club.settle().to(SUE).says("alice has won");
}

#[test]
fn whoever_is_forgotten_withdraws_and_leaves_no_name() {
    let (mut club, _) = started(4, "at-once 1");
    club.writes(ALICE, "forget me");
    club.replies(ALICE, "confirm");
    club.settle();
    for line in ["standings spring", "log", "members"] {
        club.writes(SUE, line).only(SUE).omits("alice");
    }
    assert_eq!(club.standings("spring").tables[0].unfinished, 3);
}

#[test]
fn a_start_waits_in_the_outbox_behind_the_mail_of_running_games() {
    let mut club = club_of(&FIVE);
    club.begin(DAVE, ERIN, "chess");
    club.manage("event open spring round-robin 1d\nevent add spring alice bob carol");
    club.smtp_is_up = false;
    club.manage("event start spring");
    club.writes(DAVE, "#1 e4");
    club.wait(days(3));
    club.smtp_is_up = true;
    assert_eq!(club.deliver().events()[..3], ["erin your-turn", "dave receipt", "alice news"]);
    assert_eq!(running(&club).len(), 4);
}

#[test]
fn a_table_of_many_double_games_fits_a_phone() {
    let mut club = club_of(&[ALICE]);
    let invitations =
        (1..=13).map(|number| format!("invite m{number}@example.org Wolfeschlegelstein\n"));
    club.manage(&invitations.collect::<String>());
    let handles = club
        .rows("SELECT handle FROM players WHERE id > 2")
        .concat()
        .replace("Text(\"", "")
        .replace("\")", "");
    club.manage(&format!(
        "event open big round-robin double at-once 1\nevent add big {handles}\nevent start big"
    ));
    let table = club.writes(ALICE, "standings big").only(ALICE).text.clone();
    let fixed = Vec::from_iter(table.lines().filter_map(|line| line.strip_prefix("    ")));
    assert_eq!(fixed.len(), 3 * 14, "{table}");
    assert!(fixed.iter().all(|line| line.chars().count() <= 45), "{table}");
}

#[test]
fn a_secretary_cannot_remove_an_opponent_whose_game_is_still_to_start() {
    let mut club = club_of(&[ALICE, BOB, CAROL]);
    club.manage(
        "event open s round-robin at-once 1\nevent add s sue bob alice carol\nevent start s",
    );
    club.refuses("remove bob", "You are still to play bob in s");
    club.writes(BOB, "withdraw s");
    club.orders("mute bob");
}

fn forfeits(club: &Club) -> usize {
    club.rows("SELECT id FROM pairings WHERE forfeited_by IS NOT NULL").len()
}

#[test]
fn a_withdrawal_is_taken_back_by_adding_the_player_or_reopening_a_game() {
    for line in ["event add spring alice", "reopen #1"] {
        let (mut club, _) = started(4, "at-once 2");
        club.writes(ALICE, "withdraw spring");
        club.writes(BOB, "standings spring").to(BOB).says("Withdrawn: alice");
        let post = club.orders(line);
        post.to(SUE).says("alice is back in the event").omits("event start").omits("Entered");
        post.with(ALICE, "put you back in spring");
        post.with(CAROL, "alice is back in spring");
        club.writes(BOB, "standings spring").to(BOB).omits("Withdrawn");
        assert_eq!(forfeits(&club), 0);
        club.refuses("event add spring alice", "is closed");
        club.writes(BOB, "#2 resign");
        club.settle();
        club.writes(ALICE, "games").only(ALICE).says("against carol");
    }
}

#[test]
fn a_player_who_is_back_gets_no_game_against_one_who_has_left_since() {
    let (mut club, _) = started(4, "at-once 2");
    club.writes(ALICE, "withdraw spring");
    club.writes(CAROL, "withdraw spring");
    let post = club.orders("event add spring alice");
    assert!(post.0.iter().all(|mail| mail.to != CAROL.address));
    let rows = club.standings("spring").tables.remove(0).rows;
    assert_eq!(rows.iter().find(|row| row.name == "alice").unwrap().wins, 1);
    club.orders("event add spring carol");
    assert_eq!(forfeits(&club), 0);
}

#[test]
fn in_an_event_that_repeats_adding_a_player_leaves_a_finished_section_alone() {
    let mut club = club_of(&[ALICE, BOB]);
    club.orders("event open quads round-robin size 2 repeat\nevent add quads alice bob");
    club.writes(ALICE, "withdraw quads");
    club.orders("event add quads alice").with(ALICE, "has entered you in quads");
    club.writes(BOB, "standings quads").to(BOB).says("Withdrawn: alice");
}

#[test]
fn a_secretary_can_add_to_a_closed_event_until_it_starts() {
    let mut club = club_of(&[ALICE, BOB, CAROL]);
    club.orders("event open s round-robin starts 10 Jan\nevent add s alice\nevent close s");
    club.wait(days(6)).with(SUE, "did not start").omits("stays open").says("event add s");
    club.writes(BOB, "join s").only(BOB).says("is closed");
    club.orders("event add s bob\nevent start s").with(SUE, "has started");
    club.refuses("event add s carol", "is closed");
}

#[test]
fn a_time_out_without_a_move_is_a_forfeit_in_the_table() {
    let mut club = club_of(&[ALICE, BOB]);
    club.orders("event open cup round-robin 2d\nevent add cup alice bob\nevent start cup");
    club.wait(days(3));
    let marks = club.standings("cup").tables.remove(0).crosstable.unwrap().concat().concat();
    assert_eq!(marks, [Mark::WonByForfeit, Mark::LostByForfeit]);
    assert!(club.rows("SELECT * FROM ratings").is_empty());
}

#[test]
fn no_event_is_opened_whose_first_turn_wins() {
    let mut club = club_of(&[]);
    club.refuses("event open cup ladder imaginary white=rookies", "wins at once: 1. ");
    club.refuses("event open cup round-robin opening f3 e5 g4", "1. f3 e5 2. g4 Qh4#");
}
