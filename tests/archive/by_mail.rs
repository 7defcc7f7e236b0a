//! Look-ups by mail.

use doublepost::internals::archive;
use doublepost::internals::notation::{Language, pgn, write_score, write_turn};
use doublepost::internals::rules::RuleSet;

use crate::export::random_game;
use crate::support::{ALICE, BOB, CAROL, Club, Mail, days};
use crate::{Archive, GAMES, rounds};

const PGN: &str = "application/x-chess-pgn";

pub fn ask(club: &mut Club, question: &str) -> Mail {
    club.writes(CAROL, question).only(CAROL).clone()
}

pub fn attached(mail: &Mail) -> String {
    String::from_utf8(mail.part(PGN).expect("an attachment")).unwrap().replace("\r\n", "\n")
}

/// The transcript without the game that comes first.
fn look_ups(club: &Club) -> String {
    let transcript = club.transcript();
    let after_game = &transcript[transcript.rfind("game-over").unwrap()..];
    after_game[after_game.find("===").unwrap()..].to_owned()
}

/// Alice has beaten Bob in game #1.
pub fn after_a_win(terms: &str) -> Club {
    let mut club = Club::playing(terms);
    club.play(&["e4"]);
    club.replies(BOB, "resign");
    club
}

pub fn import(club: &Club, pgn: &str) {
    let mut reader = pgn::PgnReader::new(pgn.as_bytes(), Default::default());
    let report = |report| panic!("{report:?}");
    archive::import(club.office.database(), |checker| {
        checker.read(&mut reader, report).unwrap();
    })
    .unwrap();
}

#[test]
fn a_member_looks_up_games_players_and_openings() {
    let mut club = Club::playing("marseillais");
    import(&club, GAMES);
    club.play(&["e4", "d5,e5"]);
    club.replies(ALICE, "resign");
    for question in [
        "search",
        "search player=Baker since=2020",
        "search Müller",
        "show #1",
        "show #i2 4",
        "explore chess 1. d4 Nf6 2. Nf3 d5",
        "explore marseillais e4",
        "pgn variant=marseillais",
        "player alice",
        "ratings",
    ] {
        club.writes(BOB, question).only(BOB).is("answer");
    }
    insta::assert_snapshot!(look_ups(&club));
}

#[test]
fn a_question_that_cannot_be_answered_is_told_why() {
    let mut club = after_a_win("chess");
    for question in [
        "search colour=white",
        "search opening=e5",
        "search page=two",
        "show",
        "show #99",
        "show #1 2",
        "explore benekom",
        "explore bennekom e4 e5,d5",
        "player dave",
        "ratings echo",
        "pgn result=0-1",
        "search player=alice page=2",
    ] {
        ask(&mut club, question);
    }
    insta::assert_snapshot!(look_ups(&club));
}

#[test]
fn a_private_game_stays_private_through_export_and_import() {
    let file = attached(after_a_win("chess private").writes(ALICE, "pgn #1").only(ALICE));
    let mut other = Club::default();
    import(&other, &file);
    ask(&mut other, "show #i1").says("There is no game #i1");
    assert_eq!(Archive::of(&file).export(), file);
}

#[test]
fn a_private_game_exists_only_for_its_players() {
    let (mut club, mut empty) = (after_a_win("chess private"), Club::playing("chess private"));
    for question in [
        "search player=alice",
        "search opening=e4",
        "search position=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w",
        "show #1",
        "pgn #1",
        "pgn variant=chess",
        "explore chess",
        "player alice",
        "ratings",
        "ratings chess",
    ] {
        let unseen = ask(&mut empty, question).text;
        assert_eq!(ask(&mut club, question).text, unseen, "{question}");
        assert_ne!(club.writes(BOB, question).only(BOB).text, unseen, "{question}");
        club.writes_unproven(BOB, question).only(BOB).omits("1 game").omits("e4").omits("won 1");
    }
    let missing = ask(&mut club, "show #2").text;
    assert_eq!(ask(&mut empty, "show #1").text.replace("#1", "#2"), missing);
}

