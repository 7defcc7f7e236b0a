//! What the pages show, and what they must not.

use doublepost::internals::rules::RuleSet;

use crate::support::{ALICE, BOB};
use crate::{Web, busy_club, hrefs, words};

#[track_caller]
fn says(html: &str, wanted: &[&str]) {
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
    let mut site = web.site(doublepost::internals::web::Outlet::Server);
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
    says(&web.page(&next[1..]), &["e6,e5", "1 game reached this position"]);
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
    let mut site = web.site(doublepost::internals::web::Outlet::Server);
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
