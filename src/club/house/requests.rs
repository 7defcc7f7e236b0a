//! What players ask of the house, and how much they may ask.

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{
    GameId, GameNumber, HouseErrand, HouseJob, HouseJobKind, Match, Player, PlayerId, Side, Viewer,
};
use crate::notice::{Answer, HouseAnswer, HouseFault, Rejection};
use crate::rules::RuleSet;
use crate::store::Result;
use crate::store::archive::games as archived;
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{games, house, players};
use crate::store::post::house_share;

pub fn has_had_enough(cx: Context, player: PlayerId) -> Result<bool> {
    Ok(tallies::count(cx.db, DailyCount::HouseTurns(player), cx.arrived)?
        >= cx.settings.house.turns)
}

/// Whether the house will do one more thing for a player today.
pub fn check(cx: Context, player: PlayerId) -> CommandResult<()> {
    reject_if(!cx.settings.house.enabled, HouseFault::TurnedOff)?;
    let most = cx.settings.house.turns;
    reject_if(has_had_enough(cx, player)?, HouseFault::EnoughToday { most })?;
    let left = house_share::left(cx.db, cx.settings.house.mails_a_day(), cx.now)?;
    let address = players::get(cx.db, player)?.address;
    reject_if(!house_share::has_room(cx.db, &address, left, cx.now)?, HouseFault::MailUsedUp)
}

pub fn count(cx: Context, player: PlayerId) -> Result<()> {
    tallies::add(cx.db, DailyCount::HouseTurns(player), cx.arrived)
}

/// Queues the house's answer, if a game that is being stored waits for one.
pub fn note_game(cx: Context, game: &Match) -> Result<()> {
    if let Some((side, _)) = game.house()
        && (game.actor() == Some(side) || game.pending[!side].draw_offered.is_some())
    {
        let (game, player) = (GameNumber::Club(game.id), game.players[!side].id);
        house::add_job(
            cx.db,
            &HouseErrand::InGame(HouseJob { kind: HouseJobKind::Play, game, player }),
        )?;
    }
    Ok(())
}

pub fn hint(cx: Context, game: &Match, side: Side) -> CommandResult<Answer> {
    reject_if(game.house().is_none(), HouseFault::NoHintAgainstPerson)?;
    reject_if(game.actor() != Some(side), HouseFault::NoHintNow)?;
    let (game, player) = (GameNumber::Club(game.id), game.players[side].id);
    ask(cx, &HouseErrand::InGame(HouseJob { kind: HouseJobKind::Hint, game, player }))
}

/// Only the archive is asked, so a running game is never found.
pub fn review(cx: Context, player: &Player, game: Option<GameNumber>) -> CommandResult<Answer> {
    let game = game.ok_or(Rejection::from(HouseFault::NameAGameToReview))?;
    let found = archived::find(cx.db, game, Viewer::Player(player.id))?;
    reject_if(found.is_none(), HouseFault::NothingToReview { game })?;
    ask(cx, &HouseErrand::InGame(HouseJob { kind: HouseJobKind::Review, game, player: player.id }))
}

pub fn balance(cx: Context, player: &Player, rules: RuleSet) -> CommandResult<Answer> {
    ask(cx, &HouseErrand::Balance { rules, player: player.id })
}

/// With no rules named, it has those of the player's game in hand, or else it is chess.
pub fn puzzle(
    cx: Context,
    player: PlayerId,
    rules: Option<RuleSet>,
    in_hand: Option<GameId>,
) -> CommandResult<Answer> {
    let rules = match (rules, in_hand) {
        (None, Some(id)) => games::rules_of(cx.db, id, player)?,
        (rules, _) => rules,
    };
    ask(cx, &HouseErrand::Puzzle { rules: rules.unwrap_or_default(), player })
}

fn ask(cx: Context, job: &HouseErrand) -> CommandResult<Answer> {
    check(cx, job.player())?;
    if house::add_job(cx.db, job)? {
        count(cx, job.player())?;
    }
    Ok(HouseAnswer::Thinking.into())
}
