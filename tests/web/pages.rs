//! What the pages show, and what they must not.

use doublepost::internals::model::EndReason;
use doublepost::internals::notation::{self, play_score};
use doublepost::internals::phrases::Templates;
use doublepost::internals::rules::{Game, RuleSet};
use doublepost::internals::web::Outlet;
use percent_encoding::percent_decode_str;
use strum::VariantNames;

use crate::support::{ALICE, BOB, days};
use crate::{Web, busy_club, hrefs, words};

#[track_caller]
pub fn says(html: &str, wanted: &[&str]) {
    let text = words(html);
    wanted
        .iter()
        .for_each(|wanted| assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}"));
}

#[test]
fn the_first_page_says_how_to_start_and_what_goes_on() {
    let home = busy_club().page("/");
    says(&home, &["Rook &amp; &lt;Pawn&gt;", "Winter", "alice – carol … #2", "alice – bob 1–0 #1"]);
    assert!(hrefs(&home).iter().any(|link| link.starts_with("mailto:bot@club.test")));
    assert!(home.contains(r#"<meta name="robots" content="noindex">"#));
}

#[test]
fn a_game_has_its_score_its_ending_and_its_pgn() {
    let web = busy_club();
    says(&web.page("/games/1"), &["1.e4 e6,e5 2.Be2,Bc4", "Qh5,Qxf7#", "Ended by checkmate"]);
    assert!(web.page("/games/1.pgn").contains("[Result \"1-0\"]"));
}

#[test]
fn a_private_game_is_missing_like_any_other() {
    let web = busy_club();
    let site = web.site(Outlet::Server);
    for suffix in ["", ".pgn"] {
        let [private, missing] =
            [3, 99].map(|number| site.get(&format!("/games/{number}{suffix}"), ""));
        assert_eq!((private.status, private.body), (404, missing.body));
    }
    assert!(!web.page("/games").contains("#3") && !web.page("/players/carol").contains("#3"));
    assert_eq!(web.page("/play/3"), web.page("/play/99"));
}

#[test]
fn the_list_takes_the_filters_and_names_a_bad_one() {
    let web = busy_club();
    says(&web.page("/games?player=alice&opening=e4&result="), &["1 finished game "]);
    says(&web.page("/games?variant=bennekom&player=bob"), &["3 finished games"]);
    let refused = web.page("/games?variant=%3Cscript%3E");
    assert!(words(&refused).contains("is not a game") && !refused.contains("<script"));
}

#[test]
fn a_crosstable_links_to_its_games() {
    let web = busy_club();
    let table = web.page("/events/winter%2F27");
    for game in 4..=6 {
        assert_eq!(
            hrefs(&table).iter().filter(|link| **link == format!("../games/{game}")).count(),
            2
        );
    }
    assert!(hrefs(&web.page("/games/4")).contains(&"../events/Winter%2F27".to_owned()));
}

#[test]
fn a_player_has_a_record_and_a_plot_of_the_rating() {
    let web = busy_club();
    let page = web.page("/players/Alice");
    says(&page, &["Won 2, drawn 0, lost 0"]);
    assert!(page.contains("The rating went from 1500 to "));
    says(&web.page("/ratings"), &["Bennekom Chess", "1alice"]);
    assert_eq!(web.status("/players/nobody"), 404);
}

#[test]
fn the_explorer_goes_on_by_links() {
    let web = busy_club();
    let next = hrefs(&web.page("/explore?rules=bennekom"))
        .into_iter()
        .find(|link| link.contains("turns=1"))
        .unwrap();
    says(
        &web.page(next[1..].trim_end_matches("#board")),
        &["e6,e5", "1 game reached this position"],
    );
    says(&web.page("/explore?rules=bennekom&turns=e5"), &["cannot"]);
}

#[test]
fn each_game_and_option_has_its_rules_with_an_example() {
    let web = Web::new();
    let links = hrefs(&web.page("/rules"));
    let pages: Vec<&String> = links.iter().filter(|link| link.starts_with("./rules/")).collect();
    assert!(pages.len() > RuleSet::games().count());
    for link in pages {
        assert!(web.page(&link[1..]).contains(r#"id="t2""#), "{link}");
    }
    for (name, diagrams) in [("chess", 0), ("rookies", 4), ("doublebarrel", 1), ("scorpions", 1)] {
        assert_eq!(web.page(&format!("/rules/{name}")).matches("<figure>").count(), diagrams);
    }
}

#[test]
fn a_replay_shows_banks_and_undone_moves() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "move-and-a-half");
    web.club.play(&["e4"]);
    says(&web.page("/games/1"), &["saved"]);
    web.club.begin(ALICE, BOB, "imaginary");
    web.club.play(&["e4,d4", "Nc6,Nf6(d4-d2)"]);
    says(&web.page("/games/2"), &["Nc6,Nf6(d4-d2)"]);
}

#[test]
fn what_an_imported_file_says_stays_text() {
    let web = Web::new();
    let pgn = "[Event \"</title><b>\"]\n[White \"<img src=x>\"]\n[Black \"B\"]\n\n1. e4 {</script><i>best} e5 1-0\n";
    crate::export::import(&web, pgn);
    for page in [web.page("/games/i1"), web.page("/games")] {
        assert!(!["<img", "<i>best", "</title><b>"].iter().any(|tag| page.contains(tag)), "{page}");
    }
    says(&web.page("/games/i1"), &["&lt;i&gt;best"]);
}

#[test]
fn a_page_is_in_the_first_language_of_the_browser_that_we_have() {
    let web = Web::new();
    let mut site = web.site(Outlet::Server);
    for (accepted, code, heading) in
        [("sv,de-CH;q=0.9,en;q=0.8", "de", "Partien"), ("sv", "en", "Games"), ("", "en", "Games")]
    {
        site.speak(accepted);
        let page = site.get("/games", "").body;
        assert!(
            page.contains(&format!("<html lang=\"{code}\">"))
                && page.contains(&format!("<h1>{heading}</h1>")),
            "{page}"
        );
    }
}

#[test]
fn a_members_page_has_no_game_of_a_stranger_with_that_name() {
    let web = busy_club();
    crate::export::import(&web, "[White \"Lee, Alice\"]\n[Black \"B\"]\n\n1. e4 e5 1-0\n");
    let links = crate::hrefs(&web.page("/players/alice"));
    assert!(links.iter().any(|link| link.ends_with("games/1")), "{links:?}");
    assert!(!links.iter().any(|link| link.ends_with("games/i1")), "{links:?}");
}

#[test]
fn no_page_names_a_rule_set_that_only_private_games_have() {
    let mut web = busy_club();
    web.club.begin(ALICE, BOB, "avalanche private");
    web.club.play(&["e4,a6", "resign"]);
    for page in ["/explore", "/games", "/ratings"].map(|path| web.page(path).to_lowercase()) {
        assert!(page.contains("bennekom") && !page.contains("avalanche"), "{page}");
    }
}

#[test]
fn the_first_button_starts_a_game_and_a_closed_club_says_that_it_is() {
    let mut web = Web::new();
    let home = web.page("/");
    assert!(home.contains("class=\"squares\"") && words(&home).contains("nothing to sign up for"));
    web.follows(&home).to(ALICE).is("your-turn");
    (web.settings.has_house, web.settings.is_members_only) = (false, true);
    let home = web.page("/");
    assert!(words(&home).contains("Only members") && !words(&home).contains("sign up"));
    web.follows(&home);
    web.club.writes(BOB, "challenges").to(BOB).says("alice");
}

#[test]
fn the_recent_games_are_those_that_ended_last() {
    let mut web = Web::new();
    web.club.begin(ALICE, BOB, "chess no-clock");
    web.club.play(&["e4", "e5"]);
    web.club.wait(days(2));
    for _ in 0..8 {
        web.club.begin(ALICE, BOB, "chess");
        web.club.play(&["resign"]);
    }
    web.club.writes(BOB, "#1 resign");
    for page in ["/", "/players/bob"] {
        says(&web.page(page), &["Recent games alice – bob 1–0 #1 · Chess · 2027-01-06"]);
    }
}

#[test]
fn a_game_says_why_it_ended_and_a_void_one_that_it_has_no_result() {
    let mut web = Web::new();
    for end in ["resign", "abort", "e4"] {
        web.club.begin(ALICE, BOB, "chess");
        web.club.play(&[end]);
    }
    web.club.office.manage("decide 3 void", web.club.now).unwrap();
    says(&web.page("/games/1"), &["0–1", "Ended by resignation"]);
    says(&web.page("/games/2"), &["no result", "Aborted"]);
    says(&web.page("/games/3"), &["no result", "Ended by decision"]);
    says(&web.page("/games"), &["no result #3"]);
    let has_words_of_its_own = |cause: &&&str| !["board", "claim", "time"].contains(cause);
    for cause in EndReason::VARIANTS.iter().filter(has_words_of_its_own) {
        assert!(
            Templates::built_in().variables(&format!("web/ended_{cause}")).is_some(),
            "{cause}"
        );
    }
}

#[test]
fn a_comment_goes_on_through_its_variations_in_the_visitors_letters() {
    let web = Web::new();
    let moves = "1. e4! e5 {Better is} (1... Nf6!? {[%clk 0:01:00] or} (1... c5) 2. e5 $14) {as Bob says.} *";
    crate::export::import(&web, moves);
    let mut site = web.site(Outlet::Server);
    site.speak("de");
    let wanted = "1.e4 ! e5 Better is (1... Sf6!? or (1... c5) 2. e5 +=) as Bob says.";
    says(&site.get("/games/i1", "").body.replace("&#x2f;", "/"), &[wanted]);
}

#[test]
fn an_event_tells_its_terms_its_start_and_its_signs_and_a_ladder_its_results() {
    let mut web = busy_club();
    let table =
        ["It started on Mon 4 Jan 2027", "7 days for each turn", "+ won by forfeit", "1 alice"];
    says(&web.page("/events/winter%2F27"), &table);
    let lines = "event open Gambit round-robin chess starts 2027-03-01 opening 1. e4 e5 2. f4\n\
                 event open rungs ladder chess\nevent add rungs alice bob";
    web.club.office.manage(lines, web.club.now).unwrap();
    says(&web.page("/events/gambit"), &["begins 1. e4 e5 2. f4", "It starts on Mon 1 Mar 2027"]);
    web.club.writes(BOB, "challenge alice in rungs");
    web.club.play(&["e4", "resign"]);
    says(&web.page("/events/rungs"), &["bob – alice 1–0"]);
}

#[test]
fn search_takes_the_names_that_the_site_shows_and_no_page_past_the_last() {
    let mut web = busy_club();
    web.club.writes(ALICE, "set name Alice Adler");
    web.club.begin(ALICE, BOB, "echo black=rookies");
    for (query, found) in [
        ("variant=Bennekom+Chess&player=Alice+Adler&opening=e4", "1 finished game "),
        ("variant=Schach", "0 finished games"),
        ("variant=imaginary+doublemove+chess", "0 finished games"),
        ("variant=Echo+Chess+(Remarkable+Rookies+for+Black)", "0 finished games"),
        ("page=99", "alice – bob 1–0 #1"),
    ] {
        says(&web.page(&format!("/games?{query}")), &[found]);
    }
    assert!(!web.page("/games?page=99").contains("99"));
}

#[test]
fn the_explorer_opens_on_the_most_played_and_its_links_mean_the_same_in_any_language() {
    let web = busy_club();
    crate::export::import(&web, "[Variant \"avalanche\"]\n1. e4,a6 *");
    says(&web.page("/explore"), &["Openings Bennekom Chess"]);
    let mut site = web.site(Outlet::Server);
    site.speak("fr");
    let page = site.get("/explore", "rules=chess&turns=e4 e5 Fc4 a6 Cf3 a5 Rf1 h6").body;
    let back = hrefs(&page).into_iter().find(|link| link.contains("turns=")).unwrap();
    assert!(web.page(back[1..].trim_end_matches("#board")).contains("4. Kf1"));
}

#[test]
fn an_options_card_has_its_title_and_its_page_an_example_that_needs_it() {
    let web = Web::new();
    let cards = web.page("/rules");
    says(&cards, &["Remarkable RookiesAn army", "white=rookies", "Check ends the turnIn"]);
    let options = hrefs(cards.split_once("Options, which go").unwrap().1);
    assert_eq!(options.len(), notation::catalogue().options.len());
    for link in options {
        let name = percent_decode_str(link.rsplit('/').next().unwrap()).decode_utf8().unwrap();
        let (rules, page): (RuleSet, _) = (name.parse().unwrap(), web.page(&link[1..]));
        let score = words(
            page.split(r#"<p class="notation">"#).nth(1).unwrap().split("</p>").next().unwrap(),
        );
        let played = |mut game: Game| {
            play_score(&mut game, &score, Default::default()).map(|()| game.outcome())
        };
        let (example, plain) =
            (notation::example_game(&rules), Game::new(&rules.name().parse().unwrap()));
        assert_eq!(example.rules(), &rules);
        assert_eq!(played(example.rewound(0)), Ok(example.outcome()), "{rules}: {score}");
        // These two only restrict checks.
        let shows_it = if name.ends_with("check-ends-turn") || name.ends_with("italian") {
            score.contains('+')
        } else {
            played(plain) != Ok(example.outcome())
        };
        assert!(shows_it, "{rules}: {score}");
    }
    says(&web.page("/rules/960"), &["starts from position 3"]);
}
