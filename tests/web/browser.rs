//! The site in a browser on a phone, which `visitor.js` drives.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use doublepost::internals::rules::RuleSet;
use doublepost::internals::web::{self, Outlet};
use serde_json::{Value, json};

use crate::support::{ALICE, BOB};
use crate::{Web, board_link, busy_club};

struct Visitor {
    process: Child,
    answers: BufReader<ChildStdout>,
    site: String,
    language: &'static str,
    way: &'static str,
}

/// What the screen shows.
struct Sight(Value);

impl Sight {
    fn of(&self, part: &str) -> &str {
        self.0[part].as_str().unwrap()
    }

    #[track_caller]
    fn has(&self, part: &str, wanted: &str) -> &Sight {
        assert!(self.of(part).contains(wanted), "no {wanted:?} in {part} of {:#}", self.0);
        self
    }
}

fn screenshots() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("site");
    fs::create_dir_all(&folder).unwrap();
    folder
}

impl Visitor {
    fn to(web: &Web) -> Visitor {
        let mut process = Command::new("node")
            .arg("tests/web/visitor.js")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap());
        Visitor {
            answers,
            process,
            site: format!("http://{}", web.serve()),
            language: "en",
            way: "taps",
        }
    }

    #[track_caller]
    fn ask(&mut self, wish: Value) -> Value {
        writeln!(self.process.stdin.as_mut().unwrap(), "{wish}").unwrap();
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        let answer: Value = serde_json::from_str(&line).expect("`npm ci` has run in tests/web");
        assert_eq!(answer["complaints"], json!([]), "{wish}");
        answer
    }

    /// What is seen at first, and after each deed. All that is due must stay in sight throughout.
    #[track_caller]
    fn acts(&mut self, path: &str, deeds: &[&str]) -> Vec<Sight> {
        let (url, language, way) = (format!("{}{path}", self.site), self.language, self.way);
        let wish =
            json!({"wish": "act", "url": url, "language": language, "way": way, "deeds": deeds});
        self.ask(wish)["sights"].as_array().unwrap().iter().cloned().map(Sight).collect()
    }

    #[track_caller]
    fn sees(&mut self, path: &str, deeds: &[&str]) -> Sight {
        self.acts(path, deeds).pop().unwrap()
    }

    /// Taps a turn on the newest board and sends it. Returns the opponent's mail.
    #[track_caller]
    fn plays(&mut self, web: &mut Web, deeds: &[&str]) -> String {
        let board = web.newest_board();
        let Sight(seen) = self.sees(board_link(&board), deeds);
        let post =
            web.send(&board, seen["mailtos"][0].as_str().unwrap_or_else(|| panic!("{seen}")));
        let news = post.0.iter().find(|mail| mail.to != board.to);
        let news = news.unwrap_or_else(|| panic!("{}", post.0[0].text));
        assert!(["your-turn", "game-over"].contains(&news.event.as_str()));
        news.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

impl Drop for Visitor {
    fn drop(&mut self) {
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn in_every_game_a_turn_is_tapped_dragged_and_keyed_on_one_screen_and_played_by_mail() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    for rules in RuleSet::games() {
        web.club.begin(ALICE, BOB, &rules.to_string());
        for (way, language) in [("taps", "en"), ("drag", "de"), ("keys", "fr")] {
            (visitor.way, visitor.language) = (way, language);
            visitor.plays(&mut web, &["any"]);
        }
        visitor.acts(&format!("/try/{rules}#house=white"), &[]);
    }
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn each_kind_of_step_can_be_tapped() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    let cases: [(&str, &[&str], &[&str], &str); 11] = [
        ("imaginary", &["e4,d4"], &["b8c6", "g8f6", "d4d2"], "Nc6,Nf6(d4-d2)"),
        ("avalanche", &[], &["e2e4", "f7f6"], "e4,f6"),
        ("blizzard", &[], &["e2e4", "a5"], "e4,@a5"),
        ("refusal", &["e4"], &["refuse"], "refuse"),
        ("refusal", &["f3", "e5", "g4", "Qh4"], &["accept"], "checkmate"),
        ("compromise", &["e4 or d4"], &["pick d4", "e7e5", "g8f6"], "picked d4"),
        ("liars", &["f3", "e5", "g4", "Qh4"], &["2. g4", "g2g3", "g3h4"], "gxh4"),
        ("chess fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1", &[], &["a7a8", "a8=N"], "a8=N"),
        ("chess960 fen 4k3/8/8/8/8/8/8/6KR w H - 0 1", &[], &["g1h1"], "O-O"),
        (
            "move-and-a-half",
            &["e4", "e5", "a3", "a6"],
            &["d2d4", "Step back", "g1f3", "End the turn"],
            "played Nf3.",
        ),
        ("bennekom", &["e4"], &["type Nf6,Nxe4"], "Nf6,Nxe4"),
    ];
    for (rules, before, deeds, news) in cases {
        web.club.begin(ALICE, BOB, rules);
        web.club.play(before);
        let mail = visitor.plays(&mut web, deeds);
        assert!(mail.contains(news), "{rules}: {mail}");
    }
    visitor.sees("/try/bennekom", &["e2e4", "g8f6"]).has("announced", "Black: Nf6. Black to play.");
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn offers_a_bank_and_a_plan_fit_the_screen_in_every_language() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    web.club.begin(ALICE, BOB, "move-and-a-half");
    web.club.play(&["e4\ndraw"]);
    web.club.replies(ALICE, "takeback");
    let link = board_link(&web.club.last(BOB)).to_owned();
    for language in ["en", "de", "nl", "fr", "es", "it"] {
        visitor.language = language;
        let seen = visitor.sees(&link, &["type e5", "type d4", "type d5"]);
        assert_eq!(seen.0["mailtos"].as_array().unwrap().len(), 2);
    }
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn what_is_done_while_the_server_is_slow_shows_at_once_and_counts() {
    let web = Web::new();
    let mut visitor = Visitor::to(&web);
    for way in ["taps", "drag"] {
        visitor.way = way;
        let deeds = ["wire held", "e2e4", "g8f6", "f6e4", "d2", "await slow", "wire sound", "d3"];
        let sights = visitor.acts("/try/bennekom", &deeds);
        sights[2].has("pieces", "wPe4");
        sights[6].has("pieces", "bNe4").has("trouble", "Waiting");
        assert_eq!(
            (sights[8].of("score"), sights[8].of("trouble")),
            ("1. e4 Nf6,Nxe4 2. d3 …", "")
        );
    }
    let seen =
        visitor.sees("/try/chess", &["wire held", "e2e4", "e7e5", "house white", "wire sound"]);
    seen.has("score", "1. e4 e5 2. ").has("due", "Black to play");
    let seen = visitor.sees("/try/chess", &["wire held", "e2e4", "a7a3", "wire sound"]);
    assert_eq!(seen.has("pieces", "bPa7").of("score"), "1. e4");
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn a_dead_or_hanging_connection_is_told_and_loses_no_step() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    web.club.begin(ALICE, BOB, "chess");
    let board = web.newest_board();
    for fault in ["wire dead", "wire held"] {
        let deeds = ["d2d4", fault, "Step back", "await gone", "wire mended", "Try again", "e2e4"];
        let sights = visitor.acts(board_link(&board), &deeds);
        assert_eq!(sights[4].has("trouble", "did not answer").0["mailtos"], json!([]));
        assert!(sights[7].0["mailtos"][0].as_str().unwrap().ends_with("body=e4"));
        assert_eq!(sights[7].of("trouble"), "");
    }
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn the_address_keeps_the_board_through_a_reload_and_back_but_not_the_key() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    let sights = visitor.acts("/try/chess960", &["house black", "e2e4", "reload", "leave"]);
    let shared = visitor.sees(sights[2].of("address"), &[]);
    for later in [&sights[3], &sights[4], &shared] {
        later.has("pieces", sights[2].of("pieces")).has("settings", "black 1");
    }

    web.club.begin(ALICE, BOB, "chess");
    web.club.play(&["e4"]);
    let board = web.newest_board();
    let (_, key) = board_link(&board).split_once('#').unwrap();
    let own = visitor.sees(board_link(&board), &["c7c5", "reload", "leave"]);
    assert!(!own.has("due", "Your turn is ready").of("address").contains(key));
    web.club.play(&["e5"]);
    let shared = visitor.sees(own.of("address"), &[]);
    assert_eq!(shared.has("pieces", own.of("pieces")).0["mailtos"], json!([]));
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn the_keyboard_keeps_its_place_and_a_refused_turn_stays_in_its_field() {
    let mut web = Web::new();
    let mut visitor = Visitor::to(&web);
    visitor.way = "keys";
    assert_eq!(visitor.sees("/try/chess", &["e2e4", "enter Step back"]).of("focus"), "e4");
    web.club.begin(ALICE, BOB, "chess fen 4k3/P7/8/8/8/8/8/4K2R w K - 0 1");
    let deeds = ["a7a8", "press Escape", "a7a8", "press Enter"];
    let sights = visitor.acts(board_link(&web.newest_board()), &deeds);
    sights[1].has("due", "Choose what your pawn becomes.");
    sights[2].has("due", "Move a piece.").has("focus", "a8");
    sights[4].has("due", "Your turn is ready");
    let sights = visitor.acts("/try/chess", &["type e5", "type e4"]);
    assert_eq!([sights[1].of("typed"), sights[2].of("typed")], ["e5", ""]);
    assert_eq!(
        visitor.sees("/rules/chess", &["press Home", "press End"]).of("address"),
        "/rules/chess"
    );
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn the_board_stays_in_sight_in_a_long_score_and_in_the_explorer() {
    let web = busy_club();
    let mut visitor = Visitor::to(&web);
    let moves = "Nf3 {A remark of some length, which takes a line or two.} Nf6 Ng1 Ng8 ".repeat(2);
    let firsts = "a3 a4 b3 b4 c3 c4 d3 d4 e3 f3 f4 g3 g4 h3 h4 Na3 Nc3 Nh3".split(' ');
    let others: String = firsts.map(|turn| format!("[Event \"a\"]\n1. {turn} e6 *\n")).collect();
    let pawns =
        "e4 {More.} e5 d4 {More.} d5 c4 {More.} c5 b4 {More.} b5 a4 {More.} a5 h4 {More.} h5";
    crate::export::import(&web, &format!("[Event \"a\"]\n{moves}{pawns} *\n{others}"));
    let sights = visitor.acts("/games/i1#t19", &["click e5", "click h5"]);
    sights[0].has("note", "h4").has("arrows", "played");
    sights[2].has("note", "h5");
    let seen = visitor.sees("/explore", &["Nh3", "1 game reached this position", "? – ?"]);
    seen.has("pieces", "wNh3").has("pieces", "bPe7");
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn an_exported_game_is_replayed_step_by_step_from_a_file() {
    let web = busy_club();
    let (mut visitor, folder) = (Visitor::to(&web), web.folder.path().join("www"));
    web::export(&web.site(Outlet::Files), &folder).unwrap();
    visitor.site = format!("file://{}", folder.display());
    let seen = visitor.sees("/games/1.html#t1", &["press ArrowRight"]);
    seen.has("address", "#t2").has("pieces", "bPe6").has("pieces", "wPe4");
    assert_eq!(seen.of("note"), "e6");
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn every_page_fits_a_phone_and_axe_finds_nothing() {
    let web = busy_club();
    let (mut visitor, board) = (Visitor::to(&web), web.newest_board());
    let pages = "/ /games?player=bob /games/1 /events/winter%2F27 /players/bob /ratings /rules /rules/chess+white=knights+doublebarrel /explore /try/liars /invent?rules=marseillais+one-pawn+piece=J:mRcpR+white=RJBQKBJR";
    for (number, path) in pages.split(' ').chain([board_link(&board)]).enumerate() {
        let (url, files) =
            (format!("{}{path}", visitor.site), screenshots().join(number.to_string()));
        visitor.ask(json!({"wish": "look", "url": url, "screenshots": files}));
    }
}

#[test]
#[ignore = "needs Chromium and the packages of tests/web"]
fn a_game_is_invented_as_it_is_typed_and_then_played() {
    let web = Web::new();
    let mut visitor = Visitor::to(&web);
    let deeds = [
        "Conditions on the second move",
        "One move starts on files a to d, and the other on files e to h.",
        "set moves1 NY",
        "press Backspace",
        "press N",
        "set white own",
        "set white-rank RJBQKBJR",
        "reload",
        "wire dead",
        "set moves1 C",
        "await gone",
        "wire mended",
        "Try again",
        "Try it here",
        "b1c4",
    ];
    let seen = visitor.acts("/invent", &deeds);
    seen[3].has("invention", "\"Y\" is unknown");
    assert_eq!([seen[4].of("targets"), seen[5].of("targets")], ["8", "12"]);
    let rules = "marseillais second=other-wing piece=J:NN white=RJBQKBJR black=RJBQKBJR";
    seen[8].has("invention", rules);
    seen[13].has("invention", &rules.replace("NN", "C"));
    seen[15].has("score", "Jc4");
}
