//! A letter that only names a game, as the answer to "which game?" does.

use super::doubts::courtesy::Tone;
use super::line::{Line, game_mentioned};
use super::script::Author;
use super::speech::Speech;
use super::words::shows_doubt;
use crate::model::{GameId, Handle, LineHash};
use crate::phrases::folded;

/// A greeting, the game, a farewell and a signature.
const MOST_BYTES: usize = 2_000;

/// The game that the lines name, if they name only one and say nothing else. `listed` are the writer's games, with their opponents.
pub fn named_game(lines: &[String], listed: &[(GameId, Handle)], author: Author) -> Option<GameId> {
    let (speech, mut courtesy) = (author.speech, author.courtesy());
    let lines: Vec<&String> =
        lines.iter().filter(|it| !author.signature.has(LineHash::of(it))).collect();
    if lines.iter().map(|line| line.len()).sum::<usize>() > MOST_BYTES {
        return None;
    }
    let mut named = None;
    for line in lines {
        // Under a farewell, a name is the writer's own.
        let has_closed = courtesy.has_closed();
        let by_opponent = || by_opponent(line, listed, speech).filter(|_| !has_closed);
        match by_number(line, listed, speech).or_else(by_opponent) {
            Some(game) if !shows_doubt(line) && *named.get_or_insert(game) == game => {}
            None if game_mentioned(line).is_none() && courtesy.judge(line) != Tone::OtherWords => {}
            _ => return None,
        }
    }
    named
}

fn words(line: &str) -> Vec<String> {
    let bare = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
    folded(line).split(' ').map(bare).filter(|word| !word.is_empty()).collect()
}

fn is_polite(word: &str, speech: Speech) -> bool {
    ["please", "yes", "ok", "okay"].contains(&speech.words.lines.get(word).unwrap_or(word))
}

/// `#12`, `Game 12, thanks` or `#12 against Carl`.
fn by_number(line: &str, listed: &[(GameId, Handle)], speech: Speech) -> Option<GameId> {
    if let Line::Heading(game) = speech.line(line) {
        return Some(game);
    }
    let words = words(line);
    let number_of = |word: &String| GameId::parse(&format!("#{word}"));
    let says_number =
        |word: &str| ["nr", "number"].contains(&speech.words.inside.get(word).unwrap_or(word));
    let game = match &words[..] {
        // A small number could be a place in the list.
        [only] => number_of(only).filter(|game| game.0 > listed.len() as i64)?,
        [sign, number] if says_number(sign) => number_of(number)?,
        _ => game_mentioned(&speech.english(line))?,
    };
    let opponent = listed.iter().find(|(id, _)| *id == game).map(|(_, it)| folded(it.as_str()));
    let known = &speech.languages.courtesies;
    let adds_nothing = |word: &String| {
        number_of(word) == Some(game)
            || Some(word) == opponent.as_ref()
            || says_number(word)
            || is_polite(word, speech)
            || word == "sorry"
            || [&known.fillers, &known.closings, &known.against].iter().any(|it| it.contains(word))
    };
    words.iter().all(adds_nothing).then_some(game)
}

/// `Carl`, `Carl's game` or `the game against Carl`, where there is only one.
fn by_opponent(line: &str, listed: &[(GameId, Handle)], speech: Speech) -> Option<GameId> {
    let (mut words, known) = (words(line), &speech.languages.courtesies);
    words.retain(|word| !is_polite(word, speech));
    let handle = match &words[..] {
        [handle] => handle,
        [owner, game] if game == "game" => owner.strip_suffix("'s")?,
        [before @ .., against, handle]
            if known.against.contains(against)
                && before.iter().all(|word| known.fillers.contains(word) || word == "one") =>
        {
            handle
        }
        _ => return None,
    };
    let mut games = listed.iter().filter(|(_, opponent)| folded(opponent.as_str()) == handle);
    games.next().filter(|_| games.next().is_none()).map(|(game, _)| *game)
}
