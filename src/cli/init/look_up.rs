//! `--provider auto`.

use super::draft::ConfigDraft;
use super::presets;
use crate::model::Address;
use crate::office::redact;
use crate::transport::Security;
use crate::transport::autoconfig::{self, Endpoint, Network};

/// Prints what it finds, and where. If that is nothing, the draft has no hosts.
pub fn look_up(address: Address, network: Network) -> ConfigDraft {
    let mut source = None;
    let found = autoconfig::find(address.as_str(), network, |place, failure| match failure {
        Some(failure) => eprintln!("{}", redact(&format!("Nothing at {place}: {failure}"))),
        None => source = Some(place.to_owned()),
    });
    let Some((servers, source)) = found.zip(source) else {
        return ConfigDraft::new(
            presets::of_address(&address).unwrap_or(presets::UNKNOWN),
            Some(address),
        );
    };
    let draft = match presets::of_imap_host(&servers.imap.host, &address) {
        Some(preset) => ConfigDraft::new(preset, Some(address)),
        None => ConfigDraft { servers, ..ConfigDraft::new(presets::UNKNOWN, Some(address)) },
    };
    println!(
        "Found at {source}:\n  IMAP {}\n  SMTP {}",
        told(&draft.servers.imap),
        told(&draft.servers.smtp)
    );
    if draft.preset.takes_password && !draft.servers.imap.takes_password {
        println!(
            "The provider takes only OAuth. docs/sign-in.md says what to set in place of `password`."
        );
    }
    ConfigDraft { source: Some(source), ..draft }
}

fn told(Endpoint { host, port, security, username, .. }: &Endpoint) -> String {
    let tls = if *security == Security::Implicit { "TLS" } else { "STARTTLS" };
    format!("{host}:{port} with {tls}, as {username}")
}
