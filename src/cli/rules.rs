//! Subcommands about the rules.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::failure::{Failure, unless_cut_off};
use super::{balance, solve, think};
use crate::model::decode_text;
use crate::notation::{self, Language};
use crate::phrases::{Name, english};
use crate::rules::{Color, Game, RuleSet, perft};

/// Far more than the longest score that is read.
const MOST_SCORE_BYTES: u64 = 1 << 20;

#[derive(clap::Subcommand)]
pub enum RulesCommand {
    /// Check a score and show the board that it leads to
    Replay {
        #[command(flatten)]
        start: Start,
        /// A file that holds the score, such as "1. e4 e5,d5" [default: standard input]
        file: Option<PathBuf>,
        /// Print the FEN, the result and the number of turns as JSON
        #[arg(long)]
        json: bool,
    },
    /// Count the sequences of whole turns of a given length
    Perft {
        #[command(flatten)]
        start: Start,
        /// How many turns
        #[arg(value_parser = clap::value_parser!(u32).range(..=64))]
        depth: u32,
        /// Play these turns first
        #[arg(long, value_name = "SCORE", default_value = "", hide_default_value = true)]
        after: String,
    },
    /// Find a good turn
    Think {
        #[command(flatten)]
        start: Start,
        /// Play these turns first
        #[arg(long, value_name = "SCORE", default_value = "", hide_default_value = true)]
        after: String,
        #[command(flatten)]
        budget: think::ThinkingLimit,
        /// Chooses among turns that seem about as good
        #[arg(long, value_name = "N", default_value_t)]
        seed: u64,
        /// Print the turn, the FEN after it, the nodes and the value as JSON
        #[arg(long)]
        json: bool,
    },
    /// List every turn that wins by force
    Solve {
        #[command(flatten)]
        start: Start,
        /// Play these turns first
        #[arg(long, value_name = "SCORE", default_value = "", hide_default_value = true)]
        after: String,
        #[command(flatten)]
        stipulation: solve::Stipulation,
        /// Print the solutions, each with the FEN after it, and whether they are all, as JSON
        #[arg(long)]
        json: bool,
    },
    /// Let the house play itself, and say how fair, how drawish and how long a game is
    Balance {
        #[command(flatten)]
        start: Start,
        #[command(flatten)]
        trial: balance::Trial,
        /// Print the figures as JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(clap::Args)]
pub struct Start {
    /// A game with its options, as one argument: bennekom, "echo black=rookies"
    rules: RuleSet,
    /// Start from this position
    #[arg(long)]
    fen: Option<String>,
    /// The language of the piece letters: en, de, nl, fr, es or it
    #[arg(long, default_value_t)]
    language: Language,
}

impl Start {
    fn game(&self) -> Result<Game, Failure> {
        let rules = self.rules.unshared();
        match &self.fen {
            Some(fen) => Ok(notation::read_fen(&rules, fen)?),
            None => Ok(Game::new(&rules)),
        }
    }

    fn game_after(&self, score: &str) -> Result<Game, Failure> {
        let mut game = self.game()?;
        notation::play_score(&mut game, score, self.language)?;
        Ok(game)
    }
}

impl RulesCommand {
    pub fn run(self) -> Result<(), Failure> {
        let report = match self {
            RulesCommand::Replay { start, file, json } => {
                let game = replay(&start, file.as_deref().filter(|&path| path != "-"))?;
                if json { as_json(&game) } else { as_text(&game, start.language) }
            }
            RulesCommand::Perft { start, depth, after } => {
                let game = start.game_after(&after)?;
                perft(game.state(), depth).to_string()
            }
            RulesCommand::Think { start, after, budget, seed, json } => {
                let game = start.game_after(&after)?;
                let thought = budget.think(&game, seed)?;
                if json {
                    think::as_json(game, &thought, start.language)
                } else {
                    think::as_text(&game, &thought, start.language)
                }
            }
            RulesCommand::Solve { start, after, stipulation, json } => {
                let game = start.game_after(&after)?;
                if json {
                    stipulation.as_json(&game, start.language)?
                } else {
                    stipulation.as_text(&game, start.language)?
                }
            }
            RulesCommand::Balance { start, trial, json } => {
                let found = trial.run(|| start.game())?;
                if json {
                    balance::as_json(&found)
                } else {
                    format!("{}\n\n{}", start.rules, english(&found))
                }
            }
        };
        unless_cut_off(writeln!(io::stdout(), "{report}"))
    }
}

fn replay(start: &Start, file: Option<&Path>) -> Result<Game, Failure> {
    let mut game = start.game()?;
    let name = file.map_or("standard input".into(), |path| path.display().to_string());
    let score = read_text(file).map_err(|error| Failure::Failed(format!("{name}: {error}")))?;
    notation::play_score(&mut game, &score, start.language)
        .map_err(|error| Failure::Failed(format!("{name}, line {}: {error}", error.line())))?;
    Ok(game)
}

fn read_text(file: Option<&Path>) -> io::Result<String> {
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(std::fs::File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    if source.take(MOST_SCORE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_SCORE_BYTES {
        return Err(io::Error::other("it is over 1 MiB, which is too long for one game's score"));
    }
    Ok(decode_text(&bytes))
}

fn as_json(game: &Game) -> String {
    let (fen, result) = (notation::write_fen(game), notation::result_of(game.outcome()));
    serde_json::json!({ "fen": fen, "result": result, "turns": game.turns().len() }).to_string()
}

fn as_text(game: &Game, language: Language) -> String {
    let status = match game.outcome() {
        Some(outcome) => {
            let reason = english(&Name { of: outcome.reason });
            format!("{}, by {reason}.", notation::result_of(Some(outcome)))
        }
        None => {
            let due = notation::task(game, language).map(|task| format!(" {}", english(&task)));
            format!("{} to play.{}", game.actor(), due.unwrap_or_default())
        }
    };
    let between_turns =
        textwrap::Options::new(72).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let sections = [
        english(&notation::title(game.rules())),
        textwrap::fill(&notation::write_score(game, language), between_turns),
        notation::diagram(game, Color::White, language),
        notation::facts(game, language)
            .iter()
            .fold(status, |text, fact| text + "\n" + &english(fact)),
        format!("FEN: {}", notation::write_fen(game)),
    ];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n\n")
}
