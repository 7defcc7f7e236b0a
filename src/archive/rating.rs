//! Glicko-2, apart for each rule set. A game is rated when it ends, as a rating period of its own.

use jiff::{SignedDuration, Timestamp};
use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use crate::model::{BySide, PlayerId, Side, Verdict};
use crate::notice::NewRating;
use crate::store::archive::corrections::{self, RatedGame};
use crate::store::archive::ratings::{self, Rated};
use crate::store::{self, Connection};

/// So long without a game counts as a period without one, in which a rating grows less certain.
const IDLE_PERIOD: SignedDuration = SignedDuration::from_hours(30 * 24);

pub(super) fn rate(
    db: &Connection,
    rules: &str,
    RatedGame { players, ending, is_private }: RatedGame,
) -> store::Result<BySide<NewRating>> {
    let present = |player| ratings::load(db, rules, player).map(|rated| aged(rated, ending.at));
    let before = BySide { white: present(players.white)?, black: present(players.black)? };
    let after = after_game(before, ending.verdict);
    let new = BySide::from_fn(|side| NewRating {
        before: shown(before[side]),
        after: shown(after[side]),
    });
    for side in Side::BOTH {
        let rated = Rated { rating: after[side], changed: ending.at };
        ratings::save(db, rules, players[side], &rated)?;
        if !is_private {
            ratings::add_change(db, rules, players[side], [new[side].before, new[side].after])?;
        }
    }
    Ok(new)
}

fn after_game(before: BySide<Glicko2Rating>, verdict: Verdict) -> BySide<Glicko2Rating> {
    BySide::from_fn(|side| {
        let outcome = match verdict {
            Verdict::Win(winner) if winner == side => Outcomes::WIN,
            Verdict::Win(_) => Outcomes::LOSS,
            Verdict::Draw | Verdict::NoResult => Outcomes::DRAW,
        };
        after_period(&before[side], &[(before[!side], outcome)])
    })
}

fn shown(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}

/// Works out a rule set's ratings anew from the records, as one of them has changed.
pub(super) fn rate_again(db: &Connection, rules: &str) -> store::Result<()> {
    corrections::clear_ratings(db, rules)?;
    let games = corrections::rated_games(db, rules)?;
    games.into_iter().try_for_each(|game| rate(db, rules, game).map(drop))
}

/// Works out anew the ratings whose records a migration has changed. With none, it does not wait for the lock.
pub fn refresh_stale(db: &Connection) -> store::Result<()> {
    for rules in corrections::stale_ratings(db)? {
        let transaction = db.unchecked_transaction()?;
        rate_again(db, &rules)?;
        transaction.commit()?;
    }
    Ok(())
}

/// A newcomer's, for somebody who has none.
pub fn of(db: &Connection, rules: &str, player: PlayerId) -> store::Result<f64> {
    Ok(ratings::load(db, rules, player)?.map_or(Glicko2Rating::new(), |rated| rated.rating).rating)
}

/// With the system constant of the example in Glickman's paper.
pub fn after_period(player: &Glicko2Rating, games: &[(Glicko2Rating, Outcomes)]) -> Glicko2Rating {
    glicko2::glicko2_rating_period(
        player,
        games,
        &Glicko2Config { tau: 0.5, ..Glicko2Config::new() },
    )
}

fn aged(rated: Option<Rated>, now: Timestamp) -> Glicko2Rating {
    let Some(Rated { rating, changed }) = rated else { return Glicko2Rating::new() };
    let idle_periods = now.duration_since(changed).as_secs() / IDLE_PERIOD.as_secs();
    (0..idle_periods).fold(rating, |rating, _| after_period(&rating, &[]))
}
