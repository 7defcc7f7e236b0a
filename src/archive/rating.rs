//! Glicko-2, apart for each rule set. A game is rated when it ends, as a rating period of its own.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use crate::model::{BySide, Ending, PlayerId, Side, Verdict};
use crate::notice::NewRating;
use crate::store::archive::corrections::{self, RatedGame};
use crate::store::archive::ratings::{self, Rated};
use crate::store::{self, Connection};

/// So long without a game counts as a period without one, in which a rating grows less certain.
const IDLE_PERIOD: SignedDuration = SignedDuration::from_hours(30 * 24);

pub(super) fn rate(
    db: &Connection,
    rules: &str,
    players: BySide<PlayerId>,
    ending: Ending,
) -> store::Result<BySide<NewRating>> {
    let present = |player| ratings::load(db, rules, player).map(|rated| aged(rated, ending.at));
    let before = BySide { white: present(players.white)?, black: present(players.black)? };
    let after = after_game(before, ending.verdict);
    for side in Side::BOTH {
        ratings::save(
            db,
            rules,
            players[side],
            &Rated { rating: after[side], changed: ending.at },
        )?;
    }
    Ok(BySide::from_fn(|side| NewRating { before: shown(before[side]), after: shown(after[side]) }))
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

/// Each player's rating before their first public game, and after each.
pub type RatingHistory = HashMap<PlayerId, Vec<i32>>;

pub fn public_history(db: &Connection, rules: &str) -> store::Result<RatingHistory> {
    let (mut present, mut history) = (HashMap::new(), RatingHistory::new());
    for RatedGame { players, ending, is_private } in corrections::rated_games(db, rules)? {
        let before = BySide::from_fn(|side| aged(present.get(&players[side]).copied(), ending.at));
        let after = after_game(before, ending.verdict);
        for side in Side::BOTH {
            present.insert(players[side], Rated { rating: after[side], changed: ending.at });
            if !is_private {
                history
                    .entry(players[side])
                    .or_insert_with(|| vec![shown(before[side])])
                    .push(shown(after[side]));
            }
        }
    }
    Ok(history)
}

/// Works out a rule set's ratings anew from the records, as one of them has changed.
pub(super) fn rate_again(db: &Connection, rules: &str) -> store::Result<()> {
    corrections::clear_ratings(db, rules)?;
    let games = corrections::rated_games(db, rules)?;
    games.into_iter().try_for_each(|game| rate(db, rules, game.players, game.ending).map(drop))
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
