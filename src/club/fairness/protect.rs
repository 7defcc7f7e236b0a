//! Whoever wrote in time does not lose on time because we read late, answer late, or ask.

use jiff::Timestamp;

use crate::club::context::Context;
use crate::club::post::drafts::Draft;
use crate::model::{Awaited, Clock, GameId, Revision};
use crate::notice::{Answer, Body, Rejection};
use crate::store::Result;
use crate::store::club::{games, players};

/// Looks at each answer to a letter, and protects the clocks that its writer may think they have stopped.
///
/// They get back the time for which the letter lay unread, no flag falls until a refusal or a question has left, and
/// a question about a turn or leave leaves a day to answer.
pub fn clocks(
    cx: Context,
    drafts: &mut [Draft],
    arrived: Timestamp,
    is_proven: bool,
) -> Result<()> {
    for draft in drafts.iter_mut().filter(|draft| draft.answers_letter) {
        let question = draft.asks.as_ref().map(|asks| &asks.question);
        let orders = question.map(|question| question.topic.orders()).unwrap_or_default();
        let saving: Vec<Option<GameId>> = orders
            .iter()
            .filter(|it| it.command.properties().stops_clock)
            .map(|it| it.game)
            .collect();
        let (stands, candidates) = (question.is_some_and(|it| it.stands), candidates(draft));
        let asks = !saving.is_empty() || !candidates.is_empty();
        let has_failed = asks || draft.body.answers().iter().any(Answer::says_nothing_was_done);
        let games = match &draft.body {
            Body::Game(report) if report.game.your_turn() => {
                vec![(report.game.id, report.game.revision)]
            }
            Body::Confirm(_) if asks => waiting(cx, draft, saving.into_iter().collect())?,
            Body::Answers(_) if has_failed && is_proven => {
                waiting(cx, draft, Some(candidates).filter(|it| !it.is_empty() && !stands))?
            }
            _ => continue,
        };
        for (game, revision) in games {
            games::change_clock(cx.db, game, revision, |clock| {
                clock.excuse(arrived, cx.now);
                if asks {
                    clock.lend_a_day(cx.now);
                }
                if stands {
                    clock.raise_flag();
                }
                show(&mut draft.body, game, clock, cx.now);
            })?;
            draft.holds_clocks.extend(has_failed.then_some((game, revision, Awaited::Rejection)));
        }
    }
    Ok(())
}

/// The games that "which game?" is asked about.
fn candidates(draft: &Draft) -> Vec<GameId> {
    let games = |answer: &Answer| match answer {
        Answer::Rejected { rejection: Rejection::WhichGame { games, .. }, .. } => games.clone(),
        _ => Vec::new(),
    };
    draft.body.answers().iter().flat_map(games).collect()
}

/// Those of the `named` games that wait for the reader. With none named, or a mistyped number, any may be meant.
fn waiting(
    cx: Context,
    draft: &Draft,
    named: Option<Vec<GameId>>,
) -> Result<Vec<(GameId, Revision)>> {
    let Some(player) = players::by_address(cx.db, &draft.to.address)? else {
        return Ok(Vec::new());
    };
    let running = games::running(cx.db, player.id)?;
    let named = named.filter(|ids| ids.iter().all(|id| running.iter().any(|game| game.id == *id)));
    let meant =
        running.iter().filter(|game| named.as_ref().is_none_or(|ids| ids.contains(&game.id)));
    Ok(meant.filter(|game| game.my_turn()).map(|game| (game.id, game.revision)).collect())
}

/// The mail was drafted with the clock as it was.
fn show(body: &mut Body, game: GameId, clock: &Clock, now: Timestamp) {
    let deadline = clock.deadline(now);
    match body {
        Body::Game(report) => report.game.clock = clock.clone(),
        Body::Confirm(it) => it.deadline = it.deadline.into_iter().chain(deadline).min(),
        Body::Answers(answers) => {
            for answer in answers {
                let Answer::Games { games, .. } = answer else { continue };
                games
                    .iter_mut()
                    .filter(|line| line.shown.game == game)
                    .for_each(|line| line.deadline = deadline);
            }
        }
        Body::Challenge(_) | Body::Reminders(_) | Body::Digest(_) => {}
    }
}
