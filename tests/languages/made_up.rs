//! A language that an operator adds. It has no Latin letters, so any that a mail has come from elsewhere.

use std::collections::BTreeSet;
use std::fs;

use doublepost::internals::phrases::{LanguageCode, files_of};
use doublepost::internals::rules::RuleSet;

use crate::pieces;
use crate::playing::a_bit_of_everything;
use crate::support::{CAROL, Club};

/// Names, addresses, `game-1.pgn`, and the words that are typed in commands and scores.
const NO_WORDING: &str = "italian alice carol dora player game doublepost example club test house spring rungs english deutsch nederlands italiano ais espa fran \
    white black clock then text html pick refuse balanced unbalanced check ends turn clobberers knights rookies doublebarrel scorpions \
    move draw stop chalenge challenge decide leave give undo reopen mute invite announce event open start round robin ladder forget \
    resign abort claim takeback nudge until language note report join block";

fn greek(text: &str) -> String {
    let letter = |c: char| {
        if c.is_ascii_alphabetic() {
            char::from_u32(0x3b1 + (c.to_ascii_lowercase() as u32 - 97) % 17).unwrap()
        } else {
            c
        }
    };
    text.chars().map(letter).collect()
}

/// In a tag, a text in quotes is for the reader, unless it is a key or is compared with.
fn in_a_tag(tag: &str) -> String {
    let parts: Vec<&str> = tag.split('"').collect();
    let is_for_reader = |at: usize| {
        let (before, text, after) =
            (parts[at - 1].trim_end(), parts[at], parts[at + 1].trim_start());
        let is_key = after.starts_with([':', '~']) && text.contains('/')
            || after.starts_with(':')
            || text.contains(['/', '%']);
        !is_key
            && !after.starts_with("| moves")
            && (text.contains(' ')
                || text.starts_with(char::is_uppercase)
                || before.ends_with([':', '='])
                    && !before.ends_with("==")
                    && !before.ends_with("!=")
                    && !before.ends_with("attribute="))
    };
    (0..parts.len())
        .map(
            |at| {
                if at % 2 == 1 && is_for_reader(at) {
                    greek(parts[at])
                } else {
                    parts[at].to_owned()
                }
            },
        )
        .collect::<Vec<_>>()
        .join("\"")
}

fn translated(file: &str) -> String {
    let text = |text: &str| {
        let line = |line: &str| match line.split_once(" = ") {
            _ if line.starts_with("## ") => line.to_owned(),
            Some((key, rest)) if !key.contains(' ') => format!("{key} = {}", greek(rest)),
            _ => greek(line),
        };
        text.split_inclusive('\n').map(line).collect::<String>()
    };
    pieces(file)
        .into_iter()
        .map(|(is_tag, piece)| if is_tag { in_a_tag(piece) } else { text(piece) })
        .collect()
}

#[test]
fn no_english_is_left_in_the_code() {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files_of("en") {
        let file = folder.path().join("el").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, translated(text)).unwrap();
    }
    let mut club = Club::with(|settings| {
        (settings.club.language, settings.club.limits.answers) = (LanguageCode::new("el"), 1000);
        settings.club.secretaries = vec![CAROL.address.parse().unwrap()];
        settings.write.templates = Some(folder.path().into());
    });
    a_bit_of_everything(&mut club);
    let games: String = RuleSet::games().map(|game| format!(" {game}")).collect();
    let allowed: BTreeSet<&str> = NO_WORDING.split(' ').chain(games.split([' ', '-'])).collect();
    let all: String = club
        .delivered
        .iter()
        .map(|mail| format!("{} {}", mail.subject, mail.text).to_lowercase())
        .collect();
    let words = all
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 3 && !allowed.contains(word));
    assert!(
        club.delivered.len() > 150
            && club.delivered.iter().all(|mail| mail.header("Content-Language") == "el")
    );
    assert_eq!(words.collect::<BTreeSet<_>>(), BTreeSet::new());
}
