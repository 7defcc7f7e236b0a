//! The few web requests that setting up and signing in need.

use std::net::IpAddr;
use std::time::Duration;

use ureq::http::Response;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, Proxy};
use url::{Host, Url};

use super::authorities::{cryptography, system_authorities};

const LARGEST_ANSWER: u64 = 256 << 10;
const MOST_REDIRECTS: u32 = 3;

/// Whether what is sent there cannot be read on the way: it has TLS, or stays on this machine.
pub fn is_private(url: &Url) -> bool {
    url.scheme() == "https" || url.scheme() == "http" && is_loopback(url)
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => IpAddr::from(address).is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// It follows redirects, but none to plain HTTP.
pub fn get(url: &Url, timeout: Duration) -> Result<Response<Vec<u8>>, String> {
    read(agent(url, timeout, MOST_REDIRECTS).get(url.as_str()).call())
}

/// It follows no redirect, as the form holds secrets.
pub fn post(
    url: &Url,
    form: &[(&str, &str)],
    timeout: Duration,
) -> Result<Response<Vec<u8>>, String> {
    read(agent(url, timeout, 0).post(url.as_str()).send_form(form.iter().copied()))
}

fn agent(url: &Url, timeout: Duration, redirects: u32) -> Agent {
    // It fails only if it has been done before.
    cryptography().install_default().ok();
    let own = |root: &_| Certificate::from_der(AsRef::<[u8]>::as_ref(root)).to_owned();
    let roots: Vec<_> = system_authorities().iter().map(own).collect();
    let roots =
        if roots.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&roots) };
    let config = Agent::config_builder()
        .https_only(url.scheme() == "https" || !is_private(url))
        .proxy(Proxy::try_from_env().filter(|_| !is_loopback(url)))
        .tls_config(TlsConfig::builder().root_certs(roots).build())
        .max_redirects(redirects)
        .http_status_as_error(false)
        .timeout_global(Some(timeout))
        .user_agent(concat!("doublepost/", env!("CARGO_PKG_VERSION")));
    config.build().into()
}

fn read(response: Result<Response<Body>, ureq::Error>) -> Result<Response<Vec<u8>>, String> {
    let answer = response.and_then(|mut response| {
        let body = response.body_mut().with_config().limit(LARGEST_ANSWER).read_to_vec()?;
        Ok(response.map(|_| body))
    });
    answer.map_err(|error| match error {
        ureq::Error::HostNotFound => "there is no such host".into(),
        ureq::Error::Timeout(_) => "it did not answer in time".into(),
        ureq::Error::RequireHttpsOnly(_) => "it leads to an address without TLS".into(),
        ureq::Error::BodyExceedsLimit(_) => "its answer is too large".into(),
        ureq::Error::Io(error) => error.to_string(),
        other => other.to_string(),
    })
}
