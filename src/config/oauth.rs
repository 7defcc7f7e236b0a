//! The table `[oauth]`.

use std::path::Path;

use url::Url;

use super::table::{ConfigTable, Result};
use crate::transport::{OAuth, is_private};

const KEYS: &[&str] =
    &["client_id", "client_secret", "scopes", "token_url", "device_url", "authorize_url"];

pub fn read(table: &ConfigTable<'_>, database: &Path) -> Result<OAuth> {
    table.allow_only(KEYS)?;
    let oauth = OAuth {
        client_id: table.required_text("client_id")?.trim().to_owned(),
        client_secret: table.text("client_secret")?,
        scopes: scopes(table)?,
        token_url: url(table, "token_url")?.ok_or_else(|| table.missing("token_url"))?,
        device_url: url(table, "device_url")?,
        authorize_url: url(table, "authorize_url")?,
        token_file: database.with_added_extension("tokens"),
    };
    match (&oauth.device_url, &oauth.authorize_url) {
        (None, None) => Err(table.mistake("authorize_url", "give this or `device_url`")),
        _ => Ok(oauth),
    }
}

/// A list, or one text with spaces.
fn scopes(table: &ConfigTable<'_>) -> Result<String> {
    match table.optional::<Vec<String>>("scopes") {
        Ok(Some(list)) if !list.is_empty() => Ok(list.join(" ")),
        Ok(Some(_)) => Err(table.mistake("scopes", "is empty: fill it in")),
        _ => table.required_text("scopes"),
    }
}

fn url(table: &ConfigTable<'_>, key: &str) -> Result<Option<Url>> {
    let cause = "must start with https://; plain http:// would show the tokens, so it is only for localhost";
    let read = |text: String| {
        Url::parse(&text).ok().filter(is_private).ok_or_else(|| table.mistake(key, cause))
    };
    table.text(key)?.map(read).transpose()
}
