//! `decide`, `reopen`, `undo` and `give`.

use super::authority::Deed;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::events::reinstate;
use crate::club::game::{self, GameUpdate, correct};
use crate::club::people::{letters, members};
use crate::command::GameChange;
use crate::model::{Days, EndReason, GameId, Handle, Match, PlayerId, Side, Verdict};
use crate::notice::{
    Answer, ClubFault, FinishedLine, Happening, Rejection, Ruling, SecretaryReport,
};
use crate::store::club::changes::Change;
use crate::store::club::{games, pairings, players};

/// `words` are the reason, which both players are told.
pub fn change(
    deed: &mut Deed,
    id: GameId,
    change: GameChange,
    words: &[String],
) -> CommandResult<SecretaryReport> {
    let (reason, most) = (words.join(" "), deed.cx.settings.limits.say_characters);
    reject_if(reason.chars().count() > most, ClubFault::WordsTooLong { most })?;
    let reason = Some(reason).filter(|text| !text.is_empty());
    let record = Change { game: Some(id), reason: reason.clone(), ..Change::default() };
    let report = rule(deed, id, change, record)?;
    for draft in
        deed.drafts.iter_mut().filter(|it| it.body.games().iter().any(|it| it.game.id == id))
    {
        draft.correspondent = letters::answered_by(deed.cx, deed.by.secretary());
        reason.iter().for_each(|text| draft.answer(Answer::Reason { text: text.clone() }));
    }
    Ok(report)
}

fn rule(
    deed: &mut Deed,
    id: GameId,
    change: GameChange,
    mut record: Change,
) -> CommandResult<SecretaryReport> {
    let cx = deed.cx;
    let ids = games::players_of(cx.db, id)?.ok_or(ClubFault::NoSuchGame { game: id })?;
    let (white, black) = (players::get(cx.db, ids[0])?, players::get(cx.db, ids[1])?);
    let is_hidden = deed.by.secretary().is_some() && white.house.or(black.house).is_some();
    reject_if(is_hidden, ClubFault::NoSuchGame { game: id })?;
    deed.by.check_game(cx, id, [&white, &black], helped_by(cx, id, &change)?)?;
    let (white, black) = (white.handle, black.handle);
    let open =
        || CommandResult::Ok(GameUpdate::open(cx, id)?.ok_or(ClubFault::NoSuchGame { game: id })?);
    let (update, report) = match change {
        GameChange::Decide(verdict) => {
            let result = verdict.score();
            deed.record(Change { verb: "decide", detail: Some(verdict.word().into()), ..record })?;
            let was_over = decide(deed, id, verdict)?;
            let event = pairings::of_game(cx.db, id)?.map(|event| event.name);
            let game = FinishedLine { game: id, event, white, black, result, on_time: false };
            return Ok(SecretaryReport::Decided { game, was_over });
        }
        GameChange::Reopen => {
            let mut update = open()?;
            check_players(cx, &update.game)?;
            let reinstated = reinstate::with_game(cx, &update.game, &mut deed.drafts)?;
            correct::reopen(cx, &mut update)?;
            record.verb = "reopen";
            (update, SecretaryReport::Reopened { game: id, white, black, reinstated })
        }
        GameChange::Undo => {
            let mut update = open()?;
            check_players(cx, &update.game)?;
            let reinstated = reinstate::with_game(cx, &update.game, &mut deed.drafts)?;
            let turns = correct::undo(cx, &mut update)?;
            record.verb = "undo";
            (update, SecretaryReport::Undone { game: id, white, black, turns, reinstated })
        }
        GameChange::Give(handle, days) => {
            let mut update = open()?;
            let side = give(cx, &mut update, &handle, days)?;
            let (player, detail) =
                (Some(update.game.players[side].id), Some(format!("{}d", days.0)));
            record = Change { verb: "give", player, detail, ..record };
            (update, SecretaryReport::Gave { game: id, handle, days })
        }
    };
    deed.record(record)?;
    deed.drafts.extend(update.commit(cx)?);
    Ok(report)
}

/// The player whom a change does nothing but help.
fn helped_by(cx: Context, id: GameId, change: &GameChange) -> CommandResult<Option<PlayerId>> {
    Ok(match change {
        GameChange::Give(handle, _) => players::by_handle(cx.db, handle)?.map(|player| player.id),
        GameChange::Reopen => games::get(cx.db, id)?
            .filter(|game| game.ending.is_some_and(|ending| ending.cause == EndReason::Time))
            .map(|game| game.players[game.clock.waits_for()].id),
        GameChange::Decide(_) | GameChange::Undo => None,
    })
}

/// Returns whether the game was over already. One that is running can be ended even if it is damaged.
fn decide(deed: &mut Deed, id: GameId, verdict: Verdict) -> CommandResult<bool> {
    let cx = deed.cx;
    if let Some(mails) = game::end(cx, id, verdict, EndReason::Decision)? {
        deed.drafts.extend(mails);
        return Ok(false);
    }
    let update = unless_rejected(GameUpdate::open(cx, id))?.flatten();
    let finished = update.and_then(|update| Some((update.game.ending?, update)));
    let (ending, mut update) = finished.ok_or(Rejection::GameIsDamaged { game: id })?;
    correct::change_result(cx, &mut update, ending, verdict)?;
    deed.drafts.extend(update.commit(cx)?);
    Ok(true)
}

fn give(cx: Context, update: &mut GameUpdate, handle: &Handle, days: Days) -> CommandResult<Side> {
    let game = &mut update.game;
    let side = Side::BOTH.into_iter().find(|&side| game.players[side].handle == *handle);
    let side = side.ok_or(ClubFault::NotInGame { handle: handle.clone(), game: game.id })?;
    reject_if(game.ending.is_some(), ClubFault::GameHasEnded { game: game.id })?;
    reject_if(!game.clock.is_timed(), Rejection::NoClock)?;
    game.clock.give(side, days, cx.now);
    update.tell(side, Happening::Ruled { ruling: Ruling::TimeGiven { days } });
    Ok(side)
}

/// A finished game goes on only if both can still play.
fn check_players(cx: Context, game: &Match) -> CommandResult<()> {
    for player in Side::BOTH.map(|side| &game.players[side]) {
        let is_gone = game.ending.is_some() && !members::may_play(cx, player)?;
        reject_if(is_gone, ClubFault::IsNoMember { handle: player.handle.clone() })?;
    }
    Ok(())
}
