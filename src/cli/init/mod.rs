//! `init`: writes a configuration.

mod draft;
mod interview;
mod look_up;
mod presets;

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use super::doctor::Doctor;
use super::failure::Failure;
use super::global::Global;
use crate::model::Address;
use crate::store;
use crate::transport::autoconfig::Network;
use draft::ConfigDraft;

#[derive(clap::Args)]
pub struct Init {
    /// Who hosts the bot's mail account [default: own; with no flags, a terminal is asked]
    #[arg(long, value_enum, ignore_case = true, value_name = "NAME")]
    provider: Option<Provider>,
    /// The bot's mail address
    #[arg(long)]
    address: Option<Address>,
    /// For tests: every look-up goes to this port on loopback
    #[arg(long, hide = true, value_name = "PORT")]
    stand_in: Option<u16>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Provider {
    /// Look the servers up on the internet, by --address
    Auto,
    /// Gmail or Google Workspace
    Gmail,
    Fastmail,
    /// Microsoft 365 or Outlook.com
    Microsoft,
    /// Any other IMAP and SMTP server
    Own,
}

impl Init {
    pub fn run(self, global: &Global) -> Result<(), Failure> {
        let path = global.config_file();
        if path.symlink_metadata().is_ok() {
            return Err(exists_already(path));
        }
        let stand_in = |port| Network::StandIn(SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
        let network = self.stand_in.map_or(Network::Internet, stand_in);
        let is_asked = self.provider.is_none()
            && self.address.is_none()
            && io::stdin().is_terminal()
            && io::stdout().is_terminal();
        let draft = match (self.provider, self.address) {
            _ if is_asked => interview::interview(network)?,
            (Some(Provider::Auto), Some(address)) => look_up::look_up(address, network),
            (Some(Provider::Auto), None) => {
                return Err(Failure::WrongCall("--provider auto needs --address".into()));
            }
            (Some(Provider::Gmail), address) => ConfigDraft::new(presets::GMAIL, address),
            (Some(Provider::Fastmail), address) => ConfigDraft::new(presets::FASTMAIL, address),
            (Some(Provider::Microsoft), address) => {
                ConfigDraft::new(presets::microsoft(address.as_ref()), address)
            }
            (Some(Provider::Own) | None, address) => ConfigDraft::new(presets::OWN, address),
        };
        write(path, &draft)?;
        let wrote = format!("Wrote {}. {}", path.display(), next_step(&draft));
        if matches!(self.provider, Some(Provider::Auto)) && draft.servers.imap.host.is_empty() {
            let help = "Your provider's help pages name the hosts, and the `port` and `tls` that go with them.";
            return Err(Failure::Failed(format!("no settings were found. {wrote}\n{help}")));
        }
        writeln!(io::stdout(), "{wrote}")?;
        let question = "Run `doctor` now? It logs in, and sends the bot a test mail.";
        if is_asked && draft.empty_keys().is_empty() && interview::agrees(question)? {
            return Doctor::USUAL.run(global);
        }
        Ok(())
    }
}

fn exists_already(path: &Path) -> Failure {
    Failure::Failed(format!("{} exists already, and was left as it is", path.display()))
}

fn write(path: &Path, draft: &ConfigDraft) -> Result<(), Failure> {
    let written =
        store::create_private(path).and_then(|mut file| file.write_all(draft.text().as_bytes()));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => exists_already(path),
        _ => Failure::Failed(format!("{}: {error}", path.display())),
    })
}

fn next_step(draft: &ConfigDraft) -> String {
    let commands = if draft.preset.takes_password {
        "`doublepost doctor`"
    } else {
        "`doublepost login` and `doublepost doctor`"
    };
    match draft.empty_keys().join("; ") {
        none if none.is_empty() => format!("{commands} checks it."),
        keys => format!("Fill in what is empty there: {keys}. Then run {commands}."),
    }
}
