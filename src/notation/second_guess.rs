//! What else a written turn could mean. Nothing here is played without a question.

use super::pattern::{WrittenStep, readings};
use super::resolve::TurnReader;
use super::search::Trail;
use super::words::{Item, Scanner, plain};
use super::{Language, TurnSource, read_turns};
use crate::rules::{Game, Kind, Move, State, Step, Turn};

/// A turn below the one that it answers is this short.
const MOST_WORDS_OF_A_TURN: usize = 12;

/// Every legal turn that the text fits equally well.
pub fn all_readings(game: &Game, text: &str, language: Language, source: TurnSource) -> Vec<Turn> {
    let (reader, text) = (TurnReader::new(game, language, source), plain(text));
    let trails = reader.words(&text).and_then(|words| reader.all_trails(&words, State::may_end));
    trails.iter().flatten().map(Trail::turn).collect()
}

/// The legal turns that the text is in the piece letters of the other languages.
pub fn in_other_letters(game: &Game, text: &str, language: Language) -> Vec<(Turn, Language)> {
    let mut found: Vec<(Turn, Language)> = Vec::new();
    for other in Language::ALL.into_iter().filter(|&other| other != language) {
        for turn in all_readings(game, text, other, TurnSource::Command) {
            if found.iter().all(|(known, _)| *known != turn) {
                found.push((turn, other));
            }
        }
    }
    found
}

/// Whether the text was read as a pawn's move, though its capital is a piece in some language, and such a piece
/// bears on the square. A pinned piece counts: its owner may have overlooked the pin.
pub fn capital_may_be_a_piece(game: &Game, text: &str, turn: &Turn) -> bool {
    let text = plain(text);
    let words = Scanner::new(&text).filter_map(|item| match item {
        Item::Word(word) if word.text.starts_with(char::is_uppercase) => Some(word.text),
        _ => None,
    });
    // In `Cc3 or c3` the capital is the French knight's own.
    let pieces: Vec<Move> = turn
        .steps()
        .iter()
        .filter_map(|&step| move_of(step))
        .filter(|mv| mv.kind != Kind::Pawn)
        .collect();
    let capitals: Vec<&str> =
        words.filter(|word| !names_one_of(game.state(), word, &pieces)).collect();
    let mut state = game.state().clone();
    turn.steps().iter().any(|&step| {
        let is_doubtful = move_of(step).is_some_and(|pawn| {
            let opens = |word: &&&str| {
                word.starts_with(['P', char::from(pawn.from.file()).to_ascii_uppercase()])
            };
            pawn.kind == Kind::Pawn
                && capitals.iter().filter(opens).any(|word| fits_a_piece(&state, step, word))
        });
        state.take(step);
        is_doubtful
    })
}

fn fits_a_piece(state: &State, pawn_step: Step, word: &str) -> bool {
    let target = move_of(pawn_step).map(|mv| mv.to);
    let candidates = state.candidates(pawn_step.part()).into_iter().filter_map(move_of);
    let pinned = state.position().moves_against_check().into_iter().map(|(mv, _)| mv);
    let rivals: Vec<Move> = candidates
        .chain(pinned)
        .filter(|mv| mv.kind != Kind::Pawn && Some(mv.to) == target)
        .collect();
    names_one_of(state, word, &rivals)
}

/// Whether the word, in some language's letters, is one of these moves of pieces.
fn names_one_of(state: &State, word: &str, rivals: &[Move]) -> bool {
    let pieces = state.rules().pieces();
    Language::ALL.into_iter().flat_map(|language| readings(word, language, pieces)).any(|reading| {
        matches!(reading.terms[0], WrittenStep::Move(pattern) if pattern.kind.is_some() && rivals.iter().any(|&mv| pattern.matches(mv)))
    })
}

fn move_of(step: Step) -> Option<Move> {
    match step {
        Step::Move(mv) | Step::Offer(mv) | Step::Pick(mv) | Step::Change(_, mv) => Some(mv),
        _ => None,
    }
}

/// The piece that makes the turn's first move.
pub fn first_mover(turn: &Turn) -> Option<Kind> {
    turn.steps().iter().find_map(|&step| move_of(step)).map(|mv| mv.kind)
}

/// Whether the text, in any language's letters, could begin a legal turn with a move that `turn` does not have.
pub fn begins_another_turn(game: &Game, text: &str, language: Language, turn: &Turn) -> bool {
    let text = plain(text);
    let first_steps = |language| {
        let reader = TurnReader::new(game, language, TurnSource::Mail);
        reader
            .words(&text)
            .and_then(|words| reader.all_trails(&words, |_| true))
            .unwrap_or_default()
    };
    let trails = [language]
        .into_iter()
        .chain(Language::ALL)
        .map(first_steps)
        .find(|trails| !trails.is_empty());
    let played: Vec<_> =
        turn.steps().iter().filter_map(|&step| move_of(step)).chain(turn.reserve()).collect();
    let is_played = |step: &Step| match move_of(*step) {
        Some(mv) => played
            .iter()
            .any(|other| (other.kind, other.to, other.promotion) == (mv.kind, mv.to, mv.promotion)),
        None => turn.steps().contains(step),
    };
    trails.into_iter().flatten().any(|trail| !trail.steps.iter().all(is_played))
}

/// The turn, if the text is one with no letter read in another case where a file and a piece could be mistaken.
pub fn read_beyond_doubt(game: &Game, text: &str, language: Language) -> Option<Turn> {
    let text = plain(text);
    let reader = TurnReader::new(game, language, TurnSource::Command);
    let words = reader.words(&text).ok()?;
    let turn = reader.turn(&words).ok()?;
    let may_be_a_file =
        words.iter().any(|word| word.text.starts_with(|c| ('a'..='h').contains(&c)));
    let is_recased = may_be_a_file && reader.follow(&words, State::may_end).ok()?.recased > 0;
    (!is_recased && !capital_may_be_a_piece(game, &text, &turn)).then_some(turn)
}

/// On a postcard, a player repeats the last turns with their numbers, and adds their own. This gives their own.
pub fn after_repeated_turns<'t>(game: &Game, text: &'t str, language: Language) -> Option<&'t str> {
    let Some(Item::Number(number)) = Scanner::new(text).next() else { return None };
    let starts =
        game.played().enumerate().filter(|(_, (state, _))| state.move_number() == number.value);
    let ends: Vec<usize> =
        text.rmatch_indices(' ').take(MOST_WORDS_OF_A_TURN).map(|(at, _)| at).collect();
    starts.into_iter().find_map(|(played, (state, _))| {
        let (earlier, last) = (game.starting_at(state), &game.turns()[played..]);
        let repeats = |&&end: &&usize| {
            read_turns(&earlier, text[..end].trim_end_matches([',', ';']), language)
                .is_ok_and(|turns| turns.iter().map(Turn::steps).eq(last.iter().map(Turn::steps)))
        };
        // The shortest, so that the player's own turn keeps its number, which is checked.
        ends.iter().rev().find(repeats).map(|&end| text[end..].trim_start())
    })
}
