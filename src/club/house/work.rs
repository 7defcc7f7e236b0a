//! A job with all that it needs, so that it can be thought about away from the database.

use super::balance;
use crate::archive;
use crate::club::context::Context;
use crate::engine::{self, Balance, Blunder, Effort};
use crate::model::{GameView, HouseErrand, HouseJob, HouseJobKind, Level, Offer, Revision, Viewer};
use crate::rules::{Game, RuleSet, Turn, stir};
use crate::store::Result;
use crate::store::archive::games as archived;
use crate::store::club::games;

/// Up to this lead, in centipawns, the house does not count itself better. To be the one to move
/// is worth about as much.
const EVEN: i32 = 40;
/// Hints and draws are judged with at least so many nodes, and without a low level's mistakes.
const NODES_TO_ADVISE: u64 = 50_000;
const LEAST_NODES_TO_REVIEW: u64 = 200_000;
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
        game: Box<Game>,
        level: Level,
    },
    Balance {
        rules: RuleSet,
        level: Level,
    },
}

pub struct Done(pub(super) Option<Finding>);

pub(super) enum Finding {
    /// `takes_draw` is `None` if none was on offer.
    Play {
        revision: Revision,
        takes_draw: Option<bool>,
        turn: Option<Turn>,
    },
    Hint {
        revision: Revision,
        turn: Turn,
    },
    Review {
        game: Box<Game>,
        mistakes: Vec<Blunder>,
    },
    Balance(Balance),
}

fn task(cx: Context, job: HouseJob) -> Result<Option<Task>> {
    let highest = cx.settings.house.highest_level;
    if job.kind == HouseJobKind::Review {
        let Some(slot) = archived::find(cx.db, job.game, Viewer::Player(job.player))? else {
            return Ok(None);
        };
        let game = Box::new(archive::replay(&archived::load(cx.db, slot)?)?);
        return Ok(Some(Task::Review { game, level: highest }));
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
        }))
    }

    /// If `must_stop` has said yes, the result is poor and should not be used.
    pub fn think(&self, must_stop: &dyn Fn() -> bool) -> Done {
        let finding = self.0.as_ref().and_then(|task| match task {
            Task::InGame { kind, view, level, seed } => {
                let playing = Effort::level(*level).seeded(*seed).until(must_stop);
                in_game(*kind, view, &playing)
            }
            Task::Balance { rules, level } => {
                balance::measure(rules, *level, must_stop).map(Finding::Balance)
            }
            Task::Review { game, level } => {
                let nodes = Effort::level(*level).nodes.max(LEAST_NODES_TO_REVIEW);
                let mistakes = engine::review(
                    game,
                    &Effort::nodes(nodes).until(must_stop),
                    MISTAKES_IN_A_REVIEW,
                );
                Some(Finding::Review { game: game.clone(), mistakes })
            }
        });
        Done(finding)
    }
}

fn in_game(kind: HouseJobKind, view: &GameView, playing: &Effort) -> Option<Finding> {
    let (board, revision, is_due) = (view.board(), view.revision, view.your_turn());
    let advise = |nodes| engine::think(board, &Effort::nodes(nodes).until(playing.must_stop));
    if kind == HouseJobKind::Hint {
        let turn = (!is_due).then(|| advise(playing.nodes.max(NODES_TO_ADVISE)))??.turn;
        return Some(Finding::Hint { revision, turn });
    }
    let takes_draw = view.their_offers.contains(&Offer::Draw).then(|| {
        let actors_lead = advise(NODES_TO_ADVISE).map_or(0, |it| it.score.capped(engine::DECISIVE));
        (if is_due { actors_lead } else { -actors_lead }) <= EVEN
    });
    let plays = is_due && takes_draw != Some(true);
    let turn = plays.then(|| engine::think(board, playing)).flatten().map(|thought| thought.turn);
    Some(Finding::Play { revision, takes_draw, turn })
}
