//! Seeded properties of the command parser.

use doublepost::internals::command::{Command, Line, parse_line, verbs};
use doublepost::internals::model::TimeControl;
use doublepost::internals::notation::Language;

use crate::support::{ALICE, Club};

const COMMANDS: [&str; 24] = [
    "help",
    "help draw",
    "variants",
    "rules echo black=rookies",
    "challenge bob@example.org bennekom 10/50 as black gentle",
    "challenges",
    "cancel",
    "accept",
    "decline takeback",
    "board",
    "games",
    "plans",
    "clear plans",
    "resign",
    "draw",
    "abort",
    "leave 10d",
    "leave until 3 apr",
    "give 3d",
    "claim win",
    "set timezone europe/paris",
    "block bob",
    "stop",
    "forget me",
];

fn command(line: &str) -> Option<Command> {
    match parse_line(line, Language::default()) {
        Line::Order(order) => Some(order.command),
        _ => None,
    }
}

#[test]
fn letter_case_spacing_and_closing_punctuation_change_no_command() {
    let mut random = fastrand::Rng::with_seed(1);
    for plain in COMMANDS.repeat(20) {
        let cased: String =
            plain.chars().map(|c| if random.bool() { c.to_ascii_uppercase() } else { c }).collect();
        let spaced = cased.replace(' ', &" ".repeat(random.usize(1..3)));
        let typed =
            format!("{spaced}{}", random.choice(["", ".", "!", " !", "...", "?!"]).unwrap());
        assert!(
            command(plain).is_some_and(|command| !matches!(command, Command::Faulty(_))),
            "{plain}"
        );
        assert_eq!(command(&typed), command(plain), "{typed}");
    }
}

#[test]
fn a_command_or_turn_inside_a_sentence_is_never_obeyed() {
    for inner in COMMANDS.iter().chain(&["e4", "Nf3,Ne5", "O-O"]) {
        for sentence in [
            format!("I would never {inner}"),
            format!("Should I {inner}?"),
            format!("not {inner}"),
            format!("> {inner}"),
        ] {
            assert_eq!(command(&sentence), None, "{sentence}");
        }
    }
    for sentence in [
        "Resign yourself to it",
        "Stop that",
        "Draw your own conclusions",
        "Leave it to me",
        "Give my regards",
        "If only",
        "Play well",
        "Back soon",
        "Challenge accepted",
        "Challenge accepted, Zed <zed@example.org>",
        "Set in stone",
    ] {
        assert_eq!(command(sentence), None, "{sentence}");
    }
}

#[test]
fn an_order_reads_back_from_the_line_that_is_held_for_it() {
    let words = [
        &Vec::from_iter(verbs())[..],
        &[
            "#3", "game", "12", "e4", "then", "7d", "bob", "\"", "é", ":", "until", "fen", "win",
            "a@b.org",
        ],
    ]
    .concat();
    let mut random = fastrand::Rng::with_seed(2);
    let mut orders = 0;
    for _ in 0..20_000 {
        let line = (0..random.usize(1..5))
            .map(|_| words[random.usize(..words.len())])
            .collect::<Vec<_>>()
            .join(" ");
        if let Line::Order(order) = parse_line(&line, Language::default()) {
            let Line::Order(again) = parse_line(&order.line(), Language::default()) else {
                panic!("{line}")
            };
            assert_eq!((again.game, again.command), (order.game, order.command), "{line}");
            orders += 1;
        }
    }
    assert!(orders > 1000, "{orders}");
}

#[test]
fn a_games_number_means_the_same_behind_a_command_as_in_front() {
    for text in ["accept", "resign!", "Nf3,Ne5,", "ac0. fe,"] {
        let [behind, in_front] = [format!("{text} #4"), format!("#4 {text}")];
        assert!(command(&in_front).is_some(), "{text}");
        assert_eq!(parse_line(&behind, Language::En), parse_line(&in_front, Language::En));
    }
}

#[test]
fn a_clock_reads_back_as_it_is_written() {
    for clock in ["1d", "365d", "30d+0d", "30d+1d<45d", "10/50", "no-clock"] {
        assert_eq!(clock.parse::<TimeControl>().unwrap().to_string(), clock);
    }
}

#[test]
fn every_verb_has_a_page_of_help_and_a_line_in_the_manual() {
    let mut club = Club::default();
    let manual = include_str!("../../docs/playing.md");
    for verb in verbs() {
        club.writes(ALICE, &format!("help {verb}")).only(ALICE).omits("Each has a page");
        assert!(manual.contains(&format!("`{verb}")), "{verb}");
    }
}
