//! What can be played: the next steps of a turn, and one whole turn as a model.

use super::resolve::TurnReader;
use super::write::Speller;
use super::{Language, TurnSource};
use crate::rules::{Budget, Game, Part, RuleSet, State, Step, Turn};

/// There can be thousands of changes of the past, so a few are shown, and only if one is needed.
const MOST_CHANGES: usize = 20;

pub fn next_steps(state: &State) -> Vec<Step> {
    let parts = state.open_parts();
    let plain_parts = parts.iter().filter(|&&part| part != Part::Change);
    let mut steps: Vec<_> = plain_parts.flat_map(|&part| state.steps(part)).collect();
    if steps.is_empty() && parts.contains(&Part::Change) {
        steps.extend(state.steps(Part::Change).take(MOST_CHANGES));
    }
    steps
}

/// One legal whole turn, to show the form. `None` if the game is over.
pub fn example_turn(game: &Game, language: Language) -> Option<String> {
    example(game.state(), language).filter(|_| game.outcome().is_none())
}

pub fn example(start: &State, language: Language) -> Option<String> {
    let steps = model(start, oddness)?;
    // In a mail `Bxc3` may be asked back, and a model must not be.
    let reader = TurnReader {
        state: start,
        language,
        source: TurnSource::Mail,
        budget: Budget::unlimited(),
    };
    let is_read = |text: &String| reader.words(text).and_then(|words| reader.turn(&words)).is_ok();
    let short = Some(Speller::short(language).steps(start, &steps)).filter(is_read);
    Some(short.unwrap_or_else(|| Speller::long(language).steps(start, &steps)))
}

/// A few turns that show a game's unusual pieces at work.
pub fn model_opening(rules: &RuleSet) -> Game {
    let is_dull =
        |step| !matches!(step, Step::Move(mv) if mv.kind.is_fairy() && mv.captured.is_none());
    let mut game = Game::new(rules);
    while game.turns().len() < 3
        && let Some(steps) = model(game.state(), |state, step| {
            let is_first = state.moves_made() == 0 && game.turns().len() < 2;
            (is_first && is_dull(step), oddness(state, step))
        })
    {
        game.play(&Turn::new(&steps));
    }
    game
}

/// The whole turn whose steps each rank lowest.
fn model<R: Ord>(start: &State, rank: impl Fn(&State, Step) -> R) -> Option<Vec<Step>> {
    let (mut state, mut steps) = (start.clone(), Vec::new());
    while !state.may_end() || shows_too_little(&state) {
        let step = next_steps(&state).into_iter().min_by_key(|&step| rank(&state, step))?;
        state.take(step);
        steps.push(step);
    }
    Some(steps)
}

/// A single move does not show how a second one is written.
fn shows_too_little(state: &State) -> bool {
    state.moves_made() == 1
        && state.open_parts().contains(&Part::Move)
        && state.has_step(Part::Move)
}

/// A model is an ordinary turn: it does not lose, has all its parts, and is quiet and central.
fn oddness(state: &State, step: Step) -> impl Ord + use<> {
    let after = state.after(step);
    let loses = step.part() == Part::Push && after.position().in_check(after.position().side);
    let (captures, off_centre) = match step {
        Step::Move(mv) | Step::Offer(mv) => {
            let distance = |index: i8| (2 * index - 7).abs();
            (mv.captured.is_some(), distance(mv.to.file() as i8) + distance(mv.to.rank() as i8))
        }
        _ => (false, 0),
    };
    (loses, matches!(step, Step::Refuse | Step::Accept), after.may_end(), captures, off_centre)
}
