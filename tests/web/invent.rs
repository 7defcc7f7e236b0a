//! The form for an invention, and the games that the club has named.

use doublepost::internals::notation;
use doublepost::internals::web::Outlet;

use crate::{Web, hrefs, words};

const RULES: &str = "marseillais second=other-wing piece=J:NN white=RJBQKBJR black=RJBQKBJR";

fn text_of(page: &str) -> String {
    words(page.split_once("<code>").unwrap().1.split_once("</code>").unwrap().0)
}

/// What a browser would send of the form as it stands.
fn submitted(page: &str) -> String {
    let of = |tag: &str, name: &str| {
        Some(tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?.to_owned())
    };
    let (mut fields, mut select) = (Vec::new(), None);
    for tag in page.split('<').filter_map(|rest| rest.split('>').next()) {
        match tag.split(' ').next() {
            Some("select") => select = of(tag, "name"),
            Some("option") if tag.ends_with(" selected") => {
                fields.extend(select.take().zip(of(tag, "value")))
            }
            Some("input") if tag.ends_with(" checked") => {
                fields.extend(of(tag, "name").zip(Some("on".into())))
            }
            Some("input") => fields.extend(of(tag, "name").zip(of(tag, "value"))),
            _ => {}
        }
    }
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

#[test]
fn any_rule_set_fills_the_form_and_comes_out_of_it_unchanged() {
    let web = Web::new();
    let options = notation::catalogue().options.into_iter().map(|(typed, _)| typed);
    let others = [RULES, "echo black=RABQKBCR", "liars piece=A:fRbB piece=X:gQ white=RAXQKBNR"];
    for name in options.chain(others.map(String::from)) {
        let rules_page = web.page(&format!("/rules/{name}"));
        let link = hrefs(&rules_page).into_iter().find(|it| it.contains("invent?")).unwrap();
        let page = web.page(link.trim_start_matches('.'));
        assert!(text_of(&page).contains(&name), "{name}");
        assert_eq!(text_of(&web.page(&format!("/invent?{}", submitted(&page)))), text_of(&page));
    }
}

#[test]
fn its_links_play_the_game_and_challenge_to_it() {
    let mut web = Web::new();
    let page = web.page(
        "/invent?game=marseillais&other-wing=on&white=own&white-rank=rjbqkbjr&letter1=J&moves1=NN",
    );
    assert_eq!(text_of(&page), RULES);
    let board = hrefs(&page).into_iter().find(|link| link.contains("/try/")).unwrap();
    assert!(web.page(board.trim_start_matches('.')).contains("J:NN"));
    let challenge = page.split_once("class=\"verdict\"").unwrap().1;
    web.follows(challenge).0[0].says("The J-piece is written J");
}

#[test]
fn a_fault_is_told_and_hides_no_other_diagram_and_fields_stay_text() {
    let web = Web::new();
    let page = web.page(
        "/invent?game=echo&other-wing=on&letter1=J&moves1=NN&letter2=M&moves2=%22%3E%3Cb%3E+960",
    );
    assert!(
        words(&page).contains("at character 1") && words(&page).contains("moves as NN"),
        "{}",
        words(&page)
    );
    assert!(!page.contains("\"><b>") && !page.contains("/try/"));
    let unplaced = web.page("/invent?game=echo&letter1=J&moves1=NN");
    assert!(
        words(&unplaced).contains("put J into it")
            && unplaced.contains("moves2")
            && !unplaced.contains("moves3")
    );
    let clash = web.page("/invent?game=marseillais&same-piece=on&other-piece=on");
    assert!(words(&clash).contains("contradict each other"));
    assert!(!web.site(Outlet::Files).get("/rules/echo", "").body.contains("/invent"));
}

#[test]
fn a_named_game_is_listed_explained_tried_and_searched() {
    let mut web = Web::new();
    let lines = format!("game add Nightfall {RULES}\nRiders <b>ride</b>.\nJ = Night <i>rider");
    web.club.office.manage(&lines, web.club.now).unwrap();
    let list = web.page("/rules");
    assert!(list.contains("Nightfall") && list.contains("Riders &lt;b&gt;"));
    let rules = web.page("/rules/nightfall");
    assert!(rules.contains("<h1>Nightfall") && rules.contains("<figcaption>Night &lt;i&gt;rider"));
    for path in ["/try/nightfall", "/explore?rules=nightfall", "/invent?rules=nightfall"] {
        assert!(web.page(path).contains("J:NN"), "{path}");
    }
    assert!(!words(&web.page("/games?variant=nightfall")).contains("is not a game"));
}
