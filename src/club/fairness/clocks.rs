//! What the post does to clocks.

use jiff::Timestamp;

use crate::model::ReplyKey;
use crate::store::club::{games, keys};
use crate::store::{Connection, Result};

/// Starts what waited for the mail with this key: a clock, or the last day after a warning.
pub fn mail_taken(db: &Connection, key: &ReplyKey, at: Timestamp) -> Result<()> {
    for (game, revision, mail) in keys::take_awaited(db, key)? {
        games::change_clock(db, game, revision, |clock| clock.mail_taken(mail, at))?;
    }
    Ok(())
}
