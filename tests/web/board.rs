//! What a board in a browser asks, without the browser.

use doublepost::internals::rules::RuleSet;
use doublepost::internals::web::Outlet;

use crate::pages::says;
use crate::support::{ALICE, BOB, Mail, days};
use crate::{Web, board_link, hrefs, words};

pub fn ask(web: &Web, link: &str, form: &str) -> Option<String> {
    ask_in("en", web, link, form)
}

fn ask_in(language: &str, web: &Web, link: &str, form: &str) -> Option<String> {
    let (path, key) = link.split_once('#').unwrap_or((link, ""));
    let mut site = web.site(Outlet::Server);
    site.speak(language);
    let reply = site.post(path, format!("key={key}&{form}").as_bytes(), web.club.now);
    assert!([200, 404].contains(&reply.status));
    (reply.status == 200).then_some(reply.body)
}

fn mailtos(web: &Web, board: &Mail, line: &str) -> Vec<String> {
    let panel = ask(web, board_link(board), &format!("line={line}")).unwrap();
    hrefs(&panel).into_iter().filter(|link| link.starts_with("mailto:")).collect()
}

fn values_of<'p>(panel: &'p str, before: &str) -> Vec<&'p str> {
    panel.split(before).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

#[test]
fn a_tried_line_goes_along_as_a_plan() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess");
    let board = web.newest_board();
    let mails = mailtos(&web, &board, "e2e4 e7e5 g1f3 b8c6");
    web.send(&board, &mails[1]).to(ALICE).says("You played e4").says("if e5 then Nf3");
    let receipt = web.club.last(ALICE);
    let mails = mailtos(&web, &receipt, "c7c5 c2c3");
    web.send(&receipt, &mails[0]).only(ALICE).says("if c5 then c3");
}

#[test]
fn only_the_key_of_a_link_opens_its_game_and_only_on_its_board() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess private no-clock");
    web.club.begin(ALICE, BOB, "chess private");
    let board = web.club.writes(ALICE, "#1 board").only(ALICE).clone();
    let (link, reply_to) = (board_link(&board), board.header("Reply-To"));
    let reply_key = reply_to.split(['+', '@']).nth(1).unwrap();
    assert!(!board.text.contains(reply_key));
    assert!(ask(&web, link, "").unwrap().contains("against bob"));
    for other in [format!("/play/1#{reply_key}"), link.replace("/1#", "/2#"), "/play/1#".into()] {
        assert_eq!(ask(&web, &other, ""), None);
    }
    web.club.replies_to(&board, "e4");
    let old = ask(&web, link, "").unwrap();
    assert!(old.contains("has moved on") && !old.contains("e4") && hrefs(&old).is_empty());
    web.club.now += days(200);
    assert_eq!(ask(&web, link, ""), None);
}

#[test]
fn a_turn_that_a_mail_could_misread_is_sent_so_that_it_cannot() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess fen 4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 3");
    let board = web.newest_board();
    let mails = mailtos(&web, &board, "d2c3");
    web.send(&board, &mails[0]).to(BOB).says("alice played Bxc3");
}

#[test]
fn without_plus_addressing_the_mail_names_its_game_and_move() {
    let mut web = Web::with_plus_addressing(false);
    web.club.begin(ALICE, BOB, "chess");
    let board = web.newest_board();
    let mails = mailtos(&web, &board, "e2e4");
    web.send(&board, &mails[0]).only(ALICE).is("confirm").says("#1 1. e4");
    web.club.replies(ALICE, "confirm").to(BOB).says("alice played e4");
}

