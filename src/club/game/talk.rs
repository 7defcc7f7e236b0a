//! What one player sends the other beside turns: words, nudges and time.

use super::update::GameUpdate;
use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if};
use crate::model::{Days, Side};
use crate::notice::{ClubFault, Happening, News, Rejection};
use crate::store::club::tallies::{self, DailyCount};
use crate::store::club::{membership, players};

pub fn say(cx: Context, update: &mut GameUpdate, side: Side, text: String) -> CommandResult<()> {
    let characters = |news: &News| match &news.what {
        Happening::Said { text } => text.chars().count(),
        _ => 0,
    };
    let said = update.news.iter().map(characters).sum::<usize>() + text.chars().count();
    let most = cx.settings.limits.say_characters;
    reject_if(said > most, Rejection::SayTooLong { most })?;
    reject_if(membership::is_muted(cx.db, update.game.players[side].id)?, ClubFault::Muted)?;
    check_listening(cx, update, side)?;
    count(cx, update, side)?;
    update.game.pending[side].said = update.game.ending.is_none().then(|| text.clone());
    update.tell(side, Happening::Said { text });
    Ok(())
}

pub fn nudge(cx: Context, update: &mut GameUpdate, side: Side) -> CommandResult<()> {
    reject_if(update.game.actor() == Some(side), Rejection::NudgeOnOwnTurn)?;
    if let Some(leave) = update.game.clock.leave(!side, cx.now) {
        return Err(Rejection::OpponentOnLeave { until: leave.until }.into());
    }
    check_listening(cx, update, side)?;
    count(cx, update, side)?;
    update.tell(side, Happening::Nudged);
    Ok(())
}

pub fn give(cx: Context, update: &mut GameUpdate, side: Side, days: Days) -> CommandResult<()> {
    reject_if(!update.game.clock.is_timed(), Rejection::NoClock)?;
    count(cx, update, side)?;
    update.game.clock.give(!side, days, cx.now);
    update.tell(side, Happening::Gave { days });
    Ok(())
}

fn check_listening(cx: Context, update: &GameUpdate, side: Side) -> CommandResult<()> {
    let (speaker, listener) = (&update.game.players[side], &update.game.players[!side]);
    reject_if(
        listener.stopped || players::blocks(cx.db, listener.id, speaker.id)?,
        Rejection::NotTakingMessages,
    )
}

/// Counts a command that mails the opponent. Beside a turn it costs no mail of its own, and is free.
pub fn count(cx: Context, update: &GameUpdate, side: Side) -> CommandResult<()> {
    if update.has_played(side) {
        return Ok(());
    }
    let (tally, most) =
        (DailyCount::Talk(update.game.id, update.game.players[side].id), cx.settings.limits.talk);
    reject_if(!tallies::admit(cx.db, tally, most, cx.arrived)?, Rejection::TooMuchTalk { most })
}
