//! Every member's commands about events, and `report`.

use super::{entries, ladder, lists};
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::letter::request::Requester;
use crate::club::letter::work;
use crate::club::people::report::report;
use crate::club::post::replies::Replies;
use crate::command::ClubCommand;
use crate::model::{GameId, Viewer};
use crate::notice::{Answer, ClubFault, EventReport, EventTerms};
use crate::store::club::players;

/// Each may read a large event, while all other mail waits.
const WORK_OF_A_LIST: u64 = 100_000;

/// `game` is the one whose number stood in front of the command.
pub fn obey(
    cx: Context,
    requester: &Requester,
    command: ClubCommand,
    game: Option<GameId>,
    replies: &mut Replies,
) -> CommandResult<Option<Answer>> {
    let player = players::by_address(cx.db, requester.address)?.filter(|_| requester.proven);
    let viewer = player.as_ref().map_or(Viewer::Anyone, |player| Viewer::Player(player.id));
    if matches!(command, ClubCommand::Events | ClubCommand::Standings(_)) {
        work::begin(cx, WORK_OF_A_LIST)?;
    }
    let drafts = &mut replies.drafts;
    let report = match (command, &player) {
        (ClubCommand::Events, _) => lists::list(cx, viewer)?,
        (ClubCommand::Standings(name), _) => lists::standings(cx, &name, viewer)?,
        (_, None) => return Ok(None),
        (ClubCommand::Join(name), Some(player)) => {
            let event = entries::find(cx, &name)?;
            entries::check_open(&event)?;
            let rung = entries::enter(cx, &event, player)?;
            EventReport::Joined { event: EventTerms::of(&event, player.preferences.letters), rung }
        }
        (ClubCommand::Withdraw(name), Some(player)) => {
            let event = entries::find(cx, &name)?;
            let withdrawal = entries::withdraw(cx, &event, player, drafts)?;
            withdrawal.ok_or(ClubFault::NotEntered { event: event.name })?
        }
        (ClubCommand::Challenge(handle, name), Some(player)) => {
            drafts.extend(ladder::challenge(cx, &entries::find(cx, &name)?, player, handle)?);
            return Ok(None);
        }
        (ClubCommand::Report(text), Some(player)) => {
            drafts.extend(report(cx, player, game.or(requester.reply.game_in_hand()), text)?);
            return Ok(Some(Answer::Reported));
        }
    };
    Ok(Some(report.into()))
}
