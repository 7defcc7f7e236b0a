//! Signing in with a short code, typed in on any device (RFC 8628).

use std::time::Duration;

use serde::Deserialize;
use url::Url;

use super::authority::{OAuth, Seconds, TokenError};
use super::token_file;
use crate::transport::{Error, Result};

const GRANT_TYPE: &str = "urn:ietf:params:oauth:grant-type:device_code";
const LONGEST_WAIT: Duration = Duration::from_mins(30);

#[derive(Deserialize)]
pub struct DeviceSignIn {
    /// Where the person goes, and what they type there.
    #[serde(alias = "verification_url")]
    pub verification_uri: String,
    pub user_code: String,
    device_code: String,
    expires_in: Option<Seconds>,
    interval: Option<Seconds>,
}

impl DeviceSignIn {
    pub fn begin(oauth: &OAuth, device_url: &Url) -> Result<DeviceSignIn> {
        Ok(oauth.ask(device_url, &[("scope", &oauth.scopes)])?)
    }

    /// Asks until the person has answered, and keeps the tokens.
    pub fn finish(self, oauth: &OAuth, mut sleep: impl FnMut(Duration)) -> Result<()> {
        let mut left = Seconds::or(self.expires_in.as_ref(), 900).min(LONGEST_WAIT);
        let mut interval = Seconds::or(self.interval.as_ref(), 5).max(Duration::from_secs(1));
        let mut outage = None;
        while let Some(rest) = left.checked_sub(interval) {
            left = rest;
            sleep(interval);
            outage = None;
            let form = [("grant_type", GRANT_TYPE), ("device_code", &self.device_code)];
            match oauth.ask(&oauth.token_url, &form) {
                Ok(grant) => return token_file::keep(oauth, grant),
                Err(TokenError::Refused { error, .. }) if error == "authorization_pending" => {}
                Err(TokenError::Refused { error, .. }) if error == "slow_down" => {
                    interval += Duration::from_secs(5)
                }
                Err(refusal @ TokenError::Refused { .. }) => return Err(refusal.into()),
                Err(unanswered) => (interval, outage) = (2 * interval, Some(unanswered)),
            }
        }
        Err(outage
            .map_or(Error::SignIn("the code ran out before anybody used it".into()), Error::from))
    }
}
