//! Acting on what the house has found.

use super::work::{Done, Finding};
use super::{advice, puzzles, requests};
use crate::club::context::Context;
use crate::club::error::{CommandResult, unless_rejected};
use crate::club::game::action::{Action, act};
use crate::club::game::update::{GameUpdate, Seat};
use crate::club::post::drafts::Draft;
use crate::club::post::outgoing;
use crate::model::{
    BySide, HouseErrand, HouseJob, HouseJobKind, Offer, Plans, PlayerId, Shown, Side,
};
use crate::notation;
use crate::notice::{Body, Happening, HouseAnswer, Notice};
use crate::rules::Turn;
use crate::store::club::{games, players};
use crate::store::{Error, Result};

/// It fails if the club rejects what the house does, or the game would wait for ever.
pub fn finish(cx: Context, errand: &HouseErrand, done: Done) -> Result<Vec<Notice>> {
    let drafts = match (errand, done.0) {
        (&HouseErrand::InGame(job), Some(Finding::Review(reviewed))) => {
            vec![advice::review(cx, job, &reviewed)?]
        }
        (&HouseErrand::InGame(job), Some(finding)) => {
            unless_rejected(in_game(cx, job, finding))?
                .ok_or_else(|| Error::Damaged("the house's answer does not fit the game".into()))?
        }
        (HouseErrand::Balance { rules, player }, Some(Finding::Balance(report))) => {
            vec![tell(cx, *player, HouseAnswer::Balance { rules: rules.clone(), report })?]
        }
        (HouseErrand::Puzzle { player, .. }, Some(Finding::Puzzle(found))) => match found {
            Some(puzzle) => puzzles::begin(cx, *player, &puzzle)?,
            None => return apologize(cx, errand),
        },
        _ => Vec::new(),
    };
    outgoing::send(cx, drafts)
}

fn tell(cx: Context, player: PlayerId, answer: HouseAnswer) -> Result<Draft> {
    let reader = (&players::get(cx.db, player)?).into();
    Ok(Draft::new(reader, Body::Answers(vec![answer.into()])))
}

/// Tells the player that a job has failed.
pub fn apologize(cx: Context, errand: &HouseErrand) -> Result<Vec<Notice>> {
    let HouseJob { kind, game, player } = match errand {
        HouseErrand::InGame(job) => *job,
        HouseErrand::Puzzle { player, .. } => {
            return outgoing::send(cx, vec![tell(cx, *player, HouseAnswer::NoPuzzle)?]);
        }
        HouseErrand::Balance { rules, player } => {
            let answer = HouseAnswer::CouldNotBalance { rules: rules.clone() };
            return outgoing::send(cx, vec![tell(cx, *player, answer)?]);
        }
    };
    let answer = match kind {
        HouseJobKind::Play => HouseAnswer::CouldNotPlay { game },
        HouseJobKind::Hint | HouseJobKind::Review => HouseAnswer::CouldNotAdvise { game },
    };
    let mut draft = tell(cx, player, answer)?;
    // A reply is about this game, whatever others the player has.
    let running = games::running(cx.db, player)?.into_iter();
    draft.also_shown = (running.filter(|it| Some(it.id) == game.in_club()))
        .map(|it| Shown { game: it.id, revision: it.revision, offers: Vec::new() })
        .collect();
    outgoing::send(cx, vec![draft])
}

/// A finding for an earlier board is dropped. Storing the game queues the job again if it is due.
fn in_game(cx: Context, job: HouseJob, finding: Finding) -> CommandResult<Vec<Draft>> {
    let update = job.game.in_club().map_or(Ok(None), |id| GameUpdate::open(cx, id))?;
    let Some(mut update) = update.filter(|update| update.game.ending.is_none()) else {
        return Ok(Vec::new());
    };
    let Some((side, _)) = update.game.house() else { return Ok(Vec::new()) };
    let (game, is_offered) = (&update.game, update.game.pending[!side].draw_offered.is_some());
    match finding {
        Finding::Hint { revision, tip } if revision == game.revision => {
            let hint = advice::hint(&game.board, &tip, game.letters(!side));
            update.answers[!side].push(hint.into());
        }
        Finding::Refutation { revision, answer } if revision == game.revision => {
            puzzles::refute(cx, &mut update, !side, &answer)?;
        }
        Finding::Play { revision, takes_draw, turn, peril }
            if revision == game.revision && takes_draw.is_some() == is_offered =>
        {
            play(cx, &mut update, side, takes_draw, turn)?;
            // A plan of the player's may answer at once, and the threat is then no longer news.
            if let Some(prize) = peril.filter(|_| update.game.prepared_turn().is_none()) {
                update.answers[!side].push(advice::warning(&update.game.board, prize).into());
            }
        }
        _ => {}
    }
    Ok(update.commit(cx)?)
}

fn play(
    cx: Context,
    update: &mut GameUpdate,
    side: Side,
    takes_draw: Option<bool>,
    turn: Option<Turn>,
) -> CommandResult<()> {
    let revision = Some(update.game.revision);
    let seat =
        Seat { side, revision, offers_seen: vec![Offer::Draw], arrived: cx.now, asked: None };
    if update.game.actor() == Some(side) {
        tell_what_came_before(update, !side);
    }
    let answer =
        |takes: bool| if takes { Action::Accept } else { Action::Decline }(Some(Offer::Draw));
    if let Some(action) = takes_draw.map(answer) {
        act(cx, update, &seat, action)?;
    }
    if let Some(turn) = turn {
        act(cx, update, &seat, Action::Play(turn))?;
        let player = update.game.players[!side].id;
        requests::count(cx, player)?;
        // Or plans would keep the house playing past the limit.
        if requests::has_had_enough(cx, player)? {
            update.game.pending[!side].plans = Plans::default();
        }
    }
    Ok(())
}

/// The player got no receipt, so this mail tells of their turn too, or of the start.
fn tell_what_came_before(update: &mut GameUpdate, player: Side) {
    let game = &update.game;
    let event = match game.board.turns().split_last() {
        Some((turn, earlier)) => {
            let before = game.board.rewound(earlier.len());
            let told =
                BySide::from_fn(|side| notation::narrate_turn(&before, turn, game.letters(side)));
            Happening::Played { told, prepared: false }
        }
        None => Happening::Began,
    };
    update.tell(player, event);
}
