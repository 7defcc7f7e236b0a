//! Questions that wait for their answer.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use crate::command::{Claim, Question, Topic};
use crate::model::{Address, GameId, QuestionId};
use crate::store::Result;
use crate::store::columns::{Json, Time, all, execute, exists, one};

/// A question that stands takes the place of the one that stood for its game, or for leave.
pub fn add(db: &Connection, question: &Question) -> Result<QuestionId> {
    let Question { owner, display_name, topic, reply, expires, stands } = question;
    let (mut other_address, mut moving, mut alias_of, mut about) = (None, None, None, None);
    match topic {
        Topic::Identity { claim: Claim::WroteFrom(address), .. } => other_address = Some(address),
        Topic::Identity { claim: Claim::Moving(id) | Claim::OrderedMove(id), .. } => {
            moving = Some(id)
        }
        Topic::Identity { claim: Claim::AliasOf(player), .. } => alias_of = Some(player),
        Topic::Meaning { game, .. } => about = *game,
        _ => {}
    }
    if *stands || topic.orders().iter().any(|order| order.is_turn()) && about.is_some() {
        let sql = "UPDATE questions SET stands = 0 WHERE stands AND owner = ? AND game IS ?";
        execute(db, sql, params![owner, about])?;
    }
    let sql = "INSERT INTO questions (owner, display_name, topic, origin, expires, stands, game, other_address, moving, alias_of)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let (topic, reply, expires) = (Json(topic), Json(reply), Time(*expires));
    let values = params![
        owner,
        display_name,
        topic,
        reply,
        expires,
        stands,
        about,
        other_address,
        moving,
        alias_of
    ];
    execute(db, sql, values)?;
    Ok(QuestionId(db.last_insert_rowid()))
}

/// One that cannot be read counts as closed.
fn select(
    db: &Connection,
    condition: &str,
    params: impl rusqlite::Params,
) -> Result<Vec<(QuestionId, Question)>> {
    let question = |row: &Row| -> rusqlite::Result<Question> {
        Ok(Question {
            owner: row.get("owner")?,
            display_name: row.get("display_name")?,
            topic: row.get::<_, Json<_>>("topic")?.0,
            reply: row.get::<_, Json<_>>("origin")?.0,
            expires: row.get::<_, Time>("expires")?.0,
            stands: row.get("stands")?,
        })
    };
    let sql = format!("SELECT * FROM questions WHERE {condition}");
    let rows = all(db, &sql, params, |row| Ok((row.get("id")?, question(row).ok())))?;
    Ok(rows.into_iter().filter_map(|(id, question)| Some((id, question?))).collect())
}

/// The question, if it was still open `at` that time.
pub fn get(db: &Connection, id: QuestionId, at: Timestamp) -> Result<Option<Question>> {
    let found = select(db, "id = ? AND (expires >= ? OR stands)", params![id, Time(at)])?;
    Ok(found.into_iter().next().map(|(_, question)| question))
}

/// Those that were open `at` that time.
pub fn of(db: &Connection, owner: &Address, at: Timestamp) -> Result<Vec<(QuestionId, Question)>> {
    select(db, "owner = ? AND (expires >= ? OR stands)", params![owner, Time(at)])
}

/// The question about a turn in this game that stands, or else the one about the owner's leave.
pub fn standing(
    db: &Connection,
    owner: &Address,
    game: GameId,
) -> Result<Option<(QuestionId, Question)>> {
    let condition = "stands AND owner = ? AND (game = ? OR game IS NULL) ORDER BY game IS NULL";
    Ok(select(db, condition, params![owner, game])?.into_iter().next())
}

/// The game has moved on, or ended.
pub fn settle_game(db: &Connection, game: GameId) -> Result<()> {
    execute(db, "UPDATE questions SET stands = 0 WHERE stands AND game = ?", [game])
}

/// The owner has shown that they no longer wait for leave that was asked about, and would have expired `before`.
pub fn settle_leave(db: &Connection, owner: &Address, before: Timestamp) -> Result<()> {
    let sql = "UPDATE questions SET stands = 0 WHERE stands AND owner = ? AND game IS NULL AND expires < ?";
    execute(db, sql, params![owner, Time(before)])
}

pub fn remove(db: &Connection, id: QuestionId) -> Result<()> {
    execute(db, "DELETE FROM questions WHERE id = ?", [id])
}

pub fn expire(db: &Connection, now: Timestamp) -> Result<()> {
    execute(db, "DELETE FROM questions WHERE expires < ? AND NOT stands", [Time(now)])
}

/// Lets a player who has moved answer what was asked at the old address.
pub fn readdress(db: &Connection, old: &Address, new: &Address) -> Result<()> {
    execute(db, "UPDATE questions SET owner = ?2 WHERE owner = ?1 AND stands", [old, new])
}

/// Takes the orders with this address out of everybody's questions.
pub fn drop_orders_naming(db: &Connection, address: &Address) -> Result<()> {
    let names_it = |text: &String| text.to_lowercase().contains(address.as_str());
    for (id, Question { mut topic, .. }) in select(db, "instr(lower(topic), ?)", [address])? {
        let Topic::Identity { claim, orders } = &mut topic else { continue };
        orders.retain(|order| !names_it(&order.text));
        let mut left = orders.len();
        if let Claim::Secretary(orders) = claim {
            orders.retain(|order| !order.lines.iter().any(names_it));
            left = orders.len();
        }
        if left > 0 {
            set_topic(db, id, &topic)?;
        }
    }
    execute(db, "DELETE FROM questions WHERE instr(lower(topic), ?)", [address])
}

pub fn set_topic(db: &Connection, id: QuestionId, topic: &Topic) -> Result<()> {
    execute(db, "UPDATE questions SET topic = ? WHERE id = ?", params![Json(topic), id])
}

/// A question as format version 17 stored it.
pub struct AsText {
    pub id: QuestionId,
    pub owner: Address,
    /// Whether a sentence beside the lines may have taken them back.
    pub had_remarks: bool,
    pub lines: String,
    /// The JSON of its choices, if it had any.
    pub question: Option<serde_json::Value>,
    pub which_game: Option<Vec<GameId>>,
    pub claim: Claim,
}

/// Takes out one of those that are still to be read.
pub fn take_as_text(db: &Connection) -> Result<Option<AsText>> {
    let sql = "SELECT * FROM questions_as_text JOIN questions USING (id) LIMIT 1";
    let found = one(db, sql, [], |row| {
        let claim = match (
            row.get("other_address")?,
            row.get("moving")?,
            row.get("alias_of")?,
            row.get("by_secretary")?,
        ) {
            (Some(address), ..) => Claim::WroteFrom(address),
            (_, Some(player), _, true) => Claim::OrderedMove(player),
            (_, Some(player), _, false) => Claim::Moving(player),
            (_, _, Some(player), _) => Claim::AliasOf(player),
            (.., true) => Claim::Secretary(Vec::new()),
            (.., false) => Claim::Wrote,
        };
        Ok(AsText {
            id: row.get("id")?,
            owner: row.get("owner")?,
            had_remarks: row.get("had_remarks")?,
            lines: row.get("lines")?,
            question: row.get::<_, Json<_>>("question").ok().map(|json| json.0),
            which_game: row.get::<_, Json<_>>("which_game").ok().map(|json| json.0),
            claim,
        })
    })?;
    if let Some(found) = &found {
        execute(db, "DELETE FROM questions_as_text WHERE id = ?", [found.id])?;
    }
    Ok(found)
}

pub fn any_as_text(db: &Connection) -> Result<bool> {
    exists(db, "SELECT 1 FROM questions_as_text", [])
}
