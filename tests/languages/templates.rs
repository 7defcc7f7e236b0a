//! Each translation has the phrases of the English, with the same variables, moves and commands.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use doublepost::internals::notation::{self, Language};
use doublepost::internals::phrases::{
    LanguageCode, Languages, Templates, assemble, built_in_files, files_of, is_for_all_languages,
    keys_of, phrases_of, sentences,
};
use doublepost::internals::rules::{Game, RuleSet};

use crate::support::ALICE;
use crate::{club_in, command, pieces, translations};

/// What a translator may use beside the names in the English phrase.
const BUILT_IN_NAMES: &str = "if elif else endif not and or in is set one two few many other zero plural listed capitalize lower upper length replace";

fn phrases(code: &str) -> BTreeMap<String, String> {
    phrases_of(code)
        .into_iter()
        .map(|(name, text)| (name.clone(), assemble(&name, [&*text])))
        .collect()
}

/// Asks of each translated phrase and its English what is wrong, and fails with all answers.
fn check_each(fault: impl Fn(&str, &str, &str, &str) -> Option<String>) {
    let (english, mut faults) = (phrases("en"), Vec::new());
    for code in translations() {
        for (name, own) in phrases(code).iter().filter(|(name, _)| english.contains_key(*name)) {
            faults.extend(
                fault(code, name, own, &english[name])
                    .map(|fault| format!("{code} {name}: {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn tags(source: &str) -> impl Iterator<Item = &str> {
    pieces(source)
        .into_iter()
        .filter(|&(is_tag, text)| is_tag && !text.starts_with("{#"))
        .map(|(_, text)| text)
}

#[test]
fn no_phrase_is_missing_and_none_is_too_many() {
    let (languages, english) = (Languages::built_in(), phrases("en"));
    assert_eq!(translations(), ["de", "es", "fr", "it", "nl"]);
    for code in translations() {
        assert_eq!(languages.get(&LanguageCode::new(code)).missing(), [""; 0], "{code}");
        let extra: Vec<String> = phrases(code)
            .into_keys()
            .filter(|name| !english.contains_key(name) || is_for_all_languages(name))
            .collect();
        assert_eq!(extra, [""; 0], "{code}");
    }
}

#[test]
fn a_language_gives_just_the_sentences_of_each_layout_and_holds_little_logic() {
    for code in translations().into_iter().chain(["en"]) {
        let phrases = phrases_of(code);
        for name in phrases.keys().chain(phrases_of("layouts").keys()) {
            let given = phrases.get(name).and_then(|text| sentences(text)).unwrap_or_default();
            let given: BTreeSet<&str> = given.into_iter().map(|(key, _)| key).collect();
            assert_eq!(given, keys_of(name).collect(), "{code} {name}");
        }
        let control = phrases.values().flat_map(|text| text.lines()).filter(|it| it.contains("{%"));
        assert!(control.count() <= 300, "{code}");
    }
}

#[test]
fn every_english_phrase_is_used() {
    fn read(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }
    let bare = |text: &str| text.to_lowercase().replace(['_', '-', ' '], "");
    let in_templates = built_in_files()
        .into_iter()
        .chain(files_of("layouts"))
        .flat_map(|(_, text)| tags(text))
        .collect::<String>();
    let all = read(Path::new("src")) + &in_templates;
    let mut names: BTreeSet<String> =
        all.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c)).map(bare).collect();
    names.extend(all.split('"').map(bare));
    // A name may be put together, as `ask_` and `push`.
    let is_used = |name: &str| {
        names.contains(&bare(name))
            || name.split_once('_').is_some_and(|(head, tail)| {
                all.contains(&format!("{head}_\"")) && names.contains(&bare(tail))
            })
    };
    let unused: Vec<String> = phrases("en")
        .into_keys()
        .filter(|name| name.split_once('/').is_some_and(|(_, name)| !is_used(name)))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn a_phrase_has_the_variables_of_the_english() {
    let names = |source: &str| -> BTreeSet<String> {
        let code = tags(source).flat_map(|tag| tag.split('"').step_by(2));
        code.flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .filter(|word| word.starts_with(char::is_alphabetic))
            .map(str::to_owned)
            .collect()
    };
    check_each(|_, name, own, english| {
        let variables = match Templates::built_in().variables_of(name, own) {
            Ok(variables) => variables,
            Err(error) => return Some(error.to_string()),
        };
        let differing: Vec<String> = variables
            .symmetric_difference(&Templates::built_in().variables(name)?)
            .cloned()
            .collect();
        let is_own = |word: &String| {
            BUILT_IN_NAMES.split(' ').any(|known| known == word)
                || own.contains(&format!("set {word} ="))
        };
        let unknown: Vec<String> =
            names(own).difference(&names(english)).filter(|word| !is_own(word)).cloned().collect();
        (!differing.is_empty() || !unknown.is_empty()).then(|| format!("{differing:?} {unknown:?}"))
    });
}

#[test]
fn a_phrase_compares_with_the_same_words_and_shows_the_same_moves() {
    let fixed = |source: &str| {
        let mut fixed = BTreeSet::new();
        for tag in tags(source) {
            for window in tag.split('"').collect::<Vec<_>>().windows(3).step_by(2) {
                let (before, after) = (window[0].trim_end(), window[2].trim_start());
                let is_fixed = ["==", "!=", "phrase("].iter().any(|sign| before.ends_with(sign))
                    || ["| moves", "in "].iter().any(|sign| after.starts_with(sign));
                fixed.extend(is_fixed.then(|| window[1].to_owned()));
            }
        }
        fixed
    };
    check_each(|_, _, own, english| {
        let lacking: Vec<String> = fixed(english).difference(&fixed(own)).cloned().collect();
        (!lacking.is_empty()).then(|| format!("lacks {lacking:?}"))
    });
}

#[test]
fn a_phrase_is_translated() {
    check_each(|_, name, own, english| {
        let words = pieces(english)
            .into_iter()
            .filter(|(is_tag, _)| !is_tag)
            .flat_map(|(_, text)| text.split(' '));
        let is_a_sentence = words.filter(|word| word.starts_with(char::is_alphabetic)).count() > 6;
        let lacks_subject =
            name.ends_with(".txt") && !own.lines().any(|line| line.starts_with("Subject: "));
        (is_a_sentence && own.trim() == english.trim() || lacks_subject).then(|| own.to_owned())
    });
}

#[test]
fn a_phrase_quotes_the_commands_that_the_english_does() {
    let quoted = |code: &str, source: &str| {
        let text: String = pieces(source)
            .into_iter()
            .map(|(is_tag, text)| if is_tag { "1" } else { text })
            .collect();
        let text = text.replace(['„', '“', '”', '«', '»'], "\"");
        let commands = text
            .lines()
            .flat_map(|line| line.split('"').skip(1).step_by(2))
            .filter(|line| line.trim() != "1")
            .filter_map(|line| command(code, line.trim()));
        let kind = |command| {
            format!("{command:?}").split(['(', ')', ' ']).take(2).collect::<Vec<_>>().join(" ")
        };
        // "fen" is a turn in English letters only.
        let is_a_command = |kind: &String| !kind.starts_with("Faulty") && kind != "Game Turn";
        commands.map(kind).filter(is_a_command).collect::<BTreeSet<_>>()
    };
    check_each(|code, _, own, english| {
        let lacking: Vec<String> =
            quoted("en", english).difference(&quoted(code, own)).cloned().collect();
        (!lacking.is_empty()).then(|| format!("quotes no command that reads as {lacking:?}"))
    });
}

#[test]
fn every_example_of_the_rules_is_legal_in_the_readers_letters() {
    for code in translations() {
        let (mut club, letters) = (club_in(code), code.parse::<Language>().unwrap());
        for rules in RuleSet::games() {
            let lesson = club.writes(ALICE, &format!("rules {rules}")).only(ALICE).text.clone();
            let example = lesson
                .lines()
                .filter(|line| line.starts_with("    ") && !line.starts_with("    a  "))
                .map(str::trim)
                .collect::<Vec<_>>()
                .join(" ");
            let mut game = Game::new(&rules);
            notation::play_score(&mut game, &example, letters)
                .unwrap_or_else(|why| panic!("{code} {rules}: {why}"));
            assert!(
                !example.is_empty() && notation::write_score(&game, letters) == example,
                "{code}: {lesson}"
            );
        }
    }
}
