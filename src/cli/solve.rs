//! The `solve` subcommand.

use super::failure::Failure;
use super::progress::{counted, progress_bar};
use crate::engine::{Solution, Solutions, Solver, Variation};
use crate::notation::{self, Language};
use crate::rules::Game;

const SOLUTIONS_WITH_DEFENCES: usize = 10;
const DEFENCES_TO_AN_ANSWER: usize = 40;
const STEPS_OF_THE_BAR: u64 = 1_000;

#[derive(clap::Args)]
pub struct Stipulation {
    /// Win within so many turns of the player who is to move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=50))]
    turns: u16,
    /// Stop at the first solution
    #[arg(long)]
    first: bool,
    /// Give up after so many positions
    #[arg(long, value_name = "N", default_value_t = 200_000_000)]
    nodes: u64,
}

impl Stipulation {
    fn solve<'a>(&self, game: &'a Game) -> Result<(Solver<'a>, Solutions), Failure> {
        if let Some(outcome) = game.outcome() {
            let result = notation::result_of(Some(outcome));
            return Err(Failure::Failed(format!(
                "the game is over ({result}), so there is nothing to solve"
            )));
        }
        let mut solver = Solver::new(game, self.nodes, &|| false);
        let bar = progress_bar(STEPS_OF_THE_BAR, String::new());
        let progress = |turns: u16, share: f64| {
            bar.set_message(format!("Wins in {turns}"));
            bar.set_position((share * STEPS_OF_THE_BAR as f64) as u64);
        };
        let solutions =
            solver.solve(self.turns, if self.first { 1 } else { usize::MAX }, &progress);
        bar.finish_and_clear();
        Ok((solver, solutions))
    }

    pub fn as_json(&self, game: &Game, language: Language) -> Result<String, Failure> {
        let (solver, Solutions { found, is_complete }) = self.solve(game)?;
        let entry = |Solution { turn, wins_in }: &Solution| {
            let fen = notation::write_fen(&game.after(turn));
            let turn = notation::write_turn(game, turn, language);
            serde_json::json!({ "turn": turn, "fen": fen, "wins_in": wins_in })
        };
        let (solutions, nodes) = (Vec::from_iter(found.iter().map(entry)), solver.nodes());
        Ok(serde_json::json!({ "solutions": solutions, "complete": is_complete, "nodes": nodes })
            .to_string())
    }

    pub fn as_text(&self, game: &Game, language: Language) -> Result<String, Failure> {
        let (mut solver, solutions) = self.solve(game)?;
        let mut sections = Vec::from_iter(single_move_note(game));
        sections.push(self.summary(game, &solutions, solver.nodes()));
        for (index, solution) in solutions.found.iter().enumerate() {
            let turn = notation::write_turn(game, &solution.turn, language);
            let mut lines = vec![format!("{turn} wins in {}", solution.wins_in)];
            let played = game.after(&solution.turn);
            if index < SOLUTIONS_WITH_DEFENCES && played.outcome().is_none() {
                match solver.variations(solution) {
                    Some(variations) => lines.extend(defences(&played, &variations, language)),
                    None => lines.push("  The defences are too many to list.".into()),
                }
            }
            sections.push(lines.join("\n"));
        }
        Ok(sections.join("\n\n"))
    }

    fn summary(&self, game: &Game, solutions: &Solutions, nodes: u64) -> String {
        let task = format!("{} to win within {}", game.actor(), counted(self.turns.into(), "turn"));
        let (count, nodes) = (solutions.found.len() as u64, counted(nodes, "position"));
        let found = if count == 0 { "no solution".into() } else { counted(count, "solution") };
        match solutions.is_complete {
            true => format!("{task}: {found}, after {nodes}."),
            false if self.first && count == 1 => {
                format!("{task}: the first solution, after {nodes}.")
            }
            false => format!(
                "{task}: {found} so far, after {nodes}.\nThe search is not complete: its budget \
                 ended first. --nodes raises it, but not beyond 10,000 solutions or 300 steps in a line."
            ),
        }
    }
}

/// A FEN is often copied with the move number 1, which in most of our games shortens White's turn.
fn single_move_note(game: &Game) -> Option<String> {
    let mut later = game.state().clone();
    (0..2).for_each(|_| later.skip_rest_of_turn());
    let is_cut = game.state().position().is_whites_first_turn()
        && game.state().moves_left() == 1
        && later.moves_left() > 1;
    is_cut.then(|| {
        "This is move 1, so White's turn is a single move. For a whole turn, give the FEN a higher \
         move number."
            .into()
    })
}

/// One paragraph for each answer, with the defences that it meets.
fn defences(game: &Game, variations: &[Variation], language: Language) -> Vec<String> {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for Variation { defence, answer } in variations {
        let answer =
            answer.as_ref().map_or("loses at once".into(), |Solution { turn, wins_in }| {
                let turn = notation::write_turn(&game.after(defence), turn, language);
                if *wins_in == 1 {
                    format!("then {turn}")
                } else {
                    format!("then {turn} wins in {wins_in}")
                }
            });
        let defence = notation::write_turn(game, defence, language);
        match groups.iter_mut().find(|(other, _)| *other == answer) {
            Some((_, defences)) => defences.push(defence),
            None => groups.push((answer, vec![defence])),
        }
    }
    let layout = textwrap::Options::new(78)
        .initial_indent("  ")
        .subsequent_indent("     ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let paragraph = |(answer, mut defences): (String, Vec<String>)| {
        let more = defences.len().saturating_sub(DEFENCES_TO_AN_ANSWER);
        defences.truncate(DEFENCES_TO_AN_ANSWER);
        defences.extend((more > 0).then(|| format!("{more} more")));
        textwrap::fill(&format!("if {}: {answer}", defences.join(" / ")), &layout)
    };
    groups.into_iter().map(paragraph).collect()
}
