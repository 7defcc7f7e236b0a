//! Games against the house, hints and reviews.

use crate::support::{ALICE, BOB, CAROL, Club, Post, days};
use doublepost::internals::club::house::Settings;
use doublepost::internals::model::Level;
use doublepost::internals::{archive, office};

fn club_with(adjust: impl FnOnce(&mut Settings)) -> Club {
    Club::with(|settings| {
        settings.club.house.highest_level = Level::try_from(4).unwrap();
        adjust(&mut settings.club.house);
        settings.write.has_house = settings.club.house.enabled;
    })
}

fn playing(terms: &str) -> Club {
    let mut club = club_with(|_| {});
    club.writes(ALICE, &format!("challenge house as white {terms}")).only(ALICE).is("your-turn");
    club
}

/// White can mate at once, or a move later.
const BOXED_IN: &str = "fen 7k/5K2/8/8/8/8/P7/R7 w - - 0 9";

#[test]
fn a_newcomer_who_is_alone_plays_a_game_to_its_end() {
    let mut club = club_with(|_| {});
    club.writes_unproven(ALICE, "help").only(ALICE).says("challenge house");
    club.writes(ALICE, &format!("challenge computer level 1 as white {BOXED_IN}"));
    club.replies(ALICE, "Hi!\n\na4\n\nYour move, machine.").only(ALICE).is("your-turn");
    club.replies(ALICE, "hint").only(ALICE).is("answer").says("try Rh1#");
    club.replies(ALICE, "takeback").only(ALICE).is("your-turn");
    club.replies(ALICE, "Rh1").only(ALICE).is("game-over");
    club.replies(ALICE, "rematch").only(ALICE).is("game-over").says("house (level 1) played Rh1#");
    insta::assert_snapshot!(club.story());
}

#[test]
fn each_turn_gets_one_mail_with_both_turns_in_it() {
    let mut club = playing("bennekom");
    let post = club.replies(ALICE, "e4");
    post.only(ALICE).is("your-turn").says("You played e4. house (level 3) played");
    let post = club.writes(BOB, "challenge bot two-fisted as black level 2 7d");
    post.only(BOB)
        .is("your-turn")
        .says("The game is on. house (level 2) played")
        .says("There is no clock");
}

#[test]
fn the_house_plays_every_game_and_chess960() {
    let games = doublepost::RuleSet::games().map(|game| game.to_string());
    for rules in games.chain(["marseillais 960".into()]) {
        let mut club = club_with(|_| {});
        let post = club.writes(ALICE, &format!("challenge house {rules} level 1 as black"));
        post.only(ALICE).is("your-turn");
    }
}

#[test]
fn the_house_mates_by_castling_with_a_king_that_stays() {
    let mut club = club_with(|_| {});
    let terms = "chess960 as black fen 4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 9";
    let post = club.writes(ALICE, &format!("challenge house {terms}"));
    post.0.last().unwrap().is("game-over").says("O-O#").says("the king stayed on g1");
}

#[test]
fn a_draw_is_accepted_only_when_the_house_is_not_better() {
    let mut club = playing("fen 3q2k1/5ppp/8/8/8/8/5PPP/2N3K1 w - - 0 9");
    club.replies(ALICE, "draw").only(ALICE).is("news").says("declined the draw");
    let mut club = playing("fen 3q2k1/5ppp/8/8/8/8/5PPP/2N3K1 w - - 0 9");
    club.replies(ALICE, "h3\ndraw").only(ALICE).is("your-turn").says("declined the draw");
    let mut club = playing("");
    club.replies(ALICE, "e4\ndraw")
        .only(ALICE)
        .is("game-over")
        .says("You played e4")
        .says("1/2-1/2");
}

#[test]
fn a_member_keeps_the_handle_and_nobody_else_can_take_it() {
    let mut club = Club::playing("");
    club.writes(CAROL, "set handle computer").only(CAROL).is("rejected");
    let rename = "UPDATE players SET handle = 'house' WHERE handle = 'bob'";
    club.office.database().execute(rename, []).unwrap();
    club.writes(CAROL, "challenge house").to(BOB).is("invitation");
    club.writes(CAROL, "challenge house level 2").only(CAROL).says("Only the house has levels");
    club.writes(CAROL, "challenge bot").only(CAROL).is("your-turn");
}

