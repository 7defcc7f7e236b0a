//! The table `[web]`.

use super::table::{ConfigTable, Result};
use crate::{office, web};

pub fn settings(table: &ConfigTable<'_>, office: &office::Settings) -> Result<web::Settings> {
    let listen = table
        .text("listen")?
        .map(|text| text.trim().replace("localhost:", "127.0.0.1:").parse())
        .transpose();
    Ok(web::Settings {
        listen: listen.map_err(|_| {
            table.mistake("listen", "must be an address and a port, like \"127.0.0.1:8080\"")
        })?,
        index: table.optional("index")?.unwrap_or(false),
        club_name: office.club.name.clone(),
        address: office.write.address.clone(),
        plus_addressing: office.write.plus_addressing,
        has_house: office.club.house.enabled,
        is_members_only: office.club.members.is_some(),
        timezone: office.club.timezone.clone(),
        language: office.club.language.clone(),
        letters: office.club.letters,
    })
}

/// The site's public address, with no slash at its end.
pub fn url(table: &ConfigTable<'_>) -> Result<Option<String>> {
    table.allow_only(&["listen", "url", "index"])?;
    let Some(text) = table.text("url")? else { return Ok(None) };
    let url = text.trim().trim_end_matches('/');
    let has_scheme =
        ["https://", "http://"].iter().any(|scheme| url.to_lowercase().starts_with(scheme));
    if !has_scheme || url.contains([' ', '?', '#', '"', '<', '>']) {
        return Err(
            table.mistake("url", "must be the site's address, like \"https://chess.example.org\"")
        );
    }
    Ok(Some(url.to_owned()))
}
