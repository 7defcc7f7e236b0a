//! The tokens, in one file that every connection and process shares.
//!
//! A refresh token may be good for one use only. So whoever needs a token holds a lock from reading the
//! file to writing it, and those who come next find the new one there.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::authority::{Grant, OAuth, Seconds, TokenError};
use crate::transport::{Error, Result};

/// For a grant that does not say.
const USUAL_LIFE_SECONDS: u32 = 3600;

#[derive(Deserialize, Serialize)]
struct Tokens {
    /// They are sent nowhere else, whatever the configuration says later.
    token_url: String,
    client_id: String,
    refresh_token: String,
    access_token: String,
    issued: SystemTime,
    life: Duration,
}

impl Tokens {
    fn of(oauth: &OAuth, grant: Grant, refresh_token: String) -> Tokens {
        Tokens {
            token_url: oauth.token_url.to_string(),
            client_id: oauth.client_id.clone(),
            refresh_token,
            life: Seconds::or(grant.expires_in.as_ref(), USUAL_LIFE_SECONDS),
            access_token: grant.access_token,
            issued: SystemTime::now(),
        }
    }

    /// Servers end a session when its token runs out, so the last quarter is not used.
    fn is_fresh(&self) -> bool {
        self.issued.elapsed().is_ok_and(|age| age < self.life / 4 * 3)
    }
}

/// A token for a mail server. `refused` is one that the server has just turned down.
pub fn access_token(oauth: &OAuth, refused: Option<&str>) -> Result<String> {
    let _lock = lock(&oauth.token_file)?;
    let tokens = read(oauth)?;
    let is_good = tokens.is_fresh() && refused != Some(&tokens.access_token);
    Ok(if is_good { tokens } else { refresh(oauth, tokens)? }.access_token)
}

/// Gets new tokens, however fresh the old ones are.
pub fn renew_tokens(oauth: &OAuth) -> Result<()> {
    let _lock = lock(&oauth.token_file)?;
    refresh(oauth, read(oauth)?).map(drop)
}

fn refresh(oauth: &OAuth, old: Tokens) -> Result<Tokens> {
    let form = [("grant_type", "refresh_token"), ("refresh_token", &old.refresh_token)];
    let mut grant: Grant = oauth.ask(&oauth.token_url, &form).map_err(|failure| match failure {
        TokenError::Refused { .. } => Error::SignedOut(Error::from(failure).to_string()),
        TokenError::Unanswered(_) => failure.into(),
    })?;
    let refresh_token = grant.refresh_token.take().unwrap_or(old.refresh_token);
    let tokens = Tokens::of(oauth, grant, refresh_token);
    write(&oauth.token_file, &tokens)?;
    Ok(tokens)
}

/// Keeps what a sign-in gave.
pub fn keep(oauth: &OAuth, mut grant: Grant) -> Result<()> {
    let refresh_token = grant.refresh_token.take().ok_or(Error::NoRefreshToken)?;
    let _lock = lock(&oauth.token_file)?;
    write(&oauth.token_file, &Tokens::of(oauth, grant, refresh_token))
}

fn folder(file: &Path) -> PathBuf {
    Path::new(".").join(file.parent().unwrap_or(Path::new("")))
}

/// The folder is locked, as the file is replaced.
fn lock(file: &Path) -> Result<File> {
    let open = fs::create_dir_all(folder(file)).and_then(|()| File::open(folder(file)));
    open.and_then(|folder| folder.lock().map(|()| folder)).map_err(Error::at(file))
}

fn read(oauth: &OAuth) -> Result<Tokens> {
    let (file, signed_out) = (&oauth.token_file, |why: &str| Error::SignedOut(why.into()));
    let bytes = fs::read(file).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => signed_out("nobody has signed in yet"),
        _ => Error::at(file)(error),
    })?;
    let tokens: Tokens =
        serde_json::from_slice(&bytes).map_err(|_| signed_out("the file of tokens is damaged"))?;
    let is_ours =
        tokens.token_url == oauth.token_url.as_str() && tokens.client_id == oauth.client_id;
    is_ours
        .then_some(tokens)
        .ok_or_else(|| signed_out("[oauth] has changed since the last sign-in"))
}

/// A temporary file is readable only by its owner.
fn write(file: &Path, tokens: &Tokens) -> Result<()> {
    let replace = || {
        let mut new = NamedTempFile::new_in(folder(file))?;
        new.write_all(&serde_json::to_vec(tokens)?)?;
        // Or a run by root would lock the daemon's user out. Only root can give a file away, so failure is usual.
        #[cfg(unix)]
        if let Ok(folder) = folder(file).metadata() {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(&new, Some(folder.uid()), None).ok();
        }
        new.as_file().sync_all()?;
        new.persist(file)?;
        File::open(folder(file))?.sync_all()
    };
    replace().map_err(Error::at(file))
}
