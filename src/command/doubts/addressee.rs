//! Which opponent a line says that it is for.

use std::cell::LazyCell;

use crate::command::speech::Speech;
use crate::model::GameId;
use crate::phrases::folded;

/// "I play e4 against Carl."
const MOST_WORDS_OF_A_NEAR_MISS: usize = 6;
/// Folding is slow, and a line may be a megabyte.
const LONGEST_LINE: usize = 1_000;

pub struct Addressee {
    pub folded_handle: String,
    /// None for the opponent whose mail is answered, as lines are for that game anyway.
    pub other_game: Option<GameId>,
    /// The writer has several games against them.
    pub has_several: bool,
    /// The writer may sign with the same name.
    pub is_namesake: bool,
}

#[derive(Clone, Copy)]
pub struct LineInLetter {
    pub opens_letter: bool,
    /// The line holds a move or a command.
    pub is_near_miss: bool,
}

/// The opponent whom a line speaks to, or whose game it names. "I lost against Carl" is only chat.
pub fn named_in<'a>(
    line: &str,
    place: LineInLetter,
    speech: Speech,
    all: &'a [Addressee],
) -> Option<&'a Addressee> {
    if all.is_empty() || line.len() > LONGEST_LINE {
        return None;
    }
    let known = &speech.languages.courtesies;
    let is_courtesy = |word: &&str| {
        [&known.greetings, &known.closings, &known.fillers].iter().any(|list| list.contains(*word))
    };
    let says_for = LazyCell::new(|| {
        speech.english(line).split(' ').any(|word| word.eq_ignore_ascii_case("for"))
    });
    let clauses: Vec<String> =
        (line.split([',', '!', '?', ':', ';', '(', ')', '–']).flat_map(|part| part.split(" - ")))
            .map(|clause| folded(clause.trim_end_matches(|c: char| !c.is_alphanumeric())))
            .filter(|clause| !clause.is_empty())
            .collect();
    let is_short = line.split(' ').count() <= MOST_WORDS_OF_A_NEAR_MISS;
    let names_a_game = line.ends_with(':') || place.is_near_miss && is_short;
    let named = |(at, clause): (usize, &String)| {
        let words: Vec<&str> = clause.split(' ').collect();
        let (name, before) = words.split_last()?;
        let opponent = all.iter().find(|opponent| opponent.folded_handle == *name)?;
        let is_label = at == 0 && before.is_empty() && line.contains(':');
        // "Guten Morgen Carl": alone, `Morgen` is no greeting.
        let greets =
            place.opens_letter && before.len() <= 2 && before.first().is_none_or(is_courtesy);
        // A name on a line of its own is a signature.
        let speaks_to = before.iter().all(is_courtesy)
            && (clauses.len() > 1 || !before.is_empty())
            && !opponent.is_namesake;
        let is_against = before.last().is_some_and(|word| {
            known.against.contains(word.trim_end_matches('.')) && (words.len() <= 3 || *says_for)
                || known.fillers.contains(*word) && *says_for
        });
        // A handle like `best` is more likely that word.
        let is_addressed = (greets || speaks_to || is_against) && !is_courtesy(name);
        (is_label || is_addressed || names_a_game && at + 1 == clauses.len()).then_some(opponent)
    };
    // "Hi Bob, this one is for Carl."
    clauses.iter().enumerate().filter_map(named).min_by_key(|it| it.other_game.is_none())
}