#[test]
fn the_house_answers_and_a_step_back_undoes_both_turns() {
    let web = Web::new();
    let line = |form: &str| {
        values_of(&ask(&web, "/try/chess", form).unwrap(), r#"id="line" value=""#)[0].to_owned()
    };
    let played = line("house=black&level=99&step=e2e4");
    assert_eq!(played.split(' ').count(), 2);
    assert_eq!(line(&format!("house=black&action=back&line={played}")), "");
    assert_eq!(line("line=e2e4 e2e4 e7e5"), "e2e4");
    assert!(words(&ask(&web, "/try/chess", "typed=<b>e5").unwrap()).contains("&lt;b&gt;e5"));
}

#[test]
fn any_run_of_offered_steps_is_taken_in_every_game() {
    let (web, mut random) = (Web::new(), fastrand::Rng::with_seed(18));
    let site = web.site(Outlet::Server);
    for rules in RuleSet::games().map(|game| game.to_string()).chain(["echo+960".into()]) {
        let (mut line, mut step) = (String::new(), String::new());
        for count in 0..16 {
            let form = format!("seed=7&line={line}&step={step}&change={}", random.u8(1..9));
            let reply = site.post(
                &format!("/try/{rules}"),
                form.replace('+', "%2B").as_bytes(),
                web.club.now,
            );
            let taken = values_of(&reply.body, r#"id="line" value=""#)[0];
            assert!(
                count == 0 || step.is_empty() || taken.ends_with(&step) && taken.len() > line.len(),
                "{rules}: {form}"
            );
            line = taken.to_owned();
            step = random
                .choice(values_of(&reply.body, r#"name="step" value=""#))
                .unwrap_or_default()
                .to_owned();
        }
        assert!(line.split(' ').count() > 4, "{rules}: {line}");
    }
}

/// The words under the board.
fn due(panel: &str) -> String {
    words(panel.split(r#"<div id="due">"#).nth(1).unwrap().split("</p>").next().unwrap())
}

#[test]
fn a_whole_turn_asks_to_be_sent_and_further_turns_are_only_a_try() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess");
    let board = web.newest_board();
    let panel = |line: &str| ask(&web, board_link(&board), &format!("line={line}")).unwrap();
    let ready = "Your turn is ready: send it.";
    assert_eq!(due(&panel("e2e4")), format!("{ready} Nothing is played until you send the mail."));
    assert!(due(&panel("e2e4 e7e5")).starts_with(&format!("{ready} Only a try:")));
    says(&panel("e2e4 e7e5 g1f3"), &["1. e4 e5 2. Nf3", "Your turn, by Mon 11 Jan"]);
}

#[test]
fn a_plan_that_does_not_fit_says_how_much_of_it_goes() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess");
    let board = web.newest_board();
    let line = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3";
    says(&ask(&web, board_link(&board), &format!("line={line}")).unwrap(), &["Only 4 of your 6"]);
    let mails = mailtos(&web, &board, line);
    web.send(&board, &mails[1]).to(ALICE).says("4 turns planned");
    let panel = ask(&web, board_link(&web.club.last(ALICE)), "").unwrap();
    assert!(words(&panel).contains("You have 4 turns planned.") && !panel.contains("Bb5"));
}

#[test]
fn a_typed_replacement_goes_along_in_the_turn_and_in_the_plan() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "refusal");
    let (board, mut line) = (web.newest_board(), String::new());
    for typed in ["e4 sonst d4", "e5", "Nf3 else Nc3"] {
        let panel = ask_in("de", &web, board_link(&board), &format!("line={line}&typed={typed}"));
        line = values_of(&panel.unwrap(), r#"id="line" value=""#)[0].to_owned();
    }
    let mails = mailtos(&web, &board, &line);
    web.send(&board, &mails[1]).to(ALICE).says("if e5 then Nf3");
    assert!(mails[0].ends_with("body=e4%20else%20d4"), "{mails:?}");
    web.club.replies(BOB, "e5");
    web.club.replies(BOB, "refuse").to(BOB).says("alice played Nc3");
}

#[test]
fn a_visitor_has_their_letters_and_words_and_a_player_their_own_letters() {
    let mut web = Web::new();
    let french =
        |game: &str, form: &str| ask_in("fr", &web, &format!("/try/{game}"), form).unwrap();
    let panel = french("chess", "line=e2e4 e7e5 f1c4 a7a6 g1f3 a6a5&typed=Rf1");
    assert!(panel.contains("a6a5 e1f1") && words(&panel).contains("2. Fc4 a6 3. Cf3"), "{panel}");
    assert!(french("refusal", "line=e2e4").contains(">rejeter</button>"));
    assert!(french("refusal", "line=e2e4&typed=Je rejette").contains("e2e4 refuse:"));
    let panel = french("compromise", "typed=Cf3 ou e4");
    assert!(panel.contains(">choix Cf3</button>") && panel.matches("\"offered\"").count() == 2);

    web.club.writes(ALICE, "set letters de");
    web.club.begin(ALICE, BOB, "chess");
    let panel = ask_in("fr", &web, board_link(&web.newest_board()), "typed=Sf3").unwrap();
    assert!(panel.contains("body=Sf3") && panel.contains("Envoyer"), "{panel}");
}

#[test]
fn an_offer_is_shown_with_links_that_answer_it_and_an_ended_game_has_no_steps() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess");
    web.club.play(&["e4\ndraw"]);
    let board = web.newest_board();
    says(
        &ask(&web, board_link(&board), "").unwrap(),
        &["alice offers a draw. A turn declines it."],
    );
    let answers = mailtos(&web, &board, "");
    web.send(&board, &answers[0]).to(ALICE).is("game-over");
    let panel = ask(&web, board_link(&board), "line=e7e5").unwrap();
    assert_eq!(due(&panel), "The game is over. ½–½. Drawn by agreement.");
    assert!(!panel.contains("name=\"step\"") && !panel.contains("mailto:"));
}

#[test]
fn an_offer_that_came_after_the_links_mail_is_not_accepted_by_its_key_alone() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess");
    web.club.play(&["e4"]);
    let board = web.newest_board();
    web.club.replies(ALICE, "draw");
    let answers = mailtos(&web, &board, "");
    web.send(&board, &answers[0]).only(BOB).is("confirm");
    web.club.replies(BOB, "confirm").to(ALICE).is("game-over");
}

#[test]
fn the_prompt_says_what_is_due() {
    let mut web = Web::new();
    for (rules, line, prompt) in [
        ("two-fisted", "e2e4 g8f6", "Now move the other knight, on b8."),
        ("two-fisted", "e2e4 e7e5", "Now move a marked pawn."),
        ("bennekom", "e2e4 g8f6", "Now move the knight on f6."),
        ("marseillais", "e2e4 g8f6", "Make your next move."),
        ("compromise", "offer:e2e4", "Offer a second move."),
        ("liars", "f2f3 e7e5 g2g4 d8h4", "Change an earlier move to escape mate, then move."),
        ("progressive", "e2e4 e7e5 d7d5 a2a3", "Make move 2 of 3."),
        ("avalanche", "e2e4", "Push a pawn of the other side forward."),
    ] {
        let due = due(&ask(&web, &format!("/try/{rules}"), &format!("line={line}")).unwrap());
        assert!(due.ends_with(prompt), "{rules}: {due}");
    }
    web.club.begin(ALICE, BOB, "chess960 fen 4k3/8/8/8/8/8/8/6KR w H - 0 1");
    let panel = ask(&web, board_link(&web.newest_board()), "").unwrap();
    assert!(due(&panel).ends_with("To castle, tap the king and then its rook."));
}

#[test]
fn without_a_key_a_public_game_can_be_tried_and_shows_no_secret() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "refusal");
    web.club.play(&["e4 else h3\nif e5 then Nc3"]);
    let panel = ask(&web, "/play/1", "line=refuse:").unwrap();
    says(&panel, &["Replace e4 by another move.", "you can only try turns"]);
    assert!(!panel.contains("mailto:") && !panel.contains("planned"));
}

