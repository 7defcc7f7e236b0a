//! Finds the games that pass a filter.

use std::cmp::Reverse;

use crate::model::{BadFilter, Filter, Listing, SearchPage, Viewer};
use crate::notation::pgn::LONGEST_TAG;
use crate::notation::{self, Language};
use crate::phrases::clipped;
use crate::rules::{Budget, Game, RuleSet};
use crate::store::archive::games::{self, Archived};
use crate::store::archive::search::{self, Criteria, Hit};
use crate::store::archive::{Slot, names, positions};
use crate::store::{self, Connection};

const PAGE_LENGTH: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    Filter(#[from] BadFilter),
    #[error(transparent)]
    Store(#[from] store::Error),
}

/// The games in the order in which they entered the archive. An opening is read in `language`.
pub fn find(
    db: &Connection,
    filter: &Filter,
    language: Language,
    viewer: Viewer,
    budget: &Budget,
) -> Result<Vec<Hit>, SearchError> {
    budget.spend(work_of_a_scan(db)? * (1 + filter.names.len() as u64));
    let mut criteria = Criteria { filter: filter.clone(), ..Criteria::default() };
    for (side, name) in &filter.names {
        let names = match viewer {
            Viewer::Player(player) if name == Filter::ME => vec![player.into()],
            _ => names::matching(db, name)?,
        };
        criteria.players.push((*side, names));
    }
    if let Some(turns) = &filter.opening {
        let others =
            if filter.rules.is_some() { Vec::new() } else { games::rule_sets(db, viewer)? };
        criteria.openings = openings(filter.rules.as_ref(), &others, turns, language, budget)?;
    }
    if let Some(position) = filter.position {
        let visits = positions::find(db, position)?;
        criteria.candidates = Some(visits.into_iter().map(|(slot, _)| slot).collect());
    }
    Ok(search::hits(db, &criteria, viewer)?)
}

/// The units of a [`Budget`] for one pass over all games, or over all names.
pub fn work_of_a_scan(db: &Connection) -> store::Result<u64> {
    Ok(games::last_slot(db)?.0.unsigned_abs() / 4)
}

/// The turns in our spelling, under each rule set in which they can be played.
fn openings(
    only: Option<&RuleSet>,
    others: &[String],
    turns: &str,
    language: Language,
    budget: &Budget,
) -> Result<Vec<(String, String)>, SearchError> {
    let spell = |rules: &RuleSet| {
        let mut game = Game::new(rules);
        game.charge_to(budget);
        notation::play_score(&mut game, turns, language)
            .map(|()| (rules.to_string(), notation::write_score(&game, Language::default())))
    };
    let mut openings: Vec<_> =
        others.iter().filter_map(|rules| spell(&rules.parse().ok()?).ok()).collect();
    match spell(&only.cloned().unwrap_or_default()) {
        Ok(opening) => openings.push(opening),
        Err(why) if openings.is_empty() || budget.is_spent() => {
            return Err(BadFilter::BadOpening { why }.into());
        }
        Err(_) => {}
    }
    Ok(openings)
}

/// Page `number`, of pages of `length` games that run from the newest to the oldest.
pub fn newest(mut hits: Vec<Hit>, number: usize, length: usize) -> Vec<Slot> {
    let age = |hit: &Hit| Reverse((hit.played, hit.slot));
    let end = number.saturating_mul(length);
    if end < hits.len() {
        hits.select_nth_unstable_by_key(end, age);
        hits.truncate(end);
    }
    hits.sort_unstable_by_key(age);
    hits.iter().skip(end.saturating_sub(length)).map(|hit| hit.slot).collect()
}

pub fn page(db: &Connection, hits: Vec<Hit>, number: Option<usize>) -> store::Result<SearchPage> {
    let (total, page) = (hits.len(), number.unwrap_or(1));
    let games =
        newest(hits, page, PAGE_LENGTH).into_iter().map(|slot| games::load(db, slot).map(listing));
    Ok(SearchPage {
        total,
        page,
        pages: total.div_ceil(PAGE_LENGTH),
        games: games.collect::<Result<_, _>>()?,
    })
}

pub fn listing(game: Archived) -> Listing {
    // The first release stored tags of any length.
    let [white, black, result, event] = ["White", "Black", "Result", "Event"]
        .map(|name| clipped(game.tags.or_unknown(name), LONGEST_TAG));
    let date = clipped(game.tags.date(), LONGEST_TAG);
    Listing {
        number: game.number,
        white,
        black,
        result,
        date,
        event,
        variant: game.rules,
        turns: game.turns,
    }
}
