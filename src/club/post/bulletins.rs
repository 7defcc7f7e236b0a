//! Mail that tells of the club, and answers nothing.

use super::drafts::Draft;
use crate::club::context::Context;
use crate::club::people::members;
use crate::notice::{Answer, Body, Bulletin, Recipient};
use crate::store::Result;

pub fn to(reader: impl Into<Recipient>, bulletin: Bulletin) -> Draft {
    let answer = Answer::Bulletin { bulletin: Box::new(bulletin) };
    Draft { is_exempt: true, ..Draft::new(reader.into(), Body::Answers(vec![answer])) }
}

pub fn to_secretaries(cx: Context, bulletin: &Bulletin) -> Result<Vec<Draft>> {
    let tell = |address| Ok(to(members::recipient(cx, address)?, bulletin.clone()));
    cx.settings.secretaries.iter().map(tell).collect()
}
