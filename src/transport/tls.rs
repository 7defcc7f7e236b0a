//! Whom we trust: the same authorities for IMAP and SMTP.

use std::path::Path;
use std::sync::Arc;

use lettre::transport::smtp::client::{Certificate, CertificateStore, TlsParameters};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use rustls::{ClientConfig, ClientConnection, RootCertStore};

use super::authorities::{cryptography, system_authorities, usable};
use super::{Error, Result, Server};

pub fn for_imap(server: &Server) -> Result<ClientConnection> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(authorities(server)?);
    if roots.is_empty() {
        roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    }
    let config = ClientConfig::builder_with_provider(Arc::new(cryptography()))
        .with_safe_default_protocol_versions()
        .map_err(not_started)?
        .with_root_certificates(roots)
        .with_no_client_auth();
    let name = ServerName::try_from(server.host.clone()).map_err(not_started)?;
    ClientConnection::new(Arc::new(config), name).map_err(not_started)
}

pub fn for_smtp(server: &Server) -> Result<TlsParameters> {
    let roots = authorities(server)?;
    let built_in =
        if roots.is_empty() { CertificateStore::WebpkiRoots } else { CertificateStore::None };
    let mut builder = TlsParameters::builder(server.host.clone()).certificate_store(built_in);
    for root in roots {
        builder = builder
            .add_root_certificate(Certificate::from_der(root.to_vec()).map_err(not_started)?);
    }
    builder.build_rustls().map_err(not_started)
}

/// Those of the `ca_file`, else the system's. A bare container has none, and gets Mozilla's list.
fn authorities(server: &Server) -> Result<Vec<CertificateDer<'static>>> {
    match &server.ca_file {
        Some(path) => read_pem(path).map_err(|cause| Error::CaFile { path: path.clone(), cause }),
        None => Ok(system_authorities()),
    }
}

fn read_pem(path: &Path) -> std::result::Result<Vec<CertificateDer<'static>>, String> {
    let pem = std::fs::read(path).map_err(|error| error.to_string())?;
    let pem = pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&pem);
    let roots = usable(CertificateDer::pem_slice_iter(pem).flatten().collect());
    if roots.is_empty() { Err("it holds no PEM certificate".into()) } else { Ok(roots) }
}

fn not_started(error: impl std::error::Error) -> Error {
    Error::Tls(error.to_string())
}
