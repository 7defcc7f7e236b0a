//! The columns that hold the terms, in `challenges` and in `games`.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, ToSql, params};

use crate::model::{Terms, TimeOut};
use crate::rules::{RuleSet, RulesRevision};
use crate::store::Result;
use crate::store::columns::{Displayed, execute};

pub const COLUMNS: &str = "rules, rules_revision, fen, time_control, gentle, private, rated";

/// Runs an `INSERT` whose last columns are [`COLUMNS`]. `own` has the values of the others.
pub fn insert(db: &Connection, sql: &str, own: &[&dyn ToSql], terms: &Terms) -> Result<()> {
    let (rules, revision) = (terms.rules.to_string(), terms.rules.revision().0);
    let (control, gentle) = (terms.control.to_string(), terms.time_out == TimeOut::Gentle);
    let values = params![rules, revision, terms.fen, control, gentle, terms.private, terms.rated];
    execute(db, sql, &*[own, values].concat())
}

pub fn read(row: &Row) -> rusqlite::Result<Terms> {
    Ok(Terms {
        rules: rules(row)?,
        fen: row.get("fen")?,
        control: row.get::<_, Displayed<_>>("time_control")?.0,
        time_out: if row.get("gentle")? { TimeOut::Gentle } else { TimeOut::Loses },
        private: row.get("private")?,
        rated: row.get("rated")?,
    })
}

/// The rule set, with the rulings that the game began with.
pub fn rules(row: &Row) -> rusqlite::Result<RuleSet> {
    let Displayed::<RuleSet>(rules) = row.get("rules")?;
    Ok(rules.at_revision(RulesRevision(row.get("rules_revision")?)).map_err(FromSqlError::other)?)
}
