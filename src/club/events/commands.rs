//! Every member's commands about events, and their words for a secretary.

use super::{entries, ladder, lists};
use crate::club::context::Context;
use crate::club::error::CommandResult;
use crate::club::letter::request::Requester;
use crate::club::letter::work;
use crate::club::people::letters;
use crate::club::people::report::report;
use crate::club::post::replies::Replies;
use crate::command::ClubCommand;
use crate::model::{Correspondent, EventName, GameId, Player, Viewer};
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
    if matches!(command, ClubCommand::Events | ClubCommand::Standings(_) | ClubCommand::JoinInHand)
    {
        work::begin(cx, WORK_OF_A_LIST)?;
    }
    let drafts = &mut replies.drafts;
    let report = match (command, &player) {
        (ClubCommand::Events, _) => lists::list(cx, viewer)?,
        (ClubCommand::Standings(name), _) => lists::standings(cx, &name, viewer)?,
        (_, None) => return Ok(None),
        (ClubCommand::Join(name), Some(player)) => join(cx, &name, player)?,
        (ClubCommand::JoinInHand, Some(player)) => {
            let open = lists::list(cx, viewer)?;
            match (
                &requester.reply.thread.events[..],
                &Answer::from(open.clone()).events_to_join()[..],
            ) {
                ([name], _) | ([], [name]) => join(cx, name, player)?,
                _ => open,
            }
        }
        (ClubCommand::Letter(lines), Some(player)) => {
            let Some(Correspondent::Player(to)) = requester.reply.thread.correspondent else {
                drafts.extend(report(cx, player, None, lines.join(" "))?);
                return Ok(Some(Answer::Reported));
            };
            let to = players::get(cx.db, to)?;
            drafts.push(letters::send(cx, Some(player), &to, &lines)?);
            let mut to_join = Answer::from(lists::list(cx, viewer)?).events_to_join();
            to_join.retain(|name| requester.reply.thread.events.contains(name));
            return Ok(Some(Answer::LetterSent { to: to.handle, to_join }));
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

fn join(cx: Context, name: &EventName, player: &Player) -> CommandResult<EventReport> {
    let event = entries::find(cx, name)?;
    entries::check_open(&event)?;
    let rung = entries::enter(cx, &event, player)?;
    Ok(EventReport::Joined { event: EventTerms::of(&event, player.preferences.letters), rung })
}