#[test]
fn anybody_may_ask_for_public_games_but_my_games_need_proof() {
    let mut club = after_a_win("chess");
    club.writes_unproven(CAROL, "search white=alice").only(CAROL).says("#1 alice - bob, 1-0");
    club.writes_unproven(BOB, "search").only(BOB).is("confirm").omits("alice");
    club.replies(BOB, "confirm").only(BOB).says("#1 alice - bob, 1-0");
}

#[test]
fn a_running_game_is_shown_without_its_secrets() {
    let mut club = Club::playing("refusal");
    club.play(&["e4 else Nh3"]);
    let shown = ask(&mut club, "show #1");
    shown.says("still running").says("1. e4").omits("Nh3");
    for header in ["X-Doublepost-Game", "X-Doublepost-FEN"] {
        assert_eq!(shown.header(header), club.last(BOB).header(header));
    }
    let pgn = attached(club.replies(BOB, "pgn").only(BOB));
    assert!(pgn.ends_with("\n1. e4 *\n\n"), "{pgn}");
    club.writes(BOB, "#1 resign");
    assert!(!attached(&ask(&mut club, "pgn #1")).contains("h3"));
    ask(&mut club, "explore refusal").says("e4 in 1 game").omits("Nh3");
}

#[test]
fn a_game_of_the_club_imports_elsewhere_unchanged() {
    let mut club = after_a_win("echo black=rookies");
    club.writes(CAROL, "set format text");
    let pgn = attached(&ask(&mut club, "pgn #1"));
    assert_eq!(Archive::of(&pgn).export(), pgn);
    insta::assert_snapshot!(pgn);
}

#[test]
fn one_mail_carries_only_so_much() {
    let mut club = Club::with(|settings| settings.club.limits.pgn_games = 3);
    import(&club, &rounds(4));
    let mail = ask(&mut club, "pgn result=1-0\npgn #i1");
    mail.says("3 of the 4 games").says("3 games of PGN at most");
    assert!(attached(&mail).starts_with("[Event \"2\"]"));
    assert!(attached(&ask(&mut club, "pgn result=1-0 page=2")).starts_with("[Event \"1\"]"));
    let questions: String = (1..=21).map(|page| format!("search result=* page={page}\n")).collect();
    ask(&mut club, &questions).says("20 questions at most");
}

#[test]
fn the_archive_follows_a_new_handle_and_forgets_an_old_one() {
    let mut club = after_a_win("chess");
    club.writes(ALICE, "set handle ada");
    club.writes(BOB, "forget me");
    club.replies(BOB, "confirm");
    ask(&mut club, "search player=ada").says("ada - anonymous2");
    ask(&mut club, "search player=bob").says("No game");
    ask(&mut club, "ratings").omits("bob");
    assert!(!attached(&ask(&mut club, "pgn #1")).contains("bob"));
}

#[test]
fn only_a_rated_result_moves_a_rating_and_only_for_its_rule_set() {
    let mut club = after_a_win("chess");
    club.last(ALICE).is("game-over").says("1662");
    for (terms, end) in [("chess unrated", "resign"), ("chess", "abort"), ("echo", "resign")] {
        let post = club.begin(ALICE, BOB, terms);
        club.replies_to(post.to(ALICE), end).to(BOB).is("game-over");
    }
    let player = ask(&mut club, "player alice");
    player.says("chess: won 1, lost 1, drawn 0, rating 1662?");
    player.says("echo: won 0, lost 1, drawn 0, rating 1338?");
    ask(&mut club, "search player=alice").says("3 games");
}

#[test]
fn a_rating_moves_further_after_a_long_pause() {
    let second_win = |pause| {
        let mut club = after_a_win("chess");
        club.wait(days(pause));
        let post = club.begin(ALICE, BOB, "chess");
        club.replies_to(post.to(BOB), "resign");
        let text = ask(&mut club, "player alice").text;
        text.split("rating ").nth(1).unwrap()[..4].parse::<u32>().unwrap()
    };
    assert!(second_win(3000) > second_win(1));
}

