//! The numbers that challenges and games share.

use crate::model::GameId;
use crate::store::columns::execute;
use crate::store::{Connection, Result};

pub fn next(db: &Connection) -> Result<GameId> {
    let sql = "UPDATE last_number SET number = number + 1 RETURNING number";
    Ok(db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
}

pub fn skip(db: &Connection, count: i64) -> Result<()> {
    execute(db, "UPDATE last_number SET number = number + ?", [count])
}
