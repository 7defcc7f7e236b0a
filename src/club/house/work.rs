//! A job with all that it needs, so that it can be thought about away from the database.

use super::advice::Reviewed;
use super::balance;
use crate::archive;
use crate::club::context::Context;
use crate::engine::{self, Balance, Effort, Prize, Puzzle, PuzzleReply, Tip};
use crate::model::{GameView, HouseErrand, HouseJob, HouseJobKind, Level, Offer, Revision, Viewer};
use crate::rules::{Color, Game, RuleSet, Turn, stir};
use crate::store::Result;
use crate::store::archive::games::{self as archived, Archived};
use crate::store::club::games;

/// Up to this lead, in centipawns, the house does not count itself better. To be the one to move
/// is worth about as much.
const EVEN: i32 = 40;
/// Hints and draws are judged with at least so many nodes, and without a low level's mistakes.
const NODES_TO_ADVISE: u64 = 50_000;
const LEAST_NODES_TO_REVIEW: u64 = 200_000;
/// As many as a turn at the highest level.
const NODES_FOR_A_PUZZLE: u64 = 4_000_000;
const MISTAKES_IN_A_REVIEW: usize = 3;

pub struct Work(
    /// `None` if there is nothing to do any more.
    Option<Task>,
);

enum Task {
    /// The view is the house's own, so it holds no plan or secret of the player's.
    InGame {
        kind: HouseJobKind,
        view: Box<GameView>,
        level: Level,
        seed: u64,
    },
    Review {
        archived: Box<Archived>,
        game: Box<Game>,
        /// The asker's, if they played in it.
        side: Option<Color>,
        level: Level,
    },
    Balance {
        rules: RuleSet,
        level: Level,
    },
    Puzzle {
        rules: RuleSet,
        seed: u64,
    },
}

pub struct Done(pub(super) Option<Finding>);

pub(super) enum Finding {
    /// `takes_draw` is `None` if none was on offer.
    Play {
        revision: Revision,
        takes_draw: Option<bool>,
        turn: Option<Turn>,
        /// What the turn threatens, if the player is to be warned of it.
        peril: Option<Prize>,
    },
    /// The player's turn in a puzzle was wrong.
    Refutation {
        revision: Revision,
        answer: Turn,
    },
    Hint {
        revision: Revision,
        tip: Tip,
    },
    Review(Box<Reviewed>),
    Balance(Balance),
    Puzzle(Option<Box<Puzzle>>),
}

fn task(cx: Context, job: HouseJob) -> Result<Option<Task>> {
    let highest = cx.settings.house.highest_level;
    if job.kind == HouseJobKind::Review {
        let Some(slot) = archived::find(cx.db, job.game, Viewer::Player(job.player))? else {
            return Ok(None);
        };
        let archived = Box::new(archived::load(cx.db, slot)?);
        let game = Box::new(archive::replay(&archived)?);
        let players = job.game.in_club().map_or(Ok(None), |id| games::players_of(cx.db, id))?;
        let side = Color::BOTH
            .into_iter()
            .find(|&it| players.is_some_and(|both| both[it as usize] == job.player));
        return Ok(Some(Task::Review { archived, game, side, level: highest }));
    }
    let game = job.game.in_club().map_or(Ok(None), |id| games::get(cx.db, id))?;
    Ok(game.filter(|game| game.ending.is_none()).and_then(|game| {
        let (side, level) = game.house()?;
        let seed = stir(game.id.0.cast_unsigned(), game.started.as_second().cast_unsigned());
        Some(Task::InGame {
            kind: job.kind,
            view: Box::new(GameView::of(&game, side)),
            level: level.min(highest),
            seed,
        })
    }))
}

impl Work {
    pub fn of(cx: Context, errand: &HouseErrand) -> Result<Work> {
        Ok(Work(match errand {
            HouseErrand::InGame(job) => task(cx, *job)?,
            HouseErrand::Balance { rules, .. } => {
                let level = Level::USUAL.min(cx.settings.house.highest_level);
                Some(Task::Balance { rules: rules.clone(), level })
            }
            HouseErrand::Puzzle { rules, player } => {
                let seed =
                    stir(stir(1, player.0.cast_unsigned()), cx.now.as_second().cast_unsigned());
                Some(Task::Puzzle { rules: rules.clone(), seed })
            }
        }))
    }

