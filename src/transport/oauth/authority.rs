//! The provider's server that hands out tokens (RFC 6749).

use std::path::PathBuf;
use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use url::Url;

use crate::transport::{Error, https};

const TIMEOUT: Duration = Duration::from_secs(30);
/// The fields of a request whose values must not come back to us in an error.
const SECRETS: [&str; 5] =
    ["client_secret", "refresh_token", "code", "code_verifier", "device_code"];

/// The operator's client at the provider. It has no `Debug`, as it holds a secret.
#[derive(Clone)]
pub struct OAuth {
    pub client_id: String,
    pub client_secret: Option<String>,
    /// With spaces between them.
    pub scopes: String,
    pub token_url: Url,
    pub device_url: Option<Url>,
    pub authorize_url: Option<Url>,
    pub token_file: PathBuf,
}

#[derive(Deserialize)]
pub struct Grant {
    pub access_token: String,
    pub refresh_token: Option<String>,
    pub expires_in: Option<Seconds>,
}

/// Some of Microsoft's servers write it in quotes.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Seconds {
    Number(u32),
    Text(String),
}

impl Seconds {
    pub fn or(given: Option<&Seconds>, usual: u32) -> Duration {
        let seconds = match given {
            Some(Seconds::Number(seconds)) => *seconds,
            Some(Seconds::Text(text)) => text.parse().unwrap_or(usual),
            None => usual,
        };
        Duration::from_secs(seconds.into())
    }
}

pub enum TokenError {
    /// `error` is a code of the standard, like `invalid_grant`.
    Refused { error: String, description: String },
    /// It may work later.
    Unanswered(String),
}

#[derive(Deserialize)]
struct Refusal {
    error: String,
    #[serde(default)]
    error_description: String,
}

impl OAuth {
    pub(super) fn ask<T: DeserializeOwned>(
        &self,
        url: &Url,
        fields: &[(&str, &str)],
    ) -> Result<T, TokenError> {
        let mut form = vec![("client_id", self.client_id.as_str())];
        form.extend(self.client_secret.as_deref().map(|secret| ("client_secret", secret)));
        form.extend(fields);
        let host = url.host_str().unwrap_or_default();
        let unanswered = |cause: String| TokenError::Unanswered(format!("{host}: {cause}"));
        let answer = https::post(url, &form, TIMEOUT).map_err(unanswered)?;
        let status = answer.status().as_u16();
        match serde_json::from_slice(answer.body()) {
            Ok(Refusal { error, error_description }) if status < 500 && status != 429 => {
                let secrets = form.iter().filter(|(name, _)| SECRETS.contains(name));
                let line = error_description.lines().next().unwrap_or_default().to_owned();
                let description =
                    secrets.fold(line, |text, (name, value)| text.replace(value, name));
                Err(TokenError::Refused { error, description })
            }
            _ if status != 200 => Err(unanswered(format!("HTTP status {status}"))),
            // The parser's error could quote a token.
            _ => serde_json::from_slice(answer.body())
                .map_err(|_| unanswered("its answer is not OAuth's".into())),
        }
    }
}

impl From<TokenError> for Error {
    fn from(failure: TokenError) -> Error {
        match failure {
            TokenError::Refused { error, description } => {
                Error::SignIn(format!("{error} {description}").trim().into())
            }
            TokenError::Unanswered(cause) => Error::Authority(cause),
        }
    }
}