#[test]
fn the_explorer_knows_the_next_turn_in_every_game() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut club = Club::default();
    for rules in RuleSet::games() {
        let game = random_game(&rules, 8, &mut random);
        let mut tags = pgn::Tags::default();
        pgn::describe_start(&mut tags, &game);
        import(&club, &pgn::write(&tags, &write_score(&game, Language::En)));
        for turns in [0, 3, 4] {
            let before = game.rewound(turns);
            let next = write_turn(&before, &game.turns()[turns], Language::En);
            let mail =
                ask(&mut club, &format!("explore {rules} {}", write_score(&before, Language::En)));
            let either_order = next.rsplit([' ', ',']).next().unwrap();
            mail.says("stood in 1 game").says("Next came").says(either_order);
        }
    }
}

#[test]
fn show_has_the_comment_of_that_turn_and_pgn_has_all_annotations() {
    let mut club = Club::default();
    let moves = "{Played blindfold.} 1. e4 {[%clk 0:03:00] Best by <b>test</b>.} (1. d4 {Slower.}) 1... e5 $2 *";
    import(&club, &format!("[Event \"a\"]\n{moves}"));
    ask(&mut club, "show #i1 0").says("The annotator writes: \"Played blindfold.\"");
    ask(&mut club, "show #i1 1")
        .says("writes: \"Best by <b>test</b>.\"")
        .omits("Slower")
        .omits("clk");
    ask(&mut club, "show #i1").omits("annotator");
    assert!(attached(&ask(&mut club, "pgn #i1")).replace('\n', " ").contains(moves));
}

#[test]
fn a_clubs_game_takes_annotations_from_its_export_whatever_its_players_are_called() {
    let mut club = after_a_win("chess");
    club.writes(ALICE, "set name Alice Adler");
    let export = attached(&ask(&mut club, "pgn #1"));
    import(&club, &export.replace("1. e4", "1. e4 {Decisive.}"));
    ask(&mut club, "show #1").says("Decisive.");
    ask(&mut club, "search variant=chess").says("We found 1 game.");
}

#[test]
#[ignore = "is slow without optimisation"]
fn annotations_cannot_make_a_file_too_large_to_mail() {
    let mut club = Club::default();
    let game = |round| format!("[Event \"{round}\"]\n1. e4 {{{}}} *\n", "Really. ".repeat(100_000));
    import(&club, &(1..=8).map(game).collect::<String>());
    let mail = ask(&mut club, "pgn variant=chess");
    let file = attached(mail.says("holds 8 games").says("last games have no annotations"));
    assert!(file.len() < 5 << 20 && file.ends_with("1. e4 *\n\n"));
    assert!(ask(&mut club, "show #i1").says("Really.").text.len() < 5_000);
}

#[test]
fn a_members_handle_finds_no_stranger_and_a_real_name_finds_the_member() {
    let mut club = after_a_win("chess");
    import(&club, "[White \"Lee, Alice\"]\n1. d4 *\n[White \"alice\"]\n1. c4 *");
    ask(&mut club, "search player=Alice").says("We found 1 game.").says("#1 alice - bob");
    ask(&mut club, "search player=alice lee").says("We found 1 game.").omits("bob");
    club.writes(ALICE, "set name Alice Adler");
    ask(&mut club, "search player=adler").says("We found 1 game.").says("#1 alice - bob");
}

#[test]
fn an_opening_tells_nothing_of_a_rule_set_that_only_private_games_have() {
    let (mut club, mut empty) = (after_a_win("marseillais private"), Club::default());
    let question = "search opening=e4 e5,d5";
    ask(&mut empty, question).is("rejected");
    ask(&mut club, question).is("rejected");
    club.writes(BOB, question).only(BOB).is("answer");
}