    /// If `must_stop` has said yes, the result is poor and should not be used.
    pub fn think(&self, must_stop: &dyn Fn() -> bool) -> Done {
        let finding = self.0.as_ref().and_then(|task| match task {
            Task::InGame { kind, view, level, seed } => {
                let playing = Effort::level(*level).seeded(*seed).until(must_stop);
                match kind {
                    HouseJobKind::Hint => hint(view, &playing),
                    _ if view.puzzle.is_some() => answer_in_puzzle(view, must_stop),
                    _ => Some(play(view, *level, &playing)),
                }
            }
            Task::Review { archived, game, side, level } => {
                let effort = Effort::nodes(Effort::level(*level).nodes.max(LEAST_NODES_TO_REVIEW));
                let mistakes =
                    engine::review(game, *side, &effort.until(must_stop), MISTAKES_IN_A_REVIEW);
                let (archived, game) = ((**archived).clone(), (**game).clone());
                Some(Finding::Review(Box::new(Reviewed {
                    archived,
                    game,
                    is_own: side.is_some(),
                    mistakes,
                })))
            }
            Task::Balance { rules, level } => {
                balance::measure(rules, *level, must_stop).map(Finding::Balance)
            }
            Task::Puzzle { rules, seed } => {
                let found = engine::find_puzzle(rules, *seed, NODES_FOR_A_PUZZLE, must_stop);
                Some(Finding::Puzzle(found.map(Box::new)))
            }
        });
        Done(finding)
    }
}

fn hint(view: &GameView, playing: &Effort) -> Option<Finding> {
    let (board, must_stop) = (Some(view.board()).filter(|_| !view.your_turn())?, playing.must_stop);
    let solution =
        view.puzzle_turns_left().and_then(|left| engine::solve_puzzle(board, left, must_stop));
    let effort = Effort::nodes(playing.nodes.max(NODES_TO_ADVISE)).until(must_stop);
    let tip = solution.or_else(|| engine::advise(board, &effort))?;
    Some(Finding::Hint { revision: view.revision, tip })
}

fn play(view: &GameView, level: Level, playing: &Effort) -> Finding {
    let (board, is_due, must_stop) = (view.board(), view.your_turn(), playing.must_stop);
    let takes_draw = view.their_offers.contains(&Offer::Draw).then(|| {
        let thought = engine::think(board, &Effort::nodes(NODES_TO_ADVISE).until(must_stop));
        let actors_lead = thought.map_or(0, |it| it.score.capped(engine::DECISIVE));
        (if is_due { actors_lead } else { -actors_lead }) <= EVEN
    });
    let plays = is_due && takes_draw != Some(true);
    let turn = plays.then(|| engine::think(board, playing)).flatten().map(|thought| thought.turn);
    let warned_of = turn.as_ref().filter(|_| level.warns());
    let peril = warned_of.and_then(|turn| engine::peril(&board.after(turn), must_stop));
    Finding::Play { revision: view.revision, takes_draw, turn, peril }
}

/// A puzzle is never drawn by agreement.
fn answer_in_puzzle(view: &GameView, must_stop: &dyn Fn() -> bool) -> Option<Finding> {
    let (board, revision) = (view.board(), view.revision);
    let takes_draw = view.their_offers.contains(&Offer::Draw).then_some(false);
    let play = |turn| Finding::Play { revision, takes_draw, turn, peril: None };
    let Some((turn, earlier)) = board.turns().split_last().filter(|_| view.your_turn()) else {
        return Some(play(None));
    };
    let (before, turns) = (board.rewound(earlier.len()), view.puzzle_turns_left()? + 1);
    Some(match engine::answer_attempt(&before, turn, turns, must_stop)? {
        PuzzleReply::Defence(turn) => play(Some(turn)),
        PuzzleReply::Refutation(answer) => Finding::Refutation { revision, answer },
    })
}
