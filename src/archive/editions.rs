//! Tells apart the editions of an event whose games all have one `Event` tag.
//!
//! Another `EventDate`, another `Site` or a long pause makes another edition, unless the rounds go on across it:
//! a match may change cities, and a league plays in many.

use std::collections::{BTreeMap, HashSet};

use crate::model::Day;
use crate::store::archive::events::ImportedResult;

/// In months. A longer pause ends an edition, unless its rounds go on or its `EventDate` stays.
const LONGEST_PAUSE: u32 = 6;
const LONGEST_PAUSE_BETWEEN_ROUNDS: u32 = 23;
/// How many editions back a group of games is compared, which bounds the work.
const MOST_COMPARED: usize = 50;

#[derive(Default)]
struct Edition<'a> {
    games: Vec<&'a ImportedResult>,
    event_date: Option<Day>,
    site: Option<&'a str>,
    /// Of its first and its last game that have a date.
    span: Option<(Day, Day)>,
    players: HashSet<&'a str>,
    /// Who played in which round. A game without one has none.
    seats: HashSet<(&'a str, u32)>,
}

/// The oldest first, each with its name if there are several.
pub fn of(games: &[ImportedResult]) -> Vec<(Option<String>, Vec<&ImportedResult>)> {
    let mut editions: Vec<Edition> = Vec::new();
    for mut group in groups(games) {
        for at in (editions.len().saturating_sub(MOST_COMPARED)..editions.len()).rev() {
            if editions[at].goes_on_in(&group) {
                group = editions.remove(at).with(group);
            }
        }
        editions.push(group);
    }
    editions.sort_by_key(Edition::start);
    names(&editions).into_iter().zip(editions.into_iter().map(|it| it.games)).collect()
}

/// The runs of games that have the same tags and no long pause, the oldest first and those without a date last.
fn groups(games: &[ImportedResult]) -> Vec<Edition<'_>> {
    let mut games: Vec<Edition> = games.iter().map(Edition::of_game).collect();
    games.sort_by_key(|game| (game.span.is_none(), game.span));
    let mut runs: BTreeMap<_, Vec<Edition>> = BTreeMap::new();
    for game in games {
        let runs = runs.entry((game.event_date, game.site.map(str::to_lowercase))).or_default();
        let run = runs.pop_if(|last| last.agrees_with(&game)).unwrap_or_default();
        runs.push(run.with(game));
    }
    let mut groups: Vec<Edition> = runs.into_values().flatten().collect();
    groups.sort_by_key(|group| (group.span.is_none(), group.span));
    groups
}

/// The year, and as much more as tells them apart.
fn names(editions: &[Edition]) -> Vec<Option<String>> {
    let has_sites = editions.iter().any(|it| it.site != editions[0].site);
    let name = |edition: &Edition, parts: usize| {
        let Day(day) = edition.start().unwrap_or_default();
        let known = [day / 10_000, day / 100 % 100, day % 100].into_iter().take(parts);
        let date: Vec<_> = known.filter(|&it| it > 0).map(|it| format!("{it:02}")).collect();
        let site = edition.site.filter(|_| has_sites).unwrap_or_default();
        Some(format!("{site} {}", date.join("-")).trim().to_owned()).filter(|it| !it.is_empty())
    };
    let all = |parts| -> Vec<String> {
        editions.iter().map(|it| name(it, parts).unwrap_or_else(|| "?".to_owned())).collect()
    };
    let are_distinct = |names: &Vec<String>| HashSet::<_>::from_iter(names).len() == names.len();
    let names = (1..3).map(all).find(are_distinct).unwrap_or_else(|| all(3));
    names.into_iter().map(|name| Some(name).filter(|_| editions.len() > 1)).collect()
}

impl<'a> Edition<'a> {
    fn of_game(game: &'a ImportedResult) -> Edition<'a> {
        let day = |date| Some(Day::of_tag(date)).filter(|&day| day != Day::default());
        let players = [game.names.white.as_str(), game.names.black.as_str()];
        let round = game.tags.or_unknown("Round").split('.').next().and_then(|it| it.parse().ok());
        Edition {
            games: vec![game],
            event_date: game.tags.get("EventDate").and_then(day),
            // A server gives each game's own address.
            site: game.tags.get("Site").filter(|site| *site != "?" && !site.contains("://")),
            span: day(game.tags.date()).map(|day| (day, day)),
            players: players.into(),
            seats: players.into_iter().filter_map(|player| Some((player, round?))).collect(),
        }
    }

    fn start(&self) -> Option<Day> {
        self.event_date.or(self.span.map(|(first, _)| first))
    }

    fn with(mut self, other: Edition<'a>) -> Edition<'a> {
        self.games.extend(other.games);
        self.players.extend(other.players);
        self.seats.extend(other.seats);
        let spans = self.span.into_iter().chain(other.span);
        Edition {
            event_date: self.event_date.or(other.event_date),
            site: self.site.or(other.site),
            span: spans.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))),
            ..self
        }
    }

    /// In months, and none if a date is unknown.
    fn pause_before(&self, later: &Edition) -> u32 {
        let month = |Day(day): Day| day / 10_000 * 12 + day / 100 % 100;
        let spans = self.span.zip(later.span);
        spans.map_or(0, |((_, last), (first, _))| month(first).saturating_sub(month(last)))
    }

    /// Whether neither a tag nor a pause parts them.
    fn agrees_with(&self, later: &Edition) -> bool {
        let sites = self.site.zip(later.site);
        sites.is_none_or(|(one, other)| one.eq_ignore_ascii_case(other))
            && match self.event_date.zip(later.event_date) {
                Some((one, other)) => one == other,
                None => self.pause_before(later) <= LONGEST_PAUSE,
            }
    }

    fn goes_on_in(&self, later: &Edition<'a>) -> bool {
        let rounds_go_on = !self.seats.is_empty()
            && !later.seats.is_empty()
            && self.pause_before(later) <= LONGEST_PAUSE_BETWEEN_ROUNDS
            && !self.players.is_disjoint(&later.players)
            && self.seats.is_disjoint(&later.seats);
        self.agrees_with(later) || rounds_go_on && !self.is_dated_apart_from(later)
    }

    /// Some programs write each game's own day as its `EventDate`, which then says nothing.
    fn is_dated_apart_from(&self, later: &Edition) -> bool {
        let is_one_day = later.span.is_some_and(|(_, last)| Some(last) == later.event_date);
        self.event_date.zip(later.event_date).is_some_and(|(one, other)| one != other)
            && !is_one_day
    }
}
