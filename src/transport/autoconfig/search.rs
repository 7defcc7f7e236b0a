//! The places to ask, in order.

use std::net::SocketAddr;
use std::time::Duration;

use url::Url;

use super::document::{self, Account};
use super::mx;
use crate::transport::https;

const DATABASE: &str = "autoconfig.thunderbird.net/v1.1";
const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub enum Network {
    Internet,
    /// One port stands in for every name server and web server. A request has the host at the start of its path.
    StandIn(SocketAddr),
}

/// The address is in ASCII. Only its own domain is told more than the domain.
/// `report` is told each place that is asked, and why it was of no use.
pub fn find(
    address: &str,
    network: Network,
    mut report: impl FnMut(&str, Option<&str>),
) -> Option<Account> {
    let (_, domain) = address.rsplit_once('@')?;
    let ask = |place: String, tells_address: bool, report: &mut dyn FnMut(&str, Option<&str>)| {
        let found = network.fetch(&place, tells_address.then_some(address));
        let found = found.and_then(|bytes| Ok(document::read(&bytes, address)?));
        report(&format!("https://{place}"), found.as_ref().err().map(String::as_str));
        found.ok()
    };
    let by_domain = [
        (format!("autoconfig.{domain}/mail/config-v1.1.xml"), true),
        (format!("{domain}/.well-known/autoconfig/mail/config-v1.1.xml"), true),
        (format!("{DATABASE}/{domain}"), false),
    ];
    let found = by_domain.into_iter().find_map(|(place, is_own)| ask(place, is_own, &mut report));
    found.or_else(|| {
        let host = mx::host(domain, &network.name_servers());
        let host = host.inspect_err(|why| report(&format!("the MX record of {domain}"), Some(why)));
        let providers = providers(host.as_ref().ok()?);
        let others = providers.iter().filter(|provider| **provider != domain);
        let own = others.clone().map(|it| format!("autoconfig.{it}/mail/config-v1.1.xml"));
        own.chain(others.map(|provider| format!("{DATABASE}/{provider}")))
            .find_map(|place| ask(place, false, &mut report))
    })
}

/// The domain just above an MX host, and the one that its owner has registered. Never a public
/// suffix: anybody might own `autoconfig.co.uk`, and would be sent the password.
fn providers(host: &str) -> Vec<&str> {
    let Some(registered) = psl::domain_str(host) else { return Vec::new() };
    let parent = host.split_once('.').map(|(_, parent)| parent);
    parent
        .filter(|parent| parent.len() > registered.len())
        .into_iter()
        .chain([registered])
        .collect()
}

impl Network {
    fn name_servers(self) -> Vec<SocketAddr> {
        match self {
            Network::Internet => mx::system_name_servers(),
            Network::StandIn(server) => vec![server],
        }
    }

    fn fetch(self, place: &str, address: Option<&str>) -> Result<Vec<u8>, String> {
        let url = match self {
            Network::Internet => format!("https://{place}"),
            Network::StandIn(server) => format!("https://{server}/{place}"),
        };
        let mut url = Url::parse(&url).map_err(|error| error.to_string())?;
        if let Some(address) = address {
            url.query_pairs_mut().append_pair("emailaddress", address);
        }
        let answer = https::get(&url, TIMEOUT)?;
        match answer.status().as_u16() {
            200 => Ok(answer.into_body()),
            404 => Err("it has no settings".into()),
            status => Err(format!("HTTP status {status}")),
        }
    }
}
