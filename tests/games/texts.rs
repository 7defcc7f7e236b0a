//! The rules texts, and the page of the docs that is made from them.

use std::fmt::Write;

use crate::random::rule_sets;
use crate::support::{game, rules};
use doublepost::internals::notation;
use doublepost::internals::notice::teaching;
use doublepost::internals::phrases::{Templates, english};
use doublepost::internals::rules::RuleSet;

#[test]
fn every_lesson_has_an_example_that_is_legal_and_spelled_our_way() {
    for rules in RuleSet::games() {
        let lesson = english(&teaching::lesson(&rules));
        let example = lesson.lines().find_map(|line| line.strip_prefix("    ")).unwrap();
        assert_eq!(
            notation::write_score(&game(rules.name(), example), Default::default()),
            example
        );
    }
}

#[test]
fn every_text_is_whole_and_plain() {
    for rules in rule_sets() {
        for text in [
            english(&notation::title(&rules)),
            english(&notation::one_line(&rules)),
            english(&teaching::summary(&rules)),
            english(&teaching::lesson(&rules)),
        ] {
            assert!(
                !text.is_empty() && text.is_ascii() && !text.contains(['{', '[']),
                "{rules}: {text}"
            );
        }
    }
}

#[test]
fn a_summary_has_five_lines_and_the_turn_rule_one() {
    for rules in RuleSet::games() {
        assert!(textwrap::wrap(&english(&teaching::summary(&rules)), 72).len() <= 5, "{rules}");
        assert!(english(&notation::one_line(&rules)).len() <= 72, "{rules}");
    }
}

#[test]
fn a_title_names_the_options() {
    let title = |name| english(&notation::title(&rules(name)));
    assert_eq!(title("doublebarrel scorpions"), "Doublebarrel Chess (Scorpions)");
    assert_eq!(title("echo black=rookies"), "Echo Chess (Remarkable Rookies for Black)");
}

#[test]
fn a_lesson_teaches_the_pieces_in_play() {
    let lesson = english(&teaching::lesson(&rules("echo black=rookies doublebarrel")));
    assert!(
        lesson.contains("half-duck") && lesson.contains("screen") && !lesson.contains("waffle")
    );
}

const PREFACE: &str = "# The games

<!-- Made from templates/en/rules by `UPDATE_DOCS=1 cargo test --test games`. Edit the texts there. -->

A rule set is a game's name followed by options, as in `echo black=rookies`. Any game can be played with any pieces.
All that is not mentioned is orthodox chess. A *move* moves one piece; a *turn* is all that a player does before the other acts.
A **Ruling** is our decision where the sources leave a point open. By mail, `rules NAME` sends the same text.
[Inventing a game](inventing.md) has the options `second=` and `piece=`, and first ranks.
";

/// The lessons of all games and options. A paragraph that several have is given once, at the end.
fn games_page() -> String {
    let catalogue = notation::catalogue();
    let mut page = format!("{PREFACE}\n| Name | Rule |\n|---|---|\n");
    for (name, line) in catalogue.games.iter().chain(&catalogue.options) {
        writeln!(page, "| `{name}` | {} |", english(line)).unwrap();
    }
    let title = |name: &str| {
        let phrase = format!("{}/title", name.trim_start_matches("white="));
        Templates::built_in().render(&phrase, minijinja::context! {}).unwrap()
    };
    let lesson = |name: &str| english(&teaching::lesson(&rules(name)));
    let draws = Templates::built_in().render("common/draws", minijinja::context! {}).unwrap();
    let mut section = |title: &str, name: &str, text: String, known: &str| {
        let fresh: Vec<_> =
            text.split("\n\n").filter(|paragraph| !known.contains(paragraph)).collect();
        // An option may need an example of its own, which teaches nothing more.
        let is_example =
            |text: &&&str| text.starts_with("    ") || text.starts_with("The game starts");
        let fresh = &fresh[fresh.iter().take_while(is_example).count()..];
        write!(
            page,
            "\n## {title} (`{name}`)\n\n{}\n",
            fresh.join("\n\n").replace("Ruling:", "**Ruling:**")
        )
        .unwrap();
    };
    let lessons = Vec::from_iter(catalogue.games.iter().map(|(name, _)| (name, lesson(name))));
    let is_common = |text: &str| {
        text.len() > 120
            && !draws.contains(text)
            && lessons.iter().filter(|(_, it)| it.contains(text)).count() > 1
    };
    let mut common: Vec<&str> = Vec::new();
    for (name, lesson) in &lessons {
        let (shared, own): (Vec<&str>, Vec<&str>) =
            lesson.split("\n\n").partition(|text| is_common(text));
        common.extend(shared.iter().filter(|text| !common.contains(text)).collect::<Vec<_>>());
        let number = |text| (common.iter().position(|it| it == text).unwrap() + 1).to_string();
        let numbers = Vec::from_iter(shared.iter().map(number)).join(", ");
        let pointer = if shared.is_empty() {
            String::new()
        } else {
            format!("\n\nSee [shared paragraphs](#shared-paragraphs) {numbers}.")
        };
        section(&title(name), name, own.join("\n\n") + &pointer, &draws);
    }
    for (name, _) in &catalogue.options {
        let with_option = |game: &RuleSet| format!("{game} {name}");
        let host =
            RuleSet::games().find(|game| with_option(game).parse::<RuleSet>().is_ok()).unwrap();
        let heading = format!("Option: {}", title(name));
        section(&heading, name, lesson(&with_option(&host)), &lesson(host.name()));
    }
    page += "\n## Shared paragraphs\n\n";
    for (number, text) in (1..).zip(common) {
        writeln!(page, "{number}. {}", text.replace("Ruling:", "**Ruling:**")).unwrap();
    }
    page + &format!("\n## Draws\n\n{draws}\n")
}

#[test]
fn the_docs_say_what_the_mails_say() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/games.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, games_page()).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == games_page(), "run with UPDATE_DOCS=1");
}
