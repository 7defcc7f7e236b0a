//! Finds archived games by one pass over the narrow table.

use rusqlite::{params, params_from_iter};

use super::games::OPENING_LENGTH;
use super::names::NameId;
use super::{Slot, events, half_points, verdict, visible_to};
use crate::model::{Day, Filter, Side, Verdict, Viewer};
use crate::store::{Connection, Result};

/// Up to here, looking each candidate up is quicker than reading the table through.
const FEW_CANDIDATES: usize = 5_000;

/// A game must meet every condition that is given.
#[derive(Default)]
pub struct Criteria {
    /// Its names, opening and position count only in the forms below.
    pub filter: Filter,
    /// For each entry, one of the names must have played, on that side if one is given.
    pub players: Vec<(Option<Side>, Vec<NameId>)>,
    /// Pairs of a rule set and how a score under it begins; one must fit.
    pub openings: Vec<(String, String)>,

    /// In ascending order.
    pub candidates: Option<Vec<Slot>>,
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub slot: Slot,
    pub played: Day,
}

/// Numbers are written into the SQL; all text is bound.
struct Query {
    conditions: Vec<String>,
    texts: Vec<String>,
}

/// The games in the order of their slots.
pub fn hits(db: &Connection, criteria: &Criteria, viewer: Viewer) -> Result<Vec<Hit>> {
    let Query { conditions, texts } = Query::new(criteria, viewer);
    let sql = format!("SELECT id, played FROM archived_games WHERE {}", conditions.join(" AND "));
    let mut statement = db.prepare(&sql)?;
    let rows = statement.query_map(params_from_iter(texts), |row| {
        Ok(Hit { slot: Slot(row.get(0)?), played: Day(row.get(1)?) })
    })?;
    let mut hits = rows.collect::<rusqlite::Result<Vec<_>>>()?;
    hits.sort_unstable_by_key(|hit| hit.slot);
    if let Some(candidates) = &criteria.candidates {
        let mut rest = candidates.iter().peekable();
        hits.retain(|hit| {
            while rest.next_if(|slot| **slot < hit.slot).is_some() {}
            rest.peek() == Some(&&hit.slot)
        });
    }
    Ok(hits)
}

/// How each game of one rule set ended, by slot. Other games, and those that the viewer may not see, have nothing.
pub fn verdicts(db: &Connection, rules: &str, viewer: Viewer) -> Result<Vec<Option<Verdict>>> {
    let mut by_slot = Vec::new();
    // With all else fixed, a game costs SQLite one step along the index and one column.
    for privacy in ["private = 0".to_owned(), format!("private = 1 AND {}", visible_to(viewer))] {
        let mut statement = db.prepare(&format!(
            "SELECT id FROM archived_games INDEXED BY archived_games_by_verdict WHERE rules = ? AND result IS ? AND {privacy}"
        ))?;
        for points in [None, Some(0), Some(1), Some(2)] {
            for slot in statement.query_map(params![rules, points], |row| row.get::<_, u32>(0))? {
                let slot = slot? as usize;
                by_slot.resize(by_slot.len().max(slot + 1), None);
                by_slot[slot] = Some(verdict(points));
            }
        }
    }
    Ok(by_slot)
}

impl Query {
    fn new(criteria: &Criteria, viewer: Viewer) -> Query {
        let filter = &criteria.filter;
        let mut query = Query { conditions: vec![visible_to(viewer)], texts: Vec::new() };
        query
            .conditions
            .extend(criteria.players.iter().map(|(side, names)| played_by(*side, names)));
        query.conditions.extend(filter.result.map(|verdict| match half_points(verdict) {
            Some(points) => format!("result = {points}"),
            None => "result IS NULL".to_owned(),
        }));
        query.conditions.extend(filter.is_imported.then(|| "+number < 0".to_owned()));
        query.conditions.extend(filter.since.map(|day| format!("played >= {}", day.0)));
        query.conditions.extend(filter.until.map(|day| format!("played BETWEEN 1 AND {}", day.0)));
        if let Some(slots) = criteria.candidates.as_ref().filter(|all| all.len() <= FEW_CANDIDATES)
        {
            query.conditions.push(format!("id IN ({})", list(slots.iter().map(|slot| slot.0))));
        }
        if let Some(rules) = &filter.rules {
            let rules = query.bind(&rules.to_string());
            // The plus keeps SQLite off the index of verdicts, which is slower here than a pass.
            query.conditions.push(format!("+rules = {rules}"));
        }
        if let Some(event) = &filter.event {
            let event = query.bind(&events::as_written(event));
            let texts = format!("SELECT id FROM archived_texts WHERE {} = {event}", events::EVENT);
            query.conditions.push(format!("id IN ({texts})"));
        }
        if !criteria.openings.is_empty() {
            let cases = criteria.openings.iter().map(|(rules, start)| query.opening(rules, start));
            let cases: Vec<String> = cases.collect();
            query.conditions.push(format!("CASE rules {} END", cases.join(" ")));
        }
        query
    }

    fn bind(&mut self, text: &str) -> String {
        self.texts.push(text.to_owned());
        format!("?{}", self.texts.len())
    }

    fn opening(&mut self, rules: &str, start: &str) -> String {
        let whole_words = format!("{start} ");
        let kept: String = whole_words.chars().take(OPENING_LENGTH).collect();
        let (rules, low, high) =
            (self.bind(rules), self.bind(&kept), self.bind(&format!("{kept}~")));
        let mut case = format!("WHEN {rules} THEN opening BETWEEN {low} AND {high}");
        if kept != whole_words {
            let start = self.bind(&whole_words);
            case += &format!(
                " AND (SELECT instr(score || ' ', {start}) = 1 FROM archived_texts AS texts
                       WHERE texts.id = archived_games.id)"
            );
        }
        case
    }
}

fn played_by(side: Option<Side>, names: &[NameId]) -> String {
    let names = list(names.iter().map(|name| name.0));
    match side {
        Some(Side::White) => format!("white IN ({names})"),
        Some(Side::Black) => format!("black IN ({names})"),
        None => format!("(white IN ({names}) OR black IN ({names}))"),
    }
}

fn list(numbers: impl Iterator<Item = i64>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(",")
}
