//! Finds the club's game that a PGN was exported from.
//!
//! Since then its players may have changed their names, a secretary its result, and it may have gone on.
//! The program in which it was annotated may have dropped tags.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use rusqlite::params;

use crate::model::{self, EndReason, GameId, GameNumber, Match, Side};
use crate::notation::pgn::{self, Tags};
use crate::notation::{self, Language};
use crate::store::club::{games, players};
use crate::store::columns::{Time, all};
use crate::store::{Connection, Error, Result};

/// The `Site` of the club's games.
pub const SITE: &str = "doublepost";
/// The `Event` of a game outside any event. Its number follows.
pub const CLUB_EVENT: &str = "Correspondence game ";

/// What a copy has in common with a game, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    names: usize,
    is_whole: bool,
    has_result: bool,
}

/// `score` is in our spelling, and `tags` have been through [`pgn::describe_start`].
pub fn original(db: &Connection, tags: &Tags, score: &str) -> Result<Option<Match>> {
    let mut found = Vec::new();
    for id in candidates(db, tags)? {
        let game = match games::get(db, id) {
            Err(Error::DamagedGame { .. }) => None,
            other => other?,
        };
        if let Some(game) = game {
            found.extend(likeness(db, &game, tags, score)?.map(|likeness| (likeness, game)));
        }
    }
    Ok(found.into_iter().max_by(|one, other| one.0.cmp(&other.0)).map(|(_, game)| game))
}

/// The games of that event, round and section which began on that day.
fn candidates(db: &Connection, tags: &Tags) -> Result<Vec<GameId>> {
    let day = Date::strptime("%Y.%m.%d", tags.or_unknown("Date"));
    let Ok(midnight) = day.and_then(|day| TimeZone::UTC.to_timestamp(day.into())) else {
        return Ok(Vec::new());
    };
    let event = tags.or_unknown("Event");
    let id = event.strip_prefix(CLUB_EVENT).and_then(GameNumber::parse).and_then(|it| it.in_club());
    let number = |tag| tags.get(tag).and_then(|text| text.parse::<u32>().ok());
    let sql = "SELECT id FROM games WHERE started - ?1 BETWEEN 0 AND 86399 AND id IN (
                   SELECT ?2 UNION ALL
                   SELECT game FROM events CROSS JOIN pairings ON event = events.id
                   WHERE lower_name = ?3 AND round = coalesce(?4, round) AND section = coalesce(?5, section))";
    let values =
        params![Time(midnight), id, event.to_lowercase(), number("Round"), number("Section")];
    all(db, sql, values, |row| row.get(0))
}

/// Nothing, if the copy may as well be of another game.
fn likeness(db: &Connection, game: &Match, tags: &Tags, score: &str) -> Result<Option<Likeness>> {
    let mut start = Tags::default();
    pgn::describe_start(&mut start, &game.board);
    let own = notation::write_score(&game.board, Language::default());
    let begins_alike = ["Variant", "FEN"].iter().all(|tag| start.get(tag) == tags.get(tag))
        && (score.is_empty() || format!("{own} ").starts_with(&format!("{score} ")));
    if !begins_alike {
        return Ok(None);
    }
    let mut names = 0;
    for (side, tag) in [(Side::White, "White"), (Side::Black, "Black")] {
        names += usize::from(is_called(db, game, side, tags.or_unknown(tag))?);
    }
    let result = model::verdict(tags.or_unknown("Result"));
    let has_result =
        game.ending.is_some_and(|it| Some(it.verdict) == result || it.cause == EndReason::Decision);
    let (is_whole, is_ours) = (own == score, tags.get("Site") == Some(SITE));
    let is_copy = names == 2 || is_ours && (names == 1 || is_whole && has_result);
    Ok(is_copy.then_some(Likeness { names, is_whole, has_result }))
}

fn is_called(db: &Connection, game: &Match, side: Side, name: &str) -> Result<bool> {
    let handle = &game.players[side].handle;
    Ok([Some(handle), game.began_as[side].as_ref()].iter().flatten().any(|it| it.as_str() == name)
        || players::real_name(db, handle)?.is_some_and(|real| real.as_str() == name))
}