#[test]
fn the_game_that_is_tried_is_offered_by_mail() {
    let mut web = Web::new();
    let panel = ask(&web, "/try/echo+black=rookies", "house=white&level=2").unwrap();
    web.follows(&panel).to(ALICE).says("Echo Chess").says("level 2").says("You have Black");
}

#[test]
fn an_invented_piece_is_drawn_moved_and_sent_under_its_letter() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess piece=T:CW white=RTBQKBNR");
    web.club.writes(ALICE, "set letters de");
    let board = web.club.writes(ALICE, "#1 board").only(ALICE).clone();
    let panel = ask(&web, board_link(&board), "").unwrap();
    assert!(panel.contains(r#"data-to="c4" data-shows="wT-disc">(T)c4"#), "{panel}");
    let mails = mailtos(&web, &board, "b1c4");
    web.send(&board, &mails[0]).to(BOB).says("alice played Tc4");
    let rules = hrefs(&panel).into_iter().find(|link| link.contains("/rules/")).unwrap();
    let try_it = hrefs(&web.page(&rules[2..])).into_iter().find(|it| it.contains("/try/")).unwrap();
    web.follows(&ask(&web, &try_it[2..], "typed=Tc4").unwrap()).to(ALICE).is("your-turn");
}

#[test]
fn the_puzzle_of_the_first_page_is_refuted_hinted_at_and_solved() {
    let web = Web::new();
    let link = hrefs(&web.page("/")).into_iter().find(|it| it.contains("puzzle/")).unwrap();
    let (path, state) = link[1..].split_once('#').unwrap();
    let state = state.replace("&amp;", "&");
    let tap = |form: &str| ask(&web, path, &format!("{state}&{form}")).unwrap();
    let line_of = |panel: &str| values_of(panel, r#"id="line" value=""#)[0].to_owned();
    let mut wrong = tap("");
    says(&wrong, &["to play and win in", "exactly one way"]);
    while !wrong.contains("does not solve it") {
        let step = values_of(&wrong, r#"name="step" value=""#)[0];
        wrong = tap(&format!("line={}&step={step}", line_of(&wrong)));
    }
    assert!(!wrong.contains(r#"name="step""#));
    let mut panel = tap("");
    while !panel.contains("Solved!") {
        let line = line_of(&panel);
        let hinted = tap(&format!("line={line}&hint=yes"));
        let turn = hinted.split("<b>Try ").nth(1).unwrap().split(".</b>").next().unwrap();
        panel = tap(&format!("line={line}&typed={}", turn.replace(['+', '#'], "")));
        assert_ne!(line_of(&panel), line);
    }
    let fen_of = |panel: &str| values_of(panel, r#"name="fen" value=""#)[0].to_owned();
    let another = tap(&format!("line={}&another=yes", line_of(&panel)));
    assert!(fen_of(&another) != fen_of(&panel) && line_of(&another).is_empty());
}
