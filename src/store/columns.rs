//! How values are written into columns, and short ways to run a statement.

use std::str::FromStr;

use jiff::Timestamp;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use crate::model::{
    Address, Awaited, EventId, EventName, Format, GameId, Handle, HouseJobKind, Level, PlayerId,
    QuestionId, RealName, Receipts, Revision, Scope, Section, Side,
};
use crate::notice::Weight;

pub fn execute(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    changed(db, sql, params).map(drop)
}

/// Runs the statement, and says whether it changed a row.
pub fn changed(db: &Connection, sql: &str, params: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.execute(params)? > 0)
}

pub fn one<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnOnce(&Row) -> rusqlite::Result<T>,
) -> Result<Option<T>> {
    Ok(db.prepare_cached(sql)?.query_row(params, read).optional()?)
}

pub fn all<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

pub fn exists(db: &Connection, sql: &str, params: impl Params) -> Result<bool> {
    Ok(db.prepare_cached(sql)?.exists(params)?)
}

/// A time to the second.
pub struct Time(pub Timestamp);

impl ToSql for Time {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.0.as_second().into())
    }
}

impl FromSql for Time {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Timestamp::from_second(value.as_i64()?).map(Time).map_err(FromSqlError::other)
    }
}

pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        serde_json::to_string(&self.0)
            .map(Into::into)
            .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

/// A value that is stored as it is displayed.
pub struct Displayed<T>(pub T);

impl<T: FromStr> FromSql for Displayed<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Displayed).map_err(|_| FromSqlError::InvalidType)
    }
}

/// Stores a type as the value that `to` gives, and reads it back with `from`.
macro_rules! column {
    ($type:ty, $to:expr, $from:expr) => {
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                let to: fn(&$type) -> ToSqlOutput<'_> = $to;
                Ok(to(self))
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                FromSql::column_result(value).and_then($from)
            }
        }
    };
}

column!(PlayerId, |id| id.0.into(), |id| Ok(PlayerId(id)));
column!(GameId, |id| id.0.into(), |id| Ok(GameId(id)));
column!(EventId, |id| id.0.into(), |id| Ok(EventId(id)));
column!(Section, |section| section.0.into(), |section| Ok(Section(section)));
column!(EventName, |name| name.as_str().into(), |name| Ok(EventName::stored(name)));
column!(QuestionId, |id| id.0.into(), |id| Ok(QuestionId(id)));
column!(Revision, |revision| revision.0.into(), |revision| Ok(Revision(revision)));
column!(Handle, |handle| handle.as_str().into(), |handle| Ok(Handle::stored(handle)));
column!(RealName, |name| name.as_str().into(), |name| Ok(RealName::stored(name)));
column!(Address, |address| address.as_str().into(), |Displayed(address)| Ok(address));
column!(Level, |level| level.number().into(), |it: u8| it.try_into().map_err(FromSqlError::other));

/// Stores each case of an enum as a word.
macro_rules! words {
    ($type:ident { $($case:ident = $word:literal),* }) => {
        impl ToSql for $type {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(match self { $($type::$case => $word),* }.into())
            }
        }

        impl FromSql for $type {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                match value.as_str()? {
                    $($word => Ok($type::$case),)*
                    _ => Err(FromSqlError::InvalidType),
                }
            }
        }
    };
}

words!(Side { White = "white", Black = "black" });
words!(HouseJobKind { Play = "play", Hint = "hint", Review = "review" });
words!(Receipts { On = "on", Off = "off" });
words!(Weight { Receipt = "receipt", Reminder = "reminder", News = "news", Board = "board" });
words!(Format { Html = "html", Text = "text" });
words!(Scope { Everything = "everything", ShownGames = "shown_games" });
words!(Awaited { YourTurn = "your_turn", FinalWarning = "final_warning", Rejection = "rejection" });
