//! `games` and `challenges`.

use jiff::Timestamp;

use super::challenge;
use super::context::Context;
use super::people::members;
use crate::model::{Challenge, Player, Summary};
use crate::notation;
use crate::notice::{Answer, ChallengeLine, GameLine};
use crate::store::Result;
use crate::store::club::{challenges, games, pairings, players};

const MOST_GAMES: usize = 200;
const MOST_OPEN_CHALLENGES: u32 = 30;

/// The player's running games: those that wait for them first, each group by its deadlines.
pub fn games(cx: Context, player: &Player) -> Result<Answer> {
    let mut running = games::running(cx.db, player.id)?;
    running.sort_by_key(|it| (!it.my_turn(), it.clock.deadline(cx.now).unwrap_or(Timestamp::MAX)));
    let more = running.len().saturating_sub(MOST_GAMES);
    let games =
        running.into_iter().take(MOST_GAMES).map(|game| line(cx, game)).collect::<Result<_>>()?;
    let damaged = games::unlisted(cx.db, player.id)?;
    Ok(Answer::Games {
        games,
        more,
        damaged,
        invitations: challenges::made_to(cx.db, player.id)?.len(),
    })
}

pub fn line(cx: Context, game: Summary) -> Result<GameLine> {
    Ok(GameLine {
        shown: game.shown(),
        your_turn: game.my_turn(),
        deadline: game.clock.deadline(cx.now),
        title: notation::title(&game.rules),
        event: pairings::of_game(cx.db, game.id)?.map(|event| event.name),
        opponent: game.opponent,
    })
}

pub fn challenges(cx: Context, player: &Player) -> Result<Answer> {
    let line = |challenge: &Challenge, you, other| {
        ChallengeLine::new(challenge.id, &challenge.terms, you, other)
    };
    let own = |challenge: &Challenge| {
        Ok(line(challenge, challenge.challenger_side, challenge::invitee_name(cx, challenge)?))
    };
    let acceptable = |challenges: Vec<Challenge>| {
        let mut lines = Vec::new();
        for challenge in challenges {
            let challenger = players::get(cx.db, challenge.challenger)?;
            if members::may_play(cx, &challenger)? {
                lines.push(line(
                    &challenge,
                    !challenge.challenger_side,
                    Some(challenger.handle.to_string()),
                ));
            }
        }
        Result::Ok(lines)
    };
    Ok(Answer::Challenges {
        to_you: acceptable(challenges::made_to(cx.db, player.id)?)?,
        yours: challenges::made_by(cx.db, player.id)?.iter().map(own).collect::<Result<_>>()?,
        open: acceptable(challenges::open_to(cx.db, player.id, MOST_OPEN_CHALLENGES)?)?,
    })
}
