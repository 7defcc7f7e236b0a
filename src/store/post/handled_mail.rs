//! Which mail has had its effect.

use crate::store::columns::changed;
use crate::store::{Connection, Result};

/// Records a mail as handled, and says whether that is news.
pub fn claim(db: &Connection, fingerprint: &[u8; 32]) -> Result<bool> {
    changed(db, "INSERT OR IGNORE INTO handled_mail VALUES (?)", [fingerprint])
}