#[test]
fn the_limits_are_told() {
    let mut club = club_with(|house| (house.games, house.turns) = (2, 4));
    club.writes(ALICE, "challenge house level 9").only(ALICE).says("a number from 1 to 8");
    club.writes(ALICE, "challenge house level 5").only(ALICE).says("up to level 4");
    club.writes(ALICE, "challenge house as white\nchallenge house as white");
    let board = club.last(ALICE);
    club.writes(ALICE, "challenge house").only(ALICE).says("#1, #2");
    club.replies_to(&board, "a3").only(ALICE).is("your-turn");
    club.replies(ALICE, "hint").only(ALICE).says("Hint: try");
    club.replies(ALICE, "h3").only(ALICE).is("rejected").says("4 turns a day");
    club.wait(days(1));
    club.replies(ALICE, "h3").only(ALICE).is("your-turn");

    let mut club = club_with(|house| house.enabled = false);
    club.writes(ALICE, "help").only(ALICE).omits("challenge house");
    club.writes(ALICE, "challenge house").only(ALICE).says("turned off");
}

#[test]
fn its_mail_goes_last_and_keeps_to_its_share() {
    let mut club = club_with(|house| house.all_mails_a_day = Some(7));
    club.smtp_is_up = false;
    club.writes(ALICE, "challenge house\nchallenge house\nchallenge house");
    club.writes(BOB, "help");
    club.writes(ALICE, "help");
    club.smtp_is_up = true;
    let house = "alice your-turn";
    assert_eq!(club.deliver().events(), ["bob answer", "alice answer", house, house]);
    club.writes(BOB, "variants").only(BOB);
    club.wait(days(2)).only(ALICE).is("your-turn");
}

#[test]
fn one_player_cannot_use_up_its_mail_and_is_told_so() {
    let mut club = club_with(|house| house.all_mails_a_day = Some(25));
    club.writes(ALICE, "challenge house level 1 as white");
    for turn in ["a3", "h3", "Ra2", "Rh2"] {
        club.replies(ALICE, turn).only(ALICE).is("your-turn");
    }
    club.replies(ALICE, "Ra1").only(ALICE).is("rejected").says("no more mail to spare");
    club.writes(ALICE, "#1 board").is_nothing();
    club.writes(BOB, "challenge house").only(BOB).is("your-turn");
    club.wait(days(1)).only(ALICE).is("answer");
    club.replies(ALICE, "Ra1").only(ALICE).is("your-turn");
}

#[test]
#[ignore = "is slow without optimisation"]
fn turns_come_before_reviews_and_players_take_turns() {
    let mut club = club_with(|_| {});
    for _ in 0..3 {
        club.begin(ALICE, BOB, "");
        club.play(&["e4"]);
        club.replies(BOB, "resign");
    }
    club.house_is_busy = true;
    club.writes(ALICE, "review #1\nreview #2\nreview #3");
    club.writes(BOB, "review #1");
    club.writes(CAROL, "challenge house as black");
    club.house_is_busy = false;
    let served = ["carol your-turn", "alice answer", "bob answer", "alice answer", "alice answer"];
    assert_eq!(club.deliver().events(), served);
}

fn problems(club: &Club) -> String {
    let problems = office::problems(club.office.database(), &[], club.now).unwrap();
    problems.into_iter().map(|problem| problem.words).collect()
}

/// Lets the search panic, and returns what is then sent.
fn fail_next_job(club: &mut Club) -> Post {
    let work = club.office.house_work(None, club.now).unwrap().unwrap();
    let failed = office::think(&work, &|| panic!("out of bounds"));
    club.office.finish_house_work(failed, club.now).unwrap();
    club.deliver()
}

#[test]
fn a_failed_turn_is_told_once_and_tried_again_each_day() {
    let mut club = playing("");
    club.house_is_busy = true;
    club.replies(ALICE, "e4");
    fail_next_job(&mut club).only(ALICE).says("could not answer in game #1");
    club.wait(days(1));
    fail_next_job(&mut club).is_nothing();
    assert!(problems(&club).contains("the house failed in game #1: a bug in doublepost: out of"));
    club.house_is_busy = false;
    club.wait(days(1)).only(ALICE).is("your-turn");
    assert!(!problems(&club).contains("house"));
}

