//! `login`: the OAuth sign-in.

use std::io::{self, Write};
use std::thread;

use super::blockers;
use super::failure::Failure;
use super::global::Global;
use crate::office::redact;
use crate::transport::{self, BrowserSignIn, DeviceSignIn};

#[derive(clap::Args)]
pub struct LoginOptions {
    /// Use authorize_url, even if [oauth] has a device_url
    #[arg(long)]
    browser: bool,
}

impl LoginOptions {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let (config, mut out) = (global.config()?, io::stdout());
        let Some(oauth) = &config.oauth else {
            let cause =
                "the configuration has no [oauth]. An account with a password needs no `login`";
            return Err(Failure::Failed(cause.into()));
        };
        let account = config.address();
        let failed = |error: transport::Error| {
            let cause = redact(&error.to_string());
            let advice =
                blockers::advice(oauth.token_url.as_str(), &cause).unwrap_or(error.advice());
            Failure::Failed(format!("{cause}\n{}", textwrap::fill(advice, 78)))
        };
        match (oauth.device_url.as_ref().filter(|_| !self.browser), &oauth.authorize_url) {
            (Some(url), _) => {
                let sign_in = DeviceSignIn::begin(oauth, url).map_err(failed)?;
                let (page, code) = (redact(&sign_in.verification_uri), redact(&sign_in.user_code));
                writeln!(out, "On any device, open {page} and enter the code {code}")?;
                writeln!(
                    out,
                    "Sign in there as {account}, and not with your own account. Waiting..."
                )?;
                sign_in.finish(oauth, thread::sleep).map_err(failed)?;
            }
            (None, Some(url)) => {
                let sign_in = BrowserSignIn::begin(oauth, url, account.as_str())?;
                writeln!(
                    out,
                    "Open this in a browser, and sign in as {account}:\n\n{}\n",
                    sign_in.url
                )?;
                writeln!(
                    out,
                    "If the browser is on another machine, it ends on a page that it cannot load.\n\
                     Paste that page's address here, and press Enter. Waiting..."
                )?;
                let wrong_paste = || {
                    eprintln!(
                        "That is not it. Paste the whole address, which starts with http://localhost:"
                    )
                };
                sign_in.finish(oauth, io::stdin(), wrong_paste).map_err(failed)?;
            }
            (None, None) => {
                return Err(Failure::WrongCall("--browser needs authorize_url in [oauth]".into()));
            }
        }
        let file = oauth.token_file.display();
        Ok(writeln!(out, "Signed in. The tokens are in {file}. `doublepost doctor` tries them.")?)
    }
}
