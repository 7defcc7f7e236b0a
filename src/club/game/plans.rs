//! Conditional turns: reading, setting and listing them.

use super::turn;
use super::update::{GameUpdate, Seat};
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::command::{PlanPart, excerpt};
use crate::model::{Loose, Planned, Side};
use crate::notation::{self, Language, Shape, TurnSource};
use crate::notice::{Answer, Rejection};

/// Of the turns in all of a player's lines, which each mail about the game loads.
const MOST_BYTES: usize = 100_000;

pub fn add(
    cx: Context,
    update: &mut GameUpdate,
    seat: &Seat,
    line: Vec<Planned>,
) -> CommandResult<()> {
    check_due(update, seat)?;
    let most = cx.settings.limits.planned_turns;
    let mut plans = update.game.pending[seat.side].plans.clone();
    plans.add(line);
    reject_if(plans.own_turns() > most, Rejection::TooManyPlans { most })?;
    let bytes: usize = plans.lines().flatten().map(|planned| planned.frozen.len()).sum();
    reject_if(bytes > MOST_BYTES, Rejection::PlansTooLong)?;
    update.game.pending[seat.side].plans = plans;
    Ok(())
}

fn check_due(update: &GameUpdate, seat: &Seat) -> CommandResult<()> {
    reject_if(!update.is_current(seat), Rejection::Late)?;
    reject_if(update.game.actor() == Some(seat.side), Rejection::PlanOnOwnTurn)
}

/// Reads the opponent's turns and the answers, which come by turns. After `any` the board is not known.
pub fn read(
    cx: Context,
    update: &GameUpdate,
    seat: &Seat,
    parts: &[PlanPart],
    language: Language,
) -> CommandResult<Vec<Planned>> {
    check_due(update, seat)?;
    let (side, most) = (seat.side, cx.settings.limits.planned_turns);
    reject_if(parts.len() / 2 > most, Rejection::TooManyPlans { most })?;
    let mut known = Some(update.game.board.clone());
    let mut line = Vec::new();
    for (part, by) in parts.iter().zip([!side, side].into_iter().cycle()) {
        let own = by == side;
        line.push(match (part, &mut known) {
            (PlanPart::Command(text), _) => {
                Err(Rejection::PlanHoldsOnlyTurns { sent: excerpt(text) })?
            }
            (PlanPart::Any, _) => {
                known = None;
                Planned::loose(Loose::Any, own)
            }
            (PlanPart::Turn(text), None) => {
                let sent = excerpt(text);
                let is_readable =
                    sent == *text && notation::shape(text, language) != Shape::NearMiss;
                reject_if(!is_readable, Rejection::UnreadablePlan { sent })?;
                Planned::loose(
                    Loose::Written { text: text.clone(), language: language.to_string() },
                    own,
                )
            }
            (PlanPart::Turn(text), Some(ahead)) => {
                let sent = excerpt(text);
                let is_due = ahead.outcome().is_none() && ahead.actor() == by.color();
                reject_if(!is_due, Rejection::PlanOutOfTurn { sent: sent.clone() })?;
                let turn = notation::read_turn(ahead, text, language, TurnSource::Command)
                    .map_err(|why| Rejection::BadPlan { sent: sent.clone(), why })?;
                reject_if(
                    notation::capital_may_be_a_piece(ahead, text, &turn),
                    Rejection::CapitalInPlan { sent },
                )?;
                turn::check_length(cx, &turn)?;
                let public = notation::write_turn(ahead, &turn, Language::default());
                let planned = Planned {
                    frozen: notation::encode_turn(ahead, &turn),
                    public,
                    own,
                    loose: None,
                };
                ahead.play(&turn);
                planned
            }
        });
    }
    Ok(line)
}

/// The plans that still stand. Where the letter's turns have used them all up, there is nothing to say.
pub fn list(update: &GameUpdate, side: Side) -> Option<Answer> {
    let game = &update.game;
    let spell = |line: &[Planned]| {
        let mut ahead = game.board.clone();
        let turns = line.iter().map_while(|planned| match &planned.loose {
            Some(Loose::Any) => Some("any".to_owned()),
            Some(Loose::Written { text, .. }) => Some(text.clone()),
            None => {
                let turn = notation::decode_turn(&ahead, &planned.frozen).ok()?;
                let spelt = notation::write_turn(&ahead, &turn, game.letters(side));
                ahead.play(&turn);
                Some(spelt)
            }
        });
        turns.collect()
    };
    let plans = &game.pending[side].plans;
    let lines: Vec<_> = plans.lines().map(spell).collect();
    let has_any = plans.lines().flatten().any(|planned| planned.loose.is_some());
    let used_up = lines.is_empty() && update.has_played(!side);
    (!used_up).then_some(Answer::Plans { lines, has_any })
}
