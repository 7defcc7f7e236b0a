//! `report`, which passes a player's words to the secretaries.

use crate::club::context::Context;
use crate::club::error::{CommandResult, reject_if, unless_rejected};
use crate::club::post::bulletins;
use crate::club::post::drafts::Draft;
use crate::model::{Correspondent, GameId, Player};
use crate::notice::{Bulletin, ClubFault, ReportedGame};
use crate::store::club::games;
use crate::store::club::tallies::{self, DailyCount};

pub fn report(
    cx: Context,
    player: &Player,
    game: Option<GameId>,
    text: String,
) -> CommandResult<Vec<Draft>> {
    reject_if(cx.settings.secretaries.is_empty(), ClubFault::NoSecretary)?;
    // It takes all the words of its mail.
    let most = 10 * cx.settings.limits.say_characters;
    reject_if(text.chars().count() > most, ClubFault::ReportTooLong { most })?;
    let (tally, most) = (DailyCount::Reports(player.id), cx.settings.limits.talk);
    reject_if(
        !tallies::admit(cx.db, tally, most, cx.arrived)?,
        ClubFault::TooManyReports { most },
    )?;

    let load = |id| unless_rejected(games::get(cx.db, id).map_err(Into::into));
    let game = game.map_or(Ok(None), load)?.flatten();
    let own = game.as_ref().and_then(|game| Some((game, &game.players[!game.side_of(player.id)?])));
    let game = own.map(|(game, opponent)| ReportedGame {
        game: game.id,
        opponent: opponent.handle.clone(),
        event: game.event.as_ref().map(|event| event.name.clone()),
        private: game.terms.private,
        result: game.ending.map(|ending| ending.verdict.score()),
    });
    let text = super::letters::without_address(&text, Some(player));
    let report = Bulletin::Report { sender: player.handle.clone(), text, game };
    let mut drafts = bulletins::to_secretaries(cx, &report)?;
    // It may be about the opponent, who gets it only as the club's one secretary.
    if let Some((_, opponent)) = own.filter(|_| drafts.len() > 1) {
        drafts.retain(|draft| draft.to.address != opponent.address);
    }
    drafts.iter_mut().for_each(|it| it.correspondent = Some(Correspondent::Player(player.id)));
    Ok(drafts)
}