#[test]
fn after_a_failure_the_player_can_try_another_turn_or_ask_again() {
    let mut club = playing("");
    club.writes(ALICE, "challenge house as white");
    club.house_is_busy = true;
    club.replies(ALICE, "e4");
    fail_next_job(&mut club);
    club.replies(ALICE, "takeback").only(ALICE).is("your-turn");
    club.replies(ALICE, "hint");
    while club.office.house_work(None, club.now).unwrap().is_some() {
        fail_next_job(&mut club);
    }
    club.last(ALICE).says("could not look at game #2");
    club.house_is_busy = false;
    club.replies(ALICE, "hint").only(ALICE).says("Hint: try");
}

#[test]
fn a_restart_loses_no_turn_and_a_stale_thought_is_not_played() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut club = Club::open(file.path(), |_| {});
    club.writes(ALICE, "challenge house as white");
    club.house_is_busy = true;
    club.replies(ALICE, "e4").is_nothing();
    let work = club.office.house_work(None, club.now).unwrap().unwrap();
    club.replies(ALICE, "takeback").only(ALICE).is("your-turn");
    club.replies(ALICE, "d4").is_nothing();
    let stale = office::think(&work, &|| false);
    assert!(club.office.finish_house_work(stale, club.now).unwrap().is_empty());

    club.office = Club::open(file.path(), |_| {}).office;
    club.house_is_busy = false;
    club.deliver().only(ALICE).is("your-turn").says("You played d4.");
}

#[test]
fn there_is_one_reminder_at_most() {
    let mut club = playing("");
    assert_eq!(club.wait(days(100)).events(), ["alice reminder", "alice game-over"]);
}

#[test]
fn its_games_stay_out_of_the_explorer_and_of_other_players_searches() {
    let mut club = playing("");
    club.replies(ALICE, "e4");
    club.replies(ALICE, "resign").only(ALICE).is("game-over").omits("rating");
    club.writes(ALICE, "search").only(ALICE).says("house (level 3)");
    club.writes(BOB, "search player=alice").only(BOB).omits("house");
    club.writes(BOB, "review #1").only(BOB).says("not a finished game that you may see");
    club.writes(ALICE, "explore chess").only(ALICE).omits("e4");
    archive::reindex(club.office.database(), |_, _| {}).unwrap();
    club.writes(ALICE, "explore chess").only(ALICE).omits("e4");
}

#[test]
fn a_game_between_people_gets_no_hint_and_a_review_only_once_it_is_over() {
    let mut club = club_with(|_| {});
    club.begin(ALICE, BOB, "");
    club.play(&["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6"]);
    club.replies(ALICE, "hint").only(ALICE).says("only for games against the house");
    club.replies(ALICE, "review").only(ALICE).says("never looks at a game that is still running");
    club.play(&["Qxf7"]);
    let post = club.writes(CAROL, "review #1");
    post.only(CAROL).is("answer").says("Move 3, Black: after Nf6 the game was lost. Better was");
}

#[test]
fn balance_by_mail_is_one_job_with_one_mail() {
    let mut club =
        club_with(|house| (house.highest_level, house.turns) = (Level::try_from(1).unwrap(), 1));
    club.writes(ALICE, "balance chess piece=J:Y").only(ALICE).is("rejected").says("is unknown");
    club.writes(ALICE, "balance").only(ALICE).says("against itself");
    let post = club.writes(ALICE, "Balance imaginary white=rookies");
    let report = post.only(ALICE).is("answer").says("imaginary white=rookies");
    report.says("40 games against itself at level 1").says("White wins by force, in 1 turn");
    club.writes(ALICE, "balance chess").only(ALICE).is("rejected").says("tomorrow");
    club_with(|house| house.enabled = false)
        .writes(BOB, "balance chess")
        .only(BOB)
        .says("turned off");
}

#[test]
fn an_invention_may_take_several_lines_and_its_first_board_shows_the_new_piece() {
    let mut club = Club::default();
    let start = "challenge house as white chess piece=J:NN";
    club.writes(ALICE, start).only(ALICE).is("rejected").says("J stands nowhere");
    let post = club.writes(ALICE, &format!("{start}\nwhite=RJBQKBJR\nBlack=RNBQKBJR"));
    let fen = post.only(ALICE).says("moves as NN").header("X-Doublepost-FEN");
    assert!(fen.starts_with("rnbqkbjr/pppppppp/8/8/8/8/PPPPPPPP/RJBQKBJR w"), "{fen}");
    club.replies(ALICE, "What does it do?").only(ALICE).omits("\"say\"");
}
